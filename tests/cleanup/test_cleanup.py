"""The cleanup function."""

from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import pytest

from plangate.core.clock import now
from plangate.core.ids import new_id
from plangate.db import tables
from plangate.ledger.reserve import Reservation, reserve
from plangate_cleanup import handler, retention
from plangate_cleanup.run import run_cleanup
from tests.support.installation import ok
from tests.support.provider import reset


def leave_stale_holds(plangate, count):
    hosts = [plangate.add_host(None) for _ in range(3)]
    plangate.configure(fleet_budget={"limit_tokens": 10**9, "period": "day"}, max_calls_in_flight=count)
    for index in range(count):
        deadline_at = now() + 120_000
        hold = Reservation(
            new_id("dec"), hosts[index % 3].id, 10, deadline_at, "decide", "prof", "anthropic", "m"
        )
        reserve(plangate.db, hold)


@pytest.fixture
def invoke(plangate, monkeypatch):
    monkeypatch.setattr(handler, "_services", lambda: plangate.services)
    return lambda seconds: handler.handler(
        {}, SimpleNamespace(get_remaining_time_in_millis=lambda: seconds * 1000)
    )


def test_overlapping_runs_expire_each_hold_once(clock, plangate, invoke):
    # The runs queue for SQLite's one writer, and the real function waits longer than a request does.
    plangate.restart(PLANGATE_DATABASE_TIMEOUT_SECONDS="120")
    leave_stale_holds(plangate, 60)
    clock.advance(hours=1)
    with ThreadPoolExecutor() as pool:
        reports = list(pool.map(invoke, [300] * 3))
    assert sum(report["expired_holds"] for report in reports) == 60
    assert plangate.items("/v1/usage/holds") == []


def test_a_run_stops_when_its_time_is_up_and_the_next_goes_on(clock, plangate, monkeypatch):
    leave_stale_holds(plangate, 20)
    clock.advance(hours=1)
    ticks = iter(range(10**6))
    with monkeypatch.context() as patch:
        patch.setattr("plangate_cleanup.run.time", SimpleNamespace(monotonic=lambda: next(ticks)))
        first = run_cleanup(plangate.services, 6)
    assert not first["finished"]
    assert 0 < first["expired_holds"] < 20
    assert (
        plangate.clean_up().items()
        >= {"finished": True, "expired_holds": 20 - first["expired_holds"]}.items()
    )


def test_events_go_after_90_days_and_a_long_task_keeps_its_count(
    clock, plangate, provider, host, monkeypatch
):
    monkeypatch.setattr(retention, "_BATCH_SIZE", 2)
    provider.next(reset)
    for task_id in ("long", "long", "long", "short", None):
        host.decide(task_id=task_id)
    clock.advance(days=89)
    ok(host.decide(task_id="long"))
    plangate.clean_up()
    assert len(plangate.events()) == 6

    clock.advance(days=2)
    plangate.clean_up()

    assert (len(plangate.events()), plangate.problems()) == (1, [])
    tasks = {row.account: row.used for row in plangate.rows(tables.counter) if row.period == "task"}
    assert tasks == {f"{host.id}:long": 360}


def test_in_the_end_nothing_that_grows_is_left(clock, plangate, provider, host):
    ok(host.decide({"Idempotency-Key": "k"}, task_id="t"))
    host.decide(tools=[])
    ok(plangate.admin.delete(host.path))
    ok(
        plangate.edit(
            f"/v1/planner/providers/{plangate.items('/v1/planner/providers')[0]['id']}", api_key="new"
        )
    )
    plangate.client().post("/v1/auth/login", json={"username": "nobody", "password": "wrong"})
    for _ in range(2):
        clock.advance(days=800)
        plangate.clean_up()

    counts = {name: len(plangate.rows(table)) for name, table in tables.metadata.tables.items()}
    singletons = ["schema_info", "cleanup_state", "settings", "cloud_llm_provider_settings"]
    in_use = ["admin_user", "cloud_llm_provider_profiles", "content_key"]
    # The counters of /metrics have no row for a Host or a day.
    assert (counts.pop("usage_total"), counts.pop("retired_refusal")) == (1, 1)
    assert {name: count for name, count in counts.items() if count} == dict.fromkeys(singletons + in_use, 1)


def test_a_failed_run_fails_the_invocation(plangate, invoke):
    plangate.restart(PLANGATE_DATABASE_URL="", PLANGATE_DATA_DIR=str(plangate.folder / "missing"))
    with pytest.raises(RuntimeError, match="Cleanup failed"):
        invoke(60)


@pytest.mark.parametrize(("table", "failing"), [("alert", "budget alerts"), ("conversation", "retention")])
def test_a_job_that_fails_stops_no_other_and_the_run_says_so(
    clock, plangate, provider, host, invoke, table, failing
):
    provider.next(reset)
    host.decide()
    ok(host.decide())
    clock.advance(days=8)
    plangate.execute(f"ALTER TABLE {table} RENAME TO elsewhere")

    report = plangate.clean_up()

    assert (report["expired_holds"], report["rolled_up_events"], report["deleted_from_decision"]) == (1, 2, 2)
    assert (failing in report["failed"], report["finished"]) == (True, False)
    assert failing in ok(plangate.admin.get("/v1/overview"))["cleanup_failed_jobs"]
    with pytest.raises(RuntimeError, match="Cleanup failed"):
        invoke(60)
    command = plangate.command("cleanup")
    assert (command.returncode, failing in command.stdout) == (1, True)
    plangate.execute(f"ALTER TABLE elsewhere RENAME TO {table}")
    assert plangate.clean_up()["finished"]
    assert ok(plangate.admin.get("/v1/overview"))["cleanup_failed_jobs"] == []
