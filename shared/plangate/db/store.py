"""What `Database` needs from PostgreSQL or SQLite."""

from collections.abc import Sequence
from contextlib import AbstractContextManager
from enum import Enum
from typing import Any, Protocol

from sqlalchemy import Dialect, Engine

from plangate.db.batch import Sending

# Few enough for a small server, since no connection is held during a provider call.
# Every transaction is ended by whoever began it, so the pool need not roll back.
POOL_OPTIONS = {"pool_size": 10, "max_overflow": 0, "pool_use_lifo": True, "pool_reset_on_return": None}


class Fault(Enum):
    UNREACHABLE = "The database cannot be reached."
    CONNECTION_LOST = "The connection to the database was lost."
    TOO_SLOW = "The database did not answer in time."
    NO_SCHEMA = "The database lacks Plangate's current tables. Run `plangate migrate`."
    REFUSED = "The database could not carry out the request."


class Store(Protocol):
    engine: Engine
    batch_dialect: Dialect
    driver_error: type[Exception]
    begin_read: str
    begin_write: str

    def writer_turn(self) -> AbstractContextManager[object]:
        """Held around every transaction that writes."""

    def send(self, sending: Sending) -> Sequence[tuple[Any, ...]]:
        """Run the batch, all or nothing, and return its last statement's rows."""

    def close(self) -> None:
        """Close idle connections. New ones are opened on demand."""

    def diagnose(self, error: BaseException) -> Fault | None:
        """None if the statement was at fault and not the database."""
