"""Limits in dollars, through the API."""

from decimal import Decimal

import pytest

from plangate.client.planner import Budget as ClientBudget
from plangate.db import tables
from tests.support.fleet import Group, budget, call_in_flight, fleet_balance, keep_hold, refusal, spend
from tests.support.installation import error_of, ok
from tests.support.marks import on_one_store
from tests.support.protocols import CHAT, post
from tests.support.provider import TAP, openai_reply, respond

pytestmark = pytest.mark.usefixtures("clock")

NANO = Decimal("1e-9")
# For the 100 tokens in and 20 out of the provider's usual reply.
COST = "0.0006"


@pytest.fixture
def profile(plangate):
    prices = {"input": "3", "output": "15", "cache_read": "0.3"}
    return f"/v1/planner/providers/{plangate.add_profile(prices=prices, max_output_tokens=100)['id']}"


@pytest.fixture
def host(plangate, profile):
    return plangate.add_host(None)


@pytest.fixture(params=["host", "default", "group", "fleet", "task"])
def scope(request):
    return request.param


@pytest.fixture
def limit(plangate, host, scope):
    group = Group(plangate)
    host.edit(group_id=group.id, budget=None)
    return {
        "host": lambda usd: host.edit(budget={"limit_usd": usd, "period": "day"}),
        "default": lambda usd: plangate.configure(default_budget=budget(None, usd=usd)),
        "group": lambda usd: ok(plangate.edit(group.path, budget=budget(None, usd=usd))),
        "fleet": lambda usd: plangate.configure(fleet_budget=budget(None, usd=usd)),
        "task": lambda usd: plangate.configure(task_limit_usd=usd),
    }[scope]


def money_bound(plangate):
    host = plangate.add_host(None)
    host.edit(budget=budget(None, usd="0"))
    return Decimal(refusal(host)["needed_usd"])


def top_up(plangate, owner, **extra):
    revision = ok(plangate.admin.get(owner.path))["revision"]
    return plangate.admin.post(f"{owner.path}/top-up", json={"expected_revision": revision, **extra})


def test_a_call_is_admitted_exactly_when_its_cost_fits(plangate, host, scope, limit):
    bound = money_bound(plangate)
    assert bound == Decimal((plangate.bound() - 100) * 3 + 100 * 15) / 10**6
    ok(host.decide(task_id="t"))
    limit(str(Decimal(COST) + bound - NANO))
    details = refusal(host, task_id="t")
    assert (details["scope"], details["used_usd"]) == (scope.replace("default", "host"), COST)
    limit(str(Decimal(COST) + bound))
    ok(host.decide(task_id="t"))
    assert fleet_balance(plangate)["used_usd"] == "0.0012"


def test_a_call_with_no_price_is_refused_and_never_free(plangate, provider, host, scope, limit):
    plangate.add_profile()
    ok(host.decide(task_id="t"))
    limit("1000")

    error = error_of(host.decide(task_id="t"), 503, "planner_unavailable")

    assert "the profile has no price" in error["message"]
    assert (error["retryable"], len(provider.requests)) == (False, 1)
    assert (plangate.events()[0]["cost_usd"], host.budget()["unpriced_tokens"]) == (None, 120)


def test_a_call_keeps_the_prices_that_it_reserved_under(plangate, profile, host):
    with call_in_flight(host):
        ok(plangate.edit(profile, prices={"input": "300", "output": "1500"}))
        assert host.budget()["reserved_usd"] == plangate.items("/v1/usage/holds")[0]["bound_usd"] != "0.00"
    budget = ClientBudget(**ok(host.decide())["budget"])
    assert [event["cost_usd"] for event in plangate.events()] == ["0.06", COST]
    assert (budget.used_usd, budget.reserved_usd, budget.limit_usd) == (Decimal("0.0606"), 0, None)


def test_events_and_tasks_have_the_cost_and_what_caching_saved(plangate, provider, host):
    cached = {"prompt_tokens": 1000, "completion_tokens": 20, "prompt_tokens_details": {"cached_tokens": 900}}
    provider.next(openai_reply(TAP, usage=cached), openai_reply(TAP, usage=None))
    ok(host.decide(task_id="t"))
    ok(host.decide())
    estimated, settled = plangate.events()
    assert (settled["cost_usd"], settled["saved_usd"]) == ("0.00087", "0.00243")
    assert (estimated["cost_usd"], estimated["saved_usd"]) == (estimated["bound_usd"], "0.00")
    assert [(task["used_usd"], task["unpriced_tokens"]) for task in plangate.items("/v1/tasks")] == [
        ("0.00087", 0)
    ]


def test_an_overrun_in_dollars_alone_does_not_repeat(plangate, provider, host):
    provider.default = openai_reply(TAP, usage={"prompt_tokens": 10, "completion_tokens": 1000})
    ok(host.decide())
    ok(host.decide())
    second, first = plangate.events()
    assert first["total_tokens"] < first["bound_tokens"]
    assert (first["overrun"], second["overrun"]) == (True, False)
    plangate.clean_up()
    assert "cost $0.01503, with a bound of $" in plangate.items("/v1/alerts", kind="overrun")[0]["message"]


