"""Fills a PostgreSQL installation with 89 days of calls, set-based, so that `verify` passes.

Calls come in tasks of 20 steps, 50 tasks at a time, each on a Host picked at random. 3% of them fail.
Every call has a price. A tenth of the Hosts have a budget, and are refused every day.
"""

import json
import sys
import time
from typing import NamedTuple

from sqlalchemy import Text, cast, null, select, text, true

from plangate.access.users import NewUser, create_user
from plangate.activity.audit import COMMAND_LINE
from plangate.activity.history import HISTORY_RETENTION
from plangate.core import clock
from plangate.core.ids import first_id
from plangate.db import schema, tables
from plangate.ledger.periods import UTC_CALENDAR, hour_key
from plangate.profiles.resolution import check_ready
from plangate.services import Services
from plangate.usage import totals
from plangate.usage.rollups import add_to_rollups
from tests.support.installation import PASSWORD, USERNAME

AGE = 89 * clock.DAY
BOUND = 30_000
HOSTS_A_GROUP = 100
NANO_A_TOKEN = 2000
REPLIES = 64


class Size(NamedTuple):
    events: int
    hosts: int

    @property
    def stale_holds(self):
        return self.events // 100

    def __str__(self):
        return f"{self.events:,} events, {self.hosts:,} Hosts"


def _id(prefix, at, unique):
    return f"'{prefix}_' || lpad(to_hex(({at})::bigint * 1000), 14, '0') || lpad(to_hex({unique}), 18, '0')"


def _host_id(number):
    return _id("host", 1, number)


def _group_id(host_number):
    return _id("grp", 1, f"{host_number} / {HOSTS_A_GROUP}")


def _period(at, pattern):
    return f"to_char(to_timestamp({at} / 1000) AT TIME ZONE 'UTC', '{pattern}')"


def _random(of, below):
    return f"((hashint8({of}) & 2147483647) % {below})"


_FLEET = f"""
INSERT INTO host_group (id, name, name_key, created_at, revision, updated_at, limit_tokens, period)
SELECT {_group_id("n")}, 'group-' || n, 'group-' || n, :start, 1, :start, 1e12, 'month'
FROM generate_series(0, :hosts - 1, {HOSTS_A_GROUP}) n;

INSERT INTO host (id, name, name_key, created_at, revision, updated_at, token_hash, token_rotated_at, enabled,
                  group_id, limit_tokens, period, last_seen_at, last_seen_from)
SELECT {_host_id("n")}, 'phone-' || n, 'phone-' || n, :start, 1, :start, md5(n::text), :start, true,
       {_group_id("n")}, CASE WHEN n % 10 = 0 THEN 250000 END, CASE WHEN n % 10 = 0 THEN 'day' END,
       :now - {_random("n", clock.DAY)}, '192.0.2.1'
FROM generate_series(0, :hosts - 1) n;

INSERT INTO refusal (host_id, day, code, scope, spent_account, needed_tokens, count, last_message, last_at)
SELECT {_host_id("n")}, {_period("at", "YYYY-MM-DD")}, 'budget_exhausted', 'host', {_host_id("n")}, {BOUND},
       5, 'The budget is spent.', at
FROM generate_series(0, :hosts - 1, 10) n,
     generate_series(:now - 30 * {clock.DAY}::bigint, :now, {clock.DAY}) at;

INSERT INTO audit_event (id, created_at, action, actor_name, target_id, details)
SELECT {_id("aud", "at", "i")}, at, 'host.updated', 'root', {_host_id("i % :hosts")}, '{{"enabled": true}}'
FROM generate_series(0, :events / 100) i, LATERAL (SELECT :start + i * {AGE} / (:events / 100) AS at) t
"""

