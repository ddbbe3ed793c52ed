"""Sending alerts: to each destination, all that it has not had, as one message."""

import threading
from collections import Counter
from collections.abc import Iterator, Sequence
from concurrent.futures import Future, as_completed
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, get_args

from sqlalchemy import BigInteger, ColumnElement, Connection, Row, exists, func, literal, select

from plangate.activity.alerts import ID_PREFIX, SEND_WITHIN, AlertScope, Kind
from plangate.core import clock
from plangate.core.errors import PlangateError
from plangate.core.ids import first_id
from plangate.core.telemetry import log
from plangate.db.sql import Lock, acquire, upsert
from plangate.db.tables import alert, alert_delivery, alert_destination, cleanup_state
from plangate.services import Services
from plangate_cleanup.alerts.destinations import Destination, find_destinations

SENT, NOT_SENT = "alerts_sent", "alerts_not_sent"

# Within the time that Lambda's handler keeps for a last step.
SEND_SECONDS = 12
# Far longer than a send can take. If its process dies, the destination is free again after this.
_CLAIM = 2 * clock.MINUTE
_MAX_ALERTS = 20_000
_MAX_LINES = 100
# Hosts run out one after another all day. After this many messages in an hour, theirs are gathered.
_MESSAGES_AN_HOUR = 5
_GATHER = 15 * clock.MINUTE

_HEADINGS = {
    Kind.PROFILE_FAILING: "Profiles failing",
    Kind.OVERRUN: "Usage above the bound",
    Kind.BUDGET_SPENT: "Budgets spent",
    Kind.TASK_STOPPED: "Tasks stopped",
    Kind.BUDGET_LOW: "Budgets running low",
    Kind.HOST_SILENT: "Hosts silent",
}
_TEST_LINE = "This is a test, asked for in Plangate's Console. Alerts reach you here."
_LAST_LINE = "The Console lists the other {:,}."


@dataclass(frozen=True)
class _Batch:
    destination: Destination
    alerts: Sequence[Row[*tuple[Any, ...]]]
    test_requested_at: int | None


def send_alerts(services: Services) -> Iterator[tuple[str, int]]:
    """Counts an alert once for each destination. What failed is left for the next run."""
    destinations = find_destinations(services.config)
    with services.db.write() as connection:
        acquire(connection, Lock.CLEANUP)
        _list_destinations(connection, destinations)
        # The last destination that lacked an alert may have been taken out.
        _mark_sent(connection, destinations)
        batches = [batch for each in destinations if (batch := _claim(connection, each, clock.now()))]
    done: Counter[str] = Counter()
    for batch, failure in _send_all(batches):
        if failure:
            log("ERROR", "alerts not sent", function="cleanup", error_message=failure)
        with services.db.write() as connection:
            acquire(connection, Lock.CLEANUP)
            _record(connection, batch, failure)
            _mark_sent(connection, destinations)
        done[NOT_SENT if failure else SENT] += len(batch.alerts)
    # Only now, because a run may end at any yield.
    yield from done.items()


def _list_destinations(connection: Connection, destinations: list[Destination]) -> None:
    gone = alert_destination.c.id.not_in([each.id for each in destinations])
    connection.execute(alert_destination.delete().where(gone))
    connection.execute(cleanup_state.update().values(has_alert_destination=bool(destinations)))
    for position, each in enumerate(destinations):
        row = {"position": position, "kind": each.kind}
        new = upsert(connection.dialect, alert_destination).values(id=each.id, **row)
        connection.execute(new.on_conflict_do_update(alert_destination.primary_key, set_=row))


def _is_unsent(now: int) -> ColumnElement[bool]:
    return (alert.c.id >= first_id(ID_PREFIX, now - SEND_WITHIN)) & alert.c.sent_at.is_(None)


def _went_to(destination: Destination) -> ColumnElement[bool]:
    sent = alert_delivery.c
    return exists().where(sent.alert_id == alert.c.id, sent.destination_id == destination.id)


