"""What the planner, cleanup and the admin API all know of an alert."""

from enum import StrEnum
from typing import Literal

from plangate.core import clock

SEND_WITHIN = 7 * clock.DAY
ID_PREFIX = "alert"

# Widest first.
AlertScope = Literal["profile", "fleet", "group", "host"]


class Kind(StrEnum):
    """Most severe first."""

    PROFILE_FAILING = "profile_failing"
    OVERRUN = "overrun"
    BUDGET_SPENT = "budget_spent"
    TASK_STOPPED = "task_stopped"
    BUDGET_LOW = "budget_low"
    HOST_SILENT = "host_silent"
