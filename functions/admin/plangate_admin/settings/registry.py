"""The installation's settings."""

from typing import Annotated, Any

from pydantic import Field
from sqlalchemy import Connection, select

from plangate.activity import audit
from plangate.activity.audit import Action, Actor
from plangate.core import clock
from plangate.core.models import Input, Output, Revision, Timestamp, Tokens, TrimmedLabel
from plangate.db import tables
from plangate.db.database import Database
from plangate.db.records import Records
from plangate.db.tables.columns import SINGLETON_ID
from plangate.ledger.balance import Budget
from plangate.ledger.money import Usd, to_nano, to_usd
from plangate.ledger.periods import Calendar, TimeZone
from plangate_admin.budgets.limits import changing_limits, close_fleet_counters, open_fleet_counters

_SETTINGS = Records(tables.settings, "set of settings")
_CLEARED_BY_NULL = (
    "fleet_budget",
    "task_limit_tokens",
    "task_limit_usd",
    "hourly_limit_tokens",
    "accepted_models",
    "silent_host_minutes",
)


class Settings(Output):
    default_budget: Budget
    default_budget_chosen: bool = Field(description="An administrator has set or confirmed it.")
    fleet_budget: Budget | None
    task_limit_tokens: int | None
    task_limit_usd: str | None
    hourly_limit_tokens: int | None
    time_zone: str
    unconfirmed_allowance_percent: int
    max_calls_in_flight: int
    paused: bool
    history_enabled: bool
    screens_limit_mb: int
    accepted_models: list[str] | None
    silent_host_minutes: int | None
    revision: int
    updated_at: Timestamp


class SettingsEdit(Input):
    expected_revision: Revision
    default_budget: Budget | None = None
    fleet_budget: Budget | None = Field(None, description="Null clears it.")
    task_limit_tokens: Tokens | None = Field(None, description="Null clears it.")
    task_limit_usd: Usd | None = Field(None, description="Null clears it.")
    hourly_limit_tokens: Tokens | None = Field(
        None, description="For each Host in each hour. Null clears it."
    )
    time_zone: TimeZone | None = Field(
        None, description="An IANA name. Days and months begin at its midnight."
    )
    unconfirmed_allowance_percent: Annotated[int, Field(ge=0, le=100)] | None = None
    max_calls_in_flight: Annotated[int, Field(ge=1, le=10_000)] | None = None
    paused: bool | None = None
    history_enabled: bool | None = None
    screens_limit_mb: Annotated[int, Field(ge=1, le=10_000_000)] | None = Field(
        None, description="For the recorded screens of all Hosts. Past it, the oldest are deleted."
    )
    accepted_models: Annotated[list[TrimmedLabel], Field(max_length=100)] | None = Field(
        None, description="The model names that Hosts may ask for. Null or empty takes any."
    )
    silent_host_minutes: Annotated[int, Field(ge=5, le=1440)] | None = Field(
        None, description="Alert when a busy Host has been silent this long. Null switches that off."
    )


def get_settings(db: Database) -> Settings:
    with db.read() as connection:
        return read_settings(connection)


def edit_settings(db: Database, actor: Actor, edit: SettingsEdit) -> Settings:
    changes = edit.changes(*_CLEARED_BY_NULL)
    with changing_limits(db) as connection:
        row = _SETTINGS.lock(connection, SINGLETON_ID, edit.expected_revision)
        before = read_settings(connection)
        _SETTINGS.update(connection, SINGLETON_ID, **_to_columns(changes, Calendar.parse(row["calendar"])))
        settings = read_settings(connection)
        if settings.fleet_budget and not before.fleet_budget:
            open_fleet_counters(connection)
        elif before.fleet_budget and not settings.fleet_budget:
            close_fleet_counters(connection)
        after = settings.model_dump(include=set(changes))
        audit.record_edit(connection, actor, Action.SETTINGS_UPDATED, None, before.model_dump(), after)
        return settings


def read_settings(connection: Connection) -> Settings:
    row = dict(connection.execute(select(tables.settings)).mappings().one())
    row["accepted_models"] = row["accepted_models"] and row["accepted_models"].split("\n")
    return Settings(
        **row,
        default_budget=Budget.of(row, "default_"),
        fleet_budget=Budget.of(row, "fleet_").if_limited(),
        task_limit_usd=to_usd(row["task_limit_nano"]),
        time_zone=Calendar.parse(row["calendar"]).zone,
    )


def _to_columns(changes: dict[str, Any], calendar: Calendar) -> dict[str, Any]:
    columns = dict(changes)
    for whose in ("default", "fleet"):
        if f"{whose}_budget" in columns:
            budget = columns.pop(f"{whose}_budget") or Budget(limit_tokens=None, period="day")
            columns |= budget.to_columns(f"{whose}_")
    if "task_limit_usd" in columns:
        columns["task_limit_nano"] = to_nano(columns.pop("task_limit_usd"))
    if "time_zone" in columns:
        columns["calendar"] = str(calendar.changed_to(columns.pop("time_zone"), clock.now()))
    if "default_budget" in changes:
        columns["default_budget_chosen"] = True
    if "accepted_models" in columns:
        columns["accepted_models"] = "\n".join(dict.fromkeys(columns["accepted_models"] or [])) or None
    return columns
