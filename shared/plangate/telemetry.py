"""Logs and metrics. They carry ids, counts and codes, and never what a caller or a provider wrote."""

import json
import logging
import os
import traceback
from collections.abc import Mapping
from enum import StrEnum
from typing import Any

from aws_lambda_powertools import Logger
from aws_lambda_powertools.logging.formatter import RESERVED_LOG_ATTRS, LambdaPowertoolsFormatter
from aws_lambda_powertools.metrics import EphemeralMetrics, MetricUnit
from aws_lambda_powertools.metrics.functions import is_metrics_disabled

from plangate import clock

NAMESPACE = "Plangate"

_NOT_FIELDS = frozenset(RESERVED_LOG_ATTRS)
_ENCODER = json.JSONEncoder(separators=(",", ":"), default=str)


class _FieldsAsJson(LambdaPowertoolsFormatter):
    """Takes a third of the stock formatter's time, which every decision pays."""

    def format(self, record: logging.LogRecord) -> str:
        line = {
            "level": record.levelname,
            "message": record.msg,
            "timestamp": clock.to_iso(int(record.created * clock.SECOND)),
            "service": record.name,
        }
        fields = {name: value for name, value in vars(record).items() if name not in _NOT_FIELDS}
        return _ENCODER.encode(line | fields)


logger = Logger(service="plangate", logger_formatter=_FieldsAsJson())


class Metric(StrEnum):
    DECISIONS = "Decisions"
    TOKENS = "Tokens"
    PROVIDER_LATENCY = "ProviderLatency"
    PROVIDER_ERRORS = "ProviderErrors"
    INVALID_DECISIONS = "InvalidDecisions"
    BUDGET_REFUSALS = "BudgetRefusals"
    OVERRUNS = "Overruns"
    SETTLE_FAILURES = "SettleFailures"
    PLANNER_UNAVAILABLE = "PlannerUnavailable"
    INTERNAL_ERRORS = "InternalErrors"
    EXPIRED_HOLDS = "ExpiredHolds"
    CLEANUP_RUNS = "CleanupRuns"


def emit_metrics(function: str, values: Mapping[Metric, float]) -> None:
    """Publish under the dimension `service`, which is the function's name, and on AWS also `stack`."""
    if not values or is_metrics_disabled():
        return
    # The ephemeral kind keeps nothing on its class, so threads cannot mix their values.
    metrics = EphemeralMetrics(namespace=NAMESPACE, service=function)
    # Otherwise two stacks in one region would set off, or silence, each other's alarms.
    if stack := os.environ.get("PLANGATE_STACK_NAME"):
        metrics.add_dimension("stack", stack)
    for metric, value in values.items():
        unit = MetricUnit.Milliseconds if metric is Metric.PROVIDER_LATENCY else MetricUnit.Count
        metrics.add_metric(metric.value, unit, value)
    metrics.flush_metrics()


def describe(error: BaseException) -> dict[str, Any]:
    """Where an exception came from. Its text is left out, because it may quote a key or a prompt."""
    frames = traceback.walk_tb(error.__traceback__)
    stack = [f"{frame.f_globals.get('__name__')}:{line}" for frame, line in frames]
    return {"exception_type": type(error).__name__, "raised_at": stack}
