"""A database that is down, locked, frozen, or loses its acknowledgements."""

import json
import resource
import shutil
import sqlite3
import subprocess
from contextlib import closing, contextmanager
from types import SimpleNamespace

import pytest

from plangate.db import tables
from plangate.db.credentials import SecretCredentials
from plangate.db.database import DatabaseUnavailableError
from plangate.db.sql import Lock, acquire
from plangate.db.store import Fault
from plangate.services import Services
from plangate_planner import settlement
from tests.support.database_proxy import DatabaseProxy
from tests.support.fake_aws import fake_aws
from tests.support.gateway import invoke, rest_event
from tests.support.installation import error_of, ok, screenshot
from tests.support.marks import on_one_store, on_postgres
from tests.support.postgres import PostgresServer, free_port
from tests.support.provider import TAP, model_says, reset, wait_until

IMPATIENT = {"PLANGATE_DATABASE_TIMEOUT_SECONDS": "1"}


@pytest.fixture
def proxy(plangate, host):
    with DatabaseProxy(plangate.environment["PLANGATE_DATABASE_URL"]) as proxy:
        plangate.restart(PLANGATE_DATABASE_URL=proxy.url)
        ok(host.decide())
        yield proxy


@contextmanager
def ledger_locked(plangate):
    """As another process would lock it."""
    other = Services.open(plangate.services.config).db
    with closing(other), other.write() as connection:
        acquire(connection, Lock.LIMITS)
        yield


def answer_after(action):
    def behave(handler):
        action()
        model_says(TAP)(handler)

    return behave


@on_postgres
@pytest.mark.parametrize("prepared", ["true", "false"])
@pytest.mark.parametrize("key", [None, "key"])
def test_a_decision_takes_three_round_trips_with_its_history(plangate, host, proxy, prepared, key):
    plangate.restart(PLANGATE_PREPARED_STATEMENTS=prepared)
    plangate.configure(fleet_budget={"limit_tokens": 10**9, "period": "day"}, task_limit_tokens=10**6)
    proxy.round_trips = 0
    ok(host.decide(key and {"Idempotency-Key": key}, screenshot_base64=screenshot(), task_id="t"))
    assert proxy.round_trips == 3
    assert len(plangate.items("/v1/decisions")) == 2


@on_postgres
def test_an_unreachable_database_gives_503_and_no_call(plangate, provider, host):
    admin = plangate.admin
    plangate.restart(PLANGATE_DATABASE_URL=f"postgresql://user:hunter2@127.0.0.1:{free_port()}/db")
    assert error_of(host.decide(), 503, "planner_unavailable")["retryable"]
    error_of(host.http.get("/readyz"), 503, "planner_unavailable")
    error_of(admin.get("/v1/hosts"), 503, "database_unavailable")
    ok(host.http.get("/healthz"))
    assert provider.requests == []


def test_a_locked_database_gives_503_and_leaves_no_hold(plangate, provider, host):
    admin = plangate.admin
    revision = ok(admin.get("/v1/settings"))["revision"]
    plangate.restart(**IMPATIENT)
    with ledger_locked(plangate):
        assert "in time" in error_of(host.decide(), 503, "planner_unavailable")["message"]
        edit = admin.patch("/v1/settings", json={"expected_revision": revision, "paused": True})
        error_of(edit, 503, "database_unavailable")
    assert provider.requests == []
    assert ok(host.decide())["budget"]["reserved"] == 0


@on_postgres
def test_a_frozen_database_gives_503(plangate, provider, host, proxy):
    plangate.restart(**IMPATIENT)
    host.budget()
    proxy.silent = True
    # First on the pooled connection, then while connecting.
    for _ in range(2):
        error_of(host.decide(), 503, "planner_unavailable")
    proxy.silent = False
    ok(host.decide())


@on_postgres
def test_a_dead_connection_is_replaced_unseen(plangate, provider, host, proxy):
    admin = plangate.admin
    proxy.cut_connections()
    provider.next(answer_after(proxy.cut_connections))
    assert ok(host.decide())["budget"]["used"] == 240
    proxy.cut_connections()
    ok(admin.get("/v1/hosts"))


