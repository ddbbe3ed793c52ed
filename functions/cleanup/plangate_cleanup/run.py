"""One run of cleanup. Every step is a short transaction that is safe to repeat and to run in parallel."""

import time
from collections import Counter, deque
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from plangate.core import clock
from plangate.core.errors import PlangateError
from plangate.core.telemetry import Metric, describe, emit_metrics, log
from plangate.db import schema, tables
from plangate.services import Services
from plangate.usage.rollups import fold
from plangate_cleanup import expiry, retention
from plangate_cleanup.alerts import budgets, delivery
from plangate_cleanup.alerts.findings import raise_alerts
from plangate_cleanup.alerts.health import find_failing_profiles, find_overruns, find_silent_hosts

_BATCH_SIZE = 1000


def roll_up_events(services: Services) -> Iterator[tuple[str, int]]:
    folded = _BATCH_SIZE
    while folded == _BATCH_SIZE:
        with services.db.write() as connection:
            folded = fold(connection, _BATCH_SIZE)
        yield "rolled_up_events", folded


# A job yields after each step: what it did, and to how many rows.
Job = Callable[[Services], Iterator[tuple[str, int]]]

JOBS: dict[str, Job] = {
    "expiry": expiry.expire_holds,
    "silent Host alerts": partial(raise_alerts, find_silent_hosts),
    "budget alerts": budgets.raise_budget_alerts,
    "overrun alerts": partial(raise_alerts, find_overruns),
    "failing profile alerts": partial(raise_alerts, find_failing_profiles),
    "sending alerts": delivery.send_alerts,
    "roll-ups": roll_up_events,
    "retention": retention.delete_old_rows,
    "screens": retention.trim_screens,
}
_TURN_SECONDS = 5


def run_cleanup(services: Services, seconds: float) -> dict[str, Any]:
    """Stops after `seconds`. The next run takes up what is left. A job that fails stops no other."""
    stop = time.monotonic() + seconds
    with services.db.read() as connection:
        schema.require_usable(connection)
    done: Counter[str] = Counter()
    failed: dict[str, str] = {}
    # Jobs take turns, so that a backlog in one cannot starve the others.
    unfinished = deque((name, job(services)) for name, job in JOBS.items())
    while unfinished and time.monotonic() < stop:
        (name, steps), turn_ends = unfinished.popleft(), min(time.monotonic() + _TURN_SECONDS, stop)
        try:
            for what, rows in steps:
                done += Counter({what: rows})
                if time.monotonic() >= turn_ends:
                    unfinished.append((name, steps))
                    break
        except Exception as error:
            failed[name] = _log_failure(error, job=name)
    with services.db.write() as connection:
        state = {"last_run_at": clock.now(), "failed_jobs": ",".join(failed) or None}
        connection.execute(tables.cleanup_state.update().values(state))
    report = {expiry.EXPIRED_HOLDS: 0, **done, "finished": not (unfinished or failed)}
    return report | {"failed": failed} if failed else report


def run_on_schedule(services: Services, seconds: float) -> dict[str, Any] | None:
    """A run that reports to the log and the metrics. None if any of it failed."""
    try:
        report = run_cleanup(services, seconds)
    except Exception as error:
        _log_failure(error)
        return None
    whole = "failed" not in report
    log("INFO" if whole else "ERROR", "cleanup", function="cleanup", **report)
    # A run that failed in part is not counted, so that the alarm on missing runs tells of it.
    runs = {Metric.CLEANUP_RUNS: 1} if whole else {}
    emit_metrics("cleanup", {**runs, Metric.EXPIRED_HOLDS: report[expiry.EXPIRED_HOLDS]})
    return report if whole else None


def _log_failure(error: Exception, job: str | None = None) -> str:
    """Returns the cause, in words that are safe to show."""
    cause = error.message if isinstance(error, PlangateError) else type(error).__name__
    log("ERROR", "cleanup failed", function="cleanup", job=job, error_message=cause, **describe(error))
    return cause
