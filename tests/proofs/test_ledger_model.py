"""The real ledger beside a reference model, through random histories. `make test-model` is the long form."""

import os
from collections import Counter
from datetime import UTC, datetime, timedelta

import pytest
import time_machine
from hypothesis import HealthCheck, seed, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule, run_state_machine_as_test
from sqlalchemy import select

from plangate.activity.audit import COMMAND_LINE
from plangate.core import clock
from plangate.core.errors import PlangateError
from plangate.core.ids import new_id
from plangate.db import tables
from plangate.ledger.balance import Budget
from plangate.ledger.end import Outcome, SealedContent, record_outcome
from plangate.ledger.money import Prices, Rates, to_usd
from plangate.ledger.periods import hour_key, read_calendar
from plangate.ledger.reserve import Reservation, reserve
from plangate.ledger.states import State
from plangate.providers.contract import Usage
from plangate_admin.activity.tasks import TaskQuery, list_tasks
from plangate_admin.budgets.forgiveness import Forgiveness, forgive
from plangate_admin.budgets.routes import get_fleet
from plangate_admin.budgets.top_ups import Extra
from plangate_admin.groups import registry as groups
from plangate_admin.hosts import registry
from plangate_admin.hosts.listing import HostQuery, list_hosts
from plangate_admin.hosts.models import HostEdit, NewHost
from plangate_admin.settings.registry import SettingsEdit, edit_settings
from plangate_admin.usage.selection import UsageQuery, resolve, sums
from plangate_cleanup.expiry import expire_holds
from plangate_cleanup.retention import delete_old_rows
from plangate_cleanup.run import roll_up_events
from tests.proofs import ledger_model as model

# For each store.
STEPS = int(os.environ.get("MODEL_STEPS", "1500"))
SEED = int(os.environ.get("MODEL_SEED", "0"))

START = datetime(2031, 12, 30, 23, 50, tzinfo=UTC)
SECOND = timedelta(seconds=1)
# Roll-ups last 25 months, so a history that ends sooner can check them whole.
END = START + timedelta(days=700)

PROFILES = ("large", "small")

picks = st.integers(0, 11)
periods = st.sampled_from(["day", "month"])
limits = st.sampled_from([60, None, 30, 200, 12, None, 20, 100, 7, 0])
money_limits = st.sampled_from([None, 90, None, 300, None, 25, None, 0])
budgets = st.tuples(limits, periods, money_limits)
prices = st.sampled_from([2500, 1000, 7001, 1, 0, None])
zones = st.sampled_from(
    ["Asia/Kolkata", "America/Los_Angeles", "Pacific/Kiritimati", "Pacific/Niue", "America/Santiago", "UTC"]
)
outcomes = st.tuples(st.sampled_from(["settled", "kept", "estimated", "released"]), st.integers(1, 9))
calls = st.tuples(picks, st.sampled_from(["a", None, "b:c"]), st.integers(1, 8), st.sampled_from(PROFILES))
pauses = st.sampled_from(
    [
        *(SECOND * seconds for seconds in (721, 30, 60, 121, 720, 0.001, 3600)),
        *(timedelta(days=days) for days in (1, 2, 31, 89, 91)),
        -2 * SECOND,  # The next machine's clock is behind.
    ]
)

_COUNTS = "used reserved unconfirmed used_nano reserved_nano unconfirmed_nano priced"
_COUNTERS = select(*(tables.counter.c[name] for name in ("account", "period", *_COUNTS.split())))
_MEASURES = (
    *("calls", "total_tokens", "unconfirmed_tokens", "cost_nano", "unconfirmed_nano", "priced_tokens"),
    *("forgiven_tokens", "forgiven_nano"),
)
_STATES = select(*tables.reservation.c["id", "state"])


def pick(items, number):
    """Counts from the newest, which is the likeliest to matter."""
    return list(items)[-1 - number % len(items)] if items else None


def as_budget(pair):
    return pair and Budget(limit_tokens=pair[0], period=pair[1], limit_usd=to_usd(pair[2]))


def as_shown(balance):
    """A balance of the model, as the API names and writes it."""
    shown = {
        name.replace("_nano", "_usd"): to_usd(n) if "_nano" in name else n for name, n in balance.items()
    }
    shown["unpriced_tokens"] = shown["used"] - shown.pop("priced")
    return shown


