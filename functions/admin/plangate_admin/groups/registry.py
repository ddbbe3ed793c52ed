"""Groups: Hosts that share a budget. A group is metered with or without one."""

from typing import Any

from pydantic import Field
from sqlalchemy import Connection, RowMapping, func, select

from plangate.activity import audit
from plangate.activity.audit import Action, Actor
from plangate.core import clock
from plangate.core.models import Input, Label, Name, Output, Page, Revision, Timestamp, name_key
from plangate.db.database import Database
from plangate.db.records import Records, fetch_one
from plangate.db.sql import Lock, Rows
from plangate.db.tables import host, host_group
from plangate.ledger.accounts import GROUP
from plangate.ledger.balance import Amounts, Balance, Budget, amounts, groups_with_counters
from plangate.ledger.periods import read_calendar
from plangate.ledger.thresholds import thresholds
from plangate_admin.budgets import top_ups
from plangate_admin.budgets.limits import changing_limits
from plangate_admin.budgets.top_ups import Extra
from plangate_admin.ordering import natural_key
from plangate_admin.paging import OffsetQuery

GROUPS = Records(host_group, "group", "grp")

_BALANCE = "balance_"


class NewGroup(Input):
    name: Name
    budget: Budget | None = Field(None, description="Null sets no limit.")


class GroupEdit(Input):
    expected_revision: Revision
    name: Name | None = None
    budget: Budget | None = Field(None, description="Null clears it.")


class GroupQuery(OffsetQuery):
    search: Label | None = Field(None, description="Part of a name.")
    stopped: bool | None = None


class Group(Output):
    id: str
    name: str
    budget: Budget | None
    balance: Balance
    stopped: bool = Field(description="Nothing is left, or too little for a call that was refused.")
    host_count: int
    revision: int
    created_at: Timestamp
    updated_at: Timestamp


def create_group(db: Database, actor: Actor, new: NewGroup) -> Group:
    with db.write() as connection:
        group_id = GROUPS.insert(connection, **{"period": "day", **_to_columns(new.changes())})
        audit.record(connection, actor, Action.GROUP_CREATED, group_id, **new.model_dump(exclude_none=True))
        return _read_group(connection, group_id)


def get_group(db: Database, group_id: str) -> Group:
    with db.read() as connection:
        return _read_group(connection, group_id)


def list_groups(db: Database, query: GroupQuery) -> Page[Group]:
    now = clock.now()
    with db.read() as connection:
        rows = _group_rows(connection, now)
        keys = rows.with_only_columns(host_group.c.id, host_group.c.name_key)
        if query.search:
            keys = keys.where(host_group.c.name_key.contains(name_key(query.search), autoescape=True))
        if query.stopped is not None:
            keys = keys.where(rows.selected_columns.stopped == query.stopped)
        ordered = sorted(connection.execute(keys), key=lambda row: natural_key(row.name_key))
        end = query.offset + query.limit
        ids = [row.id for row in ordered[query.offset : end]]
        page = connection.execute(rows.where(host_group.c.id.in_(ids))).mappings()
        found = {row["id"]: _to_group(row, now) for row in page}
    return Page(items=[found[each] for each in ids], next_cursor=str(end) if end < len(ordered) else None)


def edit_group(db: Database, actor: Actor, group_id: str, edit: GroupEdit) -> Group:
    changes = edit.changes("budget")
    with changing_limits(db) as connection:
        GROUPS.lock(connection, group_id, edit.expected_revision)
        before = _read_group(connection, group_id).model_dump()
        GROUPS.update(connection, group_id, **_to_columns(changes))
        details = edit.model_dump(include=set(changes))
        audit.record_edit(connection, actor, Action.GROUP_UPDATED, group_id, before, details)
        return _read_group(connection, group_id)


def top_up_group(db: Database, actor: Actor, group_id: str, revision: int, extra: Extra | None) -> Group:
    """None takes back this period's top-ups."""
    with changing_limits(db) as connection:
        GROUPS.lock(connection, group_id, revision)
        change = top_ups.top_up(connection, "group", group_id, extra)
        GROUPS.update(connection, group_id)
        audit.record(connection, actor, Action.GROUP_TOPPED_UP, group_id, **change)
        return _read_group(connection, group_id)


def delete_group(db: Database, actor: Actor, group_id: str, expected_revision: int | None) -> None:
    """Its Hosts stay, in no group. Its counters stay too, for the holds that are still open."""
    with changing_limits(db, after=Lock.BULK) as connection:
        group = GROUPS.lock(connection, group_id, expected_revision)
        members = host.update().where(host.c.group_id == group_id)
        ungrouped = members.values(group_id=None, revision=host.c.revision + 1, updated_at=clock.now())
        host_count = connection.execute(ungrouped).rowcount
        GROUPS.delete(connection, group)
        audit.record(connection, actor, Action.GROUP_DELETED, group_id, host_count=host_count)


def _read_group(connection: Connection, group_id: str) -> Group:
    now = clock.now()
    row = _group_rows(connection, now).where(host_group.c.id == group_id)
    return _to_group(fetch_one(connection, row, GROUPS.kind), now)


def _group_rows(connection: Connection, now: int) -> Rows:
    calendar = read_calendar(connection)
    groups = thresholds(calendar, now, groups_with_counters(calendar.keys_at(now)), GROUP)
    host_count = select(func.count()).where(host.c.group_id == host_group.c.id).scalar_subquery()
    columns = host_count.label("host_count"), groups.stopped.label("stopped"), *amounts(GROUP, _BALANCE)
    return select(host_group, *columns).select_from(groups.rows)


def _to_group(row: RowMapping, now: int) -> Group:
    balance = Amounts.of(row, _BALANCE).to_json(now)
    return Group.model_validate({**row, "budget": Budget.of(row).if_limited(), "balance": balance})


def _to_columns(changes: dict[str, Any]) -> dict[str, Any]:
    columns = dict(changes)
    if "budget" in columns:
        budget = columns.pop("budget")
        columns |= budget.to_columns() if budget else {"limit_tokens": None, "limit_nano": None}
    return columns
