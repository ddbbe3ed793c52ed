"""The path of every HTTP request: route, guard, read, run, map errors, log."""

import asyncio
import inspect
import re
import time
from collections.abc import Awaitable, Callable, Sequence
from contextlib import ExitStack, suppress
from dataclasses import dataclass
from typing import Generic, TypeVar

from starlette import responses, routing
from starlette.concurrency import run_in_threadpool
from starlette.convertors import StringConvertor, register_url_convertor
from starlette.requests import ClientDisconnect
from starlette.types import Lifespan, Receive, Scope, Send

from plangate.core.errors import Code, PlangateError
from plangate.core.parsing import parse_json, parse_query, too_large, validate
from plangate.core.telemetry import Metric, describe, emit_metrics, log
from plangate.providers.image_views import parse_around_images
from plangate.web.http import Request, Response
from plangate.web.routing import PUBLIC, Route

BODY_SECONDS = 60
MAX_PUBLIC_BODY_BYTES = 16 * 1024
_DISCARD_SECONDS = 10

Context = TypeVar("Context")


class _Id(StringConvertor):
    regex = r"[\w-]{1,100}"


register_url_convertor("id", _Id())


@dataclass
class App(Generic[Context]):
    """An ASGI app. A plain endpoint runs on a thread."""

    name: str
    routes: Sequence[Route]
    # Sees only the request's head. Refuses it, or returns the context that its endpoint takes first.
    guard: Callable[[Request, Route], Awaitable[Context]]
    max_body_bytes: int
    too_large_advice: str = ""
    # Sees every error on its way out, and may put it in this function's own terms.
    on_error: Callable[[Request, Context | None, PlangateError], Awaitable[PlangateError]] | None = None
    lifespan: Lifespan[None] | None = None

    def __post_init__(self) -> None:
        self._requests, self._body_bytes = _Gauge(), _Gauge()
        # A fixed path wins over one with a name in it.
        paths = sorted({route.path for route in self.routes}, key=lambda path: ("{" in path, path))
        routes = [
            routing.Route(
                re.sub(r"(\w)\}", r"\1:id}", path).replace("+}", ":path}"),
                _Path(self, {route.method: route for route in self.routes if route.path == path}),
            )
            for path in paths
        ]
        self.router = routing.Router(routes, False, _Path(self, {}), lifespan=self.lifespan)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "http":
            scope = {**scope, "request": Request(scope, receive), "path": route_path(scope), "root_path": ""}
        await self.router(scope, receive, send)

    async def respond(
        self, request: Request, routes: dict[str, Route], names: dict[str, object], held: ExitStack
    ) -> responses.Response:
        context = route = None
        try:
            route = _route_for(request.method, routes)
            request.log_fields["route"] = f"{route.method} {route.path}"
            if route.access != PUBLIC:
                self._requests.increase(1, request.services.config.max_requests)
                held.callback(self._requests.decrease, 1)
            context = await self.guard(request, route)
            if "query" in route.hints:
                query = {name: request.query_params.getlist(name) for name in request.query_params}
                names["query"] = parse_query(route.hints["query"], query)
            if model := route.hints.get("body"):
                body = request.content = await self._read_body(request, route, held) or b"{}"
                places = getattr(model, "image_places", None)
                request.document = parse_around_images(body, places) if places else parse_json(body)
                names["body"] = validate(model, request.document)
                held.callback(asyncio.create_task(_notice_leaving(request)).cancel)
            if inspect.iscoroutinefunction(route.endpoint):
                result = await route.endpoint(context, **names)
            else:
                result = await run_in_threadpool(route.endpoint, context, **names)
            if isinstance(result, responses.Response):
                return result
            return Response(status=204) if result is None else Response.json(result, route.status)
        except Exception as raised:
            error = as_plangate_error(raised, request)
        if self.on_error:
            error = await self.on_error(request, context, error)
        request.log_fields["error_code"] = error.code.value
        if error.code.status >= 500:
            request.log_fields["error_message"] = error.message
        return Response.error(error, request.id, route.error_body if route else None)

    async def _read_body(self, request: Request, route: Route, held: ExitStack) -> bytes:
        limit = MAX_PUBLIC_BODY_BYTES if route.access == PUBLIC else self.max_body_bytes
        declared, chunks, size = request.headers.get("content-length", ""), [], 0
        if declared.isdecimal() and int(declared) > limit:
            raise too_large(limit, self.too_large_advice)
        room = request.services.config.max_bodies_mb * 1024**2
        held.callback(lambda: self._body_bytes.decrease(size))
        try:
            async with asyncio.timeout(BODY_SECONDS):
                async for chunk in request.stream():
                    if size + len(chunk) > limit:
                        raise too_large(limit, self.too_large_advice)
                    self._body_bytes.increase(len(chunk), room)
                    size += len(chunk)
                    chunks.append(chunk)
        except (TimeoutError, ClientDisconnect):
            message = f"The request's body did not arrive whole within {BODY_SECONDS} s."
            raise PlangateError(Code.REQUEST_TIMEOUT, message, retryable=True) from None
        return b"".join(filter(None, chunks))


