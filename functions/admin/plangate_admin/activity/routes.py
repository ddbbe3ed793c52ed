"""The lists of what happened."""

from plangate.access.principals import Scope
from plangate.activity import history
from plangate.activity.history import Decision, DecisionQuery
from plangate.core.models import Page
from plangate.ledger import events
from plangate.ledger.events import EventQuery, ReservationQuery, UsageEvent
from plangate.web.routing import Router
from plangate_admin.activity import tasks
from plangate_admin.activity.tasks import Task, TaskQuery
from plangate_admin.guard import Admin

router = Router()


@router.get("/v1/usage/events", Scope.USAGE_READ)
def list_usage_events(admin: Admin, query: EventQuery) -> Page[UsageEvent]:
    """Usage events, newest first."""
    return events.list_events(admin.db, query)


@router.get("/v1/usage/holds", Scope.USAGE_READ)
def list_holds(admin: Admin, query: ReservationQuery) -> Page[UsageEvent]:
    """Reservations that have not ended: calls in flight, and holds kept after a failure."""
    return events.list_holds(admin.db, query)


@router.get("/v1/decisions", Scope.DECISIONS_READ)
def list_decisions(admin: Admin, query: DecisionQuery) -> Page[Decision]:
    """The decision history, newest first."""
    return history.list_decisions(admin.services, query)


@router.get("/v1/tasks", Scope.USAGE_READ)
def list_tasks(admin: Admin, query: TaskQuery) -> Page[Task]:
    """Tasks, costliest first."""
    return tasks.list_tasks(admin.db, query)
