"""What PostgreSQL plans for a decision's prepared statements."""

import psycopg
import pytest

from plangate.db.postgres import PostgresStore
from plangate_planner.snapshot import compile_batches
from tests.support.marks import on_postgres


@on_postgres
@pytest.mark.parametrize("counters", [1000, 20_000])
def test_no_statement_reads_every_counter(plangate, counters):
    batches = compile_batches(PostgresStore.batch_dialect)
    statements = {statement for batch in batches for statement in batch.statements}
    with psycopg.connect(plangate.environment["PLANGATE_DATABASE_URL"], autocommit=True) as connection:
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
