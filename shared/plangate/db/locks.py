"""Named locks that last until their transaction ends. SQLite needs none, since it has one writer."""

from collections.abc import Iterator
from enum import IntEnum
from typing import Any

from sqlalchemy import ColumnElement, Connection, Dialect, Select, func, select

_NAMESPACE = int.from_bytes(b"plan")


class Lock(IntEnum):
    MIGRATIONS = 1
    # Shared by whatever moves tokens; exclusive for a change of limit, period or group.
    LIMITS = 2
    CLEANUP = 3
    # For a change to users, sessions or API tokens.
    ACCESS = 10
    # Work on many Hosts at once, deleting a group included: it locks their rows in no fixed order.
    BULK = 11


def locking(
    dialect: Dialect, lock: Lock, *, shared: bool = False, then_key: ColumnElement[int] | None = None
) -> Iterator[Select[Any]]:
    """A statement of its own, because a statement reads from a snapshot taken before it waited.

    `then_key` is a 32-bit number to lock next, exclusively. Such keys never meet the named locks.
    """
    if dialect.name == "postgresql":
        take = func.pg_advisory_xact_lock_shared if shared else func.pg_advisory_xact_lock
        keyed = [] if then_key is None else [func.pg_advisory_xact_lock(then_key + (_NAMESPACE << 32))]
        yield select(take(_NAMESPACE, lock.value), *keyed)


def acquire(connection: Connection, lock: Lock, *, shared: bool = False) -> None:
    for statement in locking(connection.dialect, lock, shared=shared):
        connection.execute(statement)