def prices_of(call):
    return call.price is not None and Prices(Rates(*[call.price] * 5))


def cause_of(refusal):
    details = refusal.details
    unit = ", with no price" if "unpriced" in details else ", in dollars" * ("needed_usd" in details)
    return details.get("scope", refusal.code.value) + unit


class LedgerMachine(RuleBasedStateMachine):
    def __init__(self, plangate, traveller, seen):
        super().__init__()
        self.plangate, self.db, self.traveller, self.seen = plangate, plangate.db, traveller, seen
        self.model = model.Ledger(START)
        self.all_hosts, self.revisions = [], {"settings": 1}
        self.latest = START
        traveller.move_to(START)
        used = "brake reservation counter usage_rollup host host_group deleted_name audit_event"
        with self.db.write() as connection:
            for table in used.split():
                connection.execute(tables.metadata.tables[table].delete())
            connection.execute(tables.cleanup_state.update().values(events_horizon=0))
            fresh = {"revision": 1, "fleet_limit_tokens": None, "max_calls_in_flight": 32}
            fresh |= {"fleet_limit_nano": None, "hourly_limit_tokens": None, "calendar": ""}
            connection.execute(tables.settings.update().values(fresh))

    def revision(self, record):
        """The revision that an edit of the record must name."""
        self.revisions[record] = self.revisions.get(record, 1) + 1
        return self.revisions[record] - 1

    def configure(self, **changes):
        edit_settings(
            self.db, COMMAND_LINE, SettingsEdit(expected_revision=self.revision("settings"), **changes)
        )

    def edit_host(self, host_id, **changes):
        edit = HostEdit(expected_revision=self.revision(host_id), **changes)
        registry.edit_host(self.db, COMMAND_LINE, host_id, edit)

    @initialize(
        default=budgets,
        group=budgets,
        fleet=budgets,
        task=budgets,
        percent=st.sampled_from([0, 100]),
        zone=zones,
    )
    def install(self, default, group, fleet, task, percent, zone):
        self.set_time_zone(zone)
        self.model.prices = dict(zip(PROFILES, (2500, 1000), strict=True))
        self.set_default_budget(default)
        self.set_fleet_budget(fleet)
        self.set_task_limit_and_allowance(task, percent)
        self.add_group(group)
        self.add_host(None, 0)
        self.add_host(model.UNLIMITED, 0)

    @rule(call=calls)
    def reserve(self, call):
        number, task_id, bound, profile = call
        # Mostly a Host that exists, and now and then one that was deleted.
        host_id = pick(self.model.hosts if number and self.model.hosts else self.all_hosts, number)
        now, group = self.model.now, self.model.hosts.get(host_id, model.Host()).group
        task = task_id and f"{host_id}:{task_id}"
        wanted = model.Call(
            new_id("dec", clock.now()),
            host_id,
            group,
            task,
            profile,
            self.model.prices[profile],
            bound,
            now,
            now + 120 * SECOND,
        )
        obstacles, deadline_at = self.model.obstacles(wanted), clock.from_datetime(wanted.deadline)
        through, prices = ("decide", profile, "anthropic", "model"), prices_of(wanted)
        bound_nano = prices.bound(bound, 0) if prices else None
        try:
            asked = Reservation(
                wanted.id, host_id, bound, deadline_at, *through, task_id=task_id, bound_nano=bound_nano
            )
            reserve(self.db, asked)
        except PlangateError as refusal:
            cause = cause_of(refusal)
            if cause not in obstacles:
                raise
            self.seen[f"refused: {cause}"] += 1
        else:
            assert obstacles == set()
            self.model.admit(wanted)
            self.seen["admitted"] += 1

    @rule(number=st.integers(1, 11), task_id=st.sampled_from(["a", None]), over=st.integers(0, 1))
    def reserve_what_is_left(self, number, task_id, over):
        """Exactly the room of the tightest account, or one token more."""
        host_id = pick(self.model.hosts, number)
        balances = map(
            self.model.balance, self.model.accounts(host_id, task_id and f"{host_id}:{task_id}").values()
        )
        price, left = self.model.prices["small"], set()
        for balance in balances:
            left.add(balance["remaining"])
            if price and balance["remaining_nano"] is not None:
                left.add(balance["remaining_nano"] * 1000 // price)
        self.reserve((number, task_id, max(1, min(left - {None}, default=1) + over), "small"))
        self.report(0, ("released", 0))

    @rule(call=calls, outcome=outcomes, times=st.integers(1, 3))
    def decide(self, call, outcome, times):
        for _ in range(times):
            self.reserve(call)
            self.report(0, outcome)

    @rule(call=calls, times=st.integers(1, 4), pause=pauses)
    def lose_calls(self, call, times, pause):
        for _ in range(times):
            self.reserve(call)
            self.report(0, ("kept", 0))
        self.wait(pause)
        self.expire()

    @rule(number=picks, outcome=outcomes)
    def report(self, number, outcome):
        """Any outcome for any call, so also late and repeated ones."""
        if call := pick(self.model.calls, number):
            state, before = outcome[0], call.state
            tokens = outcome[1] if state in model.CHARGED else 0
            cost = prices_of(call) and prices_of(call).cost(Usage(tokens, 0, 0, 0)).nano
            ended = Outcome(State(state), total_tokens=tokens, cost_nano=int(cost))
            balance = record_outcome(self.db, call.id, call.host, ended, SealedContent(), clock.now())
            self.seen[f"{state} after {before}" if self.model.report(call, state, tokens) else "repeat"] += 1
            assert (balance is not None) == (call.host in self.model.hosts)
            if balance:
                assert balance._asdict().items() >= self.model.balance(call.host).items()

    @rule(pause=pauses)
    def wait(self, pause):
        self.model.now = min(self.model.now + pause, END)
        self.latest = max(self.latest, self.model.now)
        # Half a millisecond in, so that rounding to a float cannot give the millisecond before.
        self.traveller.move_to(self.model.now + SECOND / 2000)
        assert clock.to_datetime(clock.now()) == self.model.now

    @rule(early=st.booleans(), period=st.sampled_from(["day", "day", "month"]))
    def wait_for_midnight(self, early, period):
        self.wait(self.model.calendar.end(period, self.model.now) - early * SECOND / 1000 - self.model.now)

    @rule(zone=zones)
    def set_time_zone(self, zone):
        """On a machine whose clock is not behind."""
        self.wait(self.latest - self.model.now + SECOND / 1000)
        self.configure(time_zone=zone)
        if zone != self.model.calendar.zones[-1][1].key:
            self.model.calendar.change(zone, self.model.now)
            self.seen["changes of zone"] += 1

    @rule(profile=st.sampled_from(PROFILES), price=prices)
    def set_price(self, profile, price):
        self.model.prices[profile] = price

    @rule(limit=limits)
    def set_hourly_limit(self, limit):
        self.configure(hourly_limit_tokens=limit)
        self.model.hourly_limit = limit

    @rule()
    def expire(self):
        expired = sum(rows for _, rows in expire_holds(self.plangate.services))
        assert expired == len(self.model.expire(grace=600 * SECOND))
        self.seen["expired"] += expired

    @rule()
    def roll_up(self):
        self.seen["rolled up"] += sum(rows for _, rows in roll_up_events(self.plangate.services))
        self.model.roll_up()

    @rule(pause=pauses, roll_up=st.booleans())
    def retain(self, pause, roll_up):
        self.wait(pause)
        if roll_up:
            self.roll_up()
        list(delete_old_rows(self.plangate.services))
        self.seen["deleted by retention"] += len(self.model.retain())

    @rule(first=picks, last=picks, host=st.none() | picks, inclusive=st.booleans())
    def forgive(self, first, last, host, inclusive):
        times = [call.at for call in self.model.calls] or [START]
        since, until = sorted([pick(times, first), pick(times, last)])
        until += SECOND / 1000 * (inclusive or since == until)
        host_id = None if host is None else pick(self.all_hosts, host)
        wanted = Forgiveness(since=since.isoformat(), until=until.isoformat(), host_id=host_id)
        foreseen = forgive(self.db, COMMAND_LINE, wanted.model_copy(update={"dry_run": True}))
        forgiven, expected = forgive(self.db, COMMAND_LINE, wanted), self.model.forgive(since, until, host_id)
        assert (forgiven.holds, forgiven.tokens) == (len(expected), sum(call.bound for call in expected))
        assert forgiven.usd == to_usd(sum(call.cost(call.bound) for call in expected))
        assert forgiven == foreseen
        self.seen["forgiven"] += forgiven.holds

    @rule(number=picks, amount=st.sampled_from([(5, 0), (1, 0), (0, 7), (40, 60), None]))
    def top_up(self, number, amount):
        extra = amount and Extra(tokens=amount[0] or None, usd=to_usd(amount[1]))
        if account := pick([*self.model.hosts, *self.model.groups], number):
            top_up = registry.top_up_host if account in self.model.hosts else groups.top_up_group
            if self.model.top_up(account, amount):
                top_up(self.db, COMMAND_LINE, account, self.revision(account), extra)
                self.seen["topped up"] += 1
            else:
                with pytest.raises(PlangateError, match="no limit"):
                    top_up(self.db, COMMAND_LINE, account, self.revisions.get(account, 1), extra)

    @rule(budget=st.none() | budgets, group=picks)
    def add_host(self, budget, group):
        group_id = pick([None, *self.model.groups], group)
        new = NewHost(name=new_id("name"), budget=as_budget(budget), group_id=group_id)
        self.all_hosts.append(registry.create_host(self.db, COMMAND_LINE, new).id)
        self.model.hosts[self.all_hosts[-1]] = model.Host(budget, group_id)

    @rule(number=picks, budget=st.none() | budgets)
    def set_host_budget(self, number, budget):
        if host_id := pick(self.model.hosts, number):
            self.edit_host(host_id, budget=as_budget(budget))
            self.model.hosts[host_id].budget = budget

    @rule(number=picks, group=picks)
    def move_host(self, number, group):
        if host_id := pick(self.model.hosts, number):
            self.model.hosts[host_id].group = pick([None, *self.model.groups], group)
            self.edit_host(host_id, group_id=self.model.hosts[host_id].group)

    @rule(number=picks)
    def delete(self, number):
        account = pick([*self.model.hosts, *self.model.groups], number)
        if account in self.model.groups:
            groups.delete_group(self.db, COMMAND_LINE, account, None)
            for host_id, host in self.model.hosts.items():
                if host.group == account:
                    self.revision(host_id)
            self.model.delete_group(account)
        elif len(self.model.hosts) > 1:
            registry.delete_host(self.db, COMMAND_LINE, account, None)
            del self.model.hosts[account]

    @rule(budget=budgets)
    def add_group(self, budget):
        new = groups.NewGroup(name=new_id("name"), budget=as_budget(budget))
        self.model.groups[groups.create_group(self.db, COMMAND_LINE, new).id] = budget

    @rule(number=picks, budget=budgets)
    def set_group_budget(self, number, budget):
        if group_id := pick(self.model.groups, number):
            edit = groups.GroupEdit(expected_revision=self.revision(group_id), budget=as_budget(budget))
            groups.edit_group(self.db, COMMAND_LINE, group_id, edit)
            self.model.groups[group_id] = budget

    @rule(budget=budgets)
    def set_default_budget(self, budget):
        self.configure(default_budget=as_budget(budget))
        self.model.default_budget = budget

    @rule(budget=st.none() | budgets)
    def set_fleet_budget(self, budget):
        self.configure(fleet_budget=as_budget(budget))
        self.model.fleet_budget = budget or model.UNLIMITED

    @rule(budget=budgets, percent=st.sampled_from([0, 100, 33]))
    def set_task_limit_and_allowance(self, budget, percent):
        tokens, _, nano = budget
        self.configure(
            task_limit_tokens=tokens, task_limit_usd=to_usd(nano), unconfirmed_allowance_percent=percent
        )
        self.model.task_budget, self.model.allowance_percent = (tokens, "task", nano), percent

    @rule(count=st.sampled_from([32, 1, 2]))
    def cap_calls_in_flight(self, count):
        self.configure(max_calls_in_flight=count)
        self.model.max_in_flight = count

    @invariant()
    def counters_and_reservations_agree(self):
        self.seen["steps"] += 1
        with self.db.read() as connection:
            counters = {
                (account, key): tuple(counts) for account, key, *counts in connection.execute(_COUNTERS)
            }
            states = dict(connection.execute(_STATES).all())
            keys = read_calendar(connection).keys_at(clock.now()) | {
                "hour": hour_key(clock.now()),
                "task": "task",
            }
        assert states == {call.id: call.state for call in self.model.calls if not call.deleted}
        current = {self.model.calendar.period(period, self.model.now): key for period, key in keys.items()}
        summed = {
            (account, current.get(period)): counts for (account, period), counts in self.model.sums().items()
        }
        fleet_is_counted = self.model.fleet_budget[::2] != (None, None)
        for account, key in {*counters, *summed}:
            if key in keys.values() and (account != model.FLEET or fleet_is_counted):
                assert counters.get((account, key), model.NOTHING) == summed.get(
                    (account, key), model.NOTHING
                )

    @rule()
    def look(self):
        """What an administrator sees."""
        records = (
            list_hosts(self.db, HostQuery(limit=200)).items
            + groups.list_groups(self.db, groups.GroupQuery(limit=200)).items
        )
        shown = {record.id: record.balance for record in records} | {model.FLEET: get_fleet(self).balance}
        shown |= {
            f"{task.host_id}:{task.task_id}": task for task in list_tasks(self, TaskQuery(limit=200)).items
        }
        assert shown.keys() == {
            *self.model.hosts,
            *self.model.groups,
            *self.model.task_active_at,
            model.FLEET,
        }
        for account, balance in shown.items():
            assert dict(balance).items() >= as_shown(self.model.balance(account)).items()
            if account not in self.model.task_active_at:
                assert datetime.fromisoformat(balance.resets_at) == self.model.calendar.end(
                    balance.period, self.model.now
                )

    def teardown(self):
        self.seen["histories"] += 1
        self.look()
        assert self.plangate.problems() == []
        for by, interval, key_of in (
            (["host_id"], None, lambda call: call.host),
            ([], "day", lambda call: self.model.calendar.date(call.at)),
            ([], "month", lambda call: self.model.calendar.date(call.at).replace(day=1)),
        ):
            expected = {}
            # A kept hold is a call as soon as it has failed.
            for call in (call for call in self.model.calls if call.state != "open"):
                forgiven = call.bound * (call.state == "forgiven")
                figures = 1, *(call.counts[index] for index in (0, 2, 3, 5, 6)), forgiven, call.cost(forgiven)
                expected[key_of(call)] = tuple(
                    map(sum, zip(figures, expected.get(key_of(call), (0,) * 8), strict=True))
                )
            assert self.summed(by, interval) == expected

    def summed(self, by, interval):
        with self.db.read() as connection:
            selection = resolve(connection, UsageQuery(since="2031-11-01", until="2035-01-01"), interval)
            rows = connection.execute(sums(selection, _MEASURES, by, interval)).all()
        date = self.model.calendar.date
        key_of = {
            None: str,
            "day": lambda at: date(clock.to_datetime(at)),
            "month": lambda at: date(clock.to_datetime(at)).replace(day=1),
        }[interval]
        return {key_of(key): tuple(figures) for key, *figures in rows if figures[0]}


@pytest.mark.timeout(max(300, STEPS))
def test_the_ledger_does_what_its_model_does(plangate, store, capsys):
    plangate.restart(PLANGATE_DATABASE_TIMEOUT_SECONDS="120")  # A busy machine is no fault of the ledger.
    seen = Counter()
    options = settings(max_examples=10, stateful_step_count=150, suppress_health_check=list(HealthCheck))
    with time_machine.travel(START, tick=False) as traveller:
        while seen["steps"] < STEPS:
            machine = seed(f"{SEED} {store} {seen['steps']}")(
                lambda: LedgerMachine(plangate, traveller, seen)
            )
            run_state_machine_as_test(machine, settings=options)
            if "MODEL_STEPS" in os.environ:
                with capsys.disabled():
                    print(f"\r{store}: {seen['steps']:,} steps", end="", flush=True)
    print(store, *(f"{count:>9,} {what}" for what, count in sorted(seen.items())), sep="\n")
    assert seen["admitted"]
    assert any(what.startswith("refused") for what in seen)
    if STEPS >= 10_000:
        assert all(seen[f"refused: {scope}"] for scope in ("host", "hour", "task", "group", "fleet"))


def test_a_task_outlasts_its_last_event(plangate):
    with time_machine.travel(START, tick=False) as traveller:
        machine = LedgerMachine(plangate, traveller, Counter())
        machine.install(*[model.UNLIMITED] * 4, 0, "UTC")
        machine.lose_calls((0, "a", 5, "large"), 1, 721 * SECOND)
        machine.forgive(0, 0, None, True)
        machine.retain(timedelta(days=91), roll_up=False)
        machine.report(0, ("settled", 3))
        machine.teardown()
