"""One run of cleanup. Every step is a short transaction that is safe to repeat and to run in parallel."""

import time
from collections import Counter, deque
from collections.abc import Callable, Iterator
from typing import Any

from plangate import clock, tables
from plangate.db import schema
from plangate.errors import PlangateError
from plangate.services import Services
from plangate.telemetry import Metric, describe, emit_metrics, log
from plangate_cleanup import alerts, expiry, retention, rollup

# A job yields after each step: what it did, and to how many rows.
Job = Callable[[Services], Iterator[tuple[str, int]]]

_JOBS: list[Job] = [
    expiry.expire_holds,
    alerts.raise_alerts,
    rollup.roll_up_events,
    retention.delete_old_rows,
]
_TURN_SECONDS = 5


def run_cleanup(services: Services, seconds: float) -> dict[str, Any]:
    """Stops after `seconds`. The next run takes up what is left."""
    stop = time.monotonic() + seconds
    with services.db.read() as connection:
        schema.require_usable(connection)
    done: Counter[str] = Counter()
    # Jobs take turns, so that a backlog in one cannot starve the others.
    unfinished = deque(job(services) for job in _JOBS)
    while unfinished and time.monotonic() < stop:
        steps, turn_ends = unfinished.popleft(), min(time.monotonic() + _TURN_SECONDS, stop)
        for what, rows in steps:
            done += Counter({what: rows})
            if time.monotonic() >= turn_ends:
                unfinished.append(steps)
                break
    with services.db.write() as connection:
        connection.execute(tables.cleanup_state.update().values(last_run_at=clock.now()))
    return {expiry.EXPIRED_HOLDS: 0, **done, "finished": not unfinished}


def run_on_schedule(services: Services, seconds: float) -> dict[str, Any] | None:
    """A run that reports to the log and the metrics. None if it failed."""
    try:
        report = run_cleanup(services, seconds)
    except Exception as error:
        cause = error.message if isinstance(error, PlangateError) else None
        log("ERROR", "cleanup failed", function="cleanup", error_message=cause, **describe(error))
        return None
    log("INFO", "cleanup", function="cleanup", **report)
    emit_metrics("cleanup", {Metric.CLEANUP_RUNS: 1, Metric.EXPIRED_HOLDS: report[expiry.EXPIRED_HOLDS]})
    return report
