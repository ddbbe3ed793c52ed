"""The accounts that a call is held against, their counters, and the order in which those are locked."""

import zlib
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, Literal, NamedTuple

from sqlalchemy import (
    ColumnElement,
    Connection,
    Dialect,
    FromClause,
    Integer,
    Select,
    Subquery,
    Text,
    and_,
    case,
    exists,
    label,
    literal,
    literal_column,
    null,
    select,
    true,
    union_all,
)

from plangate.db.sql import Lock, Rows, integer_parameter, locking
from plangate.db.tables import brake, counter, host, host_group, reservation, settings
from plangate.db.tables.columns import only_row
from plangate.ledger.periods import HOUR_PERIOD, PERIODS, TASK_PERIOD

Scope = Literal["group", "fleet", "host", "hour", "task"]
Sql = ColumnElement[Any]

FLEET_ACCOUNT = "fleet"

_WITH_PERIODS: tuple[Scope, ...] = ("group", "fleet", "host")
# Every transaction locks counters in this order, and for one Host only, so none can deadlock.
# A day and a month are both always written, so that a change of period rewrites nothing.
_COUNTERS: tuple[tuple[Scope, str], ...] = (
    *((scope, period) for scope in _WITH_PERIODS for period in PERIODS),
    ("hour", HOUR_PERIOD),
    ("task", TASK_PERIOD),
)
_LOCK_ORDER = literal_column("lock_order", Integer)


class Unit(NamedTuple):
    """What a budget is counted in. Every statement treats the two alike, through these names of columns."""

    limit: str
    bound: str
    charge: str
    needed: str
    # Of the counter's columns.
    suffix: str


TOKENS = Unit("limit_tokens", "bound_tokens", "total_tokens", "needed_tokens", "")
MONEY = Unit("limit_nano", "bound_nano", "cost_nano", "needed_nano", "_nano")
UNITS = (TOKENS, MONEY)


class Account(NamedTuple):
    """Over `host`, `host_group` and `settings`. Without either limit, it only meters."""

    # Null if there is no such account.
    name: Sql
    period: Sql
    limit_tokens: Sql
    limit_nano: Sql

    def limit(self, unit: Unit) -> Sql:
        return self.limit_tokens if unit is TOKENS else self.limit_nano


def _own_or_default(name: str) -> Sql:
    return case((host.c.period.is_(None), settings.c[f"default_{name}"]), else_=host.c[name])


_fleet = settings.c["fleet_period", "fleet_limit_tokens", "fleet_limit_nano"]
fleet_has_limit = settings.c.fleet_limit_tokens.is_not(None) | settings.c.fleet_limit_nano.is_not(None)

HOST = Account(host.c.id, *map(_own_or_default, Account._fields[1:]))
GROUP = Account(*host_group.c["id", "period", "limit_tokens", "limit_nano"])
FLEET = Account(literal(FLEET_ACCOUNT), *_fleet)
HOUR = Account(host.c.id, literal(HOUR_PERIOD), settings.c.hourly_limit_tokens, null())
TASK = Account(counter.c.account, literal(TASK_PERIOD), *settings.c["task_limit_tokens", "task_limit_nano"])

host_with_settings = host.join(settings, only_row(settings))
counts_toward_brake = (reservation.c.profile_id == brake.c.profile_id) & (
    reservation.c.created_at >= brake.c.lifted_at
)


def accounts_of_call(host_id: Sql, task_id: Sql) -> dict[Scope, Account]:
    """The fleet's counters exist only while it has a limit."""
    return {
        "group": GROUP._replace(name=host.c.group_id),
        "fleet": FLEET._replace(name=case((fleet_has_limit, FLEET_ACCOUNT))),
        "host": HOST._replace(name=host_id),
        "hour": HOUR._replace(name=host_id),
        "task": TASK._replace(name=task_account(host_id, task_id)),
    }


def task_account(host_id: Sql, task_id: Sql) -> Sql:
    return host_id.concat(literal(":", Text)).concat(task_id)


def period_key(period: Sql, keys: Mapping[str, object]) -> Sql:
    return case(keys, value=period, else_=TASK_PERIOD)


def is_counter_of(keys: Subquery) -> ColumnElement[bool]:
    return and_(counter.c.period == keys.c.period, counter.c.account == keys.c.account)


def constant_rows(**columns: Iterable[str | int]) -> Subquery:
    """Like VALUES, whose columns SQLite cannot name."""
    rows = (map(literal, row) for row in zip(*columns.values(), strict=True))
    return union_all(*(select(*map(label, columns, row)) for row in rows)).subquery()


def counter_keys(names: dict[Scope, Sql], keys: Mapping[str, Sql], rows: FromClause) -> Rows:
    """The `period` and `account` of each named account's counters, in the order for locking them."""
    scopes, periods = zip(*(each for each in _COUNTERS if each[0] in names), strict=True)
    slot = constant_rows(lock_order=range(len(scopes)), scope=scopes, period=periods)
    period = period_key(slot.c.period, keys).label("period")
    account = case(names, value=slot.c.scope).label("account")
    counters = select(period, account).select_from(rows.join(slot, true()))
    return counters.where(period.is_not(None), account.is_not(None)).order_by(_LOCK_ORDER)


def counters_of_reservations(*conditions: ColumnElement[bool]) -> Subquery:
    """What reservations were held against. Of these, the fleet's counters and old hours' may not exist."""
    held = reservation.c
    names: dict[Scope, Sql] = {
        "group": held.group_id,
        "fleet": literal(FLEET_ACCOUNT),
        "host": held.host_id,
        "hour": held.host_id,
        "task": task_account(held.host_id, held.task_id),
    }
    keys = counter_keys(names, {period: held[period] for period in (*PERIODS, HOUR_PERIOD)}, reservation)
    figures = held["state", "bound_tokens", "bound_nano", "total_tokens", "cost_nano", "ended_at"]
    return keys.where(*conditions).order_by(None).add_columns(_LOCK_ORDER, *figures).subquery()


def over_holds_of(host_id: Sql, column: Sql) -> Select[Any]:
    holds = select(column).where(reservation.c.host_id == host_id, reservation.c.ended_at.is_(None))
    # Left to itself, SQLite reads all of the Host's past calls to find them.
    return holds.with_hint(reservation, "INDEXED BY ix_reservation_held", "sqlite")


def lock_host(dialect: Dialect) -> Iterator[Select[Any]]:
    """Starts whatever moves a Host's tokens. It needs no row, since holds outlive their Host."""
    return locking(dialect, Lock.LIMITS, shared=True, then_key=integer_parameter("host_lock_key"))


def host_lock_key(host_id: str) -> int:
    """Two Hosts that share one merely wait for each other."""
    return zlib.crc32(host_id.encode())


def has_money_limit(connection: Connection) -> bool:
    limits = (
        *settings.c["default_limit_nano", "fleet_limit_nano", "task_limit_nano"],
        host_group.c.limit_nano,
        host.c.limit_nano,
    )
    return any(connection.scalar(select(exists().where(limit.is_not(None)))) for limit in limits)
