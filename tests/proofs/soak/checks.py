"""The three records side by side: the provider's charges, the Hosts' answers and the ledger."""

import json
import math
from collections import Counter, defaultdict
from typing import NamedTuple

from tests.proofs.soak.administrator import API_KEY_PREFIX, CALL_SECONDS
from tests.proofs.soak.fleet import SDK

_HOUR_SECONDS = 3600
# A process that is killed so soon after a call began may not have written its usage.
_SETTLING_SECONDS = 10


class Limit(NamedTuple):
    scope: str
    account: object
    unit: str
    amount: int


class Records:
    def __init__(self, charges, reservations, decisions, cloud):
        self._decisions, self._cloud = decisions, cloud
        self._calls, self._reservations = defaultdict(list), defaultdict(list)
        for charge in charges:
            self._calls[charge.marker].append(charge)
        for reservation in reservations:
            self._reservations[reservation.marker].append(reservation)
        # From the logs, since a hold that cleanup expired first does not keep the cause.
        self._timed_out = {
            json.loads(line).get("decision_id")
            for log in cloud.folder.glob("serve-*.log")
            for line in log.read_text().splitlines()
            if '"provider_timeout"' in line and line.endswith("}")
        } | {each.id for each in reservations if each.error_code == "provider_timeout"}
        # What became of the calls that the provider answered.
        self.fates = Counter()

    def problems(self):
        for marker in self._calls.keys() | self._reservations.keys():
            decision, calls, held = self._decisions[marker], self._calls[marker], self._reservations[marker]
            if problem := self._mismatch(marker, decision, calls, held):
                yield f"{marker}: {problem}: {calls} {held} {decision}"
        for marker, decision in self._decisions.items():
            if decision.answers and not self._calls[marker]:
                yield f"{marker}: an answer came from no call: {decision}"

    def _mismatch(self, marker, decision, calls, reservations):
        """Only a call that was turned away lets its marker be used again."""
        billed = [call for call in calls if call.tokens]
        unreleased = [reservation for reservation in reservations if reservation.state != "released"]
        if decision.repeats == SDK and len(unreleased) > 1:
            # A killed worker's reserve can commit after the retry's, and with no key it is not refused.
            stray = min(unreleased, key=lambda each: (each.error_code != "abandoned", each.created_at))
            if stray.error_code == "abandoned" and _hit(self._cloud.kills, decision, math.inf):
                unreleased.remove(stray)
        if len(billed) > 1 or len(unreleased) > 1:
            return "one decision was billed or held twice"
        if len(calls) > len(reservations) or len(billed) > len(unreleased):
            return "a call has no reservation of its own"
        if any((each.host_id, each.task_id) != (decision.host.id, decision.task) for each in reservations):
            return "another Host or task was charged"
        if any(not call.api_key.startswith(API_KEY_PREFIX + call.model) for call in calls):
            return "a call came with another profile's key"
        if any(each.state not in ("settled", "estimated", "expired") for each in unreleased):
            return "a hold never ended"
        if billed:
            return _wrong_answer(marker, decision, *unreleased) or self._wrong_charge(
                decision, *billed, *unreleased
            )
        if decision.answers or any(each.state != "expired" for each in unreleased):
            return "a call that was never billed was answered or charged"
        return None

    def _wrong_charge(self, decision, call, reservation):
        bound = reservation.bound_tokens, reservation.bound_nano
        if call.model != reservation.model or call.tokens > bound[0] or call.nano > bound[1]:
            return "the reservation does not cover the call"
        due = {"settled": (call.tokens, call.nano), "estimated": bound, "expired": (0, 0)}[reservation.state]
        if (reservation.total_tokens, reservation.cost_nano) != due:
            return "the charge differs from the bill"
        if not call.was_answered:
            return None
        is_abandoned, received = reservation.error_code == "abandoned", call.received_at
        if reservation.state == ("estimated" if call.conduct == "omits-usage" else "settled"):
            fate = "charged"
        elif is_abandoned and _hit(self._cloud.kills, decision, received + _SETTLING_SECONDS):
            fate = "unconfirmed, as their worker was killed"
        elif not decision.answers and _hit(self._cloud.freezes, decision, received + CALL_SECONDS):
            fate = "unconfirmed, as their worker was frozen past the deadline"
        elif not decision.answers and reservation.id in self._timed_out:
            fate = "unconfirmed, as a busy machine missed the deadline"
        else:
            return "usage that reached a living process was not charged"
        self.fates[fate] += 1
        return None


def _hit(faults, decision, until):
    return any(url in decision.urls and decision.asked_at <= at <= until for url, at in faults)


def _wrong_answer(marker, decision, reservation):
    for answer in decision.answers:
        if answer.decision_id != reservation.id or answer.echoes != {marker}:
            return "an answer belongs to another call"
        if answer.acknowledged and reservation.state == "expired":
            return "an answer was acknowledged, and its settlement lost"
    return None


def bills(charges, fleet, reservations=()):
    """What the provider would bill under each limit, in that limit's unit."""
    billed = Counter()
    reserved_at = {each.marker: each.created_at / 1000 for each in reservations if each.state != "released"}
    fleet_limits = [*fleet.past_fleet_limits, *((*each, len(charges)) for each in fleet.fleet_limits.items())]
    for place, charge in enumerate(charges):
        decision = fleet.decisions[charge.marker]
        host, group = decision.host, decision.host.group
        # The ledger chooses the hour only of a call that was on its way as the hour turned.
        began = min(max(reserved_at.get(charge.marker, 0), decision.asked_at), charge.received_at)
        limits = [
            Limit("host", host.id, host.unit, host.limit),
            Limit("group", group.id, group.unit, group.limit),
            Limit("hour", (host.id, began // _HOUR_SECONDS), "tokens", fleet.hourly_limit),
            *(Limit("task", (host.id, decision.task), *limit) for limit in fleet.task_limits.items()),
            *(Limit("fleet", None, unit, amount) for unit, amount, until in fleet_limits if place < until),
        ]
        for limit in limits:
            billed[limit] += getattr(charge, limit.unit)
    return billed


def guarantee(billed, allowance_percent):
    for limit, bill in billed.items():
        if bill > limit.amount + limit.amount * allowance_percent // 100:
            yield f"{limit} was billed {bill}, with {allowance_percent}% allowance"


def logs(cloud):
    for log in cloud.folder.glob("*.log"):
        text = log.read_text()
        for sign in (API_KEY_PREFIX, "marker=", "echo-", "internal_error", "Traceback"):
            if sign in text:
                yield f"{log.name} holds {sign}: {text[max(0, text.index(sign) - 300) :][:2000]}"
    if "deadlock detected" in (cloud.postgres.folder / "log").read_text():
        yield "PostgreSQL found a deadlock"
