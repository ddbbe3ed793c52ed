"""Changes of limit, period or group. No tokens move while one is under way."""

from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy import Connection, literal, select

from plangate.core import clock
from plangate.db.database import Database
from plangate.db.sql import Lock, acquire, total
from plangate.db.tables import counter
from plangate.ledger.accounts import FLEET, FLEET_ACCOUNT
from plangate.ledger.balance import Amounts, amounts, fleet_with_counter
from plangate.ledger.periods import read_calendar

_COUNTS = ("used", "reserved", "unconfirmed", "used_nano", "reserved_nano", "unconfirmed_nano", "priced")
_of_a_host = counter.c.account.startswith("host_", autoescape=True)


@contextmanager
def changing_limits(db: Database, after: Lock | None = None) -> Iterator[Connection]:
    """`after` is another lock to take. It comes first, so that decisions go on while it is waited for."""
    with db.write() as connection:
        if after:
            acquire(connection, after)
        acquire(connection, Lock.LIMITS)
        yield connection


def open_fleet_counters(connection: Connection) -> None:
    """Build the fleet's counters from the Hosts', which outlive their Hosts."""
    now, calendar = clock.now(), read_calendar(connection)
    # A call on a machine whose clock is off may still reserve in yesterday, or already in tomorrow.
    times = calendar.start_of("day", now) - 1, now, calendar.end_of("day", now)
    live = {key for at in times for key in calendar.keys_at(at).values()}
    totals = (total(counter.c[name]) for name in _COUNTS)
    sums = select(counter.c.period, literal(FLEET_ACCOUNT), literal(now), *totals)
    sums = sums.where(counter.c.period.in_(live), _of_a_host).group_by(counter.c.period)
    connection.execute(counter.insert().from_select(["period", "account", "updated_at", *_COUNTS], sums))


def close_fleet_counters(connection: Connection) -> None:
    """Without a fleet limit, calls of different Hosts need not queue on a common row."""
    connection.execute(counter.delete().where(counter.c.account == FLEET_ACCOUNT))


def fleet_balance(connection: Connection, now: int) -> Amounts:
    """From the fleet's counter, or while it has none, from the Hosts'."""
    keys = read_calendar(connection).keys_at(now)
    own = select(*amounts(FLEET)).select_from(fleet_with_counter(keys))
    balance = Amounts._make(connection.execute(own).one())
    if balance.limit_tokens is not None or balance.limit_nano is not None:
        return balance
    sums = select(*(total(counter.c[name]).label(name) for name in _COUNTS))
    summed = connection.execute(sums.where(counter.c.period == keys[balance.period], _of_a_host))
    return balance._replace(**summed.mappings().one())
