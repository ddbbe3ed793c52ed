"""One exception for each thing that a Host can do about a failure."""

from dataclasses import dataclass, field
from datetime import datetime
from typing import Any

from plangate.core.errors import Code


@dataclass(eq=False)
class PlannerError(Exception):
    message: str
    # The code of the HTTP API's error, if there was one. A newer Plangate may add to them.
    code: str | None = None
    retryable: bool = False
    retry_after_seconds: int | None = None
    details: dict[str, Any] = field(default_factory=dict)
    request_id: str | None = None
    # Pass it to `decide` with the same request to get this call's outcome without paying twice.
    idempotency_key: str | None = None

    def __post_init__(self) -> None:
        super().__init__(self.message)


class ConfigurationError(PlannerError):
    """A setting of this Host is missing or wrong. Fix it."""


class NotAuthorizedError(PlannerError):
    """The token is unknown or revoked, or the Host is disabled. Stop, and tell an administrator."""


class InvalidRequestError(PlannerError):
    """The request is malformed or too large. Change it."""


class BudgetExhaustedError(PlannerError):
    """A limit has no room for the call. End the task, or wait for `resets_at`."""

    @property
    def scope(self) -> str:
        """Whose limit it is: host, hour, task, group or fleet."""
        return str(self.details["scope"])

    @property
    def resets_at(self) -> datetime | None:
        moment = self.details.get("resets_at")
        return datetime.fromisoformat(moment) if moment else None


class UnavailableError(PlannerError):
    """No call could be made for now, and nothing was charged. Try later."""


class ProviderFailedError(PlannerError):
    """The provider refused the call or did not answer it. Another try may be billed as well."""


class ProviderRejectedError(InvalidRequestError, ProviderFailedError):
    """The provider would not take the request, and charged nothing. The message gives its reason."""


class InvalidDecisionError(PlannerError):
    """The model answered, and was paid, but made no usable tool call. Ask again, perhaps in other words."""


class OutcomeUnknownError(PlannerError):
    """The call may have been billed, and its reply did not arrive. Decide whether to pay again."""


_CLASSES: dict[str, type[PlannerError]] = {
    Code.NOT_FOUND: ConfigurationError,
    Code.METHOD_NOT_ALLOWED: ConfigurationError,
    Code.UNAUTHENTICATED: NotAuthorizedError,
    Code.HOST_DISABLED: NotAuthorizedError,
    Code.INVALID_REQUEST: InvalidRequestError,
    Code.REQUEST_TOO_LARGE: InvalidRequestError,
    Code.IDEMPOTENCY_KEY_REUSED: InvalidRequestError,
    Code.BUDGET_EXHAUSTED: BudgetExhaustedError,
    Code.PLANNER_UNAVAILABLE: UnavailableError,
    Code.OVERLOADED: UnavailableError,
    Code.REQUEST_TIMEOUT: UnavailableError,
    Code.PROVIDER_BACKOFF: UnavailableError,
    Code.PROVIDER_RATE_LIMITED: UnavailableError,
    Code.TOO_MANY_CALLS: UnavailableError,
    Code.THROTTLED: UnavailableError,
    Code.PROVIDER_ERROR: ProviderFailedError,
    Code.PROVIDER_REJECTED: ProviderRejectedError,
    Code.PROVIDER_TIMEOUT: ProviderFailedError,
    Code.INVALID_DECISION: InvalidDecisionError,
    Code.CALL_IN_PROGRESS: OutcomeUnknownError,
    Code.OUTCOME_UNKNOWN: OutcomeUnknownError,
    Code.INTERNAL_ERROR: OutcomeUnknownError,
    Code.GATEWAY_TIMEOUT: OutcomeUnknownError,
}


def error_for(code: str, message: str, retryable: bool, **facts: Any) -> PlannerError:
    # A provider error is retryable only if the call never ran.
    never_ran = code == Code.PROVIDER_ERROR and retryable
    kind = UnavailableError if never_ran else _CLASSES.get(code, PlannerError)
    return kind(message, code, retryable, **facts)
