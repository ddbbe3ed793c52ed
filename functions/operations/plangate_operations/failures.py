"""What an operator is told when an operation fails inside the stack, where no terminal shows it."""

import psycopg

from plangate.core.errors import PlangateError
from plangate.core.telemetry import describe, log


def report_failure(operation: str, error: Exception) -> str:
    """Logs where it failed, and returns why."""
    log("ERROR", "operation failed", operation=operation, **describe(error))
    if isinstance(error, PlangateError):
        summary = error.message
    else:
        summary = f"{operation} failed with {type(error).__name__}. The operations log says where."
    return f"{summary} {database_message(error)}".strip()


def database_message(error: BaseException | None) -> str:
    """Tells a wrong password from an untrusted certificate. Details, which can quote rows, are left out."""
    while error is not None:
        if isinstance(error, psycopg.Error) and str(error):
            return f"PostgreSQL: {error.diag.message_primary or str(error).splitlines()[0]}"
        error = error.__cause__
    return ""