def test_a_spent_group_says_why_raises_an_alert_and_can_be_topped_up(plangate, profile, host):
    ok(plangate.edit(profile, prices={"input": "1000", "output": "1000"}))
    group = Group(plangate, name="Lab")
    ok(plangate.edit(group.path, budget={"limit_usd": 20, "period": "month"}))
    host.edit(group_id=group.id)
    spend(host, 19_500)

    message = error_of(host.decide(), 429, "budget_exhausted")["message"]
    plangate.clean_up()

    assert message.startswith("This Host's group has $0.50 of $20.00 left, and the call must reserve $1.")
    [alert] = plangate.items("/v1/alerts", kind="budget_spent")
    assert "monthly budget: $19.50 of $20.00 used" in alert["message"]
    assert [each["id"] for each in plangate.items("/v1/groups", stopped=True)] == [group.id]
    assert ok(plangate.admin.get(host.path))["stopped_by"] == "group"
    assert (
        "no limit in tokens" in error_of(top_up(plangate, group, tokens=5), 422, "invalid_request")["message"]
    )

    topped_up = ok(top_up(plangate, group, usd="5"))

    assert (topped_up["stopped"], topped_up["budget"]["limit_usd"]) == (False, "20.00")
    assert [topped_up["balance"][f"{name}_usd"] for name in ("limit", "top_up", "remaining")] == [
        "25.00",
        "5.00",
        "5.50",
    ]
    assert ok(plangate.admin.get(host.path))["stopped_by"] is None
    ok(host.decide())


def test_forgiveness_gives_the_dollars_back_and_its_dry_run_nothing(clock, plangate, host):
    bound, group = money_bound(plangate), Group(plangate)
    host.edit(budget=budget(None, usd=str(bound)), group_id=group.id)
    keep_hold(host)
    keep_hold(plangate.add_host())
    clock.advance(hours=1)
    plangate.clean_up()
    wanted = {"since": "2031-03-10", "until": "2031-03-11", "group_id": group.id}

    foreseen = ok(plangate.admin.post("/v1/usage/forgive", json=wanted | {"dry_run": True}))

    assert (foreseen["holds"], Decimal(foreseen["usd"])) == (1, bound)
    assert (
        f"but for ${foreseen['usd']} of unconfirmed"
        in error_of(host.decide(), 429, "budget_exhausted")["message"]
    )
    assert ok(plangate.admin.post("/v1/usage/forgive", json=wanted)) == foreseen
    ok(host.decide())


def test_the_least_price_and_the_largest_limit_stay_exact(plangate, profile, host):
    ok(plangate.edit(profile, prices={"input": "0.000001", "output": "0.000001"}))
    plangate.configure(unconfirmed_allowance_percent=100)
    host.edit(budget=budget(None, usd="1"))
    ok(top_up(plangate, host, usd="9999999"))
    assert (
        "above 10,000,000" in error_of(top_up(plangate, host, usd="0.01"), 422, "invalid_request")["message"]
    )
    host.edit(budget=budget(None, usd="10000000"))
    assert ok(host.decide())["budget"]["remaining_usd"] == "19999998.999999999"
    assert plangate.clean_up()["finished"]


@on_one_store
@pytest.mark.damages_ledger
def test_verify_finds_a_counter_that_is_a_nano_dollar_off(plangate, host):
    ok(host.decide())
    plangate.execute(tables.counter.update().values(used_nano=tables.counter.c.used_nano + 1))
    off = "used_nano is 600,001, but its reservations add up to 600,000"
    assert plangate.problems() == [
        f"{host.id} in {key}: {off}" for key in ("2031-03", "2031-03-10", "hour 2031-03-10T12")
    ]


@on_one_store
@pytest.mark.parametrize(
    ("ttl", "split", "cost"),
    [
        ("5m", {}, "0.004"),
        ("1h", {}, "0.006"),
        ("1h", {"cache_creation_token_details": {"ephemeral_1h_input_tokens": 250}}, "0.0045"),
        ("1h", {"cache_creation_token_details": {"ephemeral_1h_input_tokens": 0}}, "0.004"),
    ],
)
def test_a_chat_service_is_paid_for_the_cache_that_was_asked_of_it(plangate, provider, ttl, split, cost):
    plangate.add_profile(prices={"input": "3", "output": "0", "cache_write": "4", "cache_write_1h": "6"})
    host, details = plangate.add_host(None), {"cache_write_tokens": 1000, **split}
    usage = {"prompt_tokens": 1000, "completion_tokens": 1, "prompt_tokens_details": details}
    provider.next(respond(200, openai_reply(text="Done", usage=usage)))
    marked = {"type": "text", "text": '"ttl":"1h"', "cache_control": {"type": "ephemeral", "ttl": ttl}}
    ok(post(host, CHAT, messages=[{"role": "user", "content": [marked]}]))
    assert [event["cost_usd"] for event in plangate.items("/v1/usage/events")] == [cost]
