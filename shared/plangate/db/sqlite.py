"""The local store: one file, in write-ahead mode, with durable commits."""

import shutil
import sqlite3
import threading
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing, contextmanager, nullcontext
from pathlib import Path
from typing import cast

from sqlalchemy import URL, Dialect, create_engine
from sqlalchemy.dialects import sqlite
from sqlalchemy.pool import QueuePool

from plangate.db.batch import ServerClock, Statement
from plangate.db.store import POOL_OPTIONS, Fault

_MIN_FREE_BYTES = 256 * 1024


class SqliteStore:
    driver_error: type[Exception] = sqlite3.Error
    batch_dialect: Dialect = sqlite.dialect(paramstyle="named")
    begin_read = "BEGIN"
    begin_write = "BEGIN IMMEDIATE"

    def __init__(self, path: Path, timeout_seconds: float) -> None:
        self.path = path
        self._timeout_seconds = timeout_seconds
        self._writer = threading.Lock()
        self.engine = create_engine(
            URL.create("sqlite", database=str(path)),
            creator=self._connect,
            poolclass=QueuePool,
            pool_timeout=timeout_seconds,
            hide_parameters=True,
            **POOL_OPTIONS,
        )

    def _connect(self) -> sqlite3.Connection:
        connection = sqlite3.connect(
            self.path, timeout=self._timeout_seconds, isolation_level=None, check_same_thread=False
        )
        connection.executescript("PRAGMA foreign_keys = ON; PRAGMA synchronous = FULL")
        return connection

    @contextmanager
    def write_lock(self) -> Iterator[None]:
        # SQLite makes a blocked writer sleep and poll. Threads of one process can queue instead.
        if not self._writer.acquire(timeout=self._timeout_seconds):
            raise TimeoutError
        try:
            yield
        finally:
            self._writer.release()

    def send(
        self, batch: list[Statement], parameters: Mapping[str, object], server_clock: ServerClock | None
    ) -> Sequence[tuple[object, ...]]:
        writes = any(statement.writes for statement in batch)
        lock = self.write_lock() if writes else nullcontext()
        with (
            lock,
            closing(self.engine.raw_connection()) as pooled,
            cast(sqlite3.Connection, pooled.driver_connection) as connection,
        ):
            if writes:
                connection.execute(self.begin_write)
            for statement in batch:
                rows = connection.execute(statement.sql, parameters).fetchall()
        return rows

    def close(self) -> None:
        self.engine.dispose()

    def has_room(self) -> bool:
        """On a full disk, a small write may still fit into the log where a decision does not."""
        return shutil.disk_usage(self.path.parent).free >= _MIN_FREE_BYTES

    def diagnose(self, error: BaseException) -> Fault | None:
        if isinstance(error, sqlite3.IntegrityError | sqlite3.ProgrammingError):
            return None
        match getattr(error, "sqlite_errorcode", 0) & 0xFF:
            case sqlite3.SQLITE_BUSY | sqlite3.SQLITE_LOCKED:
                return Fault.TOO_SLOW
            case sqlite3.SQLITE_ERROR:
                # SQLite has no code of its own for a missing table or column.
                return Fault.NO_SCHEMA if str(error).startswith("no such ") else None
            case sqlite3.SQLITE_CANTOPEN:
                return Fault.UNREACHABLE if self.path.exists() else Fault.NO_SCHEMA
            case sqlite3.SQLITE_FULL:
                return Fault.FULL
            case sqlite3.SQLITE_IOERR:
                return Fault.DISK_FAILED if self.has_room() else Fault.FULL
            case sqlite3.SQLITE_READONLY:
                return Fault.READ_ONLY
            case sqlite3.SQLITE_CORRUPT | sqlite3.SQLITE_NOTADB:
                return Fault.DAMAGED
            case _:
                return Fault.REFUSED
