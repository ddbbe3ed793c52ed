"""The CloudFormation custom resource that migrates before any new code takes traffic."""

import hashlib
import json
import time
from collections.abc import Callable
from contextlib import AbstractContextManager
from typing import Any

import urllib3

from plangate.core.errors import PlangateError
from plangate.db.database import DatabaseUnavailableError
from plangate.db.store import CONNECTION_FAULTS
from plangate.services import Services
from plangate_operations.failures import report_failure
from plangate_operations.operations import migrate

_RETRY_PAUSE_SECONDS = 5
# CloudFormation takes at most 4,096 bytes.
_MAX_REASON_LENGTH = 500


def handle_stack_event(
    event: dict[str, Any], open_services: Callable[[], AbstractContextManager[Services]]
) -> None:
    properties = event["ResourceProperties"]
    wanted = "schema-" + hashlib.sha256(json.dumps(properties, sort_keys=True).encode()).hexdigest()[:16]
    # The id names what was last migrated. The rollback of a failed migration asks for that again, and must
    # succeed even if the database is down, or the stack would be stuck.
    reached, status, reason = event.get("PhysicalResourceId", "schema-none"), "SUCCESS", ""
    if event["RequestType"] != "Delete" and reached != wanted:
        try:
            with open_services() as services:
                _migrate_when_reachable(services, float(properties["WaitSeconds"]))
            reached = wanted
        except Exception as error:
            status, reason = "FAILED", report_failure("migrate", error)
    reply = {name: event[name] for name in ("StackId", "RequestId", "LogicalResourceId")}
    reply |= {"PhysicalResourceId": reached, "Status": status, "Reason": reason[:_MAX_REASON_LENGTH]}
    retries = urllib3.Retry(total=5, backoff_factor=1, status_forcelist=range(500, 600))
    urllib3.request("PUT", event["ResponseURL"], body=json.dumps(reply), timeout=10, retries=retries)


def _migrate_when_reachable(services: Services, wait_seconds: float) -> None:
    """A new RDS Proxy refuses connections for some minutes, and a secret just written may read as before."""
    give_up = time.monotonic() + wait_seconds
    while True:
        try:
            migrate(services)
            return
        except PlangateError as error:
            if not _is_transient(error) or time.monotonic() > give_up:
                raise
        time.sleep(_RETRY_PAUSE_SECONDS)


def _is_transient(error: PlangateError) -> bool:
    if isinstance(error, DatabaseUnavailableError):
        return error.fault in CONNECTION_FAULTS
    return error.retryable
