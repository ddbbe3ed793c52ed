"""Holding a call's bound against all of its accounts, or against none."""

from collections.abc import Iterator
from dataclasses import dataclass

from sqlalchemy import (
    BigInteger,
    Boolean,
    ClauseElement,
    Dialect,
    Table,
    and_,
    bindparam,
    case,
    exists,
    false,
    func,
    literal,
    null,
    or_,
    select,
    true,
)

from plangate.core.ids import new_id, time_of
from plangate.db.batch import ServerClock, When
from plangate.db.database import Database, DatabaseUnavailableError
from plangate.db.sql import Rows, greatest, integer_parameter, text_parameter, upsert
from plangate.db.sqlite import SqliteStore
from plangate.db.store import Fault
from plangate.db.tables import (
    brake,
    conversation,
    counter,
    host,
    host_group,
    idempotency_claim,
    reservation,
    settings,
)
from plangate.db.tables.columns import only_row
from plangate.ledger.accounts import (
    MONEY,
    TOKENS,
    UNITS,
    Account,
    Scope,
    Sql,
    Unit,
    accounts_of_call,
    constant_rows,
    counter_keys,
    counts_toward_brake,
    host_lock_key,
    host_with_settings,
    lock_host,
    over_holds_of,
    period_key,
)
from plangate.ledger.balance import amounts, headroom
from plangate.ledger.periods import calendar_is_current, run_dated
from plangate.ledger.refusals import BRAKE_INTERVAL, explain_refusal
from plangate.ledger.states import State

BRAKE_AFTER_KEPT_HOLDS = 3


@dataclass(frozen=True, slots=True)
class Claim:
    """An idempotency key, which at most one billable reservation may hold."""

    key_hash: str
    # Sealed with the content key.
    request_digest: str
    content_key_id: str
    # The key is taken over from whichever call holds it.
    supersedes: bool = False
    # Or only from the reservation of this id.
    replaces: str | None = None
    # When cleanup may delete it, if that is sooner than other claims.
    expires_at: int | None = None


@dataclass(frozen=True, slots=True)
class Reservation:
    # From `new_id("dec")`. The time in it fixes the periods that the call is charged to.
    id: str
    host_id: str
    bound_tokens: int
    deadline_at: int
    route: str
    profile_id: str
    provider_type: str
    model: str
    requested_model: str | None = None
    task_id: str | None = None
    source_ip: str | None = None
    claim: Claim | None = None
    # The fingerprint of a conversation that starts `task_id` with this call.
    conversation: str | None = None
    # When the profile was last activated or edited. Failures from before then no longer brake the Host.
    profile_changed_at: int = 0
    # The request's fields that the provider was not sent, joined by commas.
    dropped_fields: str | None = None
    # The most that the call can cost. None if the profile has no price.
    bound_nano: int | None = None


def reserve(db: Database, wanted: Reservation, server_clock: ServerClock | None = None) -> None:
    """Returns once the hold is durable. A refusal raises, and leaves no hold.

    With `server_clock`, a hold that we have stopped waiting for is never made.
    """
    now = time_of(wanted.id)
    parameters = {name: getattr(wanted, name) for name in wanted.__slots__}
    parameters |= {name: getattr(wanted.claim, name, None) for name in Claim.__slots__}
    parameters |= {"now": now, "host_lock_key": host_lock_key(wanted.host_id)}
    # Few calls are refused, so the figures for a refusal are read only on a second try.
    for explains in (False, True):
        rows = run_dated(db, reserve_batch, parameters | {"explains": explains}, now, server_clock)
        if rows and rows[0].held:
            return
    raise explain_refusal(rows, {TOKENS: wanted.bound_tokens, MONEY: wanted.bound_nano}, wanted.task_id, now)


def release_claim(db: Database, host_id: str, key_hash: str) -> None:
    """Frees a key without a call. The call that held it goes on, and its reply is not kept."""
    db.run(_release_batch, {"host_id": host_id, "key_hash": key_hash})


def check_writable(db: Database) -> None:
    """A full or read-only database still answers reads, so this writes a reservation and takes it back."""
    if isinstance(db.store, SqliteStore) and not db.store.has_room():
        raise DatabaseUnavailableError(Fault.FULL)
    db.run(_probe_batch, {"id": new_id("dec")})


_id, _host_id, _task_id = text_parameter("id"), text_parameter("host_id"), text_parameter("task_id")
_now, _profile_id = integer_parameter("now"), text_parameter("profile_id")
_keys = {period: text_parameter(period) for period in ("day", "month", "hour")}
_attempt_id, _key_hash = text_parameter("attempt_id"), text_parameter("key_hash")

