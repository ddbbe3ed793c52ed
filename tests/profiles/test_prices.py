"""Where a profile's prices come from, and what they make of a call."""

import subprocess
import sys
from datetime import UTC, datetime, timedelta
from decimal import Decimal

import genai_prices
import pytest

from plangate.core import clock as wall
from plangate.db import tables
from plangate.ledger.money import to_usd
from plangate.profiles import price_list
from plangate.profiles.resolution import check_ready
from plangate.providers.contract import Usage
from plangate_operations.operations import migrate
from tests.support.installation import error_of, ok
from tests.support.marks import on_one_store

PROFILES = "/v1/planner/providers"
GEMINI = "https://generativelanguage.googleapis.com/v1beta/openai"
KINDS = ("input_tokens", "cache_read_tokens", "cache_write_tokens", "cache_write_1h_tokens", "output_tokens")


def usage(**tokens):
    return Usage(**dict.fromkeys(KINDS, 0) | {f"{kind}_tokens": n for kind, n in tokens.items()})


def active_prices(plangate):
    return check_ready(plangate.db, plangate.services.secret_box).prices


@on_one_store
def test_worked_examples_at_three_vendors_prices_are_met_to_the_last_digit(plangate):
    examples = {
        # The two worked examples of Anthropic's price page, less their $0.08 of session time.
        ("anthropic", None, "claude-opus-5"): [
            (usage(input=50_000, output=15_000), "0.625"),
            (usage(input=10_000, cache_read=40_000, output=15_000), "0.445"),
            # 3,001 x $6.25 + 1,000 x $10 a million
            (usage(cache_write=4001, cache_write_1h=1000), "0.02875625"),
        ],
        # OpenAI lists $1.25, $0.125 for cached input, and $10.
        ("openai-responses", None, "gpt-5"): [
            (usage(input=1237, cache_read=3457, output=211), "0.004088375")
        ],
        # Google lists $2, $0.20 and $12, and past 200,000 tokens of input $4, $0.40 and $18.
        ("openai-compatible", GEMINI, "gemini-3.1-pro-preview"): [
            (usage(input=190_000, cache_read=10_000, output=1000), "0.394"),
            (usage(input=190_001, cache_read=10_000, output=1000), "0.782004"),
        ],
    }
    for (provider_type, base_url, model), calls in examples.items():
        assert plangate.add_profile(provider_type, base_url=base_url, model=model)["price_source"] == "list"
        prices = active_prices(plangate)
        assert [to_usd(prices.cost(used).nano) for used, _ in calls] == [cost for _, cost in calls]


def test_a_copied_schedule_prices_as_the_list_does_at_any_time_and_size():
    now, compared = datetime.now(UTC), 0
    for provider in price_list.load().providers:
        for model in provider.models:
            schedule = price_list.Schedule(source="list", entries=price_list._entries(model))
            hours = (*range(24), 24 * 400) if schedule.varies_after(wall.now()) else (0,)
            for at in (now + timedelta(hours=hour) for hour in hours if schedule.entries):
                prices = schedule.at(wall.from_datetime(at))
                for size in (1000, *(tier[0] + more for tier in prices.tiers for more in (-100, -99))):
                    theirs = genai_prices.Usage(
                        input_tokens=size + 100, cache_read_tokens=100, output_tokens=77
                    )
                    expected = model.get_prices(at).calc_price(theirs)["total_price"]
                    ours = Decimal(to_usd(prices.cost(usage(input=size, cache_read=100, output=77)).nano))
                    assert abs(ours - expected) <= expected / 10_000 + Decimal("1e-9"), (
                        provider.id,
                        model.id,
                    )
                    compared += 1
    assert compared > 2000


@pytest.mark.parametrize(
    ("base_url", "model", "source"),
    [
        ("https://openrouter.ai/api/v1", "openai/gpt-5", "list"),
        ("https://proxy.test/v1", "GPT-5", "assumed"),
        ("https://proxy.test/v1", "us.anthropic.claude-opus-5", "assumed"),
        ("https://proxy.test/v1", "phone-prod", None),
    ],
)
def test_a_known_model_at_another_service_takes_its_vendors_price_as_assumed(base_url, model, source):
    schedule = price_list.look_up("openai-compatible", base_url, model)
    assert (schedule.source if schedule.entries else None) == source


def test_own_prices_win_until_they_are_cleared_or_the_model_changes(plangate):
    def shown(profile):
        return profile["price_source"], profile["prices"] and profile["prices"]["cache_read"]

    path = f"{PROFILES}/{plangate.add_profile(model='gpt-5')['id']}"
    own = {"input": "$2", "output": 7.5}
    assert shown(ok(plangate.edit(path, prices=own))) == ("own", "2.00")
    assert shown(ok(plangate.edit(path, name="renamed"))) == ("own", "2.00")
    assert active_prices(plangate).rates.output == 7_500_000
    assert shown(ok(plangate.edit(path, prices=None))) == ("assumed", "0.125")
    assert shown(ok(plangate.edit(path, model="phone-a", prices=own))) == ("own", "2.00")
    assert shown(ok(plangate.edit(path, model="phone-b"))) == (None, None)
    assert active_prices(plangate) is None
    for bad in ({"input": "1"}, {"input": "-1", "output": "1"}, {"input": "1,5", "output": "1"}):
        error_of(plangate.edit(path, prices=bad), 422, "invalid_request")


def test_while_a_money_limit_exists_only_a_priced_profile_can_come_into_use(plangate):
    active, unpriced = plangate.add_profile(model="gpt-5"), plangate.add_profile(active=False)
    plangate.add_host()
    plangate.execute(tables.host.update().values(limit_nano=10**9, period="day"))
    for response in (
        plangate.activate(unpriced),
        plangate.admin.post("/v1/planner/models", json={"name": "mini", "profile_id": unpriced["id"]}),
        plangate.edit(f"{PROFILES}/{active['id']}", model="phone-prod"),
    ):
        assert "a budget in dollars" in error_of(response, 422, "invalid_request")["message"]
    ok(plangate.edit(f"{PROFILES}/{unpriced['id']}", prices={"input": "0", "output": "0"}))
    ok(plangate.activate(unpriced))


def test_migrating_gives_an_older_profile_its_price(plangate):
    plangate.add_profile(model="gpt-5")
    plangate.execute(tables.profile.update().values(listed_prices=None))
    migrate(plangate.services)
    [profile] = plangate.items(PROFILES)
    assert (profile["prices"]["output"], profile["revision"]) == ("10.00", 1)


def test_the_planner_does_not_load_the_price_list():
    check = "import sys, plangate_planner.handler; sys.exit('genai_prices' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", check]).returncode == 0
