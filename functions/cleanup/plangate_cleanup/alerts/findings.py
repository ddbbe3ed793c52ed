"""Recording what the checks find, each alert once."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from sqlalchemy import ColumnElement, Connection, exists

from plangate.activity.alerts import ID_PREFIX, AlertScope, Kind
from plangate.core import clock
from plangate.core.ids import new_id, time_of
from plangate.db.database import Database
from plangate.db.sql import Lock, acquire, upsert
from plangate.db.tables import alert
from plangate.ledger.accounts import Sql
from plangate.services import Services


@dataclass(frozen=True)
class Finding:
    kind: Kind
    scope: AlertScope
    subject_id: str
    occasion: str
    message: str
    ceiling: int | None = None
    counted: int | None = None


def raise_alerts(
    find: Callable[[Connection, int], Iterator[Finding]], services: Services
) -> Iterator[tuple[str, int]]:
    with services.db.read() as connection:
        findings = list(find(connection, clock.now()))
    yield "alerts_raised", record_alerts(services.db, findings)


def record_alerts(db: Database, findings: list[Finding]) -> int:
    """Returns how many were new."""
    if not findings:
        return 0
    rows = [
        {"id": (alert_id := new_id(ID_PREFIX)), "created_at": time_of(alert_id), **vars(finding)}
        for finding in findings
    ]
    with db.write() as connection:
        acquire(connection, Lock.CLEANUP)
        new = upsert(connection.dialect, alert).on_conflict_do_nothing().returning(alert.c.id)
        return len(connection.execute(new, rows).all())


def was_raised(kind: Kind, subject_id: Sql, occasion: Sql) -> ColumnElement[bool]:
    return exists().where(
        alert.c.subject_id == subject_id, alert.c.kind == kind, alert.c.occasion == occasion
    )
