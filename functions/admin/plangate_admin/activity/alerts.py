"""Alerts and their destinations. Only cleanup knows the URLs, so this reads its report or asks for a test."""

from typing import Literal

from pydantic import Field
from sqlalchemy import Connection, case, select

from plangate.access.principals import Scope
from plangate.activity import audit
from plangate.activity.alerts import ID_PREFIX, SEND_WITHIN, AlertScope, Kind
from plangate.core import clock
from plangate.core.ids import first_id
from plangate.core.models import Label, Moment, Output, Page, Timestamp
from plangate.db.sql import Lock, acquire
from plangate.db.tables import alert, alert_destination, cleanup_state
from plangate.web.routing import Router
from plangate_admin.guard import Admin
from plangate_admin.paging import PageQuery, newest_first

router = Router()


class Alert(Output):
    id: str
    created_at: Timestamp
    kind: Kind
    scope: AlertScope
    subject_id: str = Field(description="The id of a Host, group or profile, or `fleet`.")
    task_id: str | None
    message: str
    delivery: Literal["sent", "failed", "waiting", "no_destination", "not_sent"] = Field(
        description="`not_sent` is one that has grown too old to send."
    )
    sent_at: Timestamp | None = Field(description="When the last of the destinations took it.")
    send_error: str | None = Field(description="Why the last try failed. Cleanup tries again.")


class AlertQuery(PageQuery):
    kind: Kind | None = None
    scope: AlertScope | None = None
    subject_id: Label | None = None
    since: Moment | None = None


class AlertDestination(Output):
    kind: str = Field(description="Such as SNS, Slack, Teams, Email or Webhook.")
    last_sent_at: Timestamp | None
    send_error: str | None = Field(description="Why the last try failed.")
    test_requested_at: Timestamp | None = Field(description="Set while a test alert waits to be sent.")


@router.get("/v1/alerts", Scope.USAGE_READ)
def list_alerts(admin: Admin, query: AlertQuery) -> Page[Alert]:
    """Alerts, newest first."""
    filters = query.model_dump(include={"kind", "scope", "subject_id"}, exclude_none=True)
    delivery = case(
        (alert.c.sent_at.is_not(None), "sent"),
        (alert.c.send_error.is_not(None), "failed"),
        (~select(cleanup_state.c.has_alert_destination).scalar_subquery(), "no_destination"),
        (alert.c.created_at < clock.now() - SEND_WITHIN, "not_sent"),
        else_="waiting",
    )
    rows = (
        select(alert, delivery.label("delivery"))
        .filter_by(**filters)
        .where(alert.c.id >= first_id(ID_PREFIX, query.since or 0))
    )
    with admin.db.read() as connection:
        return newest_first(connection, alert, rows, query, Alert.model_validate)


@router.get("/v1/alerts/destinations", Scope.USAGE_READ)
def list_alert_destinations(admin: Admin) -> Page[AlertDestination]:
    """The destinations that cleanup's last run found, in the order in which they are configured."""
    with admin.db.read() as connection:
        return _destinations(connection)


@router.post("/v1/alerts/test", Scope.SETTINGS_WRITE)
def send_test_alert(admin: Admin) -> Page[AlertDestination]:
    """Have cleanup's next run send one test alert to each destination."""
    with admin.db.write() as connection:
        acquire(connection, Lock.CLEANUP)
        if connection.execute(alert_destination.update().values(test_requested_at=clock.now())).rowcount:
            audit.record(connection, admin.actor, audit.Action.ALERTS_TESTED)
        return _destinations(connection)


def _destinations(connection: Connection) -> Page[AlertDestination]:
    rows = connection.execute(select(alert_destination).order_by(alert_destination.c.position)).mappings()
    return Page(items=[AlertDestination.model_validate(row) for row in rows])
