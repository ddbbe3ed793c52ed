"""The costliest tasks, read from the ledger's task counters."""

from collections.abc import Sequence
from typing import Any

from pydantic import Field
from sqlalchemy import ColumnElement, Connection, RowMapping, Select, Subquery, false, func, or_, select

from plangate.access.principals import Scope
from plangate.core.ids import new_id
from plangate.core.models import Label, Moment, Output, Page, Timestamp
from plangate.db.records import name_of
from plangate.db.tables import counter, host, reservation, settings
from plangate.db.tables.columns import only_row
from plangate.ledger.accounts import TASK, UNITS, task_account
from plangate.ledger.balance import Amounts, amounts
from plangate.ledger.periods import TASK_PERIOD
from plangate.ledger.thresholds import task_is_stopped
from plangate.web.routing import Router
from plangate_admin.guard import Admin
from plangate_admin.paging import OffsetQuery, by_offset

router = Router()

# A task's account is its Host's id, a colon, and its own id.
_HOST_ID_LENGTH = len(new_id("host"))
_host_id = func.substr(counter.c.account, 1, _HOST_ID_LENGTH)
_task_id = func.substr(counter.c.account, _HOST_ID_LENGTH + 2)
# For a smaller share of the Hosts, sorting their tasks beats searching the ranking of everyone's.
_SMALL_SHARE = 0.02
_MAX_KEY_RANGES = 200


class TaskQuery(OffsetQuery):
    host_id: Label | None = None
    group_id: Label | None = Field(None, description="Tasks of the Hosts that are in this group now.")
    task_id: Label | None = None
    since: Moment | None = Field(None, description="Tasks active since then, each with its whole cost.")
    stopped: bool | None = None


class Task(Output):
    task_id: str
    host_id: str
    host_name: str | None
    limit_tokens: int | None
    used: int
    reserved: int
    unconfirmed: int
    remaining: int | None
    limit_usd: str | None
    used_usd: str
    reserved_usd: str
    unconfirmed_usd: str
    remaining_usd: str | None
    unpriced_tokens: int = Field(description="Used tokens that had no price, and so are not in used_usd.")
    cost_usd: str | None = Field(description="As used_usd, but null if none of its tokens had a price.")
    stopped: bool = Field(description="Nothing is left, or too little for a call that was refused.")
    decisions: int = Field(description="Admitted calls, as far as their usage events are still kept.")
    started_at: Timestamp | None
    last_active_at: Timestamp


@router.get("/v1/tasks", Scope.USAGE_READ)
def list_tasks(admin: Admin, query: TaskQuery) -> Page[Task]:
    """Tasks, costliest first."""
    with admin.db.read() as connection:
        rows = _described(_costliest(connection, query))
        page, next_cursor = by_offset(connection, rows, query)
    return Page(items=[_to_task(row) for row in page], next_cursor=next_cursor)


def _to_task(row: RowMapping) -> Task:
    figures = Amounts.of(row).figures()
    unpriced = 0 < figures["used"] == figures["unpriced_tokens"]
    return Task.model_validate({**row, **figures, "cost_usd": None if unpriced else figures["used_usd"]})


def _costliest(connection: Connection, query: TaskQuery) -> Subquery:
    tasks = (
        select(
            _host_id.label("host_id"),
            _task_id.label("task_id"),
            counter.c.updated_at.label("last_active_at"),
            *amounts(TASK),
            task_is_stopped().label("stopped"),
        )
        .select_from(counter.join(settings, only_row(settings)))
        .where(counter.c.period == TASK_PERIOD, *_filters(query))
        # Cut first, so that names and decisions are looked up for these rows alone.
        .limit(query.offset + query.limit + 1)
    )
    few, cost = _few_hosts(connection, query), counter.c.task_used
    if few is not None:
        # `used` is the same figure, without the index that would draw the query into the whole ranking.
        tasks, cost = tasks.where(or_(false(), *map(_is_task_of, few))), counter.c.used
    elif query.group_id:
        tasks = tasks.where(_host_id.in_(_members(query.group_id)))
    return tasks.where(cost.is_not(None)).order_by(cost.desc(), counter.c.account).subquery()


def _few_hosts(connection: Connection, query: TaskQuery) -> Sequence[str] | None:
    """The group's Hosts, or else the one Host, if that is a small share of all."""
    if not (query.group_id or query.host_id):
        return None
    every = connection.execute(select(func.count()).select_from(host)).scalar_one()
    most = min(int(_SMALL_SHARE * every), _MAX_KEY_RANGES)
    if query.group_id:
        asked = connection.scalars(_members(query.group_id).limit(most + 1)).all()
    else:
        asked = [str(query.host_id)]
    return asked if len(asked) <= most else None


def _members(group_id: str) -> Select[str]:
    return select(host.c.id).filter_by(group_id=group_id)


def _described(costliest: Subquery) -> Select[*tuple[Any, ...]]:
    task = costliest.c
    its_calls = reservation.c.task_id == task.task_id, reservation.c.host_id == task.host_id
    return select(
        costliest,
        name_of(host, task.host_id).label("host_name"),
        select(func.count()).where(*its_calls).scalar_subquery().label("decisions"),
        select(func.min(reservation.c.created_at)).where(*its_calls).scalar_subquery().label("started_at"),
    ).order_by(task.used.desc(), task.host_id, task.task_id)


def _filters(query: TaskQuery) -> list[ColumnElement[Any]]:
    filters: list[ColumnElement[Any]] = []
    if query.host_id:
        filters.append(_is_task_of(query.host_id))
    if query.task_id:
        accounts = select(task_account(reservation.c.host_id, reservation.c.task_id))
        filters.append(counter.c.account.in_(accounts.where(reservation.c.task_id == query.task_id)))
    if query.since is not None:
        filters.append(counter.c.updated_at >= query.since)
    if query.stopped is not None:
        filters.append(task_is_stopped() == query.stopped)
    if query.stopped:
        # Implied, but worked out once, so that without a limit no task is read.
        has_limit = or_(*(TASK.limit(unit).is_not(None) for unit in UNITS))
        filters.append(select(settings.c.id).where(has_limit).correlate(None).exists())
    return filters


def _is_task_of(host_id: str) -> ColumnElement[bool]:
    return (counter.c.account > host_id + ":") & (counter.c.account < host_id + ";")