_accounts = accounts_of_call(_host_id, _task_id)
_is_its_host = host.c.id == _host_id
_held = exists().where(reservation.c.id == _id)
# If an earlier send committed and only its acknowledgement was lost, this one must move nothing.
_inserted_now = _held.where(reservation.c.attempt_id == _attempt_id)

# A row for each of the call's accounts.
_slot = constant_rows(rank=range(len(_accounts)), scope=_accounts)
_account = Account._make(
    case(dict(zip(_accounts, values, strict=True)), value=_slot.c.scope)
    for values in zip(*_accounts.values(), strict=True)
)
_is_its_counter = and_(
    counter.c.period == period_key(_account.period, _keys), counter.c.account == _account.name
)
_host_in_group = host_with_settings.outerjoin(host_group, host_group.c.id == host.c.group_id)
_is_its_brake = and_(brake.c.host_id == _host_id, brake.c.profile_id == _profile_id)


def reserve_batch(dialect: Dialect) -> Iterator[ClauseElement | When]:
    yield from lock_host(dialect)
    yield (
        host.update()
        .where(_is_its_host)
        .values(last_seen_at=_now, last_seen_from=text_parameter("source_ip"))
    )
    yield _lift_brake_if_profile_changed(dialect)
    yield _lock_shared_counters(dialect)
    yield _insert_if_admitted(dialect)
    yield _hold(dialect)
    yield When("key_hash", _claim_key(dialect))
    yield When("conversation", _start_conversation(dialect))
    yield select(_held.label("held"), settings.c.calendar).where(only_row(settings))
    yield When("explains", _verdict())


def _lift_brake_if_profile_changed(dialect: Dialect) -> ClauseElement:
    changed_at = integer_parameter("profile_changed_at")
    first = select(host.c.id, _profile_id, changed_at).where(_is_its_host)
    insert = upsert(dialect, brake).from_select(["host_id", "profile_id", "lifted_at"], first)
    lifted = {"kept_in_a_row": 0, "lifted_at": changed_at}
    return insert.on_conflict_do_update(brake.primary_key, set_=lifted, where=brake.c.lifted_at < changed_at)


def _counters(*scopes: Scope) -> Rows:
    names = {scope: _accounts[scope].name for scope in scopes}
    return counter_keys(names, _keys, host_with_settings).where(_is_its_host, calendar_is_current)


def _lock_shared_counters(dialect: Dialect) -> ClauseElement:
    # An update that matches nothing still locks the row, without writing a new version of it.
    return (
        upsert(dialect, counter)
        .from_select(["period", "account", "updated_at"], _counters("group", "fleet").add_columns(_now))
        .on_conflict_do_update(counter.primary_key, set_={"updated_at": _now}, where=false())
    )


def _insert_if_admitted(dialect: Dialect) -> ClauseElement:
    texts = "id attempt_id task_id route profile_id provider_type model requested_model dropped_fields"
    row: dict[str, Sql] = {
        **{name: text_parameter(name) for name in (*texts.split(), *_keys)},
        **{name: integer_parameter(name) for name in ("bound_tokens", "bound_nano", "deadline_at", "date")},
        "state": literal(State.OPEN.value),
        "host_id": host.c.id,
        "group_id": host.c.group_id,
        "created_at": _now,
    }
    short = select(_slot.c.rank).where(_account.name.is_not(None), or_(*map(_lacks_room, UNITS)))
    admitted = (
        select(*row.values())
        .select_from(_host_in_group)
        .where(
            _is_its_host, calendar_is_current, ~short.correlate_except(_slot).exists(), _obstacle().is_(None)
        )
    )
    return upsert(dialect, reservation).from_select(list(row), admitted).on_conflict_do_nothing()


def _lacks_room(unit: Unit) -> Sql:
    """A call with no price never has room under a money limit, and one that is free always has."""
    limit, bound = _account.limit(unit), integer_parameter(unit.bound)
    # A subquery and not a join, for which PostgreSQL may plan to read every counter.
    left = select(headroom(_account, unit) - counter.c["reserved" + unit.suffix]).where(_is_its_counter)
    room = func.coalesce(left.correlate_except(counter).scalar_subquery(), limit)
    return limit.is_not(None) & (bound.is_(None) | (greatest(room, 0) < bound))


