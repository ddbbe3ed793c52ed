"""One soak: start everything, work and break things until the plan is met, then compare the records."""

import itertools
import logging
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass

import psycopg
from psycopg.rows import namedtuple_row

from tests.proofs.soak import calls, checks
from tests.proofs.soak.administrator import CALL_SECONDS, PROVIDER_TYPES, UNITS, Administrator
from tests.proofs.soak.billing import MISCONDUCT, Billing
from tests.proofs.soak.cloud import Cloud
from tests.proofs.soak.faults import Faults
from tests.proofs.soak.fleet import KEYED, SDK, Fleet, name_of_limit, refusals_by
from tests.proofs.soak.tally import Tally
from tests.support.provider import Provider

_log = logging.getLogger(__name__)

_CALLERS = 24
_STALL_SECONDS = 180
_PROGRESS_SECONDS = 30
_LIMITS = [*itertools.product(("host", "group", "fleet", "task"), UNITS), ("hour", "tokens")]
_LATE = "outcomes that came after expiry"
_RECORD_LATE_OUTCOMES = """
    CREATE TABLE late_outcome (id text);
    CREATE FUNCTION note_late() RETURNS trigger LANGUAGE plpgsql
        AS 'BEGIN INSERT INTO late_outcome VALUES (NEW.id); RETURN NULL; END';
    CREATE TRIGGER late AFTER UPDATE OF state ON reservation FOR EACH ROW
        WHEN (OLD.state = 'expired' AND NEW.state != 'expired') EXECUTE FUNCTION note_late()"""


@dataclass(frozen=True)
class Plan:
    # Calls that reach the provider. Refusals and replays come on top.
    decisions: int
    max_seconds: float
    # The pace of the faults: each machine's, and a multiple or a fraction of it for the other kinds.
    decisions_between_faults: int
    calls_per_host: int
    misconduct_rate: float
    seed: int = 1


@dataclass(frozen=True)
class Report:
    figures: dict
    problems: list

    @property
    def summary(self):
        """The figures that docs/proofs.md gives."""

        def named(prefix):
            return [figure for name, figure in self.figures.items() if name.startswith(prefix)]

        return (
            f"{self.figures['calls']:,} calls in {self.figures['seconds'] / 60:.1f} minutes met "
            f"{sum(named('faults')):,} faults. The highest bill under {self.figures['limits checked']:,} "
            f"limits was {max(named('highest bill'), default=0)}% of its limit. "
            f"Of {sum(named('provider answers')):,} answers, "
            f"{sum(named('provider answers unconfirmed')):,} stayed unconfirmed after a kill or the deadline."
        )


