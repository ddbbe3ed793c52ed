"""The cleanup function's entry point."""

from functools import cache
from typing import Any

from aws_lambda_powertools.utilities.typing import LambdaContext

from plangate.core.config import Config
from plangate.services import Services
from plangate_cleanup.run import run_on_schedule

# Enough for the step that is under way when time runs out.
_MARGIN_SECONDS = 15


@cache
def _services() -> Services:
    return Services.open_for_long_job(Config.from_environment())


def handler(event: dict[str, Any], context: LambdaContext) -> dict[str, Any]:
    seconds = context.get_remaining_time_in_millis() / 1000
    report = run_on_schedule(_services(), seconds - min(_MARGIN_SECONDS, seconds / 2))
    if report is None:
        raise RuntimeError("Cleanup failed. The log lines before this one have the cause.")
    return report
