"""What the latest calls say of the profiles: which are failing, what was dropped, how an activation fared."""

from collections import Counter
from typing import Any

from pydantic import Field
from sqlalchemy import Connection, Row, Subquery, func, or_, select

from plangate.core.ids import first_id
from plangate.core.models import Output, Timestamp
from plangate.db.database import Database
from plangate.db.tables import named_model, profile, profile_settings, reservation
from plangate.ledger.end import ABANDONED
from plangate.ledger.states import OWN_FAILURES, State
from plangate_admin.activity.events import UsageEvent, event_rows, to_event

FIRST_DECISIONS = 20
# Calls have no index by profile, which every decision would pay for. So only the latest are read.
RECENT_CALLS = 5000

# The model answered, so the profile works.
_UNUSABLE = "invalid_decision"
_NOT_THE_PROFILES_FAULT = (ABANDONED, *OWN_FAILURES)
# A 400 is usually one request's own fault, but some services answer a bad key or option so too.
_REJECTED, _REJECTIONS_IN_A_ROW = "provider_rejected", 3


class FailingProfile(Output):
    id: str
    name: str
    failed_calls: int = Field(description="In a row, up to its newest call.")
    error_code: str
    error_cause: str | None
    last_failed_at: Timestamp


def _recent_calls(*columns: str) -> Subquery:
    event = reservation.c
    return (
        select(*event["id", "profile_id", *columns]).order_by(event.id.desc()).limit(RECENT_CALLS).subquery()
    )


def failing_profiles(connection: Connection) -> list[FailingProfile]:
    """Those in use whose newest call failed, under the key and the model that they have now."""
    in_use = or_(
        profile.c.id.in_(select(profile_settings.c.active_profile_id)),
        profile.c.id.in_(select(named_model.c.profile_id)),
    )
    call = _recent_calls("state", "model", "error_code", "error_cause", "created_at").c
    calls = (
        select(profile.c.name, *call)
        .where(call.profile_id == profile.c.id, in_use, call.state != State.OPEN.value)
        .where(call.model == profile.c.model, call.created_at >= profile.c.key_last_rotated_at)
        .where(func.coalesce(call.error_code, "").not_in(_NOT_THE_PROFILES_FAULT))
        .cte()
    )
    call = calls.c
    answered = call.error_code.is_(None) | (call.error_code == _UNUSABLE)
    last_answers = dict(
        connection.execute(
            select(call.profile_id, func.max(call.id)).where(answered).group_by(call.profile_id)
        ).all()
    )
    failures: dict[str, list[Row[*tuple[Any, ...]]]] = {}
    for row in connection.execute(select(calls).where(~answered).order_by(call.id.desc())):
        if row.id > last_answers.get(row.profile_id, ""):
            failures.setdefault(row.profile_id, []).append(row)
    return [
        FailingProfile(
            id=profile_id,
            name=rows[0].name,
            failed_calls=len(rows),
            error_code=rows[0].error_code,
            error_cause=rows[0].error_cause,
            last_failed_at=rows[0].created_at,
        )
        for profile_id, rows in failures.items()
        if len(rows) >= _REJECTIONS_IN_A_ROW or any(row.error_code != _REJECTED for row in rows)
    ]


def dropped_fields(connection: Connection, profile_id: str) -> Counter[str]:
    """From how many calls each field was dropped."""
    call = _recent_calls("dropped_fields").c
    lists = select(call.dropped_fields, func.count()).where(
        call.profile_id == profile_id, call.dropped_fields.is_not(None)
    )
    counts: Counter[str] = Counter()
    for names, calls in connection.execute(lists.group_by(call.dropped_fields)):
        # A list that was cut short ends in a count, such as +12.
        counts.update({name: calls for name in names.split(", ") if not name.startswith("+")})
    return counts


class FirstDecisions(Output):
    profile_id: str | None
    activated_at: Timestamp | None
    succeeded: int
    failed: int = Field(description="Those whose hold is still kept count too.")
    running: int
    items: list[UsageEvent] = Field(description="The first 20, oldest first.")


def first_decisions(db: Database) -> FirstDecisions:
    items = []
    with db.read() as connection:
        activation = select(profile_settings.c.active_profile_id, profile_settings.c.activated_at)
        profile_id, activated_at = connection.execute(activation).one()
        if profile_id is not None and activated_at is not None:
            since = reservation.c.id >= first_id("dec", activated_at)
            rows = event_rows().where(since, reservation.c.profile_id == profile_id)
            first = rows.order_by(reservation.c.id).limit(FIRST_DECISIONS)
            items = [to_event(row) for row in connection.execute(first).mappings()]
    failed = sum(item.error_code is not None for item in items)
    running = sum(item.outcome == "open" for item in items)
    return FirstDecisions(
        profile_id=profile_id,
        activated_at=activated_at,
        succeeded=len(items) - failed - running,
        failed=failed,
        running=running,
        items=items,
    )