@on_postgres
def test_a_connection_that_the_server_ended_is_replaced_unseen(plangate, postgres, host):
    admin = plangate.admin
    for request in (host.decide, lambda: admin.get("/v1/hosts")):
        postgres.execute(
            "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE application_name = 'plangate'"
        )
        ok(request())


@on_postgres
def test_a_lost_acknowledgement_of_the_reservation_doubles_nothing(plangate, provider, host, proxy):
    # With room for one, the second send must find its own hold and not be refused by it.
    host.limit(120 + plangate.bound())
    proxy.acknowledgements_to_lose = 1
    ok(host.decide({"Idempotency-Key": "k"}))
    assert (proxy.acknowledgements_lost, len(provider.requests), host.counts()) == (1, 2, (240, 0, 0))


@on_postgres
def test_a_lost_acknowledgement_of_the_settlement_doubles_nothing(plangate, provider, host, proxy):
    provider.next(answer_after(lambda: setattr(proxy, "acknowledgements_to_lose", 2)))
    assert ok(host.decide())["budget"]["used"] == 240
    assert (proxy.acknowledgements_lost, host.counts()) == (2, (240, 0, 0))
    assert len(plangate.items("/v1/decisions")) == 2


@on_postgres
def test_the_provider_is_not_called_while_the_hold_stays_unknown(plangate, provider, host, proxy):
    proxy.acknowledgements_to_lose = 100
    error_of(host.decide(), 503, "planner_unavailable")
    proxy.acknowledgements_to_lose = 0
    wait_until(lambda: host.counts() == (120, 0, 0))
    assert (len(provider.requests), plangate.events()[0]["outcome"]) == (1, "released")


def test_a_decision_that_cannot_be_settled_is_returned_and_charged_later(plangate, provider, host, capsys):
    plangate.restart(**IMPATIENT)
    lock = ledger_locked(plangate)
    provider.next(answer_after(lock.__enter__))

    response = host.decide()
    lock.__exit__(None, None, None)

    assert (ok(response)["tool_name"], ok(response)["budget"]) == ("tap", None)
    log = capsys.readouterr().out
    [line] = [line for line in log.splitlines() if response.headers["x-request-id"] in line]
    assert ("SettleFailures" in log, json.loads(line)["outcome"]) == (True, "unwritten")
    wait_until(lambda: host.counts() == (120, 0, 0))


@on_postgres
def test_usage_is_written_after_an_outage_and_before_lambdas_next_request(plangate, provider, host, proxy):
    plangate.restart(**IMPATIENT)
    provider.next(answer_after(lambda: setattr(proxy, "silent", True)))
    assert ok(host.decide())["budget"] is None
    proxy.silent = False
    event = rest_event("GET", "/v1/planner/budget", {"authorization": f"Bearer {host.token}"})
    context = SimpleNamespace(get_remaining_time_in_millis=lambda: 60_000)
    assert json.loads(invoke(event, plangate.services, context)["body"])["used"] == 240


def test_a_failure_to_write_the_history_never_undoes_a_settlement(plangate, host):
    plangate.execute("ALTER TABLE decision RENAME TO elsewhere")
    assert ok(host.decide())["budget"]["used"] == 120
    assert plangate.events()[0]["outcome"] == "settled"


def test_a_failure_to_write_the_carryover_never_undoes_a_settlement(plangate, provider, host):
    plangate.add_profile("anthropic", prompt_cache=True)
    provider.next(answer_after(lambda: plangate.execute("ALTER TABLE carryover RENAME TO elsewhere")))
    assert ok(host.decide())["budget"]["used"] == 120


@on_postgres
def test_a_cached_prompt_adds_one_round_trip(plangate, host, proxy):
    plangate.add_profile("anthropic", prompt_cache=True)
    proxy.round_trips = 0
    ok(host.decide())
    assert proxy.round_trips == 4
    assert len(plangate.rows(tables.carryover)) == 1


def test_a_change_is_undone_if_its_audit_row_cannot_be_written(plangate, host):
    admin, before = plangate.admin, plangate.rows(tables.host)
    plangate.execute("ALTER TABLE audit_event RENAME TO elsewhere")
    assert admin.post("/v1/hosts", json={"name": "new"}).status_code == 503
    assert admin.delete(host.path).status_code == 503
    assert plangate.rows(tables.host) == before


