"""Failed password guesses, counted for each name and source, whether or not the name is a user's.

Check before hashing, to spare the work, and again inside `changing_access`, before telling the result.
Parallel guesses then take turns, and those past the limit get one answer whether they were right or wrong.
"""

import hmac
import math
from dataclasses import dataclass
from ipaddress import IPv6Address, ip_address, ip_network
from typing import Any

from sqlalchemy import ColumnElement, Connection, Row, exists, select

from plangate.access.passwords import FAILURE_RETENTION
from plangate.activity.audit import Action
from plangate.core import clock
from plangate.core.errors import Code, PlangateError
from plangate.db.sql import upsert
from plangate.db.tables import audit_event
from plangate.db.tables import sign_in_throttle as counts

# All the addresses from which the user has never signed in, taken together.
UNFAMILIAR = "unfamiliar"
_MAX_FAILURES = 10
_MAX_UNFAMILIAR_FAILURES = 50
_WAITS_MINUTES = (1, 2, 4, 8, 15)


def browser_mark_for(password_hash: str) -> str:
    """Shows that a browser has signed in with the present password. Nobody can make one without the salt."""
    return hmac.new(password_hash.encode(), b"browser", "sha256").hexdigest()


def sources_of(
    connection: Connection, user: Row[*tuple[Any, ...]] | None, source_ip: str | None, mark: str | None
) -> tuple[str, ...]:
    """`user` is the row of the name that was typed, or None."""
    sent = (mark or "").encode(errors="replace")
    # Behind a proxy, only the mark tells a user from a stranger.
    if user and hmac.compare_digest(sent, browser_mark_for(user.password_hash).encode()):
        return ("marked browser",)
    event = audit_event.c
    signed_in_here = exists().where(
        event.target_id == (user.id if user else ""),
        event.action == Action.SIGNED_IN,
        event.source_ip == source_ip,
    )
    network = _network(source_ip)
    return (network,) if connection.scalar(select(signed_in_here)) else (network, UNFAMILIAR)


def _network(source_ip: str | None) -> str:
    try:
        address = ip_address(source_ip or "")
    except ValueError:
        return "unknown"
    if isinstance(address, IPv6Address):
        # One subscriber has a whole /64 to choose from.
        return str(address.ipv4_mapped or ip_network((address.packed, 64), strict=False))
    return str(address)


@dataclass(frozen=True)
class Throttle:
    name_hash: str
    sources: tuple[str, ...]

    def check(self, connection: Connection) -> None:
        opens_at = max(_opens_at(source, *count) for source, count in self._counts(connection).items())
        seconds = math.ceil((opens_at - clock.now()) / clock.SECOND)
        if seconds > 0:
            message = f"Too many wrong passwords in a row. Try again in {seconds} seconds."
            raise PlangateError(Code.TOO_MANY_SIGN_INS, message, retry_after_seconds=seconds)

    def count_failure(self, connection: Connection) -> bool:
        """Returns whether this failure is the one that reached a limit."""
        reached = False
        for source, (failures, _) in self._counts(connection).items():
            count = {"failures": failures + 1, "last_failed_at": clock.now()}
            row = upsert(connection.dialect, counts).values(name_hash=self.name_hash, source=source, **count)
            connection.execute(row.on_conflict_do_update(index_elements=counts.primary_key, set_=count))
            reached |= failures + 1 == _limit(source)
        return reached

    def forget_failures(self, connection: Connection) -> None:
        connection.execute(counts.delete().where(self._own_rows))

    @property
    def _own_rows(self) -> ColumnElement[bool]:
        return (counts.c.name_hash == self.name_hash) & counts.c.source.in_(self.sources)

    def _counts(self, connection: Connection) -> dict[str, tuple[int, int]]:
        recent = counts.c.last_failed_at >= clock.now() - FAILURE_RETENTION
        rows = connection.execute(select(counts).where(self._own_rows, recent))
        return dict.fromkeys(self.sources, (0, 0)) | {r.source: (r.failures, r.last_failed_at) for r in rows}


def _limit(source: str) -> int:
    return _MAX_UNFAMILIAR_FAILURES if source == UNFAMILIAR else _MAX_FAILURES


def _opens_at(source: str, failures: int, last_failed_at: int) -> int:
    excess = failures - _limit(source)
    if excess < 0:
        return 0
    return last_failed_at + _WAITS_MINUTES[min(excess, len(_WAITS_MINUTES) - 1)] * clock.MINUTE
