"""After a clean stop, plangate.db alone holds everything."""

import os
import shutil
import signal
import sqlite3
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import httpx2
import pytest

from plangate_cleanup.run import run_on_schedule
from plangate_cli.local import data
from tests.support.installation import PASSWORD
from tests.support.marks import on_one_store
from tests.support.provider import Gate, openai_reply, wait_until

pytestmark = on_one_store


def count_in_file_alone(folder, table):
    copy = shutil.copy(folder / "plangate.db", folder.parent / "alone.db")
    with closing(sqlite3.connect(copy)) as connection:
        return connection.execute(f"SELECT count(*) FROM {table}").fetchone()[0]


def logs(folder):
    return sorted(path.name for path in folder.glob("plangate.db-*"))


@pytest.mark.parametrize(("stop", "workers"), [(signal.SIGTERM, "1"), (signal.SIGINT, "2")])
def test_a_stopped_server_leaves_one_whole_file(plangate, folder, stop, workers):
    older = (folder / "plangate.db").read_bytes()
    with plangate.served("--workers", workers) as stack:
        for _ in range(8):
            plangate.add_host()
        # From now on the parent has connections too.
        wait_until(lambda: '"cleanup"' in stack.log_path.read_text())
        stack.process.send_signal(stop)
        assert stack.process.wait() == 0

    assert (count_in_file_alone(folder, "host"), logs(folder)) == (8, [])
    assert "plangate:" not in stack.log_path.read_text()
    (folder / "plangate.db").write_bytes(older)
    assert plangate.items("/v1/hosts") == []


def test_the_file_is_whole_though_a_busy_worker_had_to_be_killed(plangate, folder, provider, host):
    plangate.db.close()
    provider.default = gate = Gate(lambda handler: handler.send(200, openai_reply(("back", {}))))
    with ThreadPoolExecutor() as pool:
        try:
            with plangate.served() as stack:
                call = pool.submit(host.decide)
                provider.wait_for(1)
                stack.process.terminate()
                wait_until(lambda: "A second signal" in stack.log_path.read_text())
                stack.process.terminate()
                stack.process.wait(60)
                assert isinstance(call.exception(), httpx2.TransportError)
        finally:
            gate.open()
    assert (count_in_file_alone(folder, "reservation"), logs(folder)) == (1, [])


def test_the_file_is_whole_though_another_program_has_it_open(plangate, folder):
    with closing(sqlite3.connect(folder / "plangate.db")) as shell:
        shell.execute("SELECT * FROM host").fetchall()
        with plangate.served():
            plangate.add_host()
        assert (folder / "plangate.db-wal").stat().st_size == 0
        assert shell.execute("SELECT count(*) FROM host").fetchall() == [(1,)]


def test_a_reader_that_keeps_changes_in_the_log_is_reported(plangate, folder):
    with closing(sqlite3.connect(folder / "plangate.db")) as shell:
        shell.executescript("BEGIN; SELECT * FROM host")
        result = plangate.command("cleanup")
    assert (result.returncode, "Keep the two files together" in result.stderr) == (0, True)


@pytest.mark.parametrize(
    "command",
    [
        "migrate",
        "cleanup",
        "verify",
        "create-admin alice --password-stdin",
        "rotate-master-key --pause-seconds 0",
    ],
)
def test_a_command_leaves_one_whole_file_even_after_a_crash(plangate, folder, command):
    crash = (
        "import os, sqlite3, sys; db = sqlite3.connect(sys.argv[1], isolation_level=None);"
        "db.executescript('CREATE TABLE recent (n); INSERT INTO recent VALUES (1)'); os._exit(0)"
    )
    subprocess.run([sys.executable, "-c", crash, folder / "plangate.db"], check=True)
    assert logs(folder) == ["plangate.db-shm", "plangate.db-wal"]

    result = plangate.command(*command.split(), stdin=PASSWORD)

    assert (result.returncode, result.stderr) == (0, "")
    assert (count_in_file_alone(folder, "recent"), logs(folder)) == (1, [])


@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGINT, signal.SIGHUP])
def test_a_command_that_is_stopped_leaves_one_whole_file(plangate, folder, stop):
    def rotated():
        with closing(sqlite3.connect(folder / "plangate.db")) as connection:
            return connection.execute("SELECT * FROM retired_master_key").fetchall()

    command = [sys.executable, "-m", "plangate_cli", "rotate-master-key", "--pause-seconds", "200"]
    with subprocess.Popen(
        command, env=os.environ | plangate.environment, preexec_fn=lambda: signal.signal(stop, signal.SIG_DFL)
    ) as process:
        try:
            wait_until(rotated)
        finally:
            process.send_signal(stop)
    assert process.returncode == 128 + stop
    assert (count_in_file_alone(folder, "retired_master_key"), logs(folder)) == (1, [])


def test_cleanup_gives_up_its_connections_when_the_server_stops(plangate, folder, monkeypatch):
    monkeypatch.setenv("PLANGATE_DATA_DIR", str(folder))
    stopping = threading.Event()
    with data.services_until(stopping) as services:
        assert run_on_schedule(services, 60)["finished"]
        stopping.set()
        with pytest.raises(SystemExit):
            run_on_schedule(services, 60)
    assert logs(folder) == []