def _obstacle() -> Sql:
    """What stops the Host, other than a budget; null if nothing does. Reads `settings`."""
    hold, claim = reservation.c, idempotency_claim.c
    claimed = exists().where(
        claim.host_id == _host_id,
        claim.key_hash == _key_hash,
        ~bindparam("supersedes", type_=Boolean),
        claim.reservation_id.is_distinct_from(text_parameter("replaces")),
        hold.id == claim.reservation_id,
        hold.state != State.RELEASED.value,
    )
    is_open = hold.state == State.OPEN.value
    running = func.count().filter(is_open, hold.deadline_at >= _now)
    # A hold that is still open past its deadline belongs to a process that died.
    crashed = func.count().filter(
        is_open, hold.deadline_at < _now, hold.deadline_at > brake.c.last_settled_at, counts_toward_brake
    )
    failures = brake.c.kept_in_a_row + over_holds_of(_host_id, crashed).correlate(brake).scalar_subquery()
    failing = select(failures >= BRAKE_AFTER_KEPT_HOLDS).where(_is_its_brake).scalar_subquery()
    return case(
        (claimed.correlate(None), "claimed"),
        (failing & _last_admitted_at().is_not(None), "braked"),
        (
            over_holds_of(_host_id, running).correlate(None).scalar_subquery()
            >= settings.c.max_calls_in_flight,
            "busy",
        ),
    )


def _last_admitted_at() -> Sql:
    """Through this profile, if that was within the brake's interval."""
    call = reservation.c
    recent = call.host_id == _host_id, call.created_at > _now - BRAKE_INTERVAL, call.profile_id == _profile_id
    latest = select(call.created_at).where(*recent).order_by(call.created_at.desc()).limit(1)
    return latest.correlate(None).scalar_subquery()


def _hold(dialect: Dialect) -> ClauseElement:
    bounds = {"reserved" + unit.suffix: func.coalesce(integer_parameter(unit.bound), 0) for unit in UNITS}
    held = _counters(*_accounts).add_columns(_now, *bounds.values()).where(_inserted_now)
    insert = upsert(dialect, counter).from_select(["period", "account", "updated_at", *bounds], held)
    raised = {name: counter.c[name] + bound for name, bound in bounds.items()}
    return insert.on_conflict_do_update(counter.primary_key, set_={**raised, "updated_at": _now})


def _claim_key(dialect: Dialect) -> ClauseElement:
    claim = {name: text_parameter(name) for name in ("key_hash", "request_digest", "content_key_id")}
    fresh: dict[str, Sql] = {"sealed_reply": null(), "budget": null()}
    expires_at = integer_parameter("expires_at")
    return _replace(dialect, idempotency_claim, **claim, **fresh, reservation_id=_id, expires_at=expires_at)


def _start_conversation(dialect: Dialect) -> ClauseElement:
    fingerprint = text_parameter("conversation")
    return _replace(dialect, conversation, fingerprint=fingerprint, task_id=_task_id, started_at=_now)


def _replace(dialect: Dialect, table: Table, **row: Sql) -> ClauseElement:
    """Writes the Host's row, if the call was admitted."""
    admitted = select(_host_id, *row.values()).where(_inserted_now)
    insert = upsert(dialect, table).from_select(["host_id", *row], admitted)
    return insert.on_conflict_do_update(table.primary_key, set_=row)


def _verdict() -> Rows:
    """A row for each account, read under the same locks, so a refusal gives the figures that caused it."""
    return (
        select(
            _held.label("held"),
            _obstacle().label("obstacle"),
            _last_admitted_at().label("last_admitted_at"),
            _slot.c.scope,
            _account.name.label("account"),
            *(headroom(_account, unit).label("headroom" + unit.suffix) for unit in UNITS),
            *amounts(_account),
        )
        .select_from(_host_in_group.join(_slot, true()).outerjoin(counter, _is_its_counter))
        .where(_is_its_host)
        .order_by(_slot.c.rank)
    )


def _release_batch(_dialect: object) -> list[ClauseElement]:
    return [idempotency_claim.delete().filter_by(host_id=_host_id, key_hash=_key_hash)]


def _probe_batch(_dialect: object) -> list[ClauseElement]:
    needed = (each for each in reservation.c if not each.nullable and each.server_default is None)
    row = {each.name: 1 if isinstance(each.type, BigInteger) else "" for each in needed}
    return [
        reservation.insert().values(row | {"id": _id, "state": State.OPEN.value}),
        reservation.delete().where(reservation.c.id == _id),
    ]
