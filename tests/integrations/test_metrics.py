"""GET /metrics, as Prometheus reads it."""

import itertools
import json
import re
import subprocess
from collections import Counter

import pytest
from prometheus_client.parser import text_string_to_metric_families

from plangate_cli.aws.toolchain import CHECKOUT
from tests.support.access import add_api_token
from tests.support.fleet import Group, budget, call_in_flight, keep_hold, refusal, spend
from tests.support.installation import ok
from tests.support.marks import on_one_store
from tests.support.tools import require_promtool

RULES = CHECKOUT / "infra" / "server" / "prometheus-rules.yaml"
GROUP_NAME = 'Zoë\'s "lab" \\ {a="b"}'

pytestmark = pytest.mark.usefixtures("clock")


class Scrape:
    def __init__(self, plangate):
        token = add_api_token(plangate.admin, ["usage:read"])["token"]
        reply = plangate.client(token).get("/metrics")
        assert reply.headers["content-type"].startswith("text/plain; version=0.0.4"), reply.text
        self.text = reply.text
        self.samples = [
            each for family in text_string_to_metric_families(reply.text) for each in family.samples
        ]

    def __call__(self, name, **labels):
        found = [each for each in self.samples if each.name == f"plangate_{name}"]
        return sum(each.value for each in found if each.labels.items() >= labels.items())

    def counters(self):
        """Without the group's name, which may change."""
        totals = (each for each in self.samples if each.name.endswith("_total"))
        return Counter({(each.name, str(each.labels | {"group": ""})): each.value for each in totals})


@pytest.fixture
def group(plangate):
    plangate.add_profile(prices={"input": "3", "output": "15"})
    return Group(plangate, 1_000_000, name=GROUP_NAME)


def test_the_figures_are_those_of_the_ledger_before_and_after_cleanup(plangate, group):
    plangate.configure(fleet_budget=budget(None, usd="10"))
    member = group.add_host()
    spend(member, 250_001)
    keep_hold(plangate.add_host())
    for _ in range(2):
        refusal(plangate.add_host(0))
    with call_in_flight(member):
        metrics = Scrape(plangate)
    assert (metrics("holds", state="open"), metrics("holds", state="kept")) == (1, 1)
    assert metrics("held_tokens", state="kept") == plangate.items("/v1/usage/holds")[0]["bound_tokens"]
    settled = {"model": "test-model", "group": GROUP_NAME, "group_id": group.id, "outcome": "settled"}
    assert metrics("decisions_total") == metrics("decisions_total", **settled) == 1
    assert (metrics("tokens_total"), metrics("tokens_total", kind="output", **settled)) == (250_001, 1)
    assert (metrics("cost_usd_total", **settled), metrics("unpriced_tokens_total")) == (0.750015, 0)
    assert metrics("refusals_total", code="budget_exhausted", scope="host") == 2
    assert metrics("budget_used_ratio", scope="group", unit="tokens") == 0.250001
    assert metrics("budget_used_ratio", scope="fleet", unit="usd") == 0.0750015
    assert (metrics("budget_spent"), metrics("cleanup_last_run_timestamp_seconds")) == (0, 0)
    assert member.id not in metrics.text

    before = Scrape(plangate)
    plangate.clean_up()
    plangate.restart()
    after = Scrape(plangate)
    assert after.counters() == before.counters()
    assert after("cleanup_last_run_timestamp_seconds") > 1_930_000_000

    group.limit(250_200)
    refusal(member)
    spent = Scrape(plangate)
    assert spent("budget_used_ratio", scope="group") < spent("budget_spent", group=GROUP_NAME) == 1


def test_no_counter_ever_falls(clock, plangate, group):
    scrapes = []

    def check(**passing):
        clock.advance(**passing)
        scrapes.append(Scrape(plangate))
        plangate.clean_up()
        scrapes.append(Scrape(plangate))

    member, broke = group.add_host(), plangate.add_host(0)
    keep_hold(member)
    refusal(broke)
    with call_in_flight(member):
        check(minutes=30)
        assert scrapes[-1]("decisions_total", outcome="expired") == 2
        day = {"since": "2031-03-10", "until": "2031-03-11"}
        assert ok(plangate.admin.post("/v1/usage/forgive", json=day))["holds"] == 2
        check()
    check()
    for record in (member, broke, group):
        revision = ok(plangate.admin.get(record.path))["revision"]
        ok(plangate.admin.delete(record.path, params={"expected_revision": revision}))
    check(days=40)
    refusal(plangate.add_host(0))
    for _ in range(2):
        check(days=800)

    for earlier, later in itertools.pairwise(scrapes):
        assert later.counters() >= earlier.counters()
    last = scrapes[-1]
    assert (last("tokens_total"), last("refusals_total"), plangate.events()) == (120, 2, [])
    assert (last("decisions_total", outcome="expired"), last("decisions_total", outcome="settled")) == (2, 1)


def promtool(*arguments, stdin=""):
    done = subprocess.run([require_promtool(), *arguments], input=stdin, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr


@on_one_store
def test_promtool_accepts_the_metrics_and_the_rules_fire_on_them(plangate, group, tmp_path):
    promtool("check", "metrics", stdin=Scrape(plangate).text)
    spend(group.add_host(), 850_000)
    refusal(plangate.add_host(0))
    plangate.clean_up()
    metrics = Scrape(plangate)
    promtool("check", "metrics", stdin=metrics.text)
    assert set(re.findall(r"plangate_\w+", RULES.read_text())) <= {each.name for each in metrics.samples}

    lines = [line.rpartition(" ") for line in metrics.text.splitlines() if not line.startswith("#")]
    rising = {"released": "0+3x30", "settled": "0+7x30"}
    series = [
        {"series": name, "values": next((rising[key] for key in rising if key in name), f"{value}+0x30")}
        for name, _, value in lines
    ]
    firing = [
        {"labels": f'{{alertname="Plangate{name}"}}', "value": 1} for name in ("BudgetLow", "ModelFailing")
    ]
    check = {
        "expr": 'count by (alertname) (ALERTS{alertstate="firing"})',
        "eval_time": "25m",
        "exp_samples": firing,
    }
    case = {"interval": "1m", "input_series": series, "promql_expr_test": [check]}
    (tmp_path / "test.yaml").write_text(json.dumps({"rule_files": [str(RULES)], "tests": [case]}))
    promtool("test", "rules", tmp_path / "test.yaml")
