"""Decisions through Plangate. Every try of one has the same idempotency key, so it is billed once at most."""

import random
import secrets
import time
from dataclasses import replace
from typing import Any

import httpx2
from pydantic import ValidationError

from plangate.client.errors import (
    ConfigurationError,
    InvalidRequestError,
    OutcomeUnknownError,
    PlannerError,
    UnavailableError,
    error_for,
)
from plangate.client.planner import Decision, Planner
from plangate.core.errors import Code
from plangate.core.models import Output

_CONNECT_TIMEOUT_SECONDS = 10
_FIRST_PAUSE_SECONDS = 0.5
# Whether to sit out a longer wait is the Host's choice.
_MAX_PAUSE_SECONDS = 15
# These can come before the idempotency key is looked up, and so say nothing of an earlier try.
_BEFORE_LOOKUP = (None, Code.PLANNER_UNAVAILABLE, Code.THROTTLED, Code.OVERLOADED, Code.REQUEST_TIMEOUT)


class _Error(Output):
    code: str
    message: str
    request_id: str
    retryable: bool
    details: dict[str, Any]


class _ErrorReply(Output):
    error: _Error


class CloudPlanner(Planner):
    def __init__(self, url: str, token: str, *, timeout_seconds: float = 900, max_retries: int = 3) -> None:
        """`timeout_seconds` covers all tries of a decision. The default outlasts any profile's timeout."""
        if not _fits_a_header(token := token.strip()):
            raise ConfigurationError("Set PLANGATE_HOST_TOKEN to a Host's token.")
        self._endpoint = _endpoint(url)
        self._http = httpx2.Client(headers={"authorization": f"Bearer {token}"})
        self._timeout_seconds, self._max_retries = timeout_seconds, max_retries

    def close(self) -> None:
        self._http.close()

    def _decide(self, body: bytes, idempotency_key: str | None) -> Decision:
        key = secrets.token_urlsafe(24) if idempotency_key is None else idempotency_key.strip()
        if not _fits_a_header(key):
            raise InvalidRequestError("idempotency_key must be printable ASCII.", Code.INVALID_REQUEST)
        ends = time.monotonic() + self._timeout_seconds
        retries, may_have_run = 0, False
        while True:
            try:
                return self._post(body, key, max(ends - time.monotonic(), 0.001))
            except PlannerError as raised:
                error = raised
            may_have_run |= isinstance(error, OutcomeUnknownError)
            backoff = min(_FIRST_PAUSE_SECONDS * 2**retries, _MAX_PAUSE_SECONDS) * random.uniform(0.5, 1)
            pause = error.retry_after_seconds or backoff
            # Waiting for a call that is still running is no failure, so only the deadline ends that.
            retries += error.code != Code.CALL_IN_PROGRESS
            has_time = pause <= min(ends - time.monotonic(), _MAX_PAUSE_SECONDS)
            if not (error.retryable and retries <= self._max_retries and has_time):
                break
            time.sleep(pause)
        if may_have_run and isinstance(error, UnavailableError) and error.code in _BEFORE_LOOKUP:
            error = OutcomeUnknownError(f"{error} An earlier try may have been billed.", retryable=True)
        raise replace(error, idempotency_key=key)

    def _post(self, body: bytes, key: str, seconds: float) -> Decision:
        headers = {"content-type": "application/json", "idempotency-key": key}
        timeout = httpx2.Timeout(seconds, connect=min(seconds, _CONNECT_TIMEOUT_SECONDS))
        try:
            response = self._http.post(self._endpoint, content=body, headers=headers, timeout=timeout)
        except (httpx2.ConnectError, httpx2.ConnectTimeout, httpx2.PoolTimeout, httpx2.ProxyError) as error:
            message = f"No Plangate answered at {self._endpoint.host} ({error})."
            raise UnavailableError(message, retryable=True) from None
        except httpx2.HTTPError as error:
            message = f"Plangate's reply did not arrive ({type(error).__name__})."
            raise OutcomeUnknownError(message, retryable=True) from None
        try:
            if response.is_success:
                return Decision.model_validate_json(response.content)
            failure = _ErrorReply.model_validate_json(response.content).error
        except ValidationError:
            raise _not_from_plangate(response.status_code) from None
        # API Gateway forbids a retry for the sake of clients that send no key.
        failure.retryable |= failure.code == Code.GATEWAY_TIMEOUT
        wait = response.headers.get("retry-after", "")
        raise error_for(**dict(failure), retry_after_seconds=int(wait) if wait.isdecimal() else None)


def _not_from_plangate(status: int) -> PlannerError:
    """From a gateway or proxy in front of it, or from another service altogether."""
    if status == 413:
        return InvalidRequestError("The request is too large. Send JPEG screenshots.", Code.REQUEST_TOO_LARGE)
    if status == 429:
        return UnavailableError("The gateway in front of Plangate is throttling (HTTP 429).", retryable=True)
    if status >= 500 or status == 408:
        # The function may run on after its gateway has given up.
        return OutcomeUnknownError(
            f"The gateway in front of Plangate failed (HTTP {status}).", retryable=True
        )
    return ConfigurationError(f"No Plangate answered at that URL (HTTP {status}).")


def _endpoint(url: str) -> httpx2.URL:
    """Also from the base URL that OpenAI clients are given."""
    try:
        endpoint = httpx2.URL(url.strip().rstrip("/").removesuffix("/v1") + "/v1/planner/decide")
    except httpx2.InvalidURL:
        endpoint = httpx2.URL()
    if endpoint.scheme not in ("http", "https") or not endpoint.host:
        raise ConfigurationError("Set PLANGATE_URL to Plangate's http:// or https:// address.")
    return endpoint


def _fits_a_header(text: str) -> bool:
    return bool(text) and text.isascii() and text.isprintable()
