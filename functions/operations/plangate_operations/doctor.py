"""What is wrong with an installation, and how to fix it. It changes nothing, and calls no provider."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from sqlalchemy import exists, select

from plangate.core import clock
from plangate.core.errors import PlangateError
from plangate.db import schema, tables
from plangate.db.database import Database, DatabaseUnavailableError
from plangate.db.sqlite import SqliteStore
from plangate.db.store import Fault
from plangate.ledger.accounts import has_money_limit
from plangate.ledger.reserve import check_writable
from plangate.profiles.resolution import check_ready
from plangate.providers.model_table import image_ceiling
from plangate.services import Services
from plangate_operations.failures import database_message
from plangate_operations.key_rotation import sealed_values

# As the stack's alarm does.
_CLEANUP_OVERDUE = 15 * clock.MINUTE


@dataclass(frozen=True)
class Finding:
    # "todo" is a step that a new installation has yet to take. A "note" needs none.
    level: Literal["ok", "note", "todo", "FAIL"]
    subject: str
    text: str

    def __str__(self) -> str:
        return f"{self.level:<5} {self.subject + ':':<15} {self.text}"

    def passes(self, while_setting_up: bool) -> bool:
        return self.level in ("ok", "note") or (while_setting_up and self.level == "todo")


def examine(services: Services) -> Iterator[Finding]:
    """Leaves out a check that could only repeat an earlier one's failure."""
    findings = list(_database(services))
    yield from findings
    if any(finding.level != "ok" for finding in findings):
        return
    yield (key := _master_key(services))
    yield _administrator(services)
    if key.level == "ok":
        yield from _active_profile(services)
    yield _cleanup(services)


def _database(services: Services) -> Iterator[Finding]:
    store, config = services.db.store, services.config
    if isinstance(store, SqliteStore) and not store.path.exists():
        advice = "`plangate serve` makes it. For another, set PLANGATE_DATA_DIR or give --stack."
        yield Finding("FAIL", "Database", f"There is none at {store.path}. {advice}")
        return
    try:
        problem = _schema_problem(services.db)
        if not problem:
            check_writable(services.db)
    except PlangateError as error:
        setting = "the database's secret" if config.database_secret_arn else "PLANGATE_DATABASE_URL"
        advice = "" if isinstance(store, SqliteStore) else f"Check the server, and {setting}."
        sentences = error.message, advice, database_message(error)
        yield Finding("FAIL", "Database", " ".join(filter(None, sentences)))
        return
    yield Finding("ok", "Database", str(store.path) if isinstance(store, SqliteStore) else "PostgreSQL")
    yield Finding("FAIL" if problem else "ok", "Schema", problem or f"Version {schema.VERSION}")


def _schema_problem(db: Database) -> str | None:
    try:
        with db.read() as connection:
            try:
                schema.require_usable(connection)
            except PlangateError as error:
                return error.message
    except DatabaseUnavailableError as error:
        if error.fault is not Fault.NO_SCHEMA:
            raise
        return error.message
    return None


def _master_key(services: Services) -> Finding:
    if problem := services.secret_box.problem():
        return Finding("FAIL", "Master key", problem)
    with services.db.read() as connection:
        sealed = sealed_values(connection)
    if sealed and not any(map(services.secret_box.can_open, sealed)):
        advice = "Put back the key that belongs to it, or enter each profile's API key again."
        return Finding("FAIL", "Master key", f"It opens nothing in this database. {advice}")
    return Finding("ok", "Master key", "Usable")


def _administrator(services: Services) -> Finding:
    with services.db.read() as connection:
        if connection.scalar(select(exists().where(tables.user.c.role == "admin"))):
            return Finding("ok", "Administrator", "There is one")
    return Finding("todo", "Administrator", "There is none. Run `plangate create-admin NAME`.")


def _active_profile(services: Services) -> Iterator[Finding]:
    with services.db.read() as connection:
        is_chosen = connection.scalar(select(tables.profile_settings.c.active_profile_id)) is not None
        limits_money = has_money_limit(connection)
    try:
        profile = check_ready(services.db, services.secret_box)
    except PlangateError as error:
        text = f"{error.message} See Providers in the Console."
        yield Finding("FAIL" if is_chosen else "todo", "Active profile", text)
        return
    yield Finding("ok", "Active profile", f"{profile.target.model} ({profile.target.provider_type})")
    if limits_money and profile.prices is None:
        text = "The active profile has none, so calls under a dollar limit are refused. Set its prices."
        yield Finding("FAIL", "Prices", text)
    if profile.family is None:
        tokens = image_ceiling(None, 1080, 2400, profile.service)
        text = (
            f"Unknown, so each phone screen reserves about {tokens:,} tokens. Set the profile's model_family."
        )
        yield Finding("note", "Model family", text)


def _cleanup(services: Services) -> Finding:
    with services.db.read() as connection:
        state = connection.execute(select(tables.cleanup_state)).one()
    if services.config.runtime_database_secret_arn:
        advice = "It is due every minute: see the stack's cleanup log."
    else:
        advice = "`plangate serve` runs it every minute, and `plangate cleanup` once."
    if state.last_run_at is None:
        return Finding("todo", "Cleanup", f"It has not run yet. {advice}")
    last_run = f"Last ran at {clock.to_iso(state.last_run_at // clock.SECOND * clock.SECOND)}"
    if state.failed_jobs:
        text = f"{last_run}, and failed in: {state.failed_jobs}. `plangate cleanup` prints the causes."
        return Finding("FAIL", "Cleanup", text)
    if clock.now() - state.last_run_at > _CLEANUP_OVERDUE:
        return Finding("FAIL", "Cleanup", f"{last_run}, so holds do not expire. {advice}")
    return Finding("ok", "Cleanup", last_run)
