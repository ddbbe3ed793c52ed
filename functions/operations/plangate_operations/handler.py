"""The operations function's entry point. It has no API event: IAM alone decides who may call it."""

from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import asdict
from typing import Any

from aws_lambda_powertools.utilities.typing import LambdaContext

from plangate.core.config import Config
from plangate.core.errors import Code, PlangateError
from plangate.core.telemetry import log
from plangate.services import Services
from plangate_operations.deployment import handle_stack_event
from plangate_operations.failures import report_failure
from plangate_operations.operations import OPERATIONS

# Enough for the step of cleanup that is under way when time runs out.
_MARGIN_SECONDS = 30


def handler(event: dict[str, Any], context: LambdaContext) -> dict[str, Any] | None:
    if "ResponseURL" in event:
        handle_stack_event(event, _open_services)
        return None
    name, arguments = str(event.get("operation"))[:60], event.get("arguments", {})
    try:
        if name not in OPERATIONS:
            raise PlangateError(Code.NOT_FOUND, f"This stack's operations are {', '.join(OPERATIONS)}.")
        if name == "cleanup":
            arguments = {"seconds": context.get_remaining_time_in_millis() / 1000 - _MARGIN_SECONDS}
        with _open_services() as services:
            outcome = OPERATIONS[name](services, **arguments)
    except Exception as error:
        # Raising would have the runtime log the exception's text, which may quote a password.
        return {"errorMessage": report_failure(name, error)}
    log("INFO", "operation", operation=name, succeeded=outcome.succeeded)
    return asdict(outcome)


@contextmanager
def _open_services() -> Iterator[Services]:
    """Afresh for each call, so that it sees the secrets as they are and leaves no connection open."""
    services = Services.open_for_long_job(Config.from_environment())
    with closing(services.db):
        yield services