_EVENTS = f"""
INSERT INTO reservation (id, attempt_id, state, host_id, group_id, task_id, day, month, hour, date, route,
    profile_id, provider_type, model, requested_model, dropped_fields, bound_tokens, bound_nano, total_tokens,
    cost_nano, input_tokens, cache_read_tokens, output_tokens, error_code, provider_ms, created_at,
    deadline_at, ended_at, rolled_up_state, rolled_up_error_code)
SELECT {_id("dec", "at", "i")}, '0123456789abcdef', state, {_host_id("n")}, {_group_id("n")}, 'task-' || task,
    {_period("at", "YYYY-MM-DD")}, {_period("at", "YYYY-MM")}, {_period("at", '"hour "YYYY-MM-DD"T"HH24')},
    at - at % {clock.DAY}, 'chat',
    CASE WHEN i < :events / 2 THEN :earlier ELSE :active END, 'openai-compatible',
    CASE WHEN i < :events / 2 THEN 'earlier-model' ELSE 'test-model' END, 'asked-' || n % 3,
    CASE WHEN n % 3 = 0 THEN 'seed, top_k' END, {BOUND}, {BOUND * NANO_A_TOKEN}, used, used * {NANO_A_TOKEN},
    (state = 'settled')::int * fresh, (state = 'settled')::int * 6000, (state = 'settled')::int * 300,
    error_code, 600 + luck * 5, at, at + 25000, at + 600, state, error_code
FROM (
    SELECT *, {_random("task", ":hosts")} AS n, {_random("-task", 9000)} + luck AS fresh,
        CASE WHEN luck < 10 THEN 'released' WHEN luck < 15 THEN 'expired' WHEN luck = 999 THEN 'estimated'
            ELSE 'settled' END AS state,
        CASE WHEN luck < 10 THEN 'provider_rate_limited' WHEN luck < 15 THEN 'provider_timeout'
            WHEN luck < 30 THEN 'invalid_decision' END AS error_code
    FROM (
        SELECT i, :start + i * {AGE} / :events AS at, i / 1000 * 50 + i % 50 AS task,
            {_random("i", 1000)} AS luck
        FROM generate_series(0::bigint, :events - 1) i OFFSET 0
    ) calls OFFSET 0
) outcomes,
LATERAL (SELECT CASE state WHEN 'settled' THEN 6300 + fresh WHEN 'estimated' THEN {BOUND} ELSE 0 END) t (used)
"""

_INTO_COUNTER = """
INSERT INTO counter (period, account, used, priced, used_nano, unconfirmed, unconfirmed_nano, updated_at)
"""
_PERIOD_COUNTERS = f"""{_INTO_COUNTER}
SELECT {{period}}, {{account}}, sum(total_tokens), sum(total_tokens), sum(cost_nano), sum(unconfirmed_tokens),
       sum(unconfirmed_nano), max(start)
FROM usage_rollup WHERE level = 'host' AND span = {clock.DAY} GROUP BY 1, 2 ORDER BY 1, 2
"""
_SUMS = """sum(total_tokens), sum(total_tokens), sum(cost_nano), sum((state = 'expired')::int * bound_tokens),
    sum((state = 'expired')::int * bound_nano), max(ended_at)"""
_COUNTERS_AND_HISTORY = ";".join(
    _PERIOD_COUNTERS.format(period=_period("start", pattern), account=account)
    for pattern in ("YYYY-MM-DD", "YYYY-MM")
    for account in ("host_id", "group_id")
)
_COUNTERS_AND_HISTORY += f""";
{_INTO_COUNTER}
SELECT 'task', host_id || ':' || task_id, {_SUMS} FROM reservation GROUP BY host_id, task_id ORDER BY 8;

{_INTO_COUNTER}
SELECT hour, host_id, {_SUMS} FROM reservation WHERE hour > :old_hour GROUP BY 1, 2;

INSERT INTO conversation (host_id, fingerprint, task_id, started_at)
SELECT host_id, md5(task_id), task_id, min(created_at) FROM reservation WHERE id >= :first_in_history
GROUP BY host_id, task_id;

INSERT INTO decision (id, host_id, created_at, content_key_id, sealed_content)
SELECT id, host_id, created_at, :key_id, (CAST(:contents AS text[]))[1 + {_random("created_at", REPLIES)}]
FROM reservation WHERE id >= :first_in_history
"""

