"""Requests and responses, and the one shape of an error."""

import json
import time
from collections.abc import Mapping
from typing import Any, Self

from pydantic import BaseModel
from starlette import requests, responses
from starlette.types import Receive, Scope

from plangate.core.errors import PlangateError
from plangate.core.ids import new_id
from plangate.core.telemetry import Metric
from plangate.services import Services, process_services
from plangate.web.routing import ErrorBody


class Request(requests.Request):
    """What AWS knows of a request is read from the scope, where only Lambda's entry points can put it."""

    def __init__(self, scope: Scope, receive: Receive) -> None:
        super().__init__(scope, receive)
        event, function = scope.get("aws.event", {}), scope.get("aws.context")
        gateway, root = event.get("requestContext", {}), scope.get("root_path", "")
        self.id: str = gateway.get("requestId") or new_id("req")
        self.path: str = scope["path"].removeprefix(root)
        # What the caller's URL has before `path`: an API Gateway stage, a base path, or nothing.
        self.path_prefix: str = root or _prefix(gateway.get("path", "").rstrip("/"), self.path.rstrip("/"))
        self.source_ip = self.client.host if self.client else None
        self.through_gateway = "httpMethod" in event
        self.started = time.monotonic()
        # On the clock of `started`; None outside Lambda.
        self.function_ends: float | None = (
            function and self.started + function.get_remaining_time_in_millis() / 1000
        )
        # The body as it was sent, and then as it was parsed.
        self.content = b""
        self.document: Mapping[str, object] = {}
        self.has_left = False
        # Until a Host's request has, an error is counted as a refusal.
        self.has_usage_event = False
        self.log_fields: dict[str, object] = {}
        self.metrics: dict[Metric, float] = {}

    @property
    def services(self) -> Services:
        return self.scope.get("state", {}).get("services") or process_services()

    @property
    def bearer_token(self) -> str | None:
        scheme, _, token = self.headers.get("authorization", "").strip().partition(" ")
        return token.strip() or None if scheme.lower() == "bearer" else None


def _prefix(full_path: str, path: str) -> str:
    return full_path.removesuffix(path) if full_path.endswith(path) else ""


class Response(responses.Response):
    def __init__(
        self,
        body: str | bytes = "",
        status: int = 200,
        content_type: str = "application/json",
        headers: Mapping[str, str] | None = None,
    ) -> None:
        super().__init__(body, status, headers, content_type)

    @classmethod
    def json(cls, content: BaseModel | Mapping[str, object], status: int = 200) -> Self:
        body = content.model_dump_json() if isinstance(content, BaseModel) else json.dumps(content)
        return cls(body, status)

    @classmethod
    def error(cls, error: PlangateError, request_id: str, adapt: ErrorBody | None = None) -> Self:
        response = cls.json(error_body(error, request_id, adapt), error.code.status)
        # Both official SDKs obey this header; without it they would repeat, and pay for, a failed call.
        response.headers["x-should-retry"] = "true" if error.retryable else "false"
        if error.retry_after_seconds is not None:
            response.headers["retry-after"] = str(error.retry_after_seconds)
        if "allowed_methods" in error.details:
            response.headers["allow"] = ", ".join(error.details["allowed_methods"])
        return response


def error_body(error: PlangateError, request_id: str, adapt: ErrorBody | None = None) -> dict[str, Any]:
    content = {
        "code": error.code.value,
        "message": error.message,
        "request_id": request_id,
        "retryable": error.retryable,
        "details": error.details,
    }
    return adapt({"error": content}, error.code.status) if adapt else {"error": content}
