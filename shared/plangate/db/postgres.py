"""The production store. It sets no session state, so it works behind RDS Proxy and pgbouncer."""

import math
import re
from collections.abc import Mapping, Sequence
from contextlib import AbstractContextManager, nullcontext, suppress
from functools import partial
from typing import Any, cast

import psycopg
from psycopg import errors
from sqlalchemy import Dialect, create_engine
from sqlalchemy.dialects.postgresql.psycopg import PGDialect_psycopg

from plangate.core.errors import Code, PlangateError
from plangate.db.batch import ServerClock, Statement
from plangate.db.credentials import SecretCredentials, parse_url
from plangate.db.pipeline import BEGIN, Pipeline
from plangate.db.store import POOL_OPTIONS, Fault

# An older pooler loses track of prepared statements. The batch is then sent again without them.
_STATEMENT_LOST = (errors.InvalidSqlStatementName, errors.DuplicatePreparedStatement)
# libpq gives a failed connection no code, only the words of PostgreSQL, pgbouncer or RDS Proxy.
_CONNECT_FAULTS = {
    Fault.SIGN_IN_REFUSED: r"authentication failed|no password supplied|password .* is wrong|no such user"
    r'|no credentials for|role ".*" (does not exist|is not permitted)|pg_hba\.conf',
    Fault.NO_DATABASE: r'database ".*" does not exist|no such database',
    Fault.TOO_MANY_CONNECTIONS: r"too many (clients|connections)|connection slots|no more connections",
    Fault.UNTRUSTED: r"certificate|does not support SSL",
}


class _NoAnswerError(psycopg.OperationalError):
    pass


class _ConnectError(psycopg.OperationalError):
    def __init__(self, cause: psycopg.OperationalError) -> None:
        super().__init__()
        said = (fault for fault, words in _CONNECT_FAULTS.items() if re.search(words, str(cause)))
        # A server that asked for the password was reached, whatever language it answers in.
        reached = cause.pgconn is not None and cause.pgconn.used_password
        self.fault = next(said, Fault.TURNED_AWAY if reached else Fault.UNREACHABLE)


class _BoundedConnection(psycopg.Connection[Any]):
    """Gives up on a server that does not answer. A server-side timeout would need SET, which pins a proxy."""

    timeout_seconds: float
    batch_pipeline: Pipeline

    def wait(self, gen: Any, interval: float = 0.1, timeout: float | None = None) -> Any:
        try:
            return super().wait(gen, interval, timeout or self.timeout_seconds)
        except errors._WaitTimeout:
            # Otherwise a statement that waits for a lock would keep its server process busy.
            with suppress(psycopg.Error):
                self.cancel_safe(timeout=1)
            self.close()
            raise _NoAnswerError from None


class PostgresStore:
    driver_error: type[Exception] = psycopg.Error
    batch_dialect: Dialect = PGDialect_psycopg(paramstyle="numeric_dollar")  # type: ignore[no-untyped-call]
    begin_read = "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY"
    begin_write = BEGIN.sql

    def __init__(
        self, url: str, timeout_seconds: float, prepared_statements: bool, secret_arn: str | None
    ) -> None:
        try:
            self._options = parse_url(url)
        except psycopg.ProgrammingError:
            message = "PLANGATE_DATABASE_URL is malformed. Percent-encode special characters in its password."
            raise PlangateError(Code.MISCONFIGURED, message) from None
        self._credentials = SecretCredentials(secret_arn) if secret_arn else None
        self._timeout_seconds = timeout_seconds
        self._prepared_statements = prepared_statements
        self.engine = create_engine(
            "postgresql+psycopg://",
            creator=self._connect,
            isolation_level="AUTOCOMMIT",
            pool_timeout=timeout_seconds,
            hide_parameters=True,
            use_native_hstore=False,
            **POOL_OPTIONS,
        )

    def _connect(self) -> _BoundedConnection:
        options: dict[str, Any] = {
            "application_name": "plangate",
            "client_encoding": "utf8",
            "connect_timeout": math.ceil(min(self._timeout_seconds, 30)),
            **self._options,
        }
        # Only batches are prepared: other queries get better plans when the server sees their values.
        connect = partial(_BoundedConnection.connect, autocommit=True, prepare_threshold=None)
        credentials = self._credentials
        try:
            connection = credentials.connect(connect, options) if credentials else connect(**options)
        except psycopg.OperationalError as error:
            raise _ConnectError(error) from error
        connection.timeout_seconds = self._timeout_seconds
        connection.batch_pipeline = Pipeline(connection)
        return connection

    def write_lock(self) -> AbstractContextManager[object]:
        return nullcontext()

    def send(
        self, batch: list[Statement], parameters: Mapping[str, object], server_clock: ServerClock | None
    ) -> Sequence[tuple[object, ...]]:
        connection = self.engine.pool.connect()
        try:
            rows = cast(_BoundedConnection, connection.dbapi_connection).batch_pipeline.run(
                batch, parameters, server_clock, self._prepared_statements, self._timeout_seconds
            )
        except BaseException as error:
            connection.invalidate()
            if isinstance(error, _STATEMENT_LOST):
                self._prepared_statements = False
            raise
        connection.close()
        return rows

    def close(self) -> None:
        self.engine.dispose()

    def diagnose(self, error: BaseException) -> Fault | None:
        match error:
            case _ConnectError():
                return error.fault
            case errors.DiskFull():
                return Fault.FULL
            case errors.ReadOnlySqlTransaction():
                return Fault.READ_ONLY
            case errors.DivisionByZero():  # The pipeline's way to stop a late commit.
                return Fault.TOO_SLOW
            case _NoAnswerError() | errors.QueryCanceled() | errors.LockNotAvailable():
                return Fault.TOO_SLOW
            case errors.UndefinedTable() | errors.UndefinedColumn():
                return Fault.NO_SCHEMA
            case _ if isinstance(error, _STATEMENT_LOST):
                return Fault.CONNECTION_LOST
            # A migration changed the type of a prepared statement's result.
            case errors.FeatureNotSupported():
                return Fault.CONNECTION_LOST
            # libpq reports a broken connection as an error with no code.
            case psycopg.DatabaseError(sqlstate=None) if type(error) is psycopg.DatabaseError:
                return Fault.CONNECTION_LOST
            case psycopg.OperationalError(sqlstate=state) if state is None or state[:2] in ("08", "57"):
                return Fault.CONNECTION_LOST
            case errors.InsufficientPrivilege():
                return Fault.NO_RIGHTS
            case psycopg.OperationalError():
                return Fault.REFUSED
            case _:
                return None