_STALE_HOLDS = f"""
INSERT INTO reservation (id, attempt_id, state, host_id, group_id, day, month, route, profile_id,
    provider_type, model, bound_tokens, error_code, created_at, deadline_at)
SELECT {_id("dec", ":at", "i + (1::bigint << 40)")}, '', 'kept', {_host_id("i % :hosts")},
    {_group_id("i % :hosts")}, :day, :month, 'chat',
    (SELECT active_profile_id FROM cloud_llm_provider_settings), 'openai-compatible',
    'test-model', {BOUND}, 'provider_timeout', :at, :at + 25000
FROM generate_series(1, :holds) i;

INSERT INTO counter (period, account, reserved, updated_at)
SELECT period, account, sum(bound_tokens), :at
FROM reservation, unnest(ARRAY[day, month]) period, unnest(ARRAY[host_id, group_id]) account
WHERE ended_at IS NULL AND created_at = :at GROUP BY 1, 2
ON CONFLICT (period, account) DO UPDATE SET reserved = counter.reserved + excluded.reserved
"""


def seed(plangate, size):
    plangate.services = Services.open_for_long_job(plangate.services.config)
    schema.migrate(plangate.db)
    create_user(plangate.db, COMMAND_LINE, NewUser(username=USERNAME, password=PASSWORD, role="admin"))
    earlier, active = (plangate.add_profile(name=name)["id"] for name in ("Earlier", "Seeded"))
    key, now = check_ready(plangate.db, plangate.services.secret_box).content_key, clock.now()
    values = size._asdict() | {"now": now, "start": now - AGE, "earlier": earlier, "active": active}
    values |= {
        "key_id": key.id,
        "contents": [key.seal(_content(number)) for number in range(REPLIES)],
        "old_hour": hour_key(now - clock.DAY),
        "first_in_history": first_id("dec", now - HISTORY_RETENTION),
    }
    with plangate.db.write() as connection:
        connection.exec_driver_sql("SET LOCAL work_mem = '256MB'; SET LOCAL maintenance_work_mem = '512MB'")
        _progress(size, "Hosts and events")
        for index in (*tables.reservation.indexes, *tables.usage_rollup.indexes):
            index.drop(connection)
        _execute(connection, _FLEET + ";" + _EVENTS, values)
        _progress(size, "indexes")
        for index in tables.reservation.indexes:
            index.create(connection)
        connection.exec_driver_sql("ANALYZE reservation")
        _progress(size, "roll-ups")
        _roll_up(connection, now, size)
        for index in tables.usage_rollup.indexes:
            index.create(connection)
        totals.add_events(connection, true())
        _progress(size, "counters and history")
        _execute(connection, _COUNTERS_AND_HISTORY, values)
    _progress(size, "vacuum")
    with plangate.db.store.engine.connect() as connection:
        connection.exec_driver_sql("VACUUM (FREEZE, ANALYZE)")


def add_stale_holds(plangate, size):
    at = clock.now() - clock.HOUR
    with plangate.db.write() as connection:
        _execute(
            connection,
            _STALE_HOLDS,
            {"at": at, "hosts": size.hosts, "holds": size.stale_holds, **UTC_CALENDAR.keys_at(at)},
        )


def _content(number):
    call = {"name": "tap", "arguments": json.dumps({"x": 16 * number, "y": 37 * number})}
    return {"user_prompt": "Open the settings and turn on Wi-Fi. " * 5, "tool_calls": [call]}


def _roll_up(connection, now, size):
    """The product's own statement, in parts, on events that are shown to it as not yet folded."""
    event = tables.reservation.c
    columns = [cast(null(), Text).label(c.name) if c is event.rolled_up_state else c for c in event]
    step = AGE * 500_000 // size.events
    for start in range(now - AGE, now, step):
        its_events = event.id >= first_id("dec", start), event.id < first_id("dec", start + step)
        connection.execute(add_to_rollups(connection, select(*columns).where(*its_events).subquery()))


def _execute(connection, script, values):
    for statement in script.split(";"):
        connection.execute(text(statement), values)


def _progress(size, step):
    print(f"{time.strftime('%X')} seeding {size}: {step}", file=sys.stderr, flush=True)
