"""The `plangate` command."""

import argparse
import sys
from collections.abc import Sequence
from importlib.metadata import version

from plangate.core.errors import PlangateError
from plangate_cli.commands import Command, aws, decide, hosts, local, maintenance


def build_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="plangate", description="An LLM gateway with exact budgets in tokens and dollars."
    )
    parser.add_argument("--version", action="version", version=f"plangate {version('plangate')}")
    subparsers = parser.add_subparsers(required=True, metavar="COMMAND")

    def add(command: Command) -> argparse.ArgumentParser:
        name, about = command.__name__.replace("_", "-"), command.__doc__
        subparser = subparsers.add_parser(name, help=about, description=about)
        subparser.set_defaults(run=command)
        return subparser

    for module in (local, aws, maintenance, hosts, decide):
        module.register(add)
    return parser


def main(argv: Sequence[str] | None = None) -> None:
    arguments = build_parser().parse_args(argv)
    try:
        sys.exit(arguments.run(arguments))
    except PlangateError as error:
        sys.exit(f"plangate: {error.message}")
    except OSError as error:
        sys.exit(f"plangate: {error}")
    except KeyboardInterrupt:
        sys.exit(130)
