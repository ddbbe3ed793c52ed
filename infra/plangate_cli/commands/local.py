"""Commands for an installation on this machine."""

import re
from argparse import Namespace
from pathlib import Path

from plangate_cli.commands import AddCommand


def register(add: AddCommand) -> None:
    parser = add(serve)
    parser.add_argument("--host", default="127.0.0.1", help="the address to listen on (default: %(default)s)")
    parser.add_argument("--port", type=port_number, default=8080, help="0 picks one (default: %(default)s)")
    parser.add_argument(
        "--workers", type=positive_integer, default=1, help="processes (default: %(default)s)"
    )
    parser.add_argument("--base-path", type=base_path, default="", help="serve under a prefix, such as /prod")
    parser.add_argument(
        "--new-master-key",
        action="store_true",
        help="start afresh after losing master.key: API keys must be entered again",
    )

    parser = add(demo)
    parser.add_argument("--check", action="store_true", help="exit after the decisions")
    parser.add_argument("--port", type=port_number, default=0, help="(default: any free port)")

    parser = add(backup)
    parser.add_argument("file", metavar="FILE", type=Path, help="a zip file to make")

    parser = add(restore)
    parser.add_argument("file", metavar="FILE", type=Path, help="a file from `plangate backup`")
    parser.add_argument("--replace", action="store_true", help="replace the data that is there")


def serve(arguments: Namespace) -> None:
    """Run the local stack. Migrates, and makes a master key on first use."""
    from plangate_cli.local import stack

    if arguments.new_master_key:
        from plangate_cli.local.data import replace_lost_key

        replace_lost_key()
    stack.serve(arguments.host, arguments.port, arguments.workers, arguments.base_path)


def demo(arguments: Namespace) -> None:
    """Try Plangate with a scripted provider, in a temporary folder. Needs no key and costs nothing."""
    from plangate_cli.demo.show import run_demo

    run_demo(arguments.port, check=arguments.check)


def backup(arguments: Namespace) -> None:
    """Write the SQLite database and the master key to one new file. Safe while serving."""
    from plangate_cli.local.data import local_services
    from plangate_operations.backup import back_up

    with local_services() as services:
        print(back_up(services, arguments.file))


def restore(arguments: Namespace) -> None:
    """Put back the SQLite database and the master key from a backup. Stop the server first."""
    from plangate_cli.local.data import open_services, unwinding_on_signals
    from plangate_operations.backup import restore as restore_backup

    with unwinding_on_signals():
        print(restore_backup(open_services(), arguments.file, replace=arguments.replace))


# The types of arguments. argparse names the function in its error.


def port_number(text: str) -> int:
    if not 0 <= int(text) <= 65535:
        raise ValueError
    return int(text)


def positive_integer(text: str) -> int:
    if int(text) < 1:
        raise ValueError
    return int(text)


def base_path(text: str) -> str:
    if not re.fullmatch(r"[\w/.-]*", text, re.ASCII):
        raise ValueError
    return f"/{text.strip('/')}".rstrip("/")
