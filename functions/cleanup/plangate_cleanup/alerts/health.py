"""A profile that keeps failing, usage above the bound, and busy Hosts that fall silent."""

from collections.abc import Iterator

from sqlalchemy import Connection, case, exists, func, select, true

from plangate.activity.alerts import Kind
from plangate.core import clock
from plangate.core.ids import first_id
from plangate.db import tables
from plangate.db.records import name_of
from plangate.db.tables import alert, host, margin, named_model, profile, profile_settings, reservation
from plangate.ledger.margins import ALL_HOSTS, is_live
from plangate.ledger.money import in_dollars
from plangate.ledger.periods import read_calendar
from plangate.ledger.states import OWN_FAILURES, State
from plangate_cleanup.alerts.findings import Finding, was_raised

FAILURES_IN_A_ROW = 5
BUSY_CALLS_AN_HOUR = 10


_call = reservation.c


def find_failing_profiles(connection: Connection, now: int) -> Iterator[Finding]:
    """The active one, and those that a model's name leads to."""
    is_active = profile.c.id == profile_settings.c.active_profile_id
    activated_at = case((is_active, profile_settings.c.activated_at))
    in_use = (
        select(profile.c.id, profile.c.name, is_active, activated_at)
        .join_from(profile, profile_settings, true())
        .where(is_active | profile.c.id.in_(select(named_model.c.profile_id)))
    )
    was_sent = _call.state != State.OPEN, func.coalesce(_call.error_code, "").not_in(OWN_FAILURES)
    newest = select(_call.error_code).where(*was_sent).order_by(_call.id.desc()).limit(FAILURES_IN_A_ROW)
    for profile_id, name, active, since in connection.execute(in_use).all():
        recent = _call.id >= first_id("dec", max(now - clock.HOUR, since or 0))
        codes = connection.scalars(newest.where(recent, _call.profile_id == profile_id)).all()
        if len(codes) < FAILURES_IN_A_ROW or None in codes:
            continue
        earlier = select(alert).filter_by(subject_id=profile_id, kind=Kind.PROFILE_FAILING)
        last = connection.execute(earlier.order_by(alert.c.id.desc()).limit(1)).first()
        if last is None or _is_due_again(connection, profile_id, last.created_at, now):
            which, causes = "active profile" if active else "profile", ", ".join(sorted(set(codes)))
            message = f"The last {len(codes)} calls through the {which} “{name}” failed ({causes})."
            # Named after the alert before it, so that two runs that find it at once record one.
            yield Finding(Kind.PROFILE_FAILING, "profile", profile_id, last.id if last else "", message)


def _is_due_again(connection: Connection, profile_id: str, raised_at: int, now: int) -> bool:
    """One outage is told once a day, and a provider that comes and goes once an hour."""
    if not clock.HOUR <= now - raised_at < clock.DAY:
        return now - raised_at >= clock.DAY
    succeeded = _call.profile_id == profile_id, _call.state != State.OPEN, _call.error_code.is_(None)
    return bool(connection.scalar(select(exists().where(_call.id >= first_id("dec", raised_at), *succeeded))))


def find_overruns(connection: Connection, now: int) -> Iterator[Finding]:
    """The latest of each profile, since its margin covers those before."""
    figures = _call["total_tokens", "bound_tokens", "cost_nano", "bound_nano"]
    overruns = select(margin, *figures, name_of(profile, margin.c.profile_id).label("profile"))
    unraised = overruns.add_columns(name_of(host, _call.host_id).label("host")).where(
        _call.id == margin.c.decision_id,
        margin.c.host_id == ALL_HOSTS,
        is_live(now),
        ~was_raised(Kind.OVERRUN, margin.c.profile_id, margin.c.decision_id),
    )
    hosts_margins = select(margin.c.tokens).where(margin.c.host_id != ALL_HOSTS)
    for row in connection.execute(unraised).all():
        more = connection.scalar(hosts_margins.filter_by(decision_id=row.decision_id))
        excess = f"used {row.total_tokens:,} tokens, with a bound of {row.bound_tokens:,}"
        if row.total_tokens <= row.bound_tokens:
            excess = f"cost {in_dollars(row.cost_nano)}, with a bound of {in_dollars(row.bound_nano or 0)}"
        message = (
            f"A call by Host “{row.host}” through the profile “{row.profile}” {excess}. "
            f"Its calls now reserve a margin of {row.tokens:,} tokens"
            + (f", and that Host's {more:,} more." if more else ".")
        )
        yield Finding(Kind.OVERRUN, "profile", row.profile_id, row.decision_id, message)


def find_silent_hosts(connection: Connection, now: int) -> Iterator[Finding]:
    settings = connection.execute(select(*tables.settings.c["silent_host_minutes", "paused"])).one()
    if settings.silent_host_minutes is None or settings.paused:
        return
    cutoff, seen = now - settings.silent_host_minutes * clock.MINUTE, host.c.last_seen_at
    calendar = read_calendar(connection)
    midnight = calendar.start_of("day", cutoff)
    day = case(
        (seen >= midnight, calendar.keys_at(cutoff)["day"]),
        else_=calendar.keys_at(midnight - 1)["day"],
    )
    last_hour = select(func.count()).where(_call.host_id == host.c.id, _call.created_at > seen - clock.HOUR)
    silent = select(host.c.id, host.c.name, seen, day).where(
        host.c.enabled,
        seen.between(cutoff - clock.DAY, cutoff),
        ~was_raised(Kind.HOST_SILENT, host.c.id, day),
        last_hour.scalar_subquery() >= BUSY_CALLS_AN_HOUR,
    )
    for host_id, name, last_seen_at, occasion in connection.execute(silent):
        since = clock.to_iso(last_seen_at - last_seen_at % clock.SECOND)
        message = f"Host “{name}” was busy, and has made no call since {since}."
        yield Finding(Kind.HOST_SILENT, "host", host_id, occasion, message)
