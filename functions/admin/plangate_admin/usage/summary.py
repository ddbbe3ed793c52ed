"""Usage over a range, as a time series or grouped by one dimension."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, Literal, cast, get_args

from pydantic import Field
from sqlalchemy import Connection, func

from plangate.core import clock
from plangate.core.models import Page, Timestamp
from plangate.db.database import Database
from plangate.db.tables.usage import MEASURES
from plangate_admin.paging import OffsetQuery
from plangate_admin.usage.dimensions import NAMED_BY, Dimension, column_of, current_names, deleted_names
from plangate_admin.usage.figures import Figures, LatencyBucket, figures_of, histogram_of
from plangate_admin.usage.selection import (
    Interval,
    Selection,
    UsageQuery,
    local_labels,
    period_starts,
    resolve,
    sums,
)

Sort = Literal[
    "cost_usd",
    "total_tokens",
    "calls",
    "failed_calls",
    "input_tokens",
    "cache_read_tokens",
    "cache_write_tokens",
    "output_tokens",
    "estimated_tokens",
    "unconfirmed_tokens",
]

_NOTHING = dict.fromkeys(MEASURES, 0)


class SummaryQuery(UsageQuery, OffsetQuery):
    group_by: Literal[Interval, Dimension] = Field(
        "day", description="An interval gives the whole series, oldest first, empty periods included."
    )
    sort: Sort = Field("total_tokens", description="Largest first. Not for a series.")


class SummaryItem(Figures):
    key: str | None = Field(description="A period's start, an id or a value. Null for calls that have none.")
    name: str | None = Field(description="A Host's, group's or profile's name; otherwise the key.")
    date: str | None = Field(None, description="In a series, the local date on which the period began.")
    time_zone: str | None = Field(None, description="In a series, the zone that cut the period.")
    deleted: bool = Field(False, description="The Host, group or profile no longer exists.")


class Summary(Page[SummaryItem]):
    since: Timestamp = Field(description="Past 90 days, an end of the range is moved out to a whole day.")
    until: Timestamp
    time_zone: str = Field(description="The installation's, now.")
    total: int = Field(description="Items on all pages.")
    totals: Figures = Field(description="Over all pages.")
    latency_histogram: list[LatencyBucket]


def summarise(db: Database, query: SummaryQuery) -> Summary:
    interval = cast(Interval, query.group_by) if query.group_by in get_args(Interval) else None
    offset = 0 if interval else query.offset
    with db.read() as connection:
        selection = resolve(connection, query, interval)
        if interval:
            items, totals = _series(connection, selection, interval)
            count = len(items)
        else:
            items, count = _ranking(connection, selection, query, offset)
            totals = connection.execute(sums(selection, MEASURES)).mappings().one()
    end = offset + len(items)
    return Summary(
        items=items,
        next_cursor=str(end) if end < count else None,
        since=selection.since,
        until=selection.until,
        time_zone=selection.calendar.zone,
        total=count,
        totals=Figures(**figures_of(totals)),
        latency_histogram=histogram_of(totals),
    )


def _series(
    connection: Connection, selection: Selection, interval: Interval
) -> tuple[list[SummaryItem], Mapping[Any, int]]:
    rows = connection.execute(sums(selection, MEASURES, interval=interval)).mappings()
    found = {row["start"]: row for row in rows}
    begun = period_starts(
        selection.calendar, interval, selection.since, min(selection.until, clock.now() + 1)
    )
    items = [
        SummaryItem(
            key=(key := clock.to_iso(start)),
            name=key,
            **local_labels(selection.calendar, start),
            **figures_of(found.get(start, _NOTHING)),
        )
        for start in sorted({*begun, *found})
    ]
    return items, {name: sum(row[name] for row in found.values()) for name in MEASURES}


def _ranking(
    connection: Connection, selection: Selection, query: SummaryQuery, offset: int
) -> tuple[list[SummaryItem], int]:
    column = column_of(query.group_by)
    # Hosts are many, so they are ranked on a few sums, and the others are worked out for the page alone.
    in_two_steps = column == "host_id"
    order = ("cost_nano", "total_tokens", "calls") if query.sort == "cost_usd" else (query.sort, "calls")
    ranked = sums(selection, sorted(set(order)) if in_two_steps else MEASURES, [column])
    summed = ranked.selected_columns
    # An event that changed its outcome leaves a row of zeros behind.
    ranked = ranked.having(summed.calls > 0).add_columns(func.count().over().label("count"))
    ranked = ranked.order_by(*(summed[name].desc() for name in order), summed[column])
    page = connection.execute(ranked.limit(query.limit).offset(offset)).mappings().all()
    if not page:
        first = connection.execute(ranked.limit(1)).mappings().first() if offset else None
        return [], first["count"] if first else 0

    keys = [row[column] for row in page]
    count = page[0]["count"]
    if in_two_steps:
        narrowed = replace(selection, filters={**selection.filters, column: keys})
        page = connection.execute(sums(narrowed, MEASURES, [column])).mappings().all()
    found = {row[column]: row for row in page}
    names = current_names(connection, column, keys) if column in NAMED_BY else {key: key for key in keys}
    deleted = {key for key in keys if key and key not in names}
    names |= deleted_names(connection, deleted) if deleted else {}
    items = [
        SummaryItem(
            key=key or None, name=names.get(key) or None, deleted=key in deleted, **figures_of(found[key])
        )
        for key in keys
    ]
    return items, count