def _claim(connection: Connection, destination: Destination, now: int) -> _Batch | None:
    state = connection.execute(select(alert_destination).filter_by(id=destination.id)).one()
    if state.claimed_until > now:
        return None
    waiting, sent_at = _is_unsent(now) & ~_went_to(destination), alert_delivery.c.sent_at
    sent = select(func.count(sent_at.distinct()), func.max(sent_at)).filter_by(destination_id=destination.id)
    messages, last_sent_at = connection.execute(sent.where(sent_at > now - clock.HOUR)).one()
    gathering = messages >= _MESSAGES_AN_HOUR and now - last_sent_at < _GATHER
    urgent = select(alert.c.id).where(waiting, alert.c.scope != "host").limit(1)
    if gathering and not state.test_requested_at and not connection.scalar(urgent):
        return None
    oldest = select(*alert.c["id", "kind", "scope", "message"]).where(waiting).order_by(alert.c.id)
    alerts = connection.execute(oldest.limit(_MAX_ALERTS)).all()
    # A bad URL is reported at once, and not only when the first alert fails to arrive.
    if not (alerts or state.test_requested_at or destination.problem):
        return None
    claimed = alert_destination.update().filter_by(id=destination.id).values(claimed_until=now + _CLAIM)
    connection.execute(claimed)
    return _Batch(destination, alerts, state.test_requested_at)


def _send_all(batches: list[_Batch]) -> Iterator[tuple[_Batch, str | None]]:
    """Sends side by side. Yields each batch as it ends, with why it failed, if it did."""
    pending = {_start(batch): batch for batch in batches}
    with suppress(TimeoutError):
        for sending in as_completed(pending, SEND_SECONDS):
            yield pending.pop(sending), sending.result()
    for sending, batch in pending.items():
        silence = f"{batch.destination.kind} did not answer within {SEND_SECONDS} s."
        yield batch, sending.result() if sending.done() else silence


def _start(batch: _Batch) -> Future[str | None]:
    destination, sending = batch.destination, Future[str | None]()

    def send() -> None:
        try:
            if destination.send:
                destination.send(*_compose(batch))
            sending.set_result(destination.problem)
        except Exception as error:
            unforeseen = f"{destination.kind} did not take the message ({type(error).__name__})."
            sending.set_result(error.message if isinstance(error, PlangateError) else unforeseen)

    name = f"alerts to {destination.id}"
    if any(thread.name == name for thread in threading.enumerate()):
        sending.set_result(f"{destination.kind} has still not answered an earlier message.")
    else:
        # A daemon, so that one which hangs cannot keep the process from ending.
        threading.Thread(target=send, name=name, daemon=True).start()
    return sending


def _compose(batch: _Batch) -> tuple[str, str]:
    """The subject holds no name: SNS takes under 100 characters there."""
    alerts = batch.alerts
    if not alerts:
        return "Plangate: test alert", _TEST_LINE
    counts = Counter(row.kind for row in alerts)
    lines = [_TEST_LINE] if batch.test_requested_at else []
    lines += [*(f"{heading}: {counts[kind]:,}" for kind, heading in _HEADINGS.items() if counts[kind]), ""]
    room = batch.destination.max_characters - len("\n".join([*lines, _LAST_LINE]))
    scopes, kinds = get_args(AlertScope), list(Kind)
    by_severity = sorted(alerts, key=lambda row: (scopes.index(row.scope), kinds.index(row.kind), row.id))
    for shown, row in enumerate(by_severity):
        room -= len(row.message) + 1
        if shown == _MAX_LINES or (shown and room < 0):
            lines.append(_LAST_LINE.format(len(alerts) - shown))
            break
        lines.append(row.message)
    return f"Plangate: {len(alerts):,} new alert{'s' * (len(alerts) > 1)}", "\n".join(lines)


def _record(connection: Connection, batch: _Batch, failure: str | None) -> None:
    now, in_batch = clock.now(), alert.c.id.in_([row.id for row in batch.alerts])
    state = alert_destination.update().filter_by(id=batch.destination.id)
    connection.execute(state.values(claimed_until=0, send_error=failure))
    # A test is tried once. One that was asked for during this send is still to come.
    connection.execute(
        state.filter_by(test_requested_at=batch.test_requested_at).values(test_requested_at=None)
    )
    if failure:
        is_new_error = alert.c.send_error.is_distinct_from(failure) & alert.c.sent_at.is_(None)
        connection.execute(alert.update().where(in_batch, is_new_error).values(send_error=failure))
        return
    connection.execute(state.values(last_sent_at=now))
    rows = select(alert.c.id, literal(batch.destination.id), literal(now, BigInteger)).where(in_batch)
    delivered = upsert(connection.dialect, alert_delivery).from_select(list(alert_delivery.c), rows)
    connection.execute(delivered.on_conflict_do_nothing())


def _mark_sent(connection: Connection, destinations: list[Destination]) -> None:
    if destinations:
        everywhere = alert.update().where(_is_unsent(now := clock.now()), *map(_went_to, destinations))
        connection.execute(everywhere.values(sent_at=now, send_error=None))
