"""What `Database` needs from PostgreSQL or SQLite."""

from collections.abc import Mapping, Sequence
from contextlib import AbstractContextManager
from enum import Enum
from typing import Protocol

from sqlalchemy import Dialect, Engine

from plangate.db.batch import ServerClock, Statement

# Few enough for a small server, since no connection is held during a provider call.
# Every transaction is ended by whoever began it, so the pool need not roll back.
POOL_OPTIONS = {"pool_size": 10, "max_overflow": 0, "pool_use_lifo": True, "pool_reset_on_return": None}


class Fault(Enum):
    UNREACHABLE = "The database cannot be reached."
    SIGN_IN_REFUSED = "The database refused Plangate's user name or password."
    NO_DATABASE = "The database server has no database of that name."
    TOO_MANY_CONNECTIONS = "The database has no free connection."
    UNTRUSTED = "The database offers no TLS certificate that can be verified."
    TURNED_AWAY = "The database was reached, and refused the connection. Its log has the cause."
    CONNECTION_LOST = "The connection to the database was lost."
    TOO_SLOW = "The database did not answer in time."
    NO_SCHEMA = "The database lacks Plangate's current tables. Run `plangate migrate`."
    FULL = "The database's disk is full."
    READ_ONLY = "The database is read-only."
    NO_RIGHTS = "Plangate's database user lacks a right that it needs."
    DAMAGED = "The database file is damaged, or is no database. Restore a backup."
    DISK_FAILED = "The database's disk could not be read or written."
    REFUSED = "The database could not carry out the request."


# These say nothing about the statement that was to be sent.
CONNECTION_FAULTS = (
    Fault.UNREACHABLE,
    Fault.SIGN_IN_REFUSED,
    Fault.NO_DATABASE,
    Fault.TOO_MANY_CONNECTIONS,
    Fault.UNTRUSTED,
    Fault.TURNED_AWAY,
    Fault.CONNECTION_LOST,
)


class Store(Protocol):
    engine: Engine
    batch_dialect: Dialect
    driver_error: type[Exception]
    begin_read: str
    begin_write: str

    def write_lock(self) -> AbstractContextManager[object]:
        """Held around every transaction that writes."""

    def send(
        self, batch: list[Statement], parameters: Mapping[str, object], server_clock: ServerClock | None
    ) -> Sequence[tuple[object, ...]]:
        """Run the batch, all or nothing, and return its last statement's rows.

        With `server_clock`, a server refuses to commit after we have stopped waiting.
        """

    def close(self) -> None:
        """Close idle connections. New ones are opened on demand."""

    def diagnose(self, error: BaseException) -> Fault | None:
        """None if the statement was at fault and not the database."""
