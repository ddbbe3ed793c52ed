"""Margins: what is added to later bounds after a call's usage has passed its own."""

from typing import NamedTuple

from sqlalchemy import ClauseElement, ColumnElement, Connection, Dialect, case, func, select, true

from plangate.core import clock
from plangate.db.sql import Lock, acquire, greatest, integer_parameter, upsert
from plangate.db.tables import margin, profile, reservation
from plangate.ledger.accounts import Sql, constant_rows

# One reply must not stop the fleet, so what it overran beyond this falls on its own Host.
MAX_PROFILE_MARGIN = 64_000
MARGIN_LIFETIME = 7 * clock.DAY
ALL_HOSTS = ""


class Margin(NamedTuple):
    profile_tokens: int = 0
    host_tokens: int = 0

    @classmethod
    def covering(cls, tokens: int) -> "Margin":
        return cls(min(tokens, MAX_PROFILE_MARGIN), max(tokens - MAX_PROFILE_MARGIN, 0))


class MarginUse(NamedTuple):
    """What a call that passed its bound, margins apart, does to them."""

    needed_host_margin: bool
    # Nothing, if they covered the call.
    raise_to: Margin


def is_live(now: Sql | int) -> ColumnElement[bool]:
    return margin.c.needed_at > now - MARGIN_LIFETIME


def is_of_profile() -> ColumnElement[bool]:
    return (margin.c.profile_id == profile.c.id) & (margin.c.model == profile.c.model)


def margin_columns(host_id: Sql, now: Sql) -> list[Sql]:
    """The columns of `Margin`, over `profile`."""
    live = select(margin.c.tokens).where(is_of_profile(), is_live(now))
    return [
        func.coalesce(live.where(margin.c.host_id == owner).scalar_subquery(), 0).label(f"margin_{name}")
        for name, owner in zip(Margin._fields, (ALL_HOSTS, host_id), strict=True)
    ]


def margin_parameters(use: MarginUse | None) -> dict[str, int | None]:
    """What to raise each margin to: 0 if it was needed and is enough, and null if it was not needed."""
    if use is None:
        return {}
    host_tokens = use.raise_to.host_tokens or (0 if use.needed_host_margin else None)
    return {"profile_tokens": use.raise_to.profile_tokens, "host_tokens": host_tokens}


def update_margins(dialect: Dialect, is_ending: ColumnElement[bool]) -> ClauseElement:
    """For the batch that ends a call, whose reservation `is_ending` selects."""
    call, now = reservation.c, integer_parameter("now")
    slot = constant_rows(margin=Margin._fields)
    owner = case((slot.c.margin == "host_tokens", call.host_id), else_=ALL_HOSTS)
    tokens = case({name: integer_parameter(name) for name in Margin._fields}, value=slot.c.margin)
    its_margin = (
        margin.c.profile_id == call.profile_id,
        margin.c.model == call.model,
        margin.c.host_id == owner,
    )
    # Renewed once a minute, or all calls that need the profile's margin would queue on its row.
    stale = select(margin.c.needed_at).where(*its_margin).scalar_subquery() < now - clock.MINUTE
    needed = (
        select(call.profile_id, call.model, owner, tokens, call.id, now)
        .join_from(reservation, slot, true())
        .where(is_ending, (tokens > 0) | ((tokens == 0) & stale))
    )
    insert = upsert(dialect, margin).from_select(list(margin.c), needed.order_by(owner))
    new = insert.excluded
    kept = {
        "tokens": case(
            (is_live(now) | (new.tokens == 0), greatest(margin.c.tokens, new.tokens)), else_=new.tokens
        ),
        "decision_id": case((new.tokens > 0, new.decision_id), else_=margin.c.decision_id),
        "needed_at": now,
    }
    return insert.on_conflict_do_update(margin.primary_key, set_=kept)


def reset_margins(connection: Connection, profile_id: str) -> None:
    # A call that ends locks two of these rows, in an order that a DELETE does not keep.
    acquire(connection, Lock.LIMITS)
    connection.execute(margin.delete().where(margin.c.profile_id == profile_id))
