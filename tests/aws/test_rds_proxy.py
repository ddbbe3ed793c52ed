"""RDS Proxy pins a client to one connection once it sends any of these."""

import re

from plangate.db.postgres import PostgresStore
from plangate_planner.snapstart import compile_batches

MAX_STATEMENT_BYTES = 16_000
SESSION_STATE = r"^SET |set_config|nextval|pg_advisory_lock|DISCARD|LISTEN|TEMP"


def test_no_statement_of_a_decision_pins_its_connection():
    statements = [each.sql for each in compile_batches(PostgresStore.batch_dialect)]
    assert 1000 < max(len(sql.encode()) for sql in statements) < MAX_STATEMENT_BYTES
    assert [sql for sql in statements if re.search(SESSION_STATE, sql)] == []
