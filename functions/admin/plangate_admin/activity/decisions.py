"""Reading the decision history."""

from collections.abc import Callable
from functools import cache
from typing import Any

from pydantic import Field
from sqlalchemy import RowMapping

from plangate.access.principals import Scope
from plangate.activity.history import HISTORY_RETENTION, Screenshot
from plangate.core import clock
from plangate.core.errors import PlangateError
from plangate.core.ids import first_id
from plangate.core.models import Label, Output, Page
from plangate.db import tables
from plangate.db.records import fetch_one
from plangate.db.sql import Rows
from plangate.db.tables import decision, reservation
from plangate.keys.content_keys import ContentKey
from plangate.keys.secret_box import UndecryptableError
from plangate.services import Services
from plangate.web.routing import Router
from plangate_admin.activity.events import UsageEvent, event_rows, to_event
from plangate_admin.guard import Admin
from plangate_admin.paging import PageQuery, newest_first

router = Router()

SEALED = decision.c.content_key_id, decision.c.sealed_content, tables.content_key.c.sealed_key


class RecordedToolCall(Output):
    name: str
    arguments: str = Field(description="JSON text as the model wrote it, so it may be malformed or clipped.")


class Decision(UsageEvent):
    content_readable: bool = Field(description="False if the master key cannot decrypt the content.")
    user_prompt: str | None = Field(None, description="The user's turns since the model's last.")
    tool_results: list[str] = Field(default_factory=list, description="Those since the model's last turn.")
    screenshots: list[Screenshot] = Field(default_factory=list)
    reply_text: str | None = None
    reasoning: str | None = Field(None, description="What the model showed of it.")
    tool_calls: list[RecordedToolCall] = Field(default_factory=list)
    finish_reason: str | None = None


class DecisionQuery(PageQuery):
    host_id: Label | None = None
    task_id: Label | None = None


@router.get("/v1/decisions", Scope.DECISIONS_READ)
def list_decisions(admin: Admin, query: DecisionQuery) -> Page[Decision]:
    """The decision history, newest first."""
    rows, to_decision = events_with_content(), decision_opener(admin.services)
    if query.host_id:
        rows = rows.where(decision.c.host_id == query.host_id)
    if query.task_id:
        rows = rows.where(reservation.c.task_id == query.task_id)
    ordered_by, filtered = reservation if query.task_id else decision, bool(query.host_id or query.task_id)
    with admin.db.read() as connection:
        return newest_first(connection, ordered_by, rows, query, to_decision, by_time_index=filtered)


def get_decision(services: Services, decision_id: str) -> Decision:
    with services.db.read() as connection:
        row = fetch_one(connection, events_with_content().where(decision.c.id == decision_id), "decision")
    return decision_opener(services)(row)


def content_opener(services: Services) -> Callable[[RowMapping], dict[str, Any]]:
    """Reads the `SEALED` columns, and unseals each key once. What cannot be read is empty."""

    @cache
    def unseal(key_id: str, sealed_key: str) -> ContentKey | None:
        try:
            return ContentKey.unseal(services.secret_box, key_id, sealed_key)
        except (UndecryptableError, PlangateError):
            return None

    def open_content(row: RowMapping) -> dict[str, Any]:
        key = row["sealed_key"] and unseal(row["content_key_id"], row["sealed_key"])
        try:
            return key.open(row["sealed_content"]) if key else {}
        except UndecryptableError:
            return {}

    return open_content


def decision_opener(services: Services) -> Callable[[RowMapping], Decision]:
    """Reads rows of `events_with_content`."""
    open_content = content_opener(services)

    def to_decision(row: RowMapping) -> Decision:
        content = open_content(row)
        return Decision(**dict(to_event(row)), **content, content_readable=bool(content))

    return to_decision


def events_with_content(*, optional: bool = False) -> Rows:
    """With `optional`, also the calls that the history lacks."""
    is_current = decision.c.id >= first_id("dec", clock.now() - HISTORY_RETENTION)
    return (
        event_rows()
        .add_columns(*SEALED)
        .join_from(reservation, decision, (reservation.c.id == decision.c.id) & is_current, isouter=optional)
        .outerjoin(tables.content_key, tables.content_key.c.id == decision.c.content_key_id)
    )
