"""Lists in pages: newest first where ids sort by time, and otherwise by offset."""

from collections.abc import Callable, Sequence
from typing import Annotated, TypeVar

from pydantic import Field
from sqlalchemy import Connection, RowMapping, Table

from plangate.core.ids import time_of
from plangate.core.models import Page, Query
from plangate.db.sql import Rows

Item = TypeVar("Item")

PageSize = Annotated[int, Field(ge=1, le=1000)]


class PageQuery(Query):
    limit: PageSize = 100
    cursor: Annotated[str, Field(pattern=r"^[a-z]{1,8}_[0-9a-f]{32}$")] | None = None


class OffsetQuery(Query):
    """For a list in any other order."""

    limit: PageSize = 100
    cursor: Annotated[str, Field(pattern=r"^[0-9]{1,9}$")] | None = None

    @property
    def offset(self) -> int:
        return int(self.cursor or 0)


def by_offset(
    connection: Connection, rows: Rows, query: OffsetQuery
) -> tuple[Sequence[RowMapping], str | None]:
    """A page of ordered rows, and the next cursor."""
    found = connection.execute(rows.limit(query.limit + 1).offset(query.offset)).mappings().all()
    return found[: query.limit], str(query.offset + query.limit) if len(found) > query.limit else None


def newest_first(
    connection: Connection,
    table: Table,
    rows: Rows,
    query: PageQuery,
    to_item: Callable[[RowMapping], Item],
    *,
    by_time_index: bool = False,
) -> Page[Item]:
    """`by_time_index` orders by `created_at`, so that a filter's own (column, created_at) index is used."""
    if by_time_index:
        rows = rows.order_by(table.c.created_at.desc())
        if query.cursor:
            rows = rows.where(table.c.created_at <= time_of(query.cursor))
    if query.cursor:
        rows = rows.where(table.c.id < query.cursor)
    found = connection.execute(rows.order_by(table.c.id.desc()).limit(query.limit + 1)).mappings().all()
    page = found[: query.limit]
    next_cursor = page[-1]["id"] if len(found) > len(page) else None
    return Page(items=[to_item(row) for row in page], next_cursor=next_cursor)
