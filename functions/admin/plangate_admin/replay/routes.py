"""Replaying a task, and the recorded screens."""

import time
from typing import Annotated

from pydantic import Field
from sqlalchemy import ColumnElement, select, true

from plangate.access.principals import Scope
from plangate.activity import audit, screens
from plangate.activity.audit import Action
from plangate.core.errors import Code, PlangateError
from plangate.core.models import Input, Output, Query
from plangate.db.tables import host, screen
from plangate.web.http import Response
from plangate.web.routing import Router
from plangate_admin.activity import decisions
from plangate_admin.activity.decisions import Decision
from plangate_admin.guard import Admin
from plangate_admin.replay import steps
from plangate_admin.replay.steps import LoopingTasks, LoopsQuery, Replay, StepsQuery

router = Router()

# Lambda's reply holds 6 MB of base64, headers included.
MAX_LAMBDA_IMAGE_BYTES = (6 * screens.MB - 2048) * 3 // 4
DELETION_SECONDS = 10
# A Host chose these bytes. Even when opened on their own, they can run nothing and load nothing.
_IMAGE_HEADERS = {
    "content-security-policy": "default-src 'none'; sandbox; frame-ancestors 'none'",
    "cross-origin-resource-policy": "same-origin",
}

Whose = Annotated[
    str,
    Field(
        pattern=r"^(host_[0-9a-f]{32}|not_recording|all)$",
        description="A Host's id; `not_recording` for Hosts that do not record, or are gone; or `all`.",
    ),
]


class ScreensQuery(Query):
    of: Whose = "all"


class ScreensDeletion(Input):
    of: Whose


class KeptScreens(Output):
    count: int
    size_bytes: int


class DeletedScreens(Output):
    deleted: int
    remaining: int = Field(description="Above 0 if time ran out. Send the request again.")


@router.get("/v1/tasks/steps", Scope.DECISIONS_READ)
def list_steps(admin: Admin, query: StepsQuery) -> Replay:
    """A task's steps, with their actions, running totals and likely loops."""
    return steps.read_replay(admin.services, query)


@router.get("/v1/tasks/loops", Scope.DECISIONS_READ)
def list_looping_tasks(admin: Admin, query: LoopsQuery) -> LoopingTasks:
    """Of a page of /v1/tasks, those with a likely loop in their newest 200 steps."""
    return steps.list_looping_tasks(admin, query)


@router.get("/v1/decisions/{decision_id}", Scope.DECISIONS_READ)
def get_decision(admin: Admin, decision_id: str) -> Decision:
    """One decision of the history."""
    return decisions.get_decision(admin.services, decision_id)


@router.get("/v1/decisions/{decision_id}/screenshot", Scope.DECISIONS_READ)
def get_screenshot(admin: Admin, decision_id: str) -> Response:
    """The decision's newest screenshot, as it was sent, if its Host records screens.

    On AWS, send `Accept: image/*`, or API Gateway answers in base64.
    """
    media_type, image = screens.read(admin.services, decision_id)
    if admin.request.through_gateway and len(image) > MAX_LAMBDA_IMAGE_BYTES:
        raise PlangateError(Code.INVALID_REQUEST, "This screenshot is too large for Lambda's reply of 6 MB.")
    return Response(image, content_type=media_type, headers=_IMAGE_HEADERS)


@router.get("/v1/screens", Scope.HOSTS_READ)
def count_screens(admin: Admin, query: ScreensQuery) -> KeptScreens:
    """How many recorded screens are kept, and their size."""
    with admin.db.read() as connection:
        count, size_bytes = screens.measure(connection, _screens_of(query.of))
    return KeptScreens(count=count, size_bytes=size_bytes)


@router.post("/v1/screens/delete", Scope.HOSTS_WRITE)
def delete_screens(admin: Admin, body: ScreensDeletion) -> DeletedScreens:
    """Deletes recorded screens."""
    which, stop, deleted = _screens_of(body.of), time.monotonic() + DELETION_SECONDS, 0
    # First, since the deletion takes many transactions and may be cut short.
    with admin.db.write() as connection:
        count, _ = screens.measure(connection, which)
        target_id = body.of if body.of.startswith("host_") else None
        details = {"screens": count} | ({} if target_id else {"hosts": body.of})
        audit.record(connection, admin.actor, Action.SCREENS_DELETED, target_id, **details)
    for batch in screens.delete(admin.db, which):
        deleted += batch
        if time.monotonic() >= stop:
            return DeletedScreens(deleted=deleted, remaining=max(count - deleted, 0))
    return DeletedScreens(deleted=deleted, remaining=0)


def _screens_of(whose: str) -> ColumnElement[bool]:
    if whose == "not_recording":
        return screen.c.host_id.not_in(select(host.c.id).where(host.c.record_screens))
    return true() if whose == "all" else screen.c.host_id == whose