class Soak:
    def __init__(self, cloud, provider, plan, allowance_percent):
        self.cloud, self.plan, self.allowance_percent = cloud, plan, allowance_percent
        self.tally, self.stop = Tally(), threading.Event()
        self.billing = provider.default = Billing(plan.seed)
        self.administrator = Administrator(cloud, provider.url)
        self.fleet = Fleet(cloud, self.administrator, self.billing, self.tally, plan)
        faults = Faults(self)
        pace = plan.decisions_between_faults
        self.schedules = [
            (faults.of_machines(), pace),
            (faults.of_connections(), pace // 4),
            (faults.of_administration(), pace // 4),
            (faults.of_master_key(), pace * 4),
        ]

    def run(self):
        self.administrator.set_up()
        # An allowance of 0 is left to the default, so that the run shows what that guarantees.
        if self.allowance_percent:
            self.administrator.configure(unconfirmed_allowance_percent=self.allowance_percent)
        self.fleet.set_limits()
        self._query(_RECORD_LATE_OUTCOMES)
        started = time.monotonic()
        with ThreadPoolExecutor(_CALLERS + 1 + len(self.schedules)) as pool:
            try:
                jobs = [pool.submit(self._repeat, self.fleet.keep_supplied)]
                jobs += [
                    pool.submit(self._repeat, self.fleet.decide, calls.Line(self.cloud))
                    for _ in range(_CALLERS)
                ]
                jobs += [pool.submit(self._repeat, self._inflict, *schedule) for schedule in self.schedules]
                self._watch(started)
            finally:
                self.stop.set()
        for job in jobs:
            job.result()
        self.tally["seconds"] = round(time.monotonic() - started)
        return self._report()

    def _watch(self, started):
        """Returns once the plan is met, the time is up, a job has failed, or no call comes any more."""
        count, counted_at, told_at = 0, started, started
        while not self.stop.wait(0.5) and (now := time.monotonic()) < started + self.plan.max_seconds:
            if count < len(self.billing.charges):
                count, counted_at = len(self.billing.charges), now
            if now > counted_at + _STALL_SECONDS or (count >= self.plan.decisions and not self._missing()):
                return
            if now > told_at + _PROGRESS_SECONDS:
                told_at = now
                _log.info(f"{count:,} calls in {now - started:.0f} s")

    def _repeat(self, step, *arguments):
        try:
            while not self.stop.is_set():
                step(*arguments)
        finally:
            self.stop.set()

    def _inflict(self, faults, pace):
        for name, fault in faults.items():
            due = len(self.billing.charges) + pace
            while len(self.billing.charges) < due and not self.stop.wait(0.02):
                pass
            if self.stop.is_set():
                return
            fault()
            self.tally.add(f"faults: {name}")

    def _missing(self):
        """What must have happened for the soak to prove anything, and has not."""
        charges, decisions = list(self.billing.charges), self.fleet.decisions
        conducts = Tally(charge.conduct for charge in charges)
        seen = {f"faults: provider {conduct}": conducts[conduct] for conduct in MISCONDUCT}
        seen["faults: acknowledgements lost"] = self.cloud.proxy.acknowledgements_lost
        seen["faults: overlapping cleanups"] = self.cloud.overlapping_cleanups()
        answered = Tally((decisions[c.marker].form, c.model) for c in charges if decisions[c.marker].answers)
        for (route, streams), kind in itertools.product(calls.FORMS, PROVIDER_TYPES):
            name = f"answers: {route}{', streamed' * streams}, on {kind}"
            seen[name] = answered[(route, streams), f"model-of-{kind}"]
        if self.allowance_percent:
            bills = checks.bills(charges, self.fleet).items()
            seen["bills that used the allowance"] = sum(bill > limit.amount for limit, bill in bills)
        for name, count in seen.items():
            self.tally[name] = count
        required = [
            *seen,
            *(f"faults: {name}" for faults, _ in self.schedules for name in faults),
            *itertools.starmap(refusals_by, _LIMITS),
            *(f"repeats {way} that got the first answer" for way in (KEYED, SDK)),
        ]
        return [name for name in required if not self.tally[name]]

    def _report(self):
        problems = [f"{log} ended" for log in self.cloud.cleaners if log.poll() is not None]
        reservations = self._final_reservations()
        charges, tally = self.billing.charges, self.tally
        records = checks.Records(charges, reservations, self.fleet.decisions, self.cloud)
        bills = checks.bills(charges, self.fleet, reservations)
        problems += checks.guarantee(bills, self.allowance_percent)
        problems += checks.logs(self.cloud)
        problems += records.problems()
        if (verified := self.cloud.command("verify")).returncode:
            problems.append(f"verify failed: {verified.stdout}{verified.stderr}")

        tally.update(f"reservations {found.state}" for found in reservations)
        tally.update({f"provider answers {fate}": count for fate, count in records.fates.items()})
        tally["calls"] = len(charges)
        tally["holds abandoned"] = sum(found.error_code == "abandoned" for found in reservations)
        tally[_LATE] = len(self._query("SELECT id FROM late_outcome"))
        tally["limits checked"] = len(bills)
        for limit, bill in bills.items():
            name = f"highest bill, % of its limit: {name_of_limit(limit.scope, limit.unit)}"
            tally[name] = max(tally[name], 10_000 * bill // limit.amount / 100)
        missing = self._missing()
        if not tally["holds abandoned"]:
            missing.append("a hold whose process died")
        if len(charges) < self.plan.decisions:
            missing.append(f"{self.plan.decisions} calls in {self.plan.max_seconds} s")
        problems += (f"never happened: {name}" for name in missing)
        return Report(dict(sorted(tally.items())), problems)

    def _final_reservations(self):
        give_up = time.monotonic() + CALL_SECONDS + 60
        while self._query("SELECT 1 FROM reservation WHERE ended_at IS NULL") and time.monotonic() < give_up:
            time.sleep(0.2)
        return self._query(
            "SELECT coalesce(requested_model, task_id) AS marker, id, state, host_id, task_id, model, "
            "error_code, error_cause, created_at, bound_tokens, total_tokens, bound_nano, cost_nano "
            "FROM reservation"
        )

    def _query(self, statement):
        with psycopg.connect(self.cloud.database_url, row_factory=namedtuple_row) as connection:
            cursor = connection.execute(statement)
            return cursor.fetchall() if cursor.description else None


def soak(postgres, folder, plan, allowance_percent):
    with Provider() as provider, Cloud(postgres, folder) as cloud:
        cloud.start()
        return Soak(cloud, provider, plan, allowance_percent).run()
