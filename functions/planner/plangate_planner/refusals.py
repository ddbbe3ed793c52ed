"""Why a Host's requests were turned away, as counters, so that a looping Host cannot fill the database."""

import secrets
from collections.abc import Iterator

from sqlalchemy import ClauseElement, Dialect, func, literal, select

from plangate.activity.alerts import ID_PREFIX, Kind
from plangate.core import clock
from plangate.core.errors import Code, PlangateError
from plangate.core.ids import new_id
from plangate.db.database import Database
from plangate.db.sql import integer_parameter, text_parameter, upsert
from plangate.db.tables import alert, counter, host, refusal, settings
from plangate.db.tables.columns import only_row
from plangate.ledger.accounts import UNITS, Sql, task_account
from plangate.ledger.periods import TASK_PERIOD, calendar_is_current, run_dated
from plangate.ledger.refusals import BudgetExhaustedError, in_words, share_in_words
from plangate.ledger.thresholds import OLD_TOKEN

_MAX_MESSAGE_LENGTH = 800
_ID_LENGTH = 9
# Enough for the refusals that come between two sends of one batch.
_RECENT_IDS_LENGTH = 32 * _ID_LENGTH


def count_refusal(db: Database, host_id: str, source_ip: str | None, error: PlangateError) -> None:
    now = clock.now()
    parameters = dict.fromkeys([*_LATEST, "alert_id", "alert_occasion", "alert_message"]) | {
        "host_id": host_id,
        "source_ip": source_ip,
        "code": error.code.value,
        "scope": error.details.get("scope", ""),
        "requested_model": _printable(error.details.get("requested_model") or "")[:200] or None,
        "last_message": _printable(error.message),
        "last_at": now,
        "refusal_id": secrets.token_hex(4).ljust(_ID_LENGTH),
    }
    if isinstance(error, BudgetExhaustedError):
        parameters |= _of_budget(error, now)
    run_dated(db, _count_batch, parameters, now)


def count_rotated_token(db: Database, token_hash: str, source_ip: str | None) -> None:
    """If an unknown token is one that a Host's rotation replaced, counts the request against that Host."""
    for (host_id,) in db.run(_former_owner_batch, {"token_hash": token_hash}):
        message = f"A request from {source_ip or 'an unknown address'} came with this Host's previous token."
        count_refusal(
            db, host_id, None, PlangateError(Code.UNAUTHENTICATED, message, details={"scope": OLD_TOKEN})
        )


def _printable(text: str) -> str:
    return "".join(filter(str.isprintable, text[:_MAX_MESSAGE_LENGTH]))


def _of_budget(error: BudgetExhaustedError, now: int) -> dict[str, object]:
    short = error.shortfall
    facts: dict[str, object] = {"task_id": error.task_id if short.scope == "task" else None}
    if not short.spent:
        return facts
    facts |= {unit.needed: bound for unit, bound in error.bounds.items()}
    if short.scope == "task":
        limit, unit = short.figure("limit"), short.unit
        used = share_in_words(limit - short.headroom, limit, unit)
        facts["alert_id"] = new_id(ID_PREFIX, now)
        facts["alert_message"] = (
            f"” had its task “{error.task_id}” stopped: {used} used, "
            f"and its next call must reserve {in_words(short.needed, unit)}."
        )
        # Tasks that never began cost nothing, so a Host could make any number. They share an alert a day.
        began = short.balance.used or short.balance.reserved or short.balance.unconfirmed
        facts["alert_occasion"] = (
            f"{limit} task {error.task_id}" if began else f"{limit} day {now // clock.DAY}"
        )
    elif short.scope != "hour":
        facts["spent_account"] = short.account
    return facts


_host_id, _now = text_parameter("host_id"), integer_parameter("last_at")
_LATEST: dict[str, Sql] = {
    **{name: text_parameter(name) for name in ("spent_account", "task_id", "requested_model")},
    **{unit.needed: integer_parameter(unit.needed) for unit in UNITS},
}


def _former_owner_batch(_dialect: object) -> list[ClauseElement]:
    return [select(host.c.id).filter_by(previous_token_hash=text_parameter("token_hash"))]


def _count_batch(dialect: Dialect) -> Iterator[ClauseElement]:
    seen = {"last_seen_at": _now, "last_seen_from": text_parameter("source_ip")}
    yield host.update().where(host.c.id == _host_id, text_parameter("scope") != OLD_TOKEN).values(seen)
    yield _count(dialect)
    yield from _mark_task_stopped(dialect)
    yield select(settings.c.calendar).where(only_row(settings))


def _count(dialect: Dialect) -> ClauseElement:
    refusal_id = text_parameter("refusal_id")
    latest: dict[str, Sql] = {"last_message": text_parameter("last_message"), "last_at": _now}
    first: dict[str, Sql] = {
        **{name: text_parameter(name) for name in ("host_id", "code", "scope")},
        **latest,
        **_LATEST,
        "day": text_parameter("iso_date"),
        "count": literal(1),
        "recent_ids": refusal_id.concat(" " * (_RECENT_IDS_LENGTH - _ID_LENGTH)),
    }
    again = {
        **latest,
        **{name: func.coalesce(value, refusal.c[name]) for name, value in _LATEST.items()},
        "count": refusal.c.count + 1,
        "recent_ids": func.substr(refusal_id.concat(refusal.c.recent_ids), 1, _RECENT_IDS_LENGTH),
    }
    is_new = func.replace(refusal.c.recent_ids, refusal_id, "") == refusal.c.recent_ids
    row = select(*first.values()).where(only_row(settings), calendar_is_current)
    insert = upsert(dialect, refusal).from_select(list(first), row)
    return insert.on_conflict_do_update(refusal.primary_key, set_=again, where=is_new)


def _mark_task_stopped(dialect: Dialect) -> Iterator[ClauseElement]:
    """Here and not in cleanup, since a refusal's row names only the latest of a Host's tasks."""
    stopped, task_id = text_parameter("alert_id").is_not(None), text_parameter("task_id")
    its_counter = counter.c.period == TASK_PERIOD, counter.c.account == task_account(_host_id, task_id)
    yield (
        counter.update()
        .where(stopped, *its_counter)
        .values({unit.needed: _LATEST[unit.needed] for unit in UNITS})
    )
    row: dict[str, Sql] = {
        "id": text_parameter("alert_id"),
        "created_at": _now,
        "kind": literal(Kind.TASK_STOPPED.value),
        "scope": literal("host"),
        "subject_id": host.c.id,
        "task_id": task_id,
        "occasion": text_parameter("alert_occasion"),
        "message": literal("Host “").concat(host.c.name).concat(text_parameter("alert_message")),
    }
    raised = select(*row.values()).where(stopped, host.c.id == _host_id)
    yield upsert(dialect, alert).from_select(list(row), raised).on_conflict_do_nothing()
