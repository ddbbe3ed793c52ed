"""Budgets that are nearly or wholly spent."""

from collections.abc import Iterator
from typing import Any

from sqlalchemy import Connection, Row, Subquery, case, label, literal, select

from plangate.activity.alerts import AlertScope, Kind
from plangate.core import clock
from plangate.db.sql import Lock, Rows, acquire, greatest
from plangate.db.tables import alert, cleanup_state, host, host_group, settings
from plangate.ledger.accounts import FLEET, GROUP, HOST, Unit
from plangate.ledger.balance import fleet_with_counter, groups_with_counters, hosts_with_counters
from plangate.ledger.periods import Calendar, read_calendar
from plangate.ledger.refusals import share_in_words
from plangate.ledger.thresholds import thresholds
from plangate.services import Services
from plangate_cleanup.alerts.findings import Finding, raise_alerts, was_raised

_OWNERS = {"fleet": "The fleet", "group": "Group “{name}”", "host": "Host “{name}”"}
# A call that began before midnight can settle or expire this long after it.
_LATE_CHARGES = 30 * clock.MINUTE
_LONGEST_LOOK_BACK = 7 * clock.DAY
# A refusal below the first threshold is an occasion of its own, so that it silences neither threshold.
_EARLY = " early"


def raise_budget_alerts(services: Services) -> Iterator[tuple[str, int]]:
    now = clock.now()
    with services.db.write() as connection:
        acquire(connection, Lock.CLEANUP)
        _rearm(connection, now)
    yield from raise_alerts(_find, services)
    with services.db.write() as connection:
        connection.execute(cleanup_state.update().values(budgets_checked_at=now))


def _rearm(connection: Connection, now: int) -> None:
    """Frees the occasion of each alert whose limit has changed, or whose holds were given back."""
    raised = alert.c
    for _, accounts in _accounts(read_calendar(connection), now):
        account = accounts.c
        its_alerts = alert.update().where(
            raised.subject_id == account.id,
            raised.kind.in_([Kind.BUDGET_SPENT, Kind.BUDGET_LOW]),
            raised.occasion.in_([account.key, account.key.concat(_EARLY)]),
        )
        # An alert from schema 1 does not say where its budget stood.
        figures = {"ceiling": account.ceiling, "counted": account.counted}
        connection.execute(its_alerts.where(raised.ceiling.is_(None)).values(figures))
        still_true = case((raised.kind == Kind.BUDGET_SPENT, account.spent), else_=account.low)
        given_back = (account.counted < raised.counted) & ~still_true
        outdated = raised.ceiling.is_distinct_from(account.ceiling) | given_back
        connection.execute(its_alerts.where(outdated).values(occasion=raised.id))


def _find(connection: Connection, now: int) -> Iterator[Finding]:
    """Also in the periods that have ended since the last look."""
    checked_at = connection.scalar(select(cleanup_state.c.budgets_checked_at)) or now - clock.DAY
    since = max(min(checked_at, now) - _LATE_CHARGES, now - _LONGEST_LOOK_BACK)
    calendar = read_calendar(connection)
    day = calendar.start_of("day", since)
    while day <= now:
        next_day = calendar.end_of("day", day)
        for unit, accounts in _accounts(calendar, min(now, next_day - 1)):
            for row in connection.execute(_unraised(accounts)):
                ends_at = calendar.end_of(row.period, min(now, next_day - 1))
                # A limit that was set since says nothing about a period that is over.
                was_spent = row.spent and (row.refuses or row.edited_at < ends_at)
                if now < next_day or (ends_at == next_day and was_spent):
                    kind = Kind.BUDGET_SPENT if row.spent else Kind.BUDGET_LOW
                    message = _message(row, unit, ends_at, now)
                    yield Finding(kind, row.scope, row.id, row.occasion, message, row.ceiling, row.counted)
        day = next_day


def _accounts(calendar: Calendar, at: int) -> Iterator[tuple[Unit, Subquery]]:
    """The figures of each Host, each group and the fleet, under each limit, in the periods of that time."""
    keys, edited_at = calendar.keys_at(at), settings.c.updated_at
    host_edited_at = greatest(host.c.updated_at, case((host.c.period.is_(None), edited_at), else_=0))
    scopes: dict[AlertScope, tuple[Any, ...]] = {
        "host": (hosts_with_counters(keys), HOST, host.c.name, host_edited_at),
        "group": (groups_with_counters(keys), GROUP, host_group.c.name, host_group.c.updated_at),
        "fleet": (fleet_with_counter(keys), FLEET, FLEET.name, edited_at),
    }
    for scope, (with_counters, account, name, its_edit) in scopes.items():
        rows, levels = thresholds(calendar, at, with_counters, account)
        for unit, level in levels.items():
            key = case({period: key + unit.suffix for period, key in keys.items()}, value=account.period)
            columns = level._asdict() | {
                "scope": literal(scope),
                "id": account.name,
                "name": name,
                "period": account.period,
                "edited_at": its_edit,
                "key": key,
                "occasion": case((level.low, key), else_=key.concat(_EARLY)),
                "counted": level.ceiling - level.left,
            }
            yield unit, select(*map(label, columns, columns.values())).select_from(rows).subquery()


def _unraised(accounts: Subquery) -> Rows:
    account = accounts.c
    return select(accounts).where(
        account.ceiling.is_not(None),
        ~was_raised(Kind.BUDGET_SPENT, account.id, account.key),
        (account.spent & ~was_raised(Kind.BUDGET_SPENT, account.id, account.occasion))
        | (account.low & ~was_raised(Kind.BUDGET_LOW, account.id, account.key)),
    )


def _message(row: Row[*tuple[Any, ...]], unit: Unit, ends_at: int, now: int) -> str:
    owner = _OWNERS[row.scope].format(name=row.name)
    budget = "its daily budget" if row.period == "day" else "its monthly budget"
    if not row.spent:
        state = f"has used {row.counted * 100 // row.ceiling}% of {budget}"
    elif row.counted < row.ceiling:
        state = f"has had a call refused, because too little is left of {budget}"
    else:
        state = f"has spent {budget}"
    reset = f"It {'resets' if ends_at > now else 'was reset'} at {clock.to_iso(ends_at)}."
    return f"{owner} {state}: {share_in_words(row.counted, row.ceiling, unit)} used. {reset}"
