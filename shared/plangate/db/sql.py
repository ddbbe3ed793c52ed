"""SQL that the two stores spell differently, locks among it, and parameters for batches."""

from collections.abc import Iterator
from enum import IntEnum
from typing import Any

from sqlalchemy import (
    BigInteger,
    ColumnElement,
    Connection,
    Dialect,
    Select,
    Table,
    Text,
    bindparam,
    cast,
    func,
    select,
)
from sqlalchemy.dialects import sqlite
from sqlalchemy.ext.compiler import compiles
from sqlalchemy.sql.compiler import SQLCompiler
from sqlalchemy.sql.functions import FunctionElement

Rows = Select[*tuple[Any, ...]]


def upsert(dialect: Dialect, table: Table) -> sqlite.Insert:
    """An INSERT with ON CONFLICT, which both dialects offer under the same method names."""
    if dialect.name == "sqlite":
        return sqlite.insert(table)
    from sqlalchemy.dialects import postgresql

    return postgresql.insert(table)  # type: ignore[return-value]


def text_parameter(name: str) -> ColumnElement[str]:
    return bindparam(name, type_=Text)


def integer_parameter(name: str) -> ColumnElement[int]:
    return bindparam(name, type_=BigInteger)


def total(amount: ColumnElement[Any]) -> ColumnElement[int]:
    """A sum that is 0 over no rows, and an integer on PostgreSQL too."""
    return cast(func.coalesce(func.sum(amount), 0), BigInteger)


class greatest(FunctionElement[int]):
    """The stores disagree about null here, so pass none."""

    type = BigInteger()
    inherit_cache = True


class json_array(FunctionElement[str]):
    type = Text()
    inherit_cache = True


class server_time(FunctionElement[int]):
    """In milliseconds. Null on SQLite, which has no server."""

    type = BigInteger()
    inherit_cache = True


@compiles(server_time)
def _server_time(element: server_time, compiler: SQLCompiler, **options: object) -> str:
    if compiler.dialect.name == "sqlite":
        return "NULL"
    return "CAST(EXTRACT(EPOCH FROM clock_timestamp()) * 1000 AS BIGINT)"


@compiles(greatest)
def _greatest(element: greatest, compiler: SQLCompiler, **options: object) -> str:
    name = "max" if compiler.dialect.name == "sqlite" else "greatest"
    return f"{name}({compiler.process(element.clauses, **options)})"


@compiles(json_array)
def _json_array(element: json_array, compiler: SQLCompiler, **options: object) -> str:
    name = "json_array" if compiler.dialect.name == "sqlite" else "json_build_array"
    return f"CAST({name}({compiler.process(element.clauses, **options)}) AS TEXT)"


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
