"""Usage events: the reservations that have ended. They hold ids and counts, never content."""

import operator
from typing import Literal

from pydantic import Field
from sqlalchemy import ColumnElement, RowMapping, literal_column, select

from plangate.access.principals import Scope
from plangate.core.ids import first_id
from plangate.core.models import Label, Output, Page, Timestamp
from plangate.db import tables
from plangate.db.database import Database
from plangate.db.records import name_of
from plangate.db.sql import Rows
from plangate.db.tables import reservation
from plangate.ledger.money import to_usd
from plangate.ledger.periods import LocalMoment, read_calendar
from plangate.ledger.states import State
from plangate.web.routing import Router
from plangate_admin.guard import Admin
from plangate_admin.paging import PageQuery, newest_first

router = Router()

EndedOutcome = Literal["settled", "estimated", "released", "expired", "forgiven"]


class UsageEvent(Output):
    id: str = Field(description="The same as the decision's id.")
    outcome: EndedOutcome | Literal["open", "kept"] = Field(description="Only holds are open or kept.")
    overrun: bool = Field(description="The provider reported more than the bound.")
    host_id: str
    host_name: str | None
    group_id: str | None
    task_id: str | None
    route: str
    profile_id: str
    provider_type: str
    model: str
    requested_model: str | None
    dropped_fields: str | None = Field(
        description="The request's fields that were not sent on, joined by commas."
    )
    bound_tokens: int
    total_tokens: int = Field(description="What was charged.")
    input_tokens: int = Field(description="Input that was neither read from nor written to a cache.")
    cache_read_tokens: int
    cache_write_tokens: int
    output_tokens: int
    bound_usd: str | None = Field(description="This and the next two are null if the call had no price.")
    cost_usd: str | None
    saved_usd: str | None = Field(description="By caching. Negative while a cache is being written.")
    error_code: str | None
    error_cause: str | None
    provider_ms: int | None
    first_token_ms: int | None = Field(description="Until the first event of a streamed reply.")
    created_at: Timestamp
    deadline_at: Timestamp
    ended_at: Timestamp | None


class ReservationQuery(PageQuery):
    host_id: Label | None = None
    group_id: Label | None = None
    task_id: Label | None = None
    since: LocalMoment | None = None
    until: LocalMoment | None = Field(None, description="Exclusive.")


class EventQuery(ReservationQuery):
    outcome: EndedOutcome | None = None


def event_rows() -> Rows:
    return select(reservation, name_of(tables.host, reservation.c.host_id).label("host_name"))


def to_event(row: RowMapping) -> UsageEvent:
    priced = row["bound_nano"] is not None
    money = {
        f"{name}_usd": to_usd(row[f"{name}_nano"]) if priced else None for name in ("bound", "cost", "saved")
    }
    overrun = row["total_tokens"] > row["bound_tokens"] or (priced and row["cost_nano"] > row["bound_nano"])
    return UsageEvent(**row, **money, outcome=row["state"], overrun=overrun)


@router.get("/v1/usage/events", Scope.USAGE_READ)
def list_usage_events(admin: Admin, query: EventQuery) -> Page[UsageEvent]:
    """Usage events, newest first."""
    ended = reservation.c.ended_at.is_not(None)
    if query.outcome is None:
        return list_reservations(admin.db, query, ended)
    if query.outcome == "settled":
        return list_reservations(admin.db, query, reservation.c.state == query.outcome)
    return list_reservations(admin.db, query, in_state(State(query.outcome)), indexed=True)


@router.get("/v1/usage/holds", Scope.USAGE_READ)
def list_holds(admin: Admin, query: ReservationQuery) -> Page[UsageEvent]:
    """Reservations that have not ended: calls in flight, and holds kept after a failure."""
    return list_reservations(admin.db, query, reservation.c.ended_at.is_(None), indexed=True)


def list_failures(db: Database, profile_id: str, query: ReservationQuery) -> Page[UsageEvent]:
    failed = (reservation.c.profile_id == profile_id) & reservation.c.error_code.is_not(None)
    return list_reservations(db, query, failed, indexed=True)


def in_state(state: State) -> ColumnElement[bool]:
    """For any state but settled. SQLite uses a partial index only if its condition is spelt out."""
    return (reservation.c.state == state) & (reservation.c.state != literal_column("'settled'"))


def list_reservations(
    db: Database, query: ReservationQuery, condition: ColumnElement[bool], *, indexed: bool = False
) -> Page[UsageEvent]:
    """`indexed` says that the condition has an index of its own."""
    filters = query.model_dump(include={"host_id", "group_id", "task_id"}, exclude_none=True)
    indexed = indexed or bool(filters)
    rows = event_rows().where(condition, *(reservation.c[name] == value for name, value in filters.items()))
    time = reservation.c.created_at if indexed else reservation.c.id
    with db.read() as connection:
        for moment, compare in ((query.since, operator.ge), (query.until, operator.lt)):
            if moment is not None:
                at = max(0, read_calendar(connection).instant(moment))
                rows = rows.where(compare(time, at if indexed else first_id("dec", at)))
        return newest_first(connection, reservation, rows, query, to_event, by_time_index=indexed)
