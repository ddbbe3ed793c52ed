"""The processes under test: two servers and two cleanups, which reach PostgreSQL through a proxy."""

import itertools
import os
import random
import signal
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path

from plangate_cli.local.process import running_stack
from tests.support.database_proxy import DatabaseProxy
from tests.support.installation import PASSWORD, USERNAME

_ROOT = Path(__file__).parents[3]


class Cloud(ExitStack):
    def __init__(self, postgres, folder):
        super().__init__()
        self.postgres, self.folder = postgres, folder
        self.database_url = postgres.url(postgres.create_database())
        self.proxy = self.enter_context(DatabaseProxy(self.database_url))
        foreign = ("PLANGATE_", "CLOUD_LLM_", "AI_PLANNER_", "OPENAI_", "ANTHROPIC_", "AWS_")
        self.environment = {
            **{name: value for name, value in os.environ.items() if not name.startswith(foreign)},
            "PLANGATE_DATA_DIR": str(folder / "data"),
            "PLANGATE_DATABASE_URL": self.proxy.url,
            # Cleanup then races with every call that ends at its deadline.
            "PLANGATE_RESERVATION_GRACE_SECONDS": "0",
        }
        self.servers, self.cleaners = [None, None], []
        # The URL of each server whose worker was killed, or frozen, and when.
        self.kills, self.freezes = [], []
        self._starts = itertools.count()

    def start(self):
        with ThreadPoolExecutor() as pool:
            list(pool.map(self.start_server, range(len(self.servers))))
        self.cleaners = [self._start_cleaner(index) for index in range(2)]
        created = self.command("create-admin", USERNAME, "--password-stdin", stdin=PASSWORD)
        assert created.returncode == 0, created.stderr

    def start_server(self, index):
        log = self.folder / f"serve-{next(self._starts)}.log"
        self.servers[index] = self.enter_context(running_stack(self.environment, log, "--workers", "1"))

    def any_url(self):
        """As a load balancer would choose, which notices only that a server has exited."""
        running = [server for server in self.servers if server.process.returncode is None]
        return random.choice(running or self.servers).url

    def freeze_worker(self, index, seconds):
        os.kill(worker := self.worker_of(index), signal.SIGSTOP)
        self.freezes.append((self.servers[index].url, time.time()))
        try:
            time.sleep(seconds)
        finally:
            os.kill(worker, signal.SIGCONT)

    def kill_worker(self, index):
        os.kill(self.worker_of(index), signal.SIGKILL)
        self.kills.append((self.servers[index].url, time.time()))

    def worker_of(self, index):
        """The process id of a server's worker, or None while it has none."""
        pid = self.servers[index].process.pid
        for listing in Path(f"/proc/{pid}/task").glob("*/children"):
            for child in listing.read_text().split():
                command_line = Path(f"/proc/{child}/cmdline").read_bytes()
                if command_line and b"resource_tracker" not in command_line:
                    return int(child)
        return None

    def command(self, *arguments, stdin=""):
        command = [sys.executable, "-m", "plangate_cli", *arguments]
        return subprocess.run(
            command, env=self.environment, input=stdin, capture_output=True, text=True, timeout=600
        )

    def overlapping_cleanups(self):
        first, second = (
            [tuple(map(float, line.split()[1:])) for line in lines if line.startswith("ran ")]
            for lines in (log.read_text().split("\n")[:-1] for log in self.folder.glob("cleanup-*.log"))
        )
        return sum(any(start < until and since < end for since, until in second) for start, end in first)

    def _start_cleaner(self, index):
        command = [sys.executable, "-m", "tests.proofs.soak.cleaner"]
        with (self.folder / f"cleanup-{index}.log").open("wb") as log:
            process = subprocess.Popen(command, cwd=_ROOT, env=self.environment, stdout=log, stderr=log)
        self.enter_context(process)
        self.callback(process.kill)
        return process
