"""Creating, editing and deleting Hosts."""

from typing import Any

from sqlalchemy import Connection, select

from plangate.activity import audit
from plangate.activity.audit import Action, Actor
from plangate.core import clock
from plangate.core.errors import invalid_field
from plangate.core.ids import hash_token, new_token
from plangate.db import tables
from plangate.db.database import Database
from plangate.db.records import Records
from plangate.ledger.balance import Budget
from plangate_admin.budgets import top_ups
from plangate_admin.budgets.limits import changing_limits
from plangate_admin.budgets.top_ups import Extra
from plangate_admin.hosts.listing import get_host, read_host
from plangate_admin.hosts.models import Host, HostEdit, HostWithToken, NewHost

HOSTS = Records(tables.host, "Host", "host")


def create_host(db: Database, actor: Actor, new: NewHost) -> HostWithToken:
    token, token_columns = issue_token()
    with db.write() as connection:
        values = {"enabled": True, **to_columns(connection, new.changes()), **token_columns}
        host_id = HOSTS.insert(connection, **values)
        audit.record(connection, actor, Action.HOST_CREATED, host_id, **new.model_dump(exclude_none=True))
        return HostWithToken(**dict(read_host(connection, host_id)), token=token)


def edit_host(db: Database, actor: Actor, host_id: str, edit: HostEdit) -> Host:
    changes = edit.changes("budget", "group_id")
    with changing_limits(db) as connection:
        old = HOSTS.lock(connection, host_id, edit.expected_revision)
        before = {**old, "budget": old["period"] and Budget.of(old).model_dump()}
        HOSTS.update(connection, host_id, **to_columns(connection, changes))
        audit.record_edit(
            connection, actor, Action.HOST_UPDATED, host_id, before, edit.model_dump(include=set(changes))
        )
    # After the lock, for which every decision waits.
    return get_host(db, host_id)


def rotate_token(db: Database, actor: Actor, host_id: str, expected_revision: int | None) -> HostWithToken:
    token, token_columns = issue_token()
    with db.write() as connection:
        old = HOSTS.lock(connection, host_id, expected_revision)
        HOSTS.update(connection, host_id, previous_token_hash=old["token_hash"], **token_columns)
        audit.record(connection, actor, Action.HOST_TOKEN_ROTATED, host_id)
        return HostWithToken(**dict(read_host(connection, host_id)), token=token)


def top_up_host(db: Database, actor: Actor, host_id: str, revision: int, extra: Extra | None) -> Host:
    """None takes back this period's top-ups."""
    with changing_limits(db) as connection:
        HOSTS.lock(connection, host_id, revision)
        change = top_ups.top_up(connection, "host", host_id, extra)
        HOSTS.update(connection, host_id)
        audit.record(connection, actor, Action.HOST_TOPPED_UP, host_id, **change)
    return get_host(db, host_id)


def delete_host(db: Database, actor: Actor, host_id: str, expected_revision: int | None) -> None:
    """Its counters, holds and usage events stay, so its group and the fleet keep the charge."""
    with changing_limits(db) as connection:
        HOSTS.delete(connection, HOSTS.lock(connection, host_id, expected_revision))
        audit.record(connection, actor, Action.HOST_DELETED, host_id)


def issue_token() -> tuple[str, dict[str, Any]]:
    token = new_token("pgh")
    return token, {"token_hash": hash_token(token), "token_rotated_at": clock.now()}


def to_columns(connection: Connection, changes: dict[str, Any]) -> dict[str, Any]:
    columns = dict(changes)
    if "budget" in columns:
        columns |= budget_columns(columns.pop("budget"))
    if group_id := columns.get("group_id"):
        group = select(tables.host_group.c.id).filter_by(id=group_id).with_for_update(read=True)
        if connection.scalar(group) is None:
            raise invalid_field("group_id", "names no group")
    return columns


def budget_columns(budget: Budget | None) -> dict[str, Any]:
    return budget.to_columns() if budget else dict.fromkeys(("limit_tokens", "limit_nano", "period"))