def test_a_dump_restored_beside_the_same_master_key_works_whole(request, store, plangate, provider, host):
    decision = ok(host.decide({"Idempotency-Key": "k"}, task_id="t"))
    provider.next(reset)
    host.decide()
    plangate.clean_up()
    before = plangate.dump()

    if store == "sqlite":
        (folder := plangate.folder / "restored").mkdir()
        with closing(sqlite3.connect(plangate.services.config.sqlite_path)) as original:
            original.execute("VACUUM INTO ?", [str(folder / "plangate.db")])
        plangate.restart(PLANGATE_DATA_DIR=str(folder))
    else:
        server = request.getfixturevalue("postgres")
        dump = server.run("pg_dump", "--format=custom", plangate.environment["PLANGATE_DATABASE_URL"])
        url = server.url(server.create_database())
        subprocess.run([server.binaries / "pg_restore", "--dbname", url], input=dump, check=True)
        plangate.restart(PLANGATE_DATABASE_URL=url)

    assert (plangate.dump(), plangate.problems()) == (before, [])
    assert ok(host.decide({"Idempotency-Key": "k"}, task_id="t")) == decision
    assert ok(host.decide())["budget"]["used"] == 240
    assert [entry["user_prompt"] for entry in plangate.items("/v1/decisions")] == ["Open Settings."] * 3


@on_postgres
def test_a_frozen_settlement_gives_up_before_the_request_is_cut_off(plangate, provider, host, proxy):
    # Waiting out this timeout would outlast the test's own.
    plangate.restart(PLANGATE_DATABASE_TIMEOUT_SECONDS="600", PLANGATE_GATEWAY_TIMEOUT_SECONDS="7")
    provider.next(answer_after(lambda: setattr(proxy, "silent", True)))
    decision = ok(host.decide())
    proxy.silent = False
    assert (decision["tool_name"], decision["budget"]) == ("tap", None)


@on_postgres
def test_usage_outlasts_an_outage_that_takes_the_databases_secret_too(plangate, provider, host, monkeypatch):
    monkeypatch.setattr(settlement, "RETRY_SECONDS", 0.05)

    def cut_off():
        plangate.db.close()
        monkeypatch.setattr(plangate.db.store, "_credentials", SecretCredentials("no-such-secret"))

    with fake_aws():
        provider.next(answer_after(cut_off))
        assert ok(host.decide())["budget"] is None
        plangate.db.store._credentials = None
        wait_until(lambda: host.counts() == (120, 0, 0))
    assert len(plangate.items("/v1/decisions")) == 1


@on_postgres
def test_the_history_outlasts_a_passing_outage(plangate, provider, host, proxy, monkeypatch):
    store, outages = plangate.db.store, [DatabaseUnavailableError(Fault.UNREACHABLE)]
    send = store.send

    def fail_once(*arguments):
        if outages:
            raise outages.pop()
        return send(*arguments)

    provider.next(answer_after(lambda: monkeypatch.setattr(store, "send", fail_once)))
    ok(host.decide())
    assert (outages, len(plangate.items("/v1/decisions"))) == ([], 2)


@on_postgres
def test_a_pooler_that_loses_prepared_statements_costs_no_call_and_no_settlement(plangate, provider, host):
    def lose_them():
        with closing(plangate.db.store.engine.raw_connection()) as last_used:
            last_used.driver_connection.execute("DEALLOCATE ALL")

    ok(host.decide())
    provider.next(answer_after(lose_them))
    assert [ok(host.decide())["budget"]["used"] for _ in range(2)] == [240, 360]
    assert len(plangate.items("/v1/decisions")) == 3
    with plangate.db.read() as connection:
        assert connection.exec_driver_sql("SELECT name FROM pg_prepared_statements").all() == []


