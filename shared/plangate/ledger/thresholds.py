"""Whether an account's budget is low or spent. Open holds do not count, since most of a hold comes back."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from sqlalchemy import Double, FromClause, and_, case, cast, exists, false, func, or_, select

from plangate.core import clock
from plangate.db.sql import greatest
from plangate.db.tables import counter, host, refusal
from plangate.ledger.accounts import FLEET, GROUP, HOST, HOUR, TASK, TOKENS, UNITS, Account, Sql, Unit
from plangate.ledger.balance import ceiling, fleet_with_counter, groups_with_counters, headroom
from plangate.ledger.periods import PERIODS, Calendar, hour_key

LOW_AT_PERCENT = 80
# The scope of a refusal for a token that has been replaced.
OLD_TOKEN = "token"

StoppedBy = Literal["host", "group", "fleet", "hour", "token"]


class Level(NamedTuple):
    """Under one limit. All are null without it."""

    ceiling: Sql
    left: Sql
    spent: Sql
    low: Sql
    # It has refused a call for which it still has no room.
    refuses: Sql


class Thresholds(NamedTuple):
    # What the rest is selected from.
    rows: FromClause
    levels: dict[Unit, Level]

    @property
    def spent(self) -> Sql:
        return _any(*(level.spent for level in self.levels.values()))

    @property
    def low(self) -> Sql:
        return _any(*(level.low for level in self.levels.values()))

    @property
    def stopped(self) -> Sql:
        """Spent, or limited to nothing."""
        return _any(*(level.spent | (level.left <= 0) for level in self.levels.values()))


def thresholds(
    calendar: Calendar, at: int, rows: FromClause, account: Account, host_ids: Sequence[str] | None = None
) -> Thresholds:
    """`rows` join accounts to the settings and to their counters of the periods of `at`.

    With `host_ids`, it is quick, and right for those Hosts alone.
    """
    starts, refused_at = {period: calendar.start_of(period, at) for period in PERIODS}, refusal.c.last_at
    least_needed = (
        func.min(case((refused_at >= start, refusal.c[unit.needed]))).label(period + unit.suffix)
        for period, start in starts.items()
        for unit in UNITS
    )
    # A call is refused when its bound no longer fits, so few accounts ever reach their limit.
    refused = (
        select(refusal.c.spent_account, func.max(refused_at).label("last_at"), *least_needed)
        .where(refused_at >= min(starts.values()), refused_at < calendar.end_of("day", at))
        .where(refusal.c.spent_account.is_not(None))
        .where(
            _may_matter(rows, account, starts["day"]) if host_ids is None else refusal.c.host_id.in_(host_ids)
        )
        .group_by(refusal.c.spent_account)
        .subquery()
    )
    # A call larger than the whole limit says nothing about an account that has admitted others since.
    idle_since = func.coalesce(counter.c.updated_at, 0) <= refused.c.last_at

    def level(unit: Unit) -> Level:
        whole, left = ceiling(account, unit), headroom(account, unit)
        needed = case({period: refused.c[period + unit.suffix] for period in PERIODS}, value=account.period)
        refuses = (left < func.coalesce(needed, left)) & (idle_since | (needed <= whole))
        in_use = left < whole
        low = in_use & (left <= whole * (100 - LOW_AT_PERCENT) // 100)
        return Level(whole, left, refuses | (in_use & (left <= 0)), low, refuses)

    return Thresholds(
        rows.outerjoin(refused, refused.c.spent_account == account.name),
        {unit: level(unit) for unit in UNITS},
    )


def _may_matter(rows: FromClause, account: Account, day_start: int) -> Sql:
    """Of refusals. A fleet can leave one for each Host and day, which is too many to sum for nothing."""
    accounts = select(account.name).select_from(rows).correlate(None)
    monthly = refusal.c.spent_account.in_(accounts.where(account.period == "month"))
    return and_(
        refusal.c.scope == ("host" if account is HOST else "group" if account is GROUP else "fleet"),
        exists(accounts.where(or_(*(account.limit(unit).is_not(None) for unit in UNITS)))),
        (refusal.c.last_at >= day_start) | monthly,
    )


def fullness(account: Account, *, with_holds: bool) -> Sql:
    """The share that is gone of the fuller limit, and -1 without one."""

    def share(unit: Unit) -> Sql:
        whole, left = ceiling(account, unit), headroom(account, unit)
        if with_holds:
            left = greatest(0, left - func.coalesce(counter.c["reserved" + unit.suffix], 0))
        return case((whole.is_(None), -1.0), (whole == 0, 1.0), else_=cast(whole - left, Double) / whole)

    return greatest(*map(share, UNITS))


def stopped_by(
    calendar: Calendar, now: int, rows: FromClause, host_ids: Sequence[str] | None
) -> tuple[FromClause, Sql]:
    """Why each Host of `hosts_with_counters` is refused, or null; and the rows to select that from."""
    keys = calendar.keys_at(now)
    hosts = thresholds(calendar, now, rows, HOST, host_ids)
    groups = thresholds(calendar, now, groups_with_counters(keys), GROUP)
    fleet = thresholds(calendar, now, fleet_with_counter(keys), FLEET)
    refused = select(refusal.c.last_at).where(refusal.c.host_id == host.c.id).correlate_except(refusal)
    since_last_heard = refusal.c.last_at >= greatest(
        host.c.token_rotated_at, func.coalesce(host.c.last_seen_at, 0)
    )
    its_hour = counter.c.period == hour_key(now), counter.c.account == HOUR.name
    left = select(headroom(HOUR, TOKENS)).where(*its_hour).correlate_except(counter).scalar_subquery()
    hour_is_spent = (
        refusal.c.last_at >= now - now % clock.HOUR,
        refusal.c.needed_tokens > func.coalesce(left, HOUR.limit_tokens),
    )
    return hosts.rows, case(
        (exists(refused.where(refusal.c.scope == OLD_TOKEN, since_last_heard)), OLD_TOKEN),
        (hosts.stopped, "host"),
        (
            host.c.group_id.in_(
                select(GROUP.name).select_from(groups.rows).where(groups.stopped).correlate(None)
            ),
            "group",
        ),
        (select(fleet.stopped).select_from(fleet.rows).correlate(None).scalar_subquery(), "fleet"),
        (exists(refused.where(refusal.c.scope == "hour", *hour_is_spent)), "hour"),
    )


def task_is_stopped() -> Sql:
    """Over a task's counter and `settings`: it has no room at all, or none for a call that it refused."""
    return _any(*(headroom(TASK, unit) < func.coalesce(counter.c[unit.needed], 1) for unit in UNITS))


def _any(*conditions: Sql) -> Sql:
    return func.coalesce(or_(*conditions), false())
