"""The decision history: what was asked and answered, clipped and encrypted. Screens are kept apart."""

from collections.abc import Callable, Iterable
from functools import cache
from itertools import takewhile
from typing import Any

from pydantic import Field
from sqlalchemy import Connection, RowMapping, func, select

from plangate.core import clock
from plangate.core.errors import PlangateError, not_found
from plangate.core.ids import first_id
from plangate.core.models import Label, Output, Page
from plangate.db import tables
from plangate.db.paging import PageQuery, newest_first
from plangate.db.sql import Rows
from plangate.db.tables import decision, reservation
from plangate.keys.content_keys import ContentKey
from plangate.keys.secret_box import UndecryptableError
from plangate.ledger.events import UsageEvent, event_rows, to_event
from plangate.providers.contract import Call, Message, Reply
from plangate.providers.images import Image
from plangate.providers.replies import encodable
from plangate.services import Services

HISTORY_RETENTION = 7 * clock.DAY
MAX_DECISIONS_PER_HOST = 1000
MAX_TEXT_LENGTH = 4000
SEALED = decision.c.content_key_id, decision.c.sealed_content, tables.content_key.c.sealed_key
_MAX_LISTED = 8


class Screenshot(Output):
    media_type: str
    width: int
    height: int
    size_bytes: int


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


def history_content(call: Call, reply: Reply | None) -> dict[str, object]:
    """What was new in the step: all that followed the model's last turn, and its reply."""
    earlier = call.messages[:-1] if call.messages[-1].role == "assistant" else call.messages  # A prefill.
    new = list(takewhile(lambda message: message.role != "assistant", reversed(earlier)))[::-1]
    images = [part for message in new for part in message.parts if isinstance(part, Image)][-_MAX_LISTED:]
    content: dict[str, object] = {
        "user_prompt": _text(message for message in new if message.role == "user"),
        "tool_results": [_text([message]) for message in new if message.role == "tool"][:_MAX_LISTED],
        "screenshots": [{name: getattr(image, name) for name in Screenshot.model_fields} for image in images],
    }
    if reply is not None:
        calls = reply.tool_calls[:_MAX_LISTED]
        content["reply_text"] = _clip(reply.text)
        content["reasoning"] = _clip(reply.reasoning) or None
        content["tool_calls"] = [{"name": _clip(c.name), "arguments": _clip(c.arguments)} for c in calls]
        content["finish_reason"] = reply.finish_reason
    return content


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


def get_decision(services: Services, decision_id: str) -> Decision:
    with services.db.read() as connection:
        row = connection.execute(events_with_content().where(decision.c.id == decision_id)).mappings().first()
    if row is None:
        raise not_found("decision")
    return decision_opener(services)(row)


def list_decisions(services: Services, query: DecisionQuery) -> Page[Decision]:
    rows, to_decision = events_with_content(), decision_opener(services)
    if query.host_id:
        rows = rows.where(decision.c.host_id == query.host_id)
    if query.task_id:
        rows = rows.where(reservation.c.task_id == query.task_id)
    ordered_by, filtered = reservation if query.task_id else decision, bool(query.host_id or query.task_id)
    with services.db.read() as connection:
        return newest_first(connection, ordered_by, rows, query, to_decision, by_time_index=filtered)


def hosts_over_count(connection: Connection) -> list[str]:
    crowded = select(decision.c.host_id).group_by(decision.c.host_id)
    return list(connection.scalars(crowded.having(func.count() > MAX_DECISIONS_PER_HOST)))


def trim_host(connection: Connection, host_id: str, limit: int) -> int:
    newest = select(decision.c.id).filter_by(host_id=host_id).order_by(decision.c.created_at.desc())
    surplus = newest.order_by(decision.c.id.desc()).offset(MAX_DECISIONS_PER_HOST).limit(limit)
    return connection.execute(decision.delete().where(decision.c.id.in_(surplus))).rowcount


def _text(messages: Iterable[Message]) -> str:
    return _clip("\n".join(part for message in messages for part in message.parts if isinstance(part, str)))


def _clip(text: str) -> str:
    """Agents put the goal first and the screen's state last, so the middle goes."""
    half = MAX_TEXT_LENGTH // 2
    return encodable(text if len(text) <= MAX_TEXT_LENGTH else f"{text[:half]}…{text[1 - half :]}")
