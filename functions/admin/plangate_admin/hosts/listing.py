"""Reading Hosts with their balances: search, sort and page."""

from collections.abc import Sequence
from operator import itemgetter
from typing import Any, Literal

from pydantic import Field
from sqlalchemy import Connection, RowMapping, Select, func, or_, select

from plangate.core import clock
from plangate.core.errors import not_found
from plangate.core.models import Label, Page, name_key
from plangate.db.database import Database
from plangate.db.tables import counter, host, host_group
from plangate.ledger.accounts import HOST, Sql
from plangate.ledger.balance import Amounts, Budget, amounts, hosts_with_counters
from plangate.ledger.periods import read_calendar
from plangate.ledger.thresholds import fullness, stopped_by
from plangate_admin.hosts.models import Host
from plangate_admin.ordering import natural_key
from plangate_admin.paging import OffsetQuery

_BALANCE = "balance_"
_BY_RECORD: dict[str, Sql] = {
    "name": host.c.name_key,
    "last_seen": func.coalesce(host.c.last_seen_at, 0),
    "created": host.c.id,
}
_BY_BALANCE: dict[str, Sql] = {
    "used": func.coalesce(counter.c.used, 0),
    "used_usd": func.coalesce(counter.c.used_nano, 0),
    "fullness": fullness(HOST, with_holds=True),
}


class HostQuery(OffsetQuery):
    search: Label | None = Field(None, description="Part of a name, or a whole id.")
    group_id: Label | None = None
    enabled: bool | None = None
    stopped: bool | None = Field(None, description="Whether it has a stopped_by.")
    sort: Literal["name", "used", "used_usd", "fullness", "last_seen", "created"] = "name"
    order: Literal["asc", "desc"] = "asc"


class HostPage(Page[Host]):
    total: int


def get_host(db: Database, host_id: str) -> Host:
    with db.read() as connection:
        return read_host(connection, host_id)


def read_host(connection: Connection, host_id: str) -> Host:
    now = clock.now()
    row = connection.execute(host_rows(connection, now, [host_id])).mappings().first()
    if row is None:
        raise not_found("Host")
    return to_host(row, now)


def list_hosts(db: Database, query: HostQuery) -> HostPage:
    now = clock.now()
    filters = query.model_dump(include={"group_id", "enabled"}, exclude_none=True)
    conditions = [host.c[name] == value for name, value in filters.items()]
    if query.search:
        named = host.c.name_key.contains(name_key(query.search), autoescape=True)
        conditions.append(or_(named, host.c.id == query.search.strip()))
    with db.read() as connection:
        # Only the page is joined to its balances, unless the order or the filter needs them.
        needs_balances = query.stopped is not None or query.sort in _BY_BALANCE
        rows = (host_rows(connection, now) if needs_balances else select(host)).where(*conditions)
        if query.stopped is not None:
            cause = rows.selected_columns.stopped_by
            rows = rows.where(cause.is_not(None) if query.stopped else cause.is_(None))
        ids = _ordered_ids(connection, rows, query)
        end = query.offset + query.limit
        page = ids[query.offset : end]
        found = {row["id"]: row for row in connection.execute(host_rows(connection, now, page)).mappings()}
    items = [to_host(found[host_id], now) for host_id in page]
    return HostPage(items=items, total=len(ids), next_cursor=str(end) if end < len(ids) else None)


def _ordered_ids(connection: Connection, rows: Select[*tuple[Any, ...]], query: HostQuery) -> list[str]:
    """Ties go by name, in either direction."""
    keyed = rows.with_only_columns(host.c.id, host.c.name_key, (_BY_BALANCE | _BY_RECORD)[query.sort])
    hosts = sorted(connection.execute(keyed), key=lambda row: natural_key(row[1]))
    if query.sort != "name":
        hosts.sort(key=itemgetter(2), reverse=query.order == "desc")
    elif query.order == "desc":
        hosts.reverse()
    return [row[0] for row in hosts]


def host_rows(connection: Connection, now: int, ids: Sequence[str] | None = None) -> Select[*tuple[Any, ...]]:
    calendar = read_calendar(connection)
    rows, cause = stopped_by(calendar, now, hosts_with_counters(calendar.keys_at(now)), ids)
    columns = host_group.c.name.label("group_name"), cause.label("stopped_by"), *amounts(HOST, _BALANCE)
    every = select(host, *columns).select_from(rows.outerjoin(host_group, host_group.c.id == host.c.group_id))
    return every if ids is None else every.where(host.c.id.in_(ids))


def to_host(row: RowMapping, now: int) -> Host:
    balance = Amounts.of(row, _BALANCE).to_json(now)
    return Host.model_validate({**row, "budget": row["period"] and Budget.of(row), "balance": balance})
