"""Days and months in the installation's time zone, computed from the clock. Nothing resets a budget."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta, tzinfo
from functools import cache, lru_cache
from typing import Annotated, Literal, NamedTuple
from weakref import WeakKeyDictionary
from zoneinfo import ZoneInfo, available_timezones

from pydantic import AfterValidator, Field, WrapValidator
from sqlalchemy import Connection, select

from plangate.core import clock
from plangate.core.models import Moment
from plangate.db.batch import BatchBuilder, Row, ServerClock
from plangate.db.database import Database
from plangate.db.sql import text_parameter
from plangate.db.tables import settings

Period = Literal["day", "month"]
PERIODS: tuple[Period, ...] = ("day", "month")

# These sort after all dates. A task's only counter spans every period.
HOUR_PERIOD, TASK_PERIOD = "hour", "task"


class _WallTime(int):
    """A date or time that named no zone, read as if in UTC."""


def _mark_wall_time(typed: object, parse: Callable[[object], int]) -> int:
    has_zone = re.search(r"[Zz+ -]", str(typed).strip()[11:])
    return parse(typed) if has_zone else _WallTime(parse(typed))


# With no offset it is in the installation's zone, so pass it through `Calendar.instant`.
LocalMoment = Annotated[Moment, WrapValidator(_mark_wall_time)]


class Change(NamedTuple):
    at: int
    zone: str


@dataclass(frozen=True)
class Calendar:
    """The time zones that the installation has had. It begins in UTC.

    A budget's period that is under way at a change goes on until the new zone's next boundary.
    A report puts each call under the date on which it was made, and its dates never go back.
    """

    changes: tuple[Change, ...] = ()

    @staticmethod
    @lru_cache(maxsize=8)
    def parse(text: str) -> "Calendar":
        return Calendar(tuple(Change(int(at), zone) for at, zone in map(str.split, text.splitlines())))

    def __str__(self) -> str:
        return "\n".join(f"{at} {zone}" for at, zone in self.changes)

    @property
    def zone(self) -> str:
        return self.changes[-1].zone if self.changes else "UTC"

    def zone_at(self, at: int) -> str:
        return self._as_of(at).zone

    def changed_to(self, zone: str, at: int) -> "Calendar":
        if zone == self.zone:
            return self
        return Calendar((*self.changes, Change(max([at, *(change.at for change in self.changes)]), zone)))

    # For budgets.

    def keys_at(self, at: int) -> dict[str, str]:
        """The counters' keys, such as {"day": "2027-01-31", "month": "2027-01"}."""
        return {period: self._period_at(period, at)[0] for period in PERIODS}

    def start_of(self, period: Period, at: int) -> int:
        return self._period_at(period, at)[1]

    def end_of(self, period: Period, at: int) -> int:
        end = _boundary_after(period, at, self.zone_at(at))
        for change in self.changes:
            if at < change.at < end:
                end = _boundary_after(period, change.at, change.zone)
        return end

    def _period_at(self, period: Period, at: int) -> tuple[str, int]:
        """Its key and its start."""
        changes = list(self._as_of(at).changes)
        while True:
            zone = changes[-1].zone if changes else "UTC"
            first = _first_date(period, _date_in(zone, at))
            start = _midnight(first, zone)
            if not changes or start > changes[-1].at:
                break
            at = changes.pop().at
        # A move to the west brings a date round again, so each zone has keys of its own.
        suffix = f"~{len(changes)}" if changes else ""
        return first.isoformat()[: 10 if period == "day" else 7] + suffix, start

    # For reports. A date is a number: the time of its midnight in UTC.

    def date_at(self, at: int) -> int:
        changes = self._as_of(at).changes
        zones = ["UTC", *(change.zone for change in changes)]
        last_moments = [*(change.at - 1 for change in changes), at]
        return _midnight(max(map(_date_in, zones, last_moments)), "UTC")

    def start_of_date(self, date: int) -> int:
        """The first moment that has this date or a later one."""
        wanted = _date_in("UTC", date)
        start = _midnight(wanted, "UTC")
        for change in self.changes:
            if start < change.at:
                break
            start = max(change.at, _midnight(wanted, change.zone))
        return start

    def first_whole_date(self, since: int) -> int:
        return self.date_at(since - 1) + clock.DAY

    def instant(self, moment: int) -> int:
        if not isinstance(moment, _WallTime):
            return moment
        midnight = self.start_of_date(moment - moment % clock.DAY)
        if moment % clock.DAY == 0:
            return midnight
        return clock.from_datetime(clock.to_datetime(moment).replace(tzinfo=_rules(self.zone_at(midnight))))

    def _as_of(self, at: int) -> "Calendar":
        return Calendar(tuple(change for change in self.changes if change.at <= at))


# Its periods also serve for arithmetic on dates.
UTC_CALENDAR = Calendar()


def iso_date(date: int) -> str:
    return clock.to_iso(date)[:10]


def hour_key(at: int) -> str:
    """Hours are those of UTC, so that none is skipped, repeated or changed by a zone."""
    return f"{HOUR_PERIOD} {clock.to_iso(at)[:13]}"


def read_calendar(connection: Connection) -> Calendar:
    return Calendar.parse(connection.execute(select(settings.c.calendar)).scalar_one())


_last_seen: WeakKeyDictionary[Database, Calendar] = WeakKeyDictionary()
calendar_is_current = settings.c.calendar == text_parameter("calendar")


def run_dated(
    db: Database,
    batch: BatchBuilder,
    parameters: Mapping[str, object],
    at: int,
    server_clock: ServerClock | None = None,
) -> list[Row]:
    """Runs a batch with the periods of `at`, without a round trip to read the calendar first.

    The batch returns the stored `calendar`, and writes under those periods only if `calendar_is_current`.
    """
    while True:
        calendar = _last_seen.get(db, UTC_CALENDAR)
        date = calendar.date_at(at)
        dated = {"calendar": str(calendar), "hour": hour_key(at), "date": date, "iso_date": iso_date(date)}
        rows = db.run(batch, {**parameters, **dated, **calendar.keys_at(at)}, server_clock=server_clock)
        if not rows or rows[0].calendar == dated["calendar"]:
            return rows
        _last_seen[db] = Calendar.parse(rows[0].calendar)


def _known_zone(name: str) -> str:
    if zone := _zones().get("_".join(name.casefold().split())):
        return zone
    raise ValueError("must be an IANA time zone, such as Asia/Kolkata, Europe/Berlin or UTC")


TimeZone = Annotated[str, Field(max_length=100, examples=["Asia/Kolkata"]), AfterValidator(_known_zone)]


@cache
def _zones() -> dict[str, str]:
    # These are files in some systems' folder of zones, and mean another thing on each.
    names = (available_timezones() | {"UTC"}) - {"localtime", "posixrules", "Factory"}
    return {name.casefold(): name for name in names}


def _rules(zone: str) -> tzinfo:
    return UTC if zone == "UTC" else ZoneInfo(zone)


def _date_in(zone: str, at: int) -> date:
    return clock.to_datetime(at).astimezone(_rules(zone)).date()


def _midnight(day: date, zone: str) -> int:
    """Where the clocks skip midnight, the moment when they do. Where they repeat it, the first."""
    return clock.from_datetime(datetime.combine(day, time(), _rules(zone)))


def _first_date(period: Period, day: date) -> date:
    return day if period == "day" else day.replace(day=1)


def _boundary_after(period: Period, at: int, zone: str) -> int:
    first = _first_date(period, _date_in(zone, at))
    return _midnight(_first_date(period, first + timedelta(days=1 if period == "day" else 31)), zone)
