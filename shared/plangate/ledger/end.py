"""Every step of a reservation after its admission. Each is guarded by the state, so it happens once."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from itertools import zip_longest

from sqlalchemy import (
    ClauseElement,
    ColumnElement,
    Dialect,
    Update,
    and_,
    case,
    exists,
    func,
    literal,
    select,
)

from plangate.core import clock
from plangate.core.ids import time_of
from plangate.db.batch import When
from plangate.db.database import Database
from plangate.db.sql import Rows, integer_parameter, json_array, text_parameter, upsert
from plangate.db.tables import brake, carryover, counter, decision, idempotency_claim, reservation, settings
from plangate.db.tables.columns import only_row
from plangate.ledger.accounts import (
    UNITS,
    Sql,
    counters_of_reservations,
    counts_toward_brake,
    host_lock_key,
    is_counter_of,
    lock_host,
)
from plangate.ledger.balance import Amounts, host_balance
from plangate.ledger.margins import MarginUse, margin_parameters, update_margins
from plangate.ledger.periods import calendar_is_current, run_dated
from plangate.ledger.states import CHARGED, HELD, REACHED_FROM, State

# The error code of a hold whose process never reported back.
ABANDONED = "abandoned"

# For a turn's reasoning, and for the state of the prompt cache.
_CARRYOVER_PLACES = range(2)

_FIGURES = (
    *("total_tokens", "input_tokens", "cache_read_tokens", "cache_write_tokens", "output_tokens"),
    *("cost_nano", "saved_nano", "provider_ms", "first_token_ms"),
)


@dataclass(frozen=True, slots=True)
class Outcome:
    """How a call ended: settled, estimated, released or kept."""

    state: State
    total_tokens: int = 0
    input_tokens: int = 0
    cache_read_tokens: int = 0
    cache_write_tokens: int = 0
    output_tokens: int = 0
    error_code: str | None = None
    error_cause: str | None = None
    provider_ms: int | None = None
    first_token_ms: int | None = None
    cost_nano: int = 0
    saved_nano: int = 0
    margin_use: MarginUse | None = None


@dataclass(slots=True)
class SealedContent:
    """What is written with an outcome, to save a round trip and a commit."""

    content_key_id: str | None = None
    history: str | None = None
    reply: str | None = None
    # What the step leaves for its Host's next, by key.
    carryover: Mapping[str, str] = field(default_factory=dict)


def record_outcome(
    db: Database,
    reservation_id: str,
    host_id: str,
    outcome: Outcome,
    content: SealedContent,
    now: int,
    with_balance: bool = True,
) -> Amounts | None:
    """Returns the Host's balance at `now`, if that is wanted and the Host has not been deleted."""
    parameters = {name: getattr(part, name) for part in (outcome, content) for name in part.__slots__}
    parameters |= _ending(reservation_id, host_id, outcome.state, now) | margin_parameters(outcome.margin_use)
    parameters |= {"created_at": time_of(reservation_id), "with_balance": with_balance}
    for place, (key, record) in zip_longest(
        _CARRYOVER_PLACES, content.carryover.items(), fillvalue=(None, None)
    ):
        parameters |= {f"key_{place}": key, f"record_{place}": record}
    rows = run_dated(db, outcome_batch, parameters, now)
    return Amounts._make(rows[0]) if rows else None


def expire(db: Database, reservation_id: str, host_id: str) -> bool:
    """End a hold as unconfirmed. Returns whether this call did so."""
    parameters = _ending(reservation_id, host_id, State.EXPIRED, clock.now()) | {
        unit.charge: 0 for unit in UNITS
    }
    return bool(db.run(_expiry_batch, parameters))


def _ending(reservation_id: str, host_id: str, state: State, now: int) -> dict[str, object]:
    ids = {"id": reservation_id, "host_id": host_id, "host_lock_key": host_lock_key(host_id)}
    return ids | {"state": state.value, "now": now, "ended_at": None if state in HELD else now}


def _is_one_of(state: Sql, *states: State) -> ColumnElement[bool]:
    return state.in_([each.value for each in states])


_id, _host_id, _now = text_parameter("id"), text_parameter("host_id"), integer_parameter("now")
_state = text_parameter("state")
_follows = {new.value: _is_one_of(reservation.c.state, *old) for new, old in REACHED_FROM.items()}
_is_ending = and_(reservation.c.id == _id, case(_follows, value=_state))
# By the reservation's id, so a claim that a newer call has taken over is left alone.
_update_claim = idempotency_claim.update().where(idempotency_claim.c.reservation_id == _id)


def outcome_batch(dialect: Dialect) -> Iterator[ClauseElement | When]:
    yield When("history", _store_history(dialect))
    yield from lock_host(dialect)
    yield When("reply", _store_reply())
    yield from (When(f"key_{place}", _store_carryover(dialect, place)) for place in _CARRYOVER_PLACES)
    yield from _move(dialect)
    yield When("margin_use", update_margins(dialect, _is_ending))
    errors = {name: text_parameter(name) for name in ("error_code", "error_cause")}
    yield _set_state(**{name: integer_parameter(name) for name in _FIGURES}, **errors)
    [balance] = host_balance()
    yield When("with_balance", _store_balance(balance))
    yield When("with_balance", balance)


