"""Admission: hold a call's bound against all of its accounts, or against none."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from sqlalchemy import ClauseElement, Dialect, and_, case, exists, false, func, literal, select, union_all

from plangate import clock
from plangate.db.database import Database
from plangate.db.sql import integer_parameter, text_parameter, upsert
from plangate.ids import time_of
from plangate.ledger import periods
from plangate.ledger.accounts import (
    OWN_SCOPES,
    SCOPES,
    SHARED_SCOPES,
    Account,
    Scope,
    Sql,
    accounts_of_host,
    counter_keys,
    period_key,
    shares_counters,
    taking_turn,
    turn_of,
)
from plangate.ledger.balance import amounts, headroom
from plangate.ledger.refusals import BRAKE_INTERVAL, explain_refusal
from plangate.ledger.states import State
from plangate.tables import conversation, counter, host, host_group, idempotency_claim, reservation, settings
from plangate.tables.columns import only_row

BRAKE_AFTER_KEPT_HOLDS = 3


@dataclass(frozen=True, slots=True)
class Claim:
    """An idempotency key, which at most one billable reservation may hold."""

    key_hash: str
    # Sealed with the content key.
    request_digest: str
    content_key_id: str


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


def reserve(db: Database, wanted: Reservation, expect_shared: bool = True) -> None:
    """Returns once the hold is durable. A refusal raises, and leaves no hold.

    `expect_shared` is a recent reading of `shares_counters`. A wrong one costs time and nothing else.
    """
    now = time_of(wanted.id)
    parameters = {name: getattr(wanted, name) for name in wanted.__slots__} | periods.keys_at(now)
    parameters |= {"now": now, "turn": turn_of(wanted.host_id)}
    if wanted.claim:
        parameters |= {name: getattr(wanted.claim, name) for name in Claim.__slots__}
    variant = wanted.claim is not None, wanted.conversation is not None
    if db.run(_batch, parameters, expect_shared, *variant):
        return
    # Most calls are admitted, so only a second try pays for reading out the reasons.
    rows = db.run(_batch_with_verdict, parameters, *variant)
    if not rows or not rows[0].held:
        raise explain_refusal(rows, wanted.bound_tokens, clock.now())


_id, _host_id, _task_id = text_parameter("id"), text_parameter("host_id"), text_parameter("task_id")
_day, _month = text_parameter("day"), text_parameter("month")
_now, _bound = integer_parameter("now"), integer_parameter("bound_tokens")
_attempt_id = text_parameter("attempt_id")

_accounts = accounts_of_host(_host_id, _task_id)
_allowance = settings.c.unconfirmed_allowance_percent
_is_its_host = host.c.id == _host_id
_host_alone = host.join(settings, only_row(settings))
_host_in_group = _host_alone.outerjoin(host_group, host_group.c.id == host.c.group_id)
# If an earlier send committed and only its acknowledgement was lost, this one must move nothing.
_inserted_now = exists().where(reservation.c.id == _id, reservation.c.attempt_id == _attempt_id)


def _batch(
    dialect: Dialect, shared: bool, claims_key: bool, starts_conversation: bool
) -> Iterator[ClauseElement]:
    yield from taking_turn(dialect)
    yield (
        host.update()
        .where(_is_its_host)
        .values(last_seen_at=_now, last_seen_from=text_parameter("source_ip"))
    )
    if shared:
        yield _lock_shared_counters(dialect)
    yield _insert_if_admitted(dialect, shared, claims_key)
    if claims_key:
        claim = {name: text_parameter(name) for name in Claim.__slots__}
        yield _replace(dialect, idempotency_claim, reservation_id=_id, **claim)
    if starts_conversation:
        fingerprint = text_parameter("conversation")
        yield _replace(dialect, conversation, fingerprint=fingerprint, task_id=_task_id, started_at=_now)
    yield _hold_tokens(dialect, SCOPES if shared else OWN_SCOPES)


def _batch_with_verdict(dialect: Dialect, claims_key: bool, starts_conversation: bool) -> list[ClauseElement]:
    return [*_batch(dialect, True, claims_key, starts_conversation), _verdict(claims_key)]


def _counters(scopes: tuple[Scope, ...]) -> Any:
    names = {scope: _accounts[scope].name for scope in scopes}
    if scopes == OWN_SCOPES:
        return counter_keys(names, _day, _month)
    return counter_keys(names, _day, _month, _host_alone).where(_is_its_host)


def _lock_shared_counters(dialect: Dialect) -> ClauseElement:
    # An update that matches nothing still locks the row, without writing a new version of it.
    return (
        upsert(dialect, counter)
        .from_select(["period", "account", "updated_at"], _counters(SHARED_SCOPES).add_columns(_now))
        .on_conflict_do_update(counter.primary_key, set_={"updated_at": _now}, where=false())
    )


def _insert_if_admitted(dialect: Dialect, shared: bool, claims_key: bool) -> ClauseElement:
    described = ("route", "profile_id", "provider_type", "model", "requested_model")
    row = {
        "id": _id,
        "attempt_id": _attempt_id,
        "state": literal(State.OPEN.value),
        "host_id": host.c.id,
        "group_id": host.c.group_id,
        "task_id": _task_id,
        "day": _day,
        "month": _month,
        "bound_tokens": _bound,
        "created_at": _now,
        "deadline_at": integer_parameter("deadline_at"),
        **{name: text_parameter(name) for name in described},
    }
    fits = [_has_room(_accounts[scope]) for scope in (SCOPES if shared else OWN_SCOPES)]
    admitted = select(*row.values()).where(_is_its_host, *fits, _obstacle(claims_key).is_(None))
    if shared:
        admitted = admitted.select_from(_host_in_group)
    else:
        admitted = admitted.select_from(_host_alone).where(~shares_counters)
    return upsert(dialect, reservation).from_select(list(row), admitted).on_conflict_do_nothing()


def _has_room(account: Account) -> Sql:
    # A subquery and not a join, for which PostgreSQL may plan to read every counter.
    room = select(headroom(account.limit, _allowance) - counter.c.reserved).where(_is_counter_of(account))
    counted = room.correlate_except(counter).scalar_subquery()
    return (
        account.limit.is_(None) | account.name.is_(None) | (func.coalesce(counted, account.limit) >= _bound)
    )


def _is_counter_of(account: Account) -> Sql:
    return and_(
        counter.c.period == period_key(account.period, _day, _month), counter.c.account == account.name
    )


def _hold_tokens(dialect: Dialect, scopes: tuple[Scope, ...]) -> ClauseElement:
    held = _counters(scopes).add_columns(_bound, _now).where(_inserted_now)
    raised = {"reserved": counter.c.reserved + _bound, "updated_at": _now}
    return (
        upsert(dialect, counter)
        .from_select(["period", "account", "reserved", "updated_at"], held)
        .on_conflict_do_update(counter.primary_key, set_=raised)
        .returning(counter.c.account)
    )


def _replace(dialect: Dialect, table: Any, **row: Any) -> ClauseElement:
    admitted = select(_host_id, *row.values()).where(_inserted_now)
    insert = upsert(dialect, table).from_select(["host_id", *row], admitted)
    return insert.on_conflict_do_update(table.primary_key, set_=row)


def _obstacle(claims_key: bool) -> Sql:
    """What stops the Host, other than a budget; null if nothing does. Reads `host` and `settings`."""
    hold = reservation.c
    is_open = hold.state == State.OPEN.value
    running = func.count().filter(is_open, hold.deadline_at >= _now)
    # A hold that is still open past its deadline belongs to a process that died.
    crashed = func.count().filter(is_open, hold.deadline_at < _now, hold.deadline_at > host.c.last_settled_at)
    braked = and_(
        host.c.kept_in_a_row + crashed >= BRAKE_AFTER_KEPT_HOLDS, _last_admitted_at() > _now - BRAKE_INTERVAL
    )
    claimed = [(_key_is_claimed(), "claimed")] if claims_key else []
    obstacle = case(*claimed, (braked, "braked"), (running >= settings.c.max_calls_in_flight, "busy"))
    holds = select(obstacle).where(hold.host_id == _host_id, hold.ended_at.is_(None))
    return holds.correlate(host, settings).scalar_subquery()


def _last_admitted_at() -> Sql:
    latest = select(func.max(reservation.c.created_at)).where(reservation.c.host_id == _host_id)
    return latest.correlate(None).scalar_subquery()


def _key_is_claimed() -> Sql:
    claim = idempotency_claim.c
    return (
        exists()
        .where(
            claim.host_id == _host_id,
            claim.key_hash == text_parameter("key_hash"),
            reservation.c.id == claim.reservation_id,
            reservation.c.state != State.RELEASED.value,
        )
        .correlate(None)
    )


def _verdict(claims_key: bool) -> ClauseElement:
    """A row for each account, read under the same locks, so a refusal gives the figures that caused it."""
    held = exists().where(reservation.c.id == _id)
    obstacle = select(_obstacle(claims_key)).select_from(_host_alone).where(_is_its_host)
    accounts = union_all(
        *(
            select(
                literal(rank).label("rank"),
                literal(scope).label("scope"),
                account.name.label("account"),
                (~_has_room(account)).label("lacks_room"),
                (headroom(account.limit, _allowance) < _bound).label("spent"),
                *amounts(account.limit, account.period, _allowance),
            )
            .select_from(_host_in_group.outerjoin(counter, _is_counter_of(account)))
            .where(_is_its_host)
            for rank, (scope, account) in enumerate(_accounts.items())
        )
    ).subquery()
    return select(
        held.label("held"),
        case((~held, obstacle.scalar_subquery())).label("obstacle"),
        case((~held, _last_admitted_at())).label("last_admitted_at"),
        accounts,
    ).order_by(accounts.c.rank)
