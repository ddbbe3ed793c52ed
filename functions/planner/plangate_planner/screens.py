"""Recording a step's screen while the provider thinks. No settlement waits for it."""

import asyncio
from collections.abc import AsyncIterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from dataclasses import replace

from plangate.activity import screens
from plangate.core.telemetry import log
from plangate.providers.images import Image
from plangate_planner.caller import Caller
from plangate_planner.deadline import seconds_until_cut_off
from plangate_planner.settlement import Attempt, best_effort, track

MAX_BACKLOG_BYTES = 64 * screens.MB
MAX_BACKLOG_SCREENS = 1000
WAIT_SECONDS = 2

# Its own thread, so that screens never hold more than one connection, nor any thread that settles.
_thread = ThreadPoolExecutor(1, "screens")
# The bytes of each screen that is not written yet.
_backlog: dict[str, int] = {}


@asynccontextmanager
async def recorded(caller: Caller, attempt: Attempt) -> AsyncIterator[None]:
    """Writes beside the block."""
    writing = _start(caller, attempt) if caller.record_screens else None
    try:
        yield
    finally:
        # Lambda freezes the process once the reply is out.
        if writing and caller.request.function_ends:
            await asyncio.wait([writing], timeout=min(WAIT_SECONDS, seconds_until_cut_off(caller) - 1))


def _start(caller: Caller, attempt: Attempt) -> asyncio.Task[None] | None:
    parts = (part for message in reversed(attempt.call.messages) for part in reversed(message.parts))
    image = next((part for part in parts if isinstance(part, Image)), None)
    decision_id = attempt.reservation.id
    if image is None:
        return None
    if len(_backlog) >= MAX_BACKLOG_SCREENS or sum(_backlog.values()) + len(image.base64) > MAX_BACKLOG_BYTES:
        log("ERROR", "screen not kept", decision_id=decision_id, error_message="Too many are waiting.")
        return None
    _backlog[decision_id] = len(image.base64)
    # A view would keep the whole request in memory.
    image = replace(image, base64=bytes(image.base64))
    return track(_write(caller, attempt, image))


async def _write(caller: Caller, attempt: Attempt, image: Image) -> None:
    decision_id, key = attempt.reservation.id, attempt.profile.content_key
    with best_effort("screen not kept", attempt):
        storing = _thread.submit(screens.store, caller.db, decision_id, caller.host_id, image, key)
        await asyncio.wrap_future(storing)
    del _backlog[decision_id]
