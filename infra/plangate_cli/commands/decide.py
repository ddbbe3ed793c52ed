"""`plangate decide`"""

import json
import os
import sys
from argparse import Namespace
from pathlib import Path
from typing import Any

from plangate.core.errors import invalid_field
from plangate_cli.commands import AddCommand


def register(add: AddCommand) -> None:
    parser = add(decide)
    parser.add_argument("prompt", metavar="PROMPT", help="what the phone should do")
    parser.add_argument("--url", default=os.environ.get("PLANGATE_URL", "http://127.0.0.1:8080"))
    parser.add_argument("--screenshot", type=Path, metavar="FILE")
    parser.add_argument("--tools", type=Path, metavar="FILE", help="a JSON list (default: a phone's tools)")
    parser.add_argument("--system-prompt", metavar="TEXT")
    parser.add_argument("--task-id", metavar="ID")


def decide(arguments: Namespace) -> None:
    """Send one decision as a Host, whose token is in PLANGATE_HOST_TOKEN."""
    from plangate.client import CloudPlanner, PlannerError
    from plangate_cli.demo.phone import PHONE_TOOLS

    try:
        tools: Any = json.loads(arguments.tools.read_bytes()) if arguments.tools else PHONE_TOOLS
    except ValueError as error:
        raise invalid_field("--tools", f"is not JSON ({error})") from None
    try:
        with CloudPlanner(arguments.url, os.environ.get("PLANGATE_HOST_TOKEN", "")) as planner:
            decision = planner.decide(
                arguments.prompt,
                tools,
                screenshot=arguments.screenshot and arguments.screenshot.read_bytes(),
                system_prompt=arguments.system_prompt,
                task_id=arguments.task_id,
            )
    except PlannerError as error:
        sys.exit(f"plangate: {error}")
    print(json.dumps(decision.model_dump(mode="json"), indent=2))
