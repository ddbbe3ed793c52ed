"""Forgiving the expired holds of a time range, such as an outage that the provider did not bill."""

import time
from collections import Counter

from pydantic import Field
from sqlalchemy import ColumnElement, Connection, func, label, select

from plangate.activity import audit
from plangate.activity.audit import Action, Actor
from plangate.core import clock
from plangate.core.errors import invalid_field
from plangate.core.models import Input, Label, Output
from plangate.db.database import Database
from plangate.db.records import name_of
from plangate.db.sql import Lock, total
from plangate.db.tables import counter, host, host_group, reservation
from plangate.ledger.accounts import UNITS, counters_of_reservations, is_counter_of
from plangate.ledger.money import to_usd
from plangate.ledger.periods import LocalMoment, read_calendar
from plangate.ledger.states import State
from plangate_admin.activity.events import in_state
from plangate_admin.budgets.limits import changing_limits

# Decisions wait for each batch, and the request must end before API Gateway gives up on it.
BATCH_SIZE = 1000
MAX_SECONDS = 15


class Forgiveness(Input):
    since: LocalMoment = Field(description="Compared with the time at which a call was made.")
    until: LocalMoment = Field(description="Exclusive.")
    host_id: Label | None = Field(None, description="Null is every Host.")
    group_id: Label | None = Field(None, description="Only calls that were charged to this group.")
    task_id: Label | None = None
    dry_run: bool = Field(False, description="Count what would be forgiven, and change nothing.")


class Forgiven(Output):
    holds: int
    tokens: int
    usd: str = Field(description="Of the holds that had a price.")
    still_held: int = Field(description="Holds of the range that have not ended. Repeat once they expire.")
    finished: bool = Field(description="False if time ran out. Send the request again for the rest.")


def forgive(db: Database, actor: Actor, wanted: Forgiveness) -> Forgiven:
    with db.read() as connection:
        since, until = map(read_calendar(connection).instant, (wanted.since, wanted.until))
    if until <= since:
        raise invalid_field("until", "must be later than since")
    chosen = [reservation.c.created_at >= since, reservation.c.created_at < until]
    filters = wanted.model_dump(include={"host_id", "group_id", "task_id"}, exclude_none=True)
    chosen += [reservation.c[name] == value for name, value in filters.items()]
    with db.read() as connection:
        for field, table, kind in (("host_id", host, "Host"), ("group_id", host_group, "group")):
            if field in filters and connection.scalar(select(name_of(table, filters[field]))) is None:
                raise invalid_field(field, f"names no {kind}")
        held = select(func.count()).where(reservation.c.ended_at.is_(None), *chosen)
        still_held = connection.execute(held).scalar_one()
        sums = _sums(connection, in_state(State.EXPIRED), *chosen) if wanted.dry_run else Counter()
    span = {"since": clock.to_iso(since), "until": clock.to_iso(until)}
    span |= {name: value for name, value in filters.items() if name != "host_id"}
    give_up, finished = time.monotonic() + MAX_SECONDS, wanted.dry_run
    while not finished:
        started = time.monotonic()
        # Cleanup also changes many reservations and counters at once, in an order of its own.
        with changing_limits(db, after=Lock.CLEANUP) as connection:
            batch = _forgive_batch(connection, chosen)
            if batch["holds"]:
                details = {**span, "holds": batch["holds"], "tokens": batch["tokens"]}
                details |= {"usd": to_usd(batch["nano"])} if batch["nano"] else {}
                audit.record(connection, actor, Action.HOLDS_FORGIVEN, wanted.host_id, **details)
        sums, finished = sums + batch, batch["holds"] < BATCH_SIZE
        if finished or time.monotonic() > give_up:
            break
        # SQLite's lock has no queue, so other writers get a turn only while nobody asks for it.
        time.sleep(min(time.monotonic() - started, 0.2))
    return Forgiven(
        holds=sums["holds"],
        tokens=sums["tokens"],
        usd=to_usd(sums["nano"]),
        still_held=still_held,
        finished=finished,
    )


def _sums(connection: Connection, *conditions: ColumnElement[bool]) -> Counter[str]:
    sums = select(func.count(), total(reservation.c.bound_tokens), total(reservation.c.bound_nano))
    holds, tokens, nano = connection.execute(sums.where(*conditions)).one()
    return Counter(holds=holds, tokens=tokens, nano=nano)


def _forgive_batch(connection: Connection, chosen: list[ColumnElement[bool]]) -> Counter[str]:
    expired = select(reservation.c.id).where(in_state(State.EXPIRED), *chosen)
    in_batch = reservation.c.id.in_(connection.scalars(expired.limit(BATCH_SIZE).with_for_update()).all())
    held = counters_of_reservations(in_batch).c
    bounds = {"unconfirmed" + unit.suffix: total(held[unit.bound]) for unit in UNITS}
    sums = (
        select(held.period, held.account, *map(label, bounds, bounds.values()))
        .group_by(held.period, held.account)
        .subquery()
    )
    lowered = {name: counter.c[name] - sums.c[name] for name in bounds}
    connection.execute(counter.update().where(is_counter_of(sums)).values(lowered))
    connection.execute(reservation.update().where(in_batch).values(state=State.FORGIVEN.value))
    return _sums(connection, in_batch)