@on_postgres
@pytest.mark.parametrize(
    "lock", ["SELECT pg_advisory_xact_lock(1886151022, 2)", "SELECT FROM counter FOR UPDATE"]
)
def test_a_reserve_that_was_given_up_never_commits_though_its_cancel_is_dropped(
    clock, plangate, provider, host, proxy, lock
):
    # Our clock is years from the database's, which must not matter.
    plangate.restart(**IMPATIENT)
    host.budget()
    proxy.drops_cancels = True
    with plangate.db.write() as blocker:
        blocker.exec_driver_sql(lock)
        error_of(host.decide(), 503, "planner_unavailable")
        assert proxy.cancels_dropped == 1

    def has_ended():
        with plangate.db.read() as connection:
            busy = "SELECT count(*) FROM pg_stat_activity WHERE state = 'active'"
            busy += " AND datname = current_database()"
            return connection.exec_driver_sql(busy).scalar() == 1

    wait_until(has_ended)
    assert (len(provider.requests), host.counts(), plangate.items("/v1/usage/holds")) == (1, (120, 0, 0), [])


@on_postgres
def test_a_refusal_is_counted_once_though_its_acknowledgement_is_lost(plangate, host, proxy):
    host.edit(enabled=False)
    for count in (1, 2):
        proxy.acknowledgements_to_lose = 2
        error_of(host.decide(), 403, "host_disabled")
        assert (proxy.acknowledgements_lost, plangate.items(f"{host.path}/refusals")[0]["count"]) == (
            2 * count,
            count,
        )


def children(pid):
    return map(int, subprocess.run(["pgrep", "-P", str(pid)], capture_output=True).stdout.split())


def causes(plangate, host):
    return {
        error_of(each, 503, "planner_unavailable")["message"]
        for each in (host.decide(), host.http.get("/readyz"))
    }


@on_one_store
def test_a_full_disk_is_not_ready(plangate, host, monkeypatch):
    ok(host.http.get("/readyz"))
    usage = shutil.disk_usage(plangate.folder)._replace(free=0)
    monkeypatch.setattr(shutil, "disk_usage", lambda path: usage)
    assert "disk is full" in error_of(host.http.get("/readyz"), 503, "planner_unavailable")["message"]
    assert "disk is full" in ok(plangate.admin.get("/v1/overview"))["not_ready_cause"]


@on_one_store
def test_a_database_whose_files_cannot_grow_is_not_ready(plangate, host):
    with plangate.served() as stack:
        ok(host.decide())
        for pid in children(stack.process.pid):
            resource.prlimit(pid, resource.RLIMIT_FSIZE, (20_000, 20_000))
        assert causes(plangate, host) == {"The database's disk could not be read or written."}


@on_postgres
@pytest.mark.parametrize(
    ("statement", "cause"),
    [
        (
            "CREATE FUNCTION no_room() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE disk_full; END';"
            "CREATE TRIGGER no_room BEFORE INSERT ON reservation EXECUTE FUNCTION no_room()",
            "The database's disk is full.",
        ),
        ("ALTER DATABASE {name} SET default_transaction_read_only = on", "The database is read-only."),
    ],
)
def test_a_server_that_takes_no_write_is_not_ready(plangate, host, statement, cause):
    plangate.execute(statement.format(name=plangate.environment["PLANGATE_DATABASE_URL"].rpartition("/")[2]))
    plangate.restart()
    assert causes(plangate, host) == {cause}


@on_postgres
def test_a_refused_connection_is_told_by_its_cause(plangate, host):
    with PostgresServer() as server:
        server.execute("CREATE ROLE app LOGIN PASSWORD 'right'; CREATE ROLE crowded LOGIN CONNECTION LIMIT 0")
        (server.folder / "data/pg_hba.conf").write_text(
            "host all app all scram-sha-256\nhost all all all trust\n"
        )
        server.stop()
        server.start()
        for login, database, cause in (
            ("app:wrong", "postgres", Fault.SIGN_IN_REFUSED),
            ("app", "postgres", Fault.SIGN_IN_REFUSED),
            ("stranger", "postgres", Fault.SIGN_IN_REFUSED),
            ("app:right", "missing", Fault.NO_DATABASE),
            ("crowded", "postgres", Fault.TOO_MANY_CONNECTIONS),
            ("app:right", "postgres?sslmode=require", Fault.UNTRUSTED),
        ):
            plangate.restart(PLANGATE_DATABASE_URL=f"postgresql://{login}@127.0.0.1:{server.port}/{database}")
            assert causes(plangate, host) == {cause.value}
