"""A batch as one libpq pipeline.

This uses psycopg's libpq layer: its cursors cost more for each statement than PostgreSQL takes to run it.
"""

from collections.abc import Mapping, Sequence
from typing import Any

import psycopg
from psycopg.abc import PQGen
from psycopg.adapt import PyFormat, Transformer
from psycopg.errors import error_from_result
from psycopg.pq import ConnStatus, ExecStatus
from psycopg.pq.abc import PGconn, PGresult
from psycopg.waiting import Ready, Wait

from plangate.db.batch import ServerClock, Statement

# Each statement must see what was committed while an earlier one waited for its lock.
BEGIN = Statement("BEGIN ISOLATION LEVEL READ COMMITTED")
_COMMIT = Statement("COMMIT")
# RDS Proxy drops a cancel request and pins on SET, and plain SQL has no other way to raise an error.
_FAIL_IF_LATE = Statement(
    "SELECT WHERE 1 / (clock_timestamp() < to_timestamp($1::bigint / 1000.0))::int = 1", ("commit_by",)
)
# Of the time that we wait. The rest is for the commit itself.
_SHARE_BEFORE_COMMIT = 0.8


class Pipeline:
    """Belongs to one connection, which must be closed if `run` raises."""

    def __init__(self, connection: psycopg.Connection[Any]) -> None:
        self._connection = connection
        self._transformer = Transformer(connection)
        self._prepared: set[bytes] = set()

    def run(
        self,
        batch: list[Statement],
        parameters: Mapping[str, object],
        server_clock: ServerClock | None,
        prepare: bool,
        timeout_seconds: float,
    ) -> Sequence[tuple[object, ...]]:
        """Returns the rows of the last statement that has any columns."""
        link = self._connection.pgconn
        values = {name: parameters[name] for statement in batch for name in statement.parameter_names}
        if server_clock:
            batch = [*batch, _FAIL_IF_LATE]
            values["commit_by"] = server_clock.earliest_in(timeout_seconds * _SHARE_BEFORE_COMMIT)
        texts = self._transformer.dump_sequence(list(values.values()), [PyFormat.TEXT] * len(values))
        dumped = dict(zip(values, texts, strict=True))
        link.enter_pipeline_mode()
        for statement in (BEGIN, *batch, _COMMIT) if any(each.writes for each in batch) else batch:
            self._queue(link, statement, [dumped[name] for name in statement.parameter_names], prepare)
        link.pipeline_sync()
        result = self._connection.wait(_last_rows(link), timeout=timeout_seconds)
        link.exit_pipeline_mode()
        if result is None:
            return []
        self._transformer.set_pgresult(result)
        return self._transformer.load_rows(0, result.ntuples, tuple)

    def _queue(self, link: PGconn, statement: Statement, values: Any, prepare: bool) -> None:
        if not prepare:
            link.send_query_params(statement.sql.encode(), values)
            return
        if statement.name not in self._prepared:
            link.send_prepare(statement.name, statement.sql.encode())
            self._prepared.add(statement.name)
        link.send_query_prepared(statement.name, values)


def _last_rows(link: PGconn) -> PQGen[PGresult | None]:
    while link.flush():
        if (yield Wait.RW) & Ready.R:
            link.consume_input()
    rows = None
    while True:
        while link.is_busy():
            if (yield Wait.R):
                link.consume_input()
        result = link.get_result()
        if result is None:  # The boundary between two statements, unless the connection has gone.
            if link.status == ConnStatus.BAD:
                raise psycopg.OperationalError
            continue
        status = result.status
        if status == ExecStatus.PIPELINE_SYNC:
            return rows
        if status == ExecStatus.FATAL_ERROR:
            raise error_from_result(result)
        if status == ExecStatus.TUPLES_OK and result.nfields:
            rows = result
