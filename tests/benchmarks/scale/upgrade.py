"""The upgrade from schema 1 on both stores, and SQLite's backup and restore."""

import json
from pathlib import Path
from tempfile import TemporaryDirectory

from sqlalchemy import MetaData, create_engine

from plangate.db import tables
from plangate_migrations import upgrade
from tests.benchmarks.scale.jobs import run_command
from tests.proofs.upgrades import dumps
from tests.support.installation import Installation

# One of the fixture's events, in tasks of 20 steps on 10,000 Hosts.
_MORE_EVENTS = """
WITH RECURSIVE numbers (i, task) AS (
    SELECT 0, 0 UNION ALL SELECT i + 1, i / 1000 * 50 + i % 50 FROM numbers WHERE i + 1 < {events}
)
INSERT INTO reservation (id, attempt_id, host_id, group_id, task_id, created_at, {copied})
SELECT printf('dec_%014x', i) || lower(hex(randomblob(9))), lower(hex(randomblob(8))),
    printf('host_%032x', task * 7919 % 10000), printf('grp_%032x', task * 7919 % 100), 'task-' || task,
    created_at + i, {copied}
FROM (SELECT * FROM reservation WHERE state = 'settled' LIMIT 1) CROSS JOIN numbers
"""
_COPIED = (
    "state, day, month, route, profile_id, provider_type, model, bound_tokens, total_tokens, input_tokens, "
    "output_tokens, provider_ms, deadline_at, ended_at, rolled_up_state"
)


def on_sqlite(events):
    release = dumps.folder_of(1)
    with TemporaryDirectory(prefix="plangate-scale-") as scratch:
        folder, key = Path(scratch), json.loads((release / "sqlite.json").read_text())["master_key"]
        environment = {"PLANGATE_DATA_DIR": str(folder / "data"), "CLOUD_LLM_PROVIDER_ENCRYPTION_KEY": key}
        plangate, backup = Installation(environment, None, folder), str(folder / "backup.zip")
        more = "PRAGMA cache_size = -2000000;" + _MORE_EVENTS.format(events=events, copied=_COPIED)
        dumps.restore(plangate.services.config, (release / "sqlite.sql").read_text() + more)
        return {
            "`plangate migrate`, from schema 1": run_command(plangate, "migrate"),
            "`plangate backup`": run_command(plangate, "backup", backup),
            "`plangate restore`": run_command(plangate, "restore", backup, "--replace"),
        }


def on_postgres(plangate):
    """Drops all that schema 1 lacks, which is far quicker than seeding it again, and then migrates."""
    first = MetaData()
    with create_engine("sqlite://").begin() as connection:
        upgrade(connection, "0001")
        first.reflect(connection)
    for table in tables.metadata.sorted_tables:
        if table.name not in first.tables:
            plangate.execute(f"DROP TABLE {table.name} CASCADE")
            continue
        for name in set(table.c.keys()) - set(first.tables[table.name].c.keys()):
            plangate.execute(f"ALTER TABLE {table.name} DROP COLUMN {name}")
    plangate.execute("UPDATE alembic_version SET version_num = '0001'")
    plangate.execute("UPDATE schema_info SET version = 1")
    return {"`plangate migrate`, from schema 1": run_command(plangate, "migrate")}
