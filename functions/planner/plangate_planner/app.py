"""The planner, as one ASGI app."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from plangate.core.errors import Code, PlangateError
from plangate.core.parsing import MAX_BODY_BYTES
from plangate.core.telemetry import Metric
from plangate.services import Services
from plangate.web.app import App
from plangate.web.http import Request
from plangate.web.routing import PUBLIC, Route
from plangate_planner import settlement
from plangate_planner.apis import chat, decide, messages, models, responses, status, stream_check
from plangate_planner.caller import Caller, authenticate

_UNAVAILABLE = (Code.DATABASE_UNAVAILABLE, Code.ENCRYPTION_UNAVAILABLE, Code.MISCONFIGURED)


async def _guard(request: Request, route: Route) -> Services | Caller:
    if request.function_ends:
        await settlement.catch_up()
    return request.services if route.access == PUBLIC else await authenticate(request)


async def _on_error(request: Request, caller: object, error: PlangateError) -> PlangateError:
    # A failing or overloaded server needs no more writes.
    countable = error.code not in (Code.DATABASE_UNAVAILABLE, Code.OVERLOADED)
    if isinstance(caller, Caller) and not request.has_usage_event and countable:
        await caller.count_refusal(error)
    if error.code in _UNAVAILABLE:
        error = PlangateError(Code.PLANNER_UNAVAILABLE, error.message, retryable=error.retryable)
    if error.code is Code.PLANNER_UNAVAILABLE and not error.details.get("paused"):
        request.metrics[Metric.PLANNER_UNAVAILABLE] = 1
    elif error.code is Code.BUDGET_EXHAUSTED:
        request.metrics[Metric.BUDGET_REFUSALS] = 1
    return error


@asynccontextmanager
async def _lifespan(_app: object) -> AsyncIterator[None]:
    yield
    # The server has waited only for the calls whose Host is still there.
    await settlement.drain()


app = App(
    name="planner",
    routes=[
        *decide.router.routes,
        *chat.router.routes,
        *messages.router.routes,
        *responses.router.routes,
        *models.router.routes,
        *status.router.routes,
        *stream_check.router.routes,
    ],
    guard=_guard,
    max_body_bytes=MAX_BODY_BYTES,
    too_large_advice="Send screenshots as JPEG, which is many times smaller than PNG.",
    on_error=_on_error,
    lifespan=_lifespan,
)
