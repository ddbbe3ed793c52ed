"""Transactions and batches, with the database's own failures turned into one error."""

import asyncio
import secrets
import time
from collections.abc import Callable, Hashable, Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager, contextmanager, nullcontext
from pathlib import Path
from typing import ParamSpec, TypeVar

from sqlalchemy import Connection, exc

from plangate.core.config import Config
from plangate.core.errors import Code, PlangateError
from plangate.db.batch import BatchBuilder, Row, ServerClock, compiled
from plangate.db.sqlite import SqliteStore
from plangate.db.store import Fault, Store

_MAX_SENDS = 3
# Fewer than the pool's connections, so that administrators still get one.
_threads = ThreadPoolExecutor(8, "database")

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")


class DatabaseUnavailableError(PlangateError):
    def __init__(self, fault: Fault) -> None:
        super().__init__(Code.DATABASE_UNAVAILABLE, fault.value, retryable=fault is not Fault.NO_SCHEMA)
        self.fault = fault


class Database:
    def __init__(self, config: Config) -> None:
        self.store = _open_store(config)
        self._timeout_seconds = config.database_timeout_seconds
        self._failed_at = 0.0

    async def call(
        self, work: Callable[Arguments, Result], *arguments: Arguments.args, **named: Arguments.kwargs
    ) -> Result:
        """Runs synchronous database code off the event loop."""
        queued_at = time.monotonic()

        def run() -> Result:
            # Behind a frozen database, everything in the queue would wait out a timeout of its own.
            if self._failed_at > queued_at and time.monotonic() - queued_at > self._timeout_seconds:
                raise DatabaseUnavailableError(Fault.TOO_SLOW)
            return work(*arguments, **named)

        return await asyncio.get_running_loop().run_in_executor(_threads, run)

    def close(self) -> None:
        self.store.close()

    def read(self) -> AbstractContextManager[Connection]:
        """A transaction that sees one snapshot."""
        return self._transaction(self.store.begin_read, nullcontext())

    def write(self) -> AbstractContextManager[Connection]:
        """A transaction that commits unless its block raises."""
        return self._transaction(self.store.begin_write, self.store.write_lock())

    def run(
        self,
        build: BatchBuilder,
        parameters: Mapping[str, object],
        *variant: Hashable,
        server_clock: ServerClock | None = None,
    ) -> list[Row]:
        """Send a batch and return its last statement's rows.

        A batch is sent again if the connection is lost, when it may already have committed. So it must be
        safe to repeat; the parameter `attempt_id`, new for each send, lets it tell its own writes apart.
        """
        statements = compiled(build, variant, self.store.batch_dialect)
        batch = [each for each in statements if each.when is None or parameters[each.when]]
        sends = 0
        while True:
            sends += 1
            attempt = {**parameters, "attempt_id": secrets.token_hex(8)}
            try:
                rows = self.store.send(batch, attempt, server_clock)
                return list(map(batch[-1].to_row, rows)) if batch[-1].to_row else []
            except Exception as error:
                fault = self._fault_of(error)
                if fault is None:
                    raise
                if fault is not Fault.CONNECTION_LOST or sends == _MAX_SENDS:
                    self._failed_at = time.monotonic()
                    raise DatabaseUnavailableError(fault) from error
                self.close()  # Whatever cut one connection has probably cut the idle ones too.

    @contextmanager
    def _transaction(self, begin: str, turn: AbstractContextManager[object]) -> Iterator[Connection]:
        with self._faults(), turn, self.store.engine.connect() as connection:
            try:
                connection.exec_driver_sql(begin)
            except exc.DBAPIError as error:
                if not error.connection_invalidated:
                    raise
                # The pooled connection had died while idle. Nothing has run yet, so start on a new one.
                connection.rollback()
                connection.exec_driver_sql(begin)
            yield connection
            connection.commit()

    @contextmanager
    def _faults(self) -> Iterator[None]:
        try:
            yield
        except Exception as error:
            if fault := self._fault_of(error):
                raise DatabaseUnavailableError(fault) from error
            raise

    def _fault_of(self, error: Exception) -> Fault | None:
        if isinstance(error, exc.TimeoutError | TimeoutError):
            return Fault.TOO_SLOW
        if isinstance(error, exc.DBAPIError | self.store.driver_error):
            return self.store.diagnose(getattr(error, "orig", None) or error)
        return None


def _open_store(config: Config) -> Store:
    url, timeout_seconds = config.database_url, config.database_timeout_seconds
    if url is None and config.database_secret_arn:
        url = "postgresql://"
    if url is None:
        return SqliteStore(config.sqlite_path, timeout_seconds)
    if url.startswith("sqlite:///") and url.removeprefix("sqlite:///") not in ("", ":memory:"):
        return SqliteStore(Path(url.removeprefix("sqlite:///")).expanduser(), timeout_seconds)
    if url.startswith(("postgresql://", "postgres://", "postgresql+psycopg://")):
        from plangate.db.postgres import PostgresStore

        return PostgresStore(url, timeout_seconds, config.prepared_statements, config.database_secret_arn)
    message = "PLANGATE_DATABASE_URL must be postgresql://USER:PASSWORD@HOST/DATABASE or sqlite:///PATH."
    raise PlangateError(Code.MISCONFIGURED, message)
