"""Reading and searching the audit log."""

import json
from collections.abc import Iterator
from typing import Any

from pydantic import Field
from sqlalchemy import ColumnElement, Connection, Text, cast, func, or_, select, union_all

from plangate.access.principals import Scope
from plangate.activity.audit import Action
from plangate.core.models import Label, Moment, Output, Page, Timestamp, name_key
from plangate.db import tables
from plangate.db.records import name_of
from plangate.db.tables import named_model
from plangate.web.routing import Router
from plangate_admin.guard import Admin
from plangate_admin.paging import PageQuery, newest_first

router = Router()

_NAMED = (tables.host, tables.host_group, tables.profile, named_model, tables.user, tables.api_token)


class AuditEvent(Output):
    id: str
    created_at: Timestamp
    action: str
    actor_id: str | None
    actor_name: str
    api_token_id: str | None
    source_ip: str | None
    request_id: str | None
    target_id: str | None
    target_name: str | None
    details: dict[str, Any]
    previous: dict[str, Any] | None = Field(
        description="For an edit, what the fields in `details` held before."
    )
    names: dict[str, str] = Field({}, description="The name of each record whose id is in this event.")


class AuditQuery(PageQuery):
    action: Action | None = None
    target_id: Label | None = None
    search: Label | None = Field(None, description="Part of a name, an address or a value, or a whole id.")
    since: Moment | None = None
    until: Moment | None = Field(None, description="Exclusive.")


@router.get("/v1/audit", Scope.AUDIT_READ)
def list_audit(admin: Admin, query: AuditQuery) -> Page[AuditEvent]:
    """The audit log, newest first."""
    event = tables.audit_event
    target_name = func.coalesce(*(name_of(table, event.c.target_id) for table in _NAMED))
    filters = query.model_dump(include={"action", "target_id"}, exclude_none=True)
    rows = select(event, target_name.label("target_name")).filter_by(**filters)
    if query.search:
        rows = rows.where(_mentions(query.search.strip()))
    if query.since is not None:
        rows = rows.where(event.c.created_at >= query.since)
    if query.until is not None:
        rows = rows.where(event.c.created_at < query.until)
    with admin.db.read() as connection:
        page = newest_first(
            connection, event, rows, query, AuditEvent.model_validate, by_time_index=bool(filters)
        )
        names = _names(connection, {each for item in page.items for each in _ids_in(item)})
    for item in page.items:
        item.names = {each: names[each] for each in _ids_in(item) if each in names}
    return page


def _mentions(text: str) -> ColumnElement[bool]:
    event, key = tables.audit_event.c, name_key(text)
    named = [
        select(table.c.id).where(
            table.c.name_key.contains(key, autoescape=True)
            if "name_key" in table.c
            else table.c.name.icontains(text, autoescape=True)
        )
        for table in (*_NAMED, tables.deleted_name)
    ]
    ids = select(union_all(*named).cte("named"))
    as_stored = json.dumps(text)[1:-1]
    return or_(
        *(column.in_(ids) | (column == text) for column in event["target_id", "actor_id", "api_token_id"]),
        *(column.icontains(text, autoescape=True) for column in event["actor_name", "source_ip", "action"]),
        *(
            cast(column, Text).icontains(as_stored, autoescape=True)
            for column in event["details", "previous"]
        ),
        event.request_id == text,
    )


def _ids_in(event: AuditEvent) -> Iterator[str]:
    fields = [*event.details.items(), *(event.previous or {}).items(), ("api_token_id", event.api_token_id)]
    return (value for name, value in fields if name.endswith("_id") and isinstance(value, str))


def _names(connection: Connection, ids: set[str]) -> dict[str, str]:
    named = (
        select(table.c.id, table.c.name).where(table.c.id.in_(ids))
        for table in (*_NAMED, tables.deleted_name)
    )
    return dict(connection.execute(union_all(*named)).all()) if ids else {}
