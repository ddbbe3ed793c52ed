"""What each store plans for a decision's statements."""

import sqlite3
from collections import defaultdict
from contextlib import closing

import psycopg
import pytest

from plangate.db import tables
from plangate.db.postgres import PostgresStore
from plangate.db.sqlite import SqliteStore
from plangate_planner.snapstart import compile_batches
from tests.support.marks import on_one_store, on_postgres


@on_postgres
@pytest.mark.parametrize("counters", [1000, 20_000])
def test_postgres_never_reads_every_counter_or_a_hosts_past(plangate, counters):
    statements = compile_batches(PostgresStore.batch_dialect)
    url = plangate.environment["PLANGATE_DATABASE_URL"]
    # Once psycopg has prepared a query itself, it repeats each DEALLOCATE ALL, after our PREPARE.
    with psycopg.connect(url, autocommit=True, prepare_threshold=None) as connection:
        connection.execute(
            "INSERT INTO counter (period, account, updated_at) "
            f"SELECT 'task', repeat(md5(n::text), 2), 0 FROM generate_series(1, {counters}) n;"
            "ANALYZE counter; SET plan_cache_mode = force_generic_plan"
        )
        plans = []
        for statement in statements:
            nulls = ", ".join(["NULL"] * len(statement.parameter_names))
            connection.execute(f"DEALLOCATE ALL; PREPARE planned AS {statement.sql}")
            plans += [line for (line,) in connection.execute(f"EXPLAIN EXECUTE planned ({nulls})")]
    assert any("using pk_counter" in line for line in plans)
    assert [line for line in plans if "Seq Scan on counter" in line] == []
    by_host = [line for line in plans if "ix_reservation_host_id_created_at" in line]
    assert [line for line in by_host if "Scan Backward" not in line] == []


@on_one_store
def test_sqlite_reads_no_table_whole_and_finds_holds_without_their_hosts_past(plangate):
    with closing(sqlite3.connect(plangate.db.store.path)) as connection:
        steps = {
            step
            for sql in {statement.sql for statement in compile_batches(SqliteStore.batch_dialect)}
            for *_, step in connection.execute(f"EXPLAIN QUERY PLAN {sql}", defaultdict(type(None)))
        }
    scanned = {step.split()[1] for step in steps if step.startswith("SCAN")}
    # A request is authenticated before its model is known, so it reads the few names whole.
    assert scanned & tables.metadata.tables.keys() <= {"named_model"}
    assert {step for step in steps if "ix_reservation" in step} == {
        "SEARCH reservation USING INDEX ix_reservation_held (host_id=?)",
        # For the latest call of the last minute.
        "SEARCH reservation USING INDEX ix_reservation_host_id_created_at (host_id=? AND created_at>?)",
    }
