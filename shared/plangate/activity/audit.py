"""Who changed what. A row is written in the transaction of its change, and holds no secret."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import Any

from pydantic_core import to_jsonable_python
from sqlalchemy import Connection

from plangate.core.ids import new_id, time_of
from plangate.db import tables


class Action(StrEnum):
    SIGNED_IN = "user.signed_in"
    SIGNED_OUT = "user.signed_out"
    SIGN_IN_THROTTLED = "user.sign_in_throttled"
    USER_CREATED = "user.created"
    USER_UPDATED = "user.updated"
    USER_DELETED = "user.deleted"
    PASSWORD_CHANGED = "user.password_changed"
    PASSWORD_RESET = "user.password_reset"
    API_TOKEN_CREATED = "api_token.created"
    API_TOKEN_REVOKED = "api_token.revoked"
    PROFILE_CREATED = "profile.created"
    PROFILE_UPDATED = "profile.updated"
    PROFILE_KEY_ROTATED = "profile.key_rotated"
    PROFILE_ACTIVATED = "profile.activated"
    PROFILE_MARGIN_RESET = "profile.margin_reset"
    PROFILE_DELETED = "profile.deleted"
    MODEL_CREATED = "model.created"
    MODEL_UPDATED = "model.updated"
    MODEL_DELETED = "model.deleted"
    HOST_CREATED = "host.created"
    HOST_UPDATED = "host.updated"
    HOST_TOKEN_ROTATED = "host.token_rotated"
    HOST_TOPPED_UP = "host.topped_up"
    HOST_DELETED = "host.deleted"
    GROUP_CREATED = "group.created"
    GROUP_UPDATED = "group.updated"
    GROUP_TOPPED_UP = "group.topped_up"
    GROUP_DELETED = "group.deleted"
    SETTINGS_UPDATED = "settings.updated"
    HOLDS_FORGIVEN = "holds.forgiven"
    ALERTS_TESTED = "alerts.tested"
    SCREENS_DELETED = "screens.deleted"
    MASTER_KEY_ROTATED = "master_key.rotated"


@dataclass(frozen=True)
class Actor:
    id: str | None
    name: str
    source_ip: str | None = None
    request_id: str | None = None
    api_token_id: str | None = None


COMMAND_LINE = Actor(None, "command line")


def record(
    connection: Connection, actor: Actor, action: Action, target_id: str | None = None, /, **details: Any
) -> None:
    record_many(connection, actor, action, {target_id: details})


def record_edit(
    connection: Connection,
    actor: Actor,
    action: Action,
    target_id: str | None,
    before: Mapping[str, Any],
    after: Mapping[str, Any],
) -> None:
    """`after` holds the fields that were set. The other fields of `before` are not recorded."""
    previous = {name: before[name] for name in after if name in before}
    record_many(connection, actor, action, {target_id: after}, {target_id: previous})


def record_many(
    connection: Connection,
    actor: Actor,
    action: Action,
    details_by_target: Mapping[Any, Mapping[str, Any]],
    previous_by_target: Mapping[Any, Mapping[str, Any]] | None = None,
) -> None:
    rows = [
        {
            "id": (event_id := new_id("aud")),
            "created_at": time_of(event_id),
            "action": action,
            "actor_id": actor.id,
            "actor_name": actor.name,
            "api_token_id": actor.api_token_id,
            "source_ip": actor.source_ip,
            "request_id": actor.request_id,
            "target_id": target_id,
            "details": to_jsonable_python(details),
            "previous": to_jsonable_python((previous_by_target or {}).get(target_id)),
        }
        for target_id, details in details_by_target.items()
    ]
    if rows:
        connection.execute(tables.audit_event.insert(), rows)
