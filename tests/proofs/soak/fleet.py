"""The Hosts' side: a fleet that spends its budgets, retries, and notes each answer."""

import itertools
import random
import threading
import time
from dataclasses import dataclass, field
from decimal import Decimal

from tests.proofs.soak import calls
from tests.proofs.soak.administrator import UNITS, Host, in_dollars
from tests.proofs.soak.billing import FAILURES, MISCONDUCT, USUAL_NANO_PER_TOKEN, prompt

# About what one call reserves.
CALL_TOKENS = 1700
KEYED, SDK = "with a key", "as an SDK"
_HOSTS_AT_WORK = 12
_MAX_TRIES = {KEYED: 4, SDK: 3, None: 1}


@dataclass(slots=True)
class Decision:
    host: Host
    task: str
    form: tuple
    # How it is sent again, if at all.
    repeats: str | None
    asked_at: float = field(default_factory=time.time)
    # Where each try went.
    urls: list = field(default_factory=list)
    answers: list = field(default_factory=list)


class Fleet:
    def __init__(self, cloud, administrator, billing, tally, plan):
        self._cloud, self._administrator, self._billing = cloud, administrator, billing
        self._tally, self._plan, self._random = tally, plan, random.Random(plan.seed)
        self._numbers = itertools.count()
        # Whether a group runs out before its Hosts, and in which unit.
        self._kinds_of_group = itertools.cycle(itertools.product(UNITS, (0.5, 1.5)))
        self.at_work, self.decisions = [], {}
        host_tokens = plan.calls_per_host * CALL_TOKENS
        self.hourly_limit = host_tokens // 2
        self.task_limits = _in_both_units(host_tokens // 6)
        # The two limits are half a step apart, so they run out in turn.
        self._fleet_steps = _in_both_units(plan.decisions * CALL_TOKENS // 4)
        self.fleet_limits = self._fleet_steps | {"nano": self._fleet_steps["nano"] // 2}
        # Each that ran out: its unit, its amount, and how many calls the provider had received by then.
        self.past_fleet_limits = []
        self._spent_fleet_unit, self._fleet_lock = None, threading.Lock()

    def set_limits(self):
        self._administrator.configure(
            hourly_limit_tokens=self.hourly_limit,
            task_limit_tokens=self.task_limits["tokens"],
            task_limit_usd=in_dollars(self.task_limits["nano"]),
            fleet_budget={
                "limit_tokens": self.fleet_limits["tokens"],
                "limit_usd": in_dollars(self.fleet_limits["nano"]),
                "period": "month",
            },
        )

    def keep_supplied(self):
        """Replaces the Hosts that can do no more, and raises a limit of the fleet once it has run out."""
        if unit := self._spent_fleet_unit:
            self.past_fleet_limits.append((unit, self.fleet_limits[unit], len(self._billing.charges)))
            with self._fleet_lock:
                self.fleet_limits[unit] += self._fleet_steps[unit]
                self.set_limits()
                self._spent_fleet_unit = None
        self.at_work = [host for host in self.at_work if not host.retired]
        if sum(not host.unlucky for host in self.at_work) < _HOSTS_AT_WORK:
            self._add_group()
        else:
            time.sleep(0.05)

    def _add_group(self):
        pick, periods = self._random, ("day", "month")
        limits = [pick.randint(3 * CALL_TOKENS, self._plan.calls_per_host * CALL_TOKENS) for _ in range(3)]
        unlucky_limit = pick.randint(2 * CALL_TOKENS, 4 * CALL_TOKENS)
        unit, share = next(self._kinds_of_group)
        group = self._administrator.add_group(int(share * sum(limits)), unit, pick.choice(periods))
        for index, limit in enumerate([unlucky_limit, *limits]):
            host = self._administrator.add_host(
                group, limit, pick.choice(UNITS), pick.choice(periods), unlucky=index == 0
            )
            self.at_work = [*self.at_work, host]

    def decide(self, line):
        """One decision of any Host, with its retries."""
        pick, now = self._random, time.monotonic()
        ready = [host for host in self.at_work if not host.retired and host.rests_until < now]
        if not ready or self._spent_fleet_unit:
            return time.sleep(0.05)
        host, marker, form = pick.choice(ready), f"m{next(self._numbers)}", pick.choice(calls.FORMS)
        task = marker if form[0] == "decide" else host.task
        decision = self.decisions[marker] = Decision(host, task, form, pick.choice((KEYED, SDK, None)))
        path, body, headers = calls.request(*form, marker, task, prompt(marker, self._conduct(host)))
        for tries in range(_MAX_TRIES[decision.repeats]):
            if not tries or decision.repeats == KEYED:  # An SDK keeps the token that it began with.
                headers["authorization"] = f"Bearer {host.token}"
            if decision.repeats == KEYED:
                headers["idempotency-key"] = marker
            elif decision.repeats == SDK:
                headers["x-stainless-retry-count"] = str(tries)
            if tries:
                self._tally.add(f"repeats {decision.repeats}")
            decision.urls.append(url := self._cloud.any_url())
            reply = line.post(url, path, body, headers, self._impatience(marker, decision))
            self._note(decision, reply)
            if not self._asks_again(decision, reply):
                break
        return None

    def _conduct(self, host):
        if host.unlucky:
            return "answers-briefly" if next(host.calls) % 2 else self._random.choice(FAILURES)
        misbehaves = self._random.random() < self._plan.misconduct_rate
        return self._random.choice(MISCONDUCT) if misbehaves else "answers"

    def _impatience(self, marker, decision):
        """Some Hosts hang up, and may ask again while their first call is still running."""
        if self._random.random() > self._plan.misconduct_rate:
            return None
        if decision.repeats == SDK:
            # With no key, a first try that is admitted after its retry looks like a new call.
            return lambda: marker in self._billing.markers
        return lambda: True

    def _asks_again(self, decision, reply):
        if decision.repeats != KEYED:
            return reply.invites_retry
        # With a key it is always safe, even after an answer or a failure that was billed.
        failed = reply.error and reply.error["code"] != "budget_exhausted"
        return self._random.random() < (0.9 if failed else 0.05)

    def _note(self, decision, reply):
        if not (error := reply.error):
            decision.answers.append(reply)
            if reply.replayed:
                self._tally.add(f"repeats {decision.repeats} that got the first answer")
            return
        self._tally.add(f"errors: {error['code']}")
        if error["code"] == "budget_exhausted":
            self._note_refusal(decision, error["details"], spent=not error["retryable"])
        elif error["code"] == "provider_backoff":
            decision.host.retired = True
        else:
            time.sleep(0.1)

    def _note_refusal(self, decision, details, spent):
        host, scope, unit = decision.host, details["scope"], "nano" if "needed_usd" in details else "tokens"
        if spent:
            self._tally.add(refusals_by(scope, unit))
        if scope == "task" and (spent or self._random.random() < 0.3):
            if host.task == decision.task:
                host.task = f"t{next(self._numbers)}"
        elif not spent:
            host.rests_until = time.monotonic() + 0.3
        elif scope != "fleet":
            host.retired = True
        else:
            limit = Decimal(details["limit_usd"]).scaleb(9) if unit == "nano" else details["limit"]
            with self._fleet_lock:
                if limit == self.fleet_limits[unit]:
                    self._spent_fleet_unit = self._spent_fleet_unit or unit


def refusals_by(scope, unit):
    return f"refusals by a spent limit: {name_of_limit(scope, unit)}"


def name_of_limit(scope, unit):
    return f"{scope}, in {'dollars' if unit == 'nano' else unit}"


def _in_both_units(tokens):
    return {"tokens": tokens, "nano": tokens * USUAL_NANO_PER_TOKEN}
