"""A batch is a fixed list of Core statements, compiled once and sent as one transaction in one round trip."""

import hashlib
import time
from collections import namedtuple
from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass
from functools import cache, cached_property
from typing import Any, NamedTuple, TypeAlias

from sqlalchemy import BindParameter, ClauseElement, Dialect

# A named tuple, whose fields are those that its statement selects.
Row: TypeAlias = Any


class When(NamedTuple):
    """A statement that is sent only if a parameter is true. One that does nothing still takes time."""

    parameter: str
    statement: ClauseElement


# Takes the dialect, then any sizes that the batch depends on.
BatchBuilder = Callable[..., Iterable[ClauseElement | When]]


@dataclass(frozen=True)
class Statement:
    sql: str
    parameter_names: tuple[str, ...] = ()
    writes: bool = False
    # Makes a row of its result, if it has one.
    to_row: Callable[[Iterable[object]], Row] | None = None
    when: str | None = None

    @cached_property
    def name(self) -> bytes:
        """For preparing it. Behind a pooler, one name must never stand for two texts."""
        return b"plangate_" + hashlib.sha256(self.sql.encode()).hexdigest()[:24].encode()


class ServerClock(NamedTuple):
    """A reading of the database's clock, which need not agree with ours."""

    read: int
    # On our monotonic clock.
    received: float

    def earliest_in(self, seconds: float) -> int:
        """What the server's clock has at least reached after so many more seconds."""
        return self.read + int((time.monotonic() - self.received + seconds) * 1000)


@cache
def compiled(build: BatchBuilder, variant: tuple[Hashable, ...], dialect: Dialect) -> list[Statement]:
    class InliningCompiler(dialect.statement_compiler):  # type: ignore[name-defined,misc]
        """Writes constants into the SQL: a prepared plan can use a partial index only if it sees them."""

        def visit_bindparam(self, parameter: BindParameter[Any], **options: object) -> object:
            return super().visit_bindparam(parameter, **options | {"literal_binds": not parameter.required})

        def get_from_hint_text(self, table: object, text: str | None) -> str | None:
            """SQLAlchemy's compiler for SQLite would leave out INDEXED BY."""
            return text

    def compile_one(step: ClauseElement | When) -> Statement:
        when, element = step if isinstance(step, When) else (None, step)
        text = InliningCompiler(dialect, element, column_keys=[])
        columns = element.exported_columns.keys()  # type: ignore[attr-defined]
        to_row = namedtuple("Row", columns)._make if columns else None  # type: ignore[attr-defined]
        return Statement(str(text), tuple(text.positiontup or ()), element.is_dml, to_row, when)

    return [compile_one(step) for step in build(dialect, *variant)]
