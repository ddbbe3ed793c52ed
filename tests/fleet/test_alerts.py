"""When alerts are raised."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.support.fleet import Group, budget, call_in_flight, keep_hold, refusal, spend, top_up
from tests.support.installation import error_of, ok
from tests.support.provider import respond

pytestmark = pytest.mark.usefixtures("clock", "host")


def alerts(plangate, **query):
    plangate.clean_up()
    return plangate.items("/v1/alerts", **query)[::-1]


def kinds(plangate):
    return [alert["kind"] for alert in alerts(plangate)]


@pytest.fixture(params=["host", "group", "fleet"])
def scope(request):
    return request.param


@pytest.fixture
def limit(plangate, host, scope):
    """Sets the budget of the Host, its group or the fleet."""
    group = Group(plangate, name="Lab")
    host.edit(name="Pixel", group_id=group.id)
    return {
        "host": host.limit,
        "group": group.limit,
        "fleet": lambda *given: plangate.configure(fleet_budget=budget(*given)),
    }[scope]


def test_each_threshold_is_raised_once_a_period(clock, plangate, host, scope, limit):
    limit(100_000)
    spend(host, 79_999)
    assert kinds(plangate) == []
    spend(host, 2)
    assert plangate.items("/v1/alerts") == []  # A decision raises none.
    assert kinds(plangate) == kinds(plangate) == ["budget_low"]
    spend(host, 19_999)

    low, spent = alerts(plangate)

    owner = {"host": "Host “Pixel”", "group": "Group “Lab”", "fleet": "The fleet"}[scope]
    resets = "of 100,000 tokens used. It resets at 2031-03-11T00:00:00Z."
    assert low["message"] == f"{owner} has used 80% of its daily budget: 80,001 {resets}"
    assert spent["message"] == f"{owner} has spent its daily budget: 100,000 {resets}"
    assert (spent["kind"], spent["scope"], spent["sent_at"]) == ("budget_spent", scope, None)
    refusal(host)
    clock.advance(days=1)
    assert len(kinds(plangate)) == 2
    spend(host, 80_000)
    assert kinds(plangate) == ["budget_low", "budget_spent", "budget_low"]


def test_an_account_that_refuses_is_spent_short_of_its_limit(clock, plangate, host, limit):
    limit(plangate.bound() + 100, "month")
    earlier = len(kinds(plangate))
    ok(host.decide())
    refusal(host)
    clock.advance(days=1)

    [spent] = alerts(plangate)[earlier:]

    assert (
        "has had a call refused, because too little is left of its monthly budget: 120 of" in spent["message"]
    )


def test_a_refusal_that_no_longer_holds_raises_nothing(plangate, host):
    host.limit(100)
    refusal(host)
    ok(top_up(plangate, host, 10**6))
    assert kinds(plangate) == []


def test_holds_count_only_once_they_are_lost(clock, plangate, host):
    plangate.configure(unconfirmed_allowance_percent=0)
    with call_in_flight(host):
        host.limit(plangate.items("/v1/usage/holds")[0]["bound_tokens"] + 130)
        refusal(host)
        assert kinds(plangate) == []
    keep_hold(host)
    assert kinds(plangate) == []
    clock.advance(hours=1)
    assert kinds(plangate) == ["budget_low"]


def test_idle_and_unlimited_hosts_raise_nothing(plangate, host):
    Group(plangate, 0).add_host(0)
    spend(plangate.add_host(None), 10_000_000)
    assert kinds(plangate) == []


def test_overlapping_cleanups_raise_an_alert_once(plangate, host):
    spend(host, 9_000_000)
    with ThreadPoolExecutor() as pool:
        reports = list(pool.map(lambda _: plangate.clean_up(), range(4)))
    assert sum(report.get("alerts_raised", 0) for report in reports) == len(alerts(plangate)) == 1


def test_alerts_are_filtered_and_go_after_90_days(clock, plangate, host):
    spend(host, 9_000_000)
    plangate.clean_up()
    clock.advance(days=89)
    spend(other := plangate.add_host(), 10_000_000)
    for query in ({"since": "2031-04-01"}, {"kind": "budget_spent"}, {"subject_id": other.id}):
        assert [alert["subject_id"] for alert in alerts(plangate, **query)] == [other.id]
    assert len(alerts(plangate)) == 2
    clock.advance(days=2)
    assert kinds(plangate) == ["budget_spent"]


def fail(host, times):
    for _ in range(times):
        host.installation.provider.next(respond(401))
        error_of(host.decide(), 502, "provider_error")


def test_a_profile_that_keeps_failing_is_told_once_an_outage(clock, plangate, host):
    fail(host, 4)
    ok(host.decide())
    fail(host, 4)
    assert kinds(plangate) == []
    fail(host, 1)
    [alert] = alerts(plangate)
    assert (alert["scope"], alert["message"].endswith("failed (provider_error).")) == ("profile", True)

    clock.advance(hours=2)
    fail(host, 5)
    assert len(kinds(plangate)) == 1
    ok(host.decide())
    fail(host, 5)
    assert len(kinds(plangate)) == 2
    ok(host.decide())
    fail(host, 5)
    assert len(kinds(plangate)) == 2  # It comes and goes within the hour.
    clock.advance(days=1)
    fail(host, 5)
    assert kinds(plangate) == ["profile_failing"] * 3


def test_calls_that_plangate_never_sent_are_not_held_against_the_profile(plangate, provider, host):
    plangate.add_profile(timeout_seconds=1e-9)  # Reserving takes longer.
    for _ in range(5):
        error_of(host.decide(), 503, "planner_unavailable")
    assert (len(plangate.events()), provider.requests) == (5, [])
    assert (kinds(plangate), ok(plangate.admin.get("/v1/overview"))["failing_profiles"]) == ([], [])


def test_a_profile_that_was_replaced_raises_nothing(plangate, host):
    fail(host, 5)
    plangate.add_profile()
    assert kinds(plangate) == []


def test_a_busy_host_that_falls_silent_is_told_if_asked_for(clock, plangate, host):
    quiet, disabled = plangate.add_host(), plangate.add_host()
    clock.set("2031-03-10T23:20")
    for caller in [host, disabled] * 10 + [quiet] * 9:
        ok(caller.decide())
    disabled.edit(enabled=False)
    clock.advance(minutes=20)
    assert kinds(plangate) == []
    plangate.configure(silent_host_minutes=30)
    assert kinds(plangate) == []
    clock.advance(minutes=11)
    plangate.configure(paused=True)
    assert kinds(plangate) == []
    plangate.configure(paused=False)

    for _ in range(3):
        assert [(alert["kind"], alert["subject_id"]) for alert in alerts(plangate)] == [
            ("host_silent", host.id)
        ]
        clock.advance(hours=13)


def test_one_oversized_call_silences_neither_threshold(plangate, host, limit):
    limit(100_000, "month")
    error_of(host.decide(user_prompt="a" * 200_000), 429, "budget_exhausted")
    assert kinds(plangate) == kinds(plangate) == ["budget_spent"]
    spend(host, 80_000)
    assert kinds(plangate) == ["budget_spent", "budget_low"]
    spend(host, 20_000)
    assert kinds(plangate) == ["budget_spent", "budget_low", "budget_spent"]


def test_alerts_are_armed_again_whenever_the_limit_changes(plangate, host, limit):
    limit(100_000)
    spend(host, 100_000)
    assert kinds(plangate) == ["budget_spent"]
    limit(1_000_000)
    assert kinds(plangate) == ["budget_spent"]
    spend(host, 700_000)
    assert kinds(plangate) == kinds(plangate) == ["budget_spent", "budget_low"]
    limit(100_000)
    assert kinds(plangate) == kinds(plangate) == ["budget_spent", "budget_low", "budget_spent"]


def test_a_host_that_runs_out_again_after_a_top_up_is_told_again(plangate, host):
    host.limit(100_000)
    for times in (1, 2, 3):
        spend(host, 100_000)
        assert kinds(plangate) == ["budget_spent"] * times
        ok(top_up(plangate, host, 100_000))


def test_a_host_that_runs_out_again_after_forgiveness_is_told_again(clock, plangate, host):
    host.limit(plangate.bound() + 100)
    earlier = len(kinds(plangate))
    for times in (1, 2):
        keep_hold(host)
        clock.advance(hours=1)
        plangate.clean_up()
        refusal(host)
        assert kinds(plangate)[earlier:].count("budget_spent") == times
        ok(plangate.admin.post("/v1/usage/forgive", json={"since": "2031-03-10", "until": "2031-03-11"}))
        plangate.clean_up()


@pytest.mark.parametrize(("period", "days_without_cleanup"), [("day", 0), ("month", 0), ("day", 3)])
def test_a_budget_spent_just_before_midnight_gets_its_alert(
    clock, plangate, host, limit, period, days_without_cleanup
):
    clock.set("2031-03-31T23:59")
    limit(100_000, period)
    assert kinds(plangate) == []
    spend(host, 100_000)
    clock.advance(days=days_without_cleanup, minutes=2)
    [spent] = alerts(plangate)
    assert spent["message"].endswith("100,000 of 100,000 tokens used. It was reset at 2031-04-01T00:00:00Z.")
    assert kinds(plangate) == ["budget_spent"]


def test_a_limit_lowered_after_midnight_raises_nothing_about_the_day_before(clock, plangate, host, limit):
    clock.set("2031-03-31T23:59")
    limit(1_000_000)
    spend(host, 100_000)
    clock.advance(minutes=2)
    limit(50_000)
    assert kinds(plangate) == []