@dataclass
class _Path(Generic[Context]):
    app: App[Context]
    routes: dict[str, Route]

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        request: Request = scope["request"]
        with ExitStack() as held:
            response = await self.app.respond(request, self.routes, scope.get("path_params", {}), held)
            response.headers.setdefault("cache-control", "no-store")
            response.headers.update({"x-content-type-options": "nosniff", "x-request-id": request.id})
            # Lambda may freeze once the last byte is out, but a stream's figures come only at its end.
            if isinstance(response, responses.StreamingResponse) or not request.function_ends:
                held.callback(self._report, request, response.status_code)
            else:
                self._report(request, response.status_code)
            await response(scope, receive, send)
        if response.status_code >= 400 and not request.content and "aws.event" not in scope:
            # Most clients read nothing until they have sent it all, and would see only a reset.
            with suppress(TimeoutError):
                async with asyncio.timeout(_DISCARD_SECONDS):
                    while (await receive()).get("more_body"):
                        pass

    def _report(self, request: Request, status: int) -> None:
        duration_ms = round((time.monotonic() - request.started) * 1000, 1)
        fields = {"function": self.app.name, "request_id": request.id, "duration_ms": duration_ms}
        log("ERROR" if status >= 500 else "INFO", "request", status=status, **fields | request.log_fields)
        emit_metrics(self.app.name, request.metrics)


class _Gauge:
    level = 0

    def increase(self, amount: int, limit: int) -> None:
        if self.level + amount > limit:
            message = "This server is holding as many requests as it may. Try again shortly."
            raise PlangateError(Code.OVERLOADED, message, retryable=True, retry_after_seconds=1)
        self.level += amount

    def decrease(self, amount: int) -> None:
        self.level -= amount


def route_path(scope: Scope) -> str:
    """Slashes at either end make no difference."""
    path: str = scope["path"].removeprefix(scope.get("root_path", ""))
    return "/" + path.strip("/")


def as_plangate_error(raised: Exception, request: Request) -> PlangateError:
    if isinstance(raised, PlangateError):
        if raised.__cause__:
            cause = getattr(raised.__cause__, "orig", raised.__cause__)
            request.log_fields["exception_type"] = type(cause).__name__
        return raised
    request.log_fields.update(describe(raised))
    request.metrics[Metric.INTERNAL_ERRORS] = 1
    return PlangateError(Code.INTERNAL_ERROR, "Plangate failed. Its log has the cause under this request id.")


def _route_for(method: str, routes: dict[str, Route]) -> Route:
    if route := routes.get("GET" if method == "HEAD" else method):
        return route
    if not routes:
        raise PlangateError(Code.NOT_FOUND, "There is no such route.")
    message = f"This route takes {' or '.join(sorted(routes))}."
    raise PlangateError(Code.METHOD_NOT_ALLOWED, message, details={"allowed_methods": sorted(routes)})


async def _notice_leaving(request: Request) -> None:
    request.has_left = (await request.receive())["type"] == "http.disconnect"
