"""The retention rule of every table that grows."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import accumulate

from sqlalchemy import ColumnElement, Connection, Table, exists, func, select, true, tuple_

from plangate.access.passwords import FAILURE_RETENTION
from plangate.access.principals import session_has_ended
from plangate.activity import alerts, history, screens
from plangate.core import clock
from plangate.core.ids import first_id
from plangate.db import tables
from plangate.db.sql import Lock, acquire
from plangate.db.tables import decision
from plangate.keys.content_keys import retire_unused_content_keys
from plangate.ledger import margins, retention
from plangate.ledger.accounts import task_account
from plangate.ledger.periods import TASK_PERIOD
from plangate.providers import carryover
from plangate.services import Services
from plangate.usage import rollups, totals
from plangate.usage.grains import ROLLUP_RETENTION, rollup_horizon

IDEMPOTENCY_RETENTION = clock.DAY
CONVERSATION_IDLE_RETENTION = 7 * clock.DAY
REFUSAL_RETENTION = 35 * clock.DAY
# Longer than any period, or an alert would be raised again.
ALERT_RETENTION = 90 * clock.DAY
# Long enough for an owner to find out why a script stopped.
EXPIRED_TOKEN_RETENTION = 30 * clock.DAY
# Roll-ups name their Hosts and groups by id, so names must last as long as they do.
LONG_RETENTION = ROLLUP_RETENTION

# Longer than anything that a call in flight at its retirement could still have written with it.
_CONTENT_KEY_RETENTION = history.HISTORY_RETENTION + clock.DAY
_BATCH_SIZE = 1000


def delete_old_rows(services: Services) -> Iterator[tuple[str, int]]:
    now = clock.now()
    with services.db.write() as connection:
        horizon = retention.advance_horizon(connection, now)
        retire_unused_content_keys(connection)
    for table, is_old in _age_rules(now, horizon).items():
        yield from _in_batches(services, table, partial(_delete_where, table=table, is_old=is_old))
    retire = partial(totals.retire_refusals, before=now - REFUSAL_RETENTION)
    yield from _in_batches(services, tables.refusal, retire)
    with services.db.read() as connection:
        crowded_hosts = _hosts_over_count(connection)
    for host_id in crowded_hosts:
        yield from _in_batches(services, tables.decision, partial(_trim_host, host_id=host_id))
    yield from _in_batches(
        services, tables.reservation, partial(retention.delete_old_events, horizon=horizon)
    )
    yield from _in_batches(services, tables.counter, partial(retention.delete_old_counters, horizon=horizon))


def trim_screens(services: Services) -> Iterator[tuple[str, int]]:
    """Deletes what is past the history's age, then the oldest past the size limit."""
    for deleted in screens.delete(services.db, ~screens.is_current()):
        yield "deleted_from_screen", deleted
    screen = tables.screen.c
    with services.db.read() as connection:
        limit_mb = connection.execute(select(tables.settings.c.screens_limit_mb)).scalar_one()
        excess = screens.measure(connection, true())[1] - limit_mb * screens.MB
        oldest = select(screen.id, screen.size_bytes).order_by(screen.id)
        rows = connection.execute(oldest).all() if excess > 0 else []
    freed = accumulate(row.size_bytes for row in rows)
    if last := next((row.id for row, size in zip(rows, freed, strict=True) if size >= excess), None):
        for deleted in screens.delete(services.db, screen.id <= last):
            yield "deleted_from_screen", deleted


def _age_rules(now: int, events_horizon: int) -> dict[Table, ColumnElement[bool]]:
    conversation, counter, claim = tables.conversation.c, tables.counter.c, tables.idempotency_claim.c
    task_is_live = exists().where(
        counter.period == TASK_PERIOD,
        counter.account == task_account(conversation.host_id, conversation.task_id),
        counter.updated_at >= now - CONVERSATION_IDLE_RETENTION,
    )
    deleted = select(tables.deleted_name.c.id)
    claims_end = first_id("dec", now - IDEMPOTENCY_RETENTION)
    return {
        # First, since a backlog in another table must not keep replies past their time.
        tables.idempotency_claim: (claim.expires_at < now) | (claim.reservation_id < claims_end),
        tables.carryover: tables.carryover.c.created_at < now - carryover.RETENTION,
        tables.decision: tables.decision.c.id < first_id("dec", now - history.HISTORY_RETENTION),
        tables.content_key: tables.content_key.c.retired_at < now - _CONTENT_KEY_RETENTION,
        tables.retired_master_key: tables.retired_master_key.c.retired_at < now - LONG_RETENTION,
        tables.conversation: ~task_is_live,
        tables.alert: tables.alert.c.id < first_id(alerts.ID_PREFIX, now - ALERT_RETENTION),
        tables.brake: tables.brake.c.host_id.in_(deleted) | tables.brake.c.profile_id.in_(deleted),
        tables.margin: ~margins.is_live(now),
        tables.session: session_has_ended(now),
        tables.api_token: tables.api_token.c.expires_at < now - EXPIRED_TOKEN_RETENTION,
        tables.sign_in_throttle: tables.sign_in_throttle.c.last_failed_at < now - FAILURE_RETENTION,
        tables.audit_event: tables.audit_event.c.id < first_id("aud", now - LONG_RETENTION),
        tables.deleted_name: tables.deleted_name.c.deleted_at < rollup_horizon(now),
        tables.usage_rollup: rollups.is_old(now, events_horizon),
    }


def _in_batches(services: Services, table: Table, delete: Callable[..., int]) -> Iterator[tuple[str, int]]:
    deleted = _BATCH_SIZE
    while deleted == _BATCH_SIZE:
        with services.db.write() as connection:
            acquire(connection, Lock.CLEANUP)
            deleted = delete(connection, limit=_BATCH_SIZE)
        yield f"deleted_from_{table.name}", deleted


def _delete_where(connection: Connection, table: Table, is_old: ColumnElement[bool], limit: int) -> int:
    old = select(*table.primary_key).where(is_old).limit(limit).with_for_update(skip_locked=True, of=table)
    return connection.execute(table.delete().where(tuple_(*table.primary_key).in_(old))).rowcount


def _hosts_over_count(connection: Connection) -> list[str]:
    crowded = select(decision.c.host_id).group_by(decision.c.host_id)
    return list(connection.scalars(crowded.having(func.count() > history.MAX_DECISIONS_PER_HOST)))


def _trim_host(connection: Connection, host_id: str, limit: int) -> int:
    newest = select(decision.c.id).filter_by(host_id=host_id).order_by(decision.c.created_at.desc())
    surplus = newest.order_by(decision.c.id.desc()).offset(history.MAX_DECISIONS_PER_HOST).limit(limit)
    return connection.execute(decision.delete().where(decision.c.id.in_(surplus))).rowcount