def _expiry_batch(dialect: Dialect) -> Iterator[ClauseElement]:
    yield from lock_host(dialect)
    yield from _move(dialect)
    yield _set_state(error_code=func.coalesce(reservation.c.error_code, ABANDONED)).returning(
        reservation.c.id
    )


def _move(dialect: Dialect) -> Iterator[ClauseElement]:
    """These read the reservation's old state, so they come before `_set_state`."""
    yield _update_brake()
    yield _move_counters(dialect)


def _move_counters(dialect: Dialect) -> ClauseElement:
    """An upsert that always finds its row. Unlike an UPDATE, it locks in our order and only ever by key.

    It reads the reservation's state before it waits for a counter, so it is safe only after `lock_host`.
    """
    held = counters_of_reservations(_is_ending, ~_is_one_of(_state, *HELD))
    exists_already = select(literal(1)).where(is_counter_of(held)).scalar_subquery().is_not(None)
    # The row that is never inserted carries what the reservation has counted for so far.
    counted = {
        name + unit.suffix: case(
            (_is_one_of(held.c.state, *states), func.coalesce(held.c[unit.bound], 0)), else_=0
        )
        for unit in UNITS
        for name, states in (("reserved", HELD), ("unconfirmed", [State.EXPIRED]))
    }
    counted["priced"] = case((held.c.bound_nano.is_(None), 0), else_=integer_parameter("total_tokens"))
    rows = select(held.c.period, held.c.account, _now, *counted.values()).where(exists_already)
    insert = upsert(dialect, counter).from_select(
        ["period", "account", "updated_at", *counted], rows.order_by(held.c.lock_order)
    )
    moves: dict[str, Sql] = {"priced": insert.excluded.priced}
    for unit in UNITS:
        reserved, unconfirmed = (insert.excluded[name + unit.suffix] for name in ("reserved", "unconfirmed"))
        moves["used" + unit.suffix] = integer_parameter(unit.charge)
        moves[reserved.name] = -reserved
        moves[unconfirmed.name] = case((_is_one_of(_state, State.EXPIRED), reserved), else_=-unconfirmed)
    moved = {name: counter.c[name] + move for name, move in moves.items()}
    return insert.on_conflict_do_update(counter.primary_key, set_={**moved, "updated_at": _now})


def _update_brake() -> ClauseElement:
    hold, charged = reservation.c, _is_one_of(_state, *CHARGED)
    crashed = and_(_is_one_of(hold.state, State.OPEN), hold.deadline_at > brake.c.last_settled_at)
    failed = _is_one_of(_state, State.KEPT) | (_is_one_of(_state, State.EXPIRED) & crashed)
    return (
        brake.update()
        .where(brake.c.host_id == _host_id, brake.c.profile_id == hold.profile_id, _is_ending)
        .where(charged | (failed & counts_toward_brake))
        .values(
            kept_in_a_row=case((charged, 0), else_=brake.c.kept_in_a_row + 1),
            last_settled_at=case((charged, _now), else_=brake.c.last_settled_at),
        )
    )


def _set_state(**values: Sql) -> Update:
    return (
        reservation.update()
        .where(_is_ending)
        .values(state=_state, ended_at=integer_parameter("ended_at"), **values)
    )


def _store_history(dialect: Dialect) -> ClauseElement:
    row = {name: text_parameter(name) for name in ("id", "host_id", "content_key_id")}
    entry = upsert(dialect, decision).values(
        **row, sealed_content=text_parameter("history"), created_at=integer_parameter("created_at")
    )
    return entry.on_conflict_do_nothing()


def _store_carryover(dialect: Dialect, place: int) -> ClauseElement:
    record = {
        "created_at": _now,
        "content_key_id": text_parameter("content_key_id"),
        "sealed_content": text_parameter(f"record_{place}"),
    }
    insert = upsert(dialect, carryover).values(
        host_id=_host_id, key_hash=text_parameter(f"key_{place}"), **record
    )
    return insert.on_conflict_do_update(carryover.primary_key, set_=record)


def _store_reply() -> ClauseElement:
    return _update_claim.where(idempotency_claim.c.sealed_reply.is_(None)).values(
        content_key_id=text_parameter("content_key_id"), sealed_reply=text_parameter("reply")
    )


def _store_balance(balance: Rows) -> ClauseElement:
    """A repeat gets the balance that the first reply had."""
    is_current = exists().where(only_row(settings), calendar_is_current)
    amounts = select(json_array(*balance.subquery().c)).scalar_subquery()
    claim = idempotency_claim.c
    awaits_it = claim.sealed_reply.is_not(None) & claim.budget.is_(None)
    return _update_claim.where(awaits_it, is_current).values(budget=amounts)
