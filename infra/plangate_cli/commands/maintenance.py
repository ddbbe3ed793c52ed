"""Commands that run here, or with --stack inside a deployed stack."""

import getpass
import sys
import time
from argparse import ArgumentParser, Namespace
from typing import Any

from plangate.core.errors import invalid_field
from plangate_cli.commands import AddCommand

_MAX_PAUSE_SECONDS = 300


def register(add: AddCommand) -> None:
    parser = add(create_admin)
    parser.add_argument("name", metavar="NAME")
    parser.add_argument("--password-stdin", action="store_true", help="read the password from standard input")
    parser.add_argument("--reset-password", action="store_true", help="give an existing user a new password")
    _add_stack_options(parser)

    parser = add(rotate_master_key)
    parser.add_argument(
        "--pause-seconds",
        type=pause_seconds,
        metavar="N",
        help=f"time for running processes to catch up between steps, up to {_MAX_PAUSE_SECONDS} "
        "(default: 3 for a key file, 20 for Secrets Manager)",
    )
    _add_stack_options(parser)

    parser = add(doctor)
    _add_stack_options(parser)
    parser.add_argument("--url", help="also check the routes and streaming here (default: the stack's own)")

    for command in (migrate, cleanup, verify):
        _add_stack_options(add(command))


def create_admin(arguments: Namespace) -> int:
    """Make an administrator. There is no default password."""
    password = sys.stdin.readline().rstrip("\r\n") if arguments.password_stdin else _ask_password()
    return perform(
        arguments,
        "create-admin",
        username=arguments.name,
        password=password,
        reset_password=arguments.reset_password,
    )


def rotate_master_key(arguments: Namespace) -> int:
    """Replace the master key while Plangate runs. Safe to interrupt, and to run again."""
    return perform(arguments, "rotate-master-key", pause_seconds=arguments.pause_seconds)


def doctor(arguments: Namespace, while_setting_up: bool = False) -> int:
    """Check an installation, and say how to fix what is wrong. Calls no provider. Exits 1 if anything is."""
    from plangate_cli.aws.stack import Stack, explained_aws_errors
    from plangate_cli.endpoint_checks import base_url, examine_endpoint

    url, streams = None if arguments.url is None else base_url(arguments.url), True
    status = perform(arguments, "doctor", while_setting_up=while_setting_up)
    if arguments.stack:
        with explained_aws_errors():
            outputs = Stack(arguments.stack, arguments.region).outputs()
        # Not a custom domain, whose DNS record may not be there yet.
        url, streams = url or base_url(outputs["GatewayUrl"]), outputs["Streaming"] == "true"
    if url is None:
        return status
    findings = list(examine_endpoint(url, streams))
    if while_setting_up and any(finding.level == "FAIL" for finding in findings):
        print("API Gateway may still be serving its earlier routes. Trying again in a minute.", flush=True)
        time.sleep(60)
        findings = list(examine_endpoint(url, streams))
    print(*findings, sep="\n")
    return status or int(not all(finding.passes(while_setting_up) for finding in findings))


def migrate(arguments: Namespace) -> int:
    """Bring the database's schema up to date."""
    return perform(arguments, "migrate")


def cleanup(arguments: Namespace) -> int:
    """Run cleanup once: expiry, roll-ups, alerts (which it also sends) and retention."""
    return perform(arguments, "cleanup")


def verify(arguments: Namespace) -> int:
    """Check that the ledger agrees with itself. Exits 1 if it does not."""
    return perform(arguments, "verify")


def perform(options: Namespace, operation: str, **arguments: Any) -> int:
    """Prints the outcome, and returns the exit status."""
    # Either slip would otherwise run the operation on a local database, unnoticed.
    if options.stack == "" or (options.region and not options.stack):
        raise invalid_field("--stack", "must name the stack")
    if options.stack:
        from plangate_cli.aws.stack import Stack

        text, succeeded = Stack(options.stack, options.region).invoke(operation, arguments)
    else:
        from plangate_cli.local.data import local_services
        from plangate_operations.operations import OPERATIONS

        with local_services() as services:
            outcome = OPERATIONS[operation](services, **arguments)
        text, succeeded = outcome.text, outcome.succeeded
    print(text)
    return 0 if succeeded else 1


def _add_stack_options(parser: ArgumentParser) -> None:
    parser.add_argument("--stack", metavar="NAME", help="run inside this AWS stack, not on local settings")
    parser.add_argument("--region", help="the stack's region (default: that of your AWS settings)")


def _ask_password() -> str:
    if not sys.stdin.isatty():
        raise invalid_field("password", "there is no terminal to ask on, so use --password-stdin")
    password = getpass.getpass("Password: ")
    if password != getpass.getpass("Again: "):
        raise invalid_field("password", "the two entries differ")
    return password


def pause_seconds(text: str) -> float:
    if not 0 <= float(text) <= _MAX_PAUSE_SECONDS:
        raise ValueError
    return float(text)
