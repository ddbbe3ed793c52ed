"""Which task a call belongs to: the one that its header names, or else its conversation's."""

from dataclasses import dataclass

from pydantic_core import to_json
from sqlalchemy import ClauseElement, select

from plangate.core.ids import new_id
from plangate.db.sql import text_parameter
from plangate.db.tables import conversation
from plangate.providers.contract import Message
from plangate_planner.caller import Caller


@dataclass(frozen=True, slots=True)
class Task:
    id: str | None = None
    # The fingerprint of a conversation that starts the task with this call.
    conversation: str | None = None


def conversation_task(caller: Caller, messages: list[Message]) -> Task:
    """A task starts at a request with no assistant turn, and lasts while the first user text is the same."""
    opening = _text(_first(messages, "user")).encode()
    fingerprint = caller.fingerprint(opening)
    first_reply = _first(messages, "assistant")
    if not first_reply:
        return Task(new_id("chat"), conversation=fingerprint)
    run = caller.fingerprint(to_json([fingerprint, _text(first_reply), first_reply.tool_calls or None]))
    tasks = dict(caller.db.run(_lookup, {"host_id": caller.host_id, "opening": fingerprint, "run": run}))
    if fingerprint in tasks:
        return Task(tasks[fingerprint])
    # Its start was not seen: droidrun, for one, rewrites the first message for two steps. Such a task's id
    # ends in the length at which it was first seen, and a history that is no longer than that is a new run.
    if run in tasks and len(messages) > int(tasks[run].rpartition(".")[2]):
        return Task(tasks[run])
    return Task(f"{new_id('chat')}.{len(messages)}", conversation=run)


def _first(messages: list[Message], role: str) -> Message | None:
    return next((message for message in messages if message.role == role), None)


def _text(message: Message | None) -> str:
    """Without images, which agents take out of a turn once it has been answered."""
    return "".join(part for part in message.parts if isinstance(part, str)) if message else ""


def _lookup(_dialect: object) -> list[ClauseElement]:
    known = conversation.c
    either = known.fingerprint.in_([text_parameter("opening"), text_parameter("run")])
    return [
        select(known.fingerprint, known.task_id).where(known.host_id == text_parameter("host_id"), either)
    ]
