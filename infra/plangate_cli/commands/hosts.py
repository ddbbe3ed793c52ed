"""`plangate hosts`"""

import csv
import os
import sys
import tempfile
from argparse import ArgumentTypeError, Namespace
from collections import Counter
from contextlib import suppress
from pathlib import Path
from typing import IO, Any, NoReturn

from plangate_cli.commands import AddCommand

_STANDARD_OUTPUT = 1
_TIMEOUT_SECONDS = 300
_CONNECT_TIMEOUT_SECONDS = 10
_MAX_PROBLEMS_SHOWN = 50
# The admin API's limit on a request.
_MAX_BYTES = 4 * 1024 * 1024


class _LostReplyError(Exception):
    """The request may or may not have been carried out."""


def register(add: AddCommand) -> None:
    actions = add(hosts).add_subparsers(required=True, metavar="ACTION")
    about = "Add a list's new Hosts, change those that differ, and print the new tokens as CSV."
    sync = actions.add_parser("sync", help=about, description=about)
    sync.set_defaults(action=_sync)
    sync.add_argument("--dry-run", action="store_true", help="show the plan, and change nothing")
    sync.add_argument(
        "--missing",
        choices=("keep", "disable", "delete"),
        default="keep",
        help="what to do with Hosts that the list lacks (default: keep)",
    )
    sync.add_argument(
        "--ignore-unknown-columns", action="store_true", help="also one that looks like a limit"
    )
    about = "Replace the tokens of a list's Hosts, and print the new ones as CSV."
    rotate = actions.add_parser("rotate", help=about, description=about)
    rotate.set_defaults(action=_rotate)
    for each in (sync, rotate):
        each.add_argument("file", metavar="FILE", help="names, CSV or `adb devices`; - for standard input")
        each.add_argument("--url", default=os.environ.get("PLANGATE_URL") or "http://127.0.0.1:8080")
        each.add_argument("--header", choices=("yes", "no"), help="whether the first row holds titles")
        each.add_argument(
            "--column",
            action="append",
            default=[],
            type=_column,
            metavar="TITLE=USE",
            help="read a column as name, id, limit, limit_usd, period, group or enabled, or skip it",
        )


def hosts(arguments: Namespace) -> None:
    """Keep Hosts in a file, through the admin API at PLANGATE_URL, with the token in PLANGATE_API_TOKEN."""
    with sys.stdin.buffer if arguments.file == "-" else Path(arguments.file).open("rb") as file:
        content = file.read(_MAX_BYTES + 1)
    if len(content) > _MAX_BYTES:
        _fail("The list is larger than 4 MB. Send the Hosts in parts.")
    request = {
        # The server names the row of anything that is not UTF-8.
        "text": content.decode(errors="replace"),
        "columns": dict(arguments.column),
        "has_header": arguments.header and arguments.header == "yes",
    }
    try:
        arguments.action(arguments, request)
    except _LostReplyError as error:
        _fail(f"{error} Nothing was changed.")


def _column(text: str) -> tuple[str, str | None]:
    title, _, use = text.rpartition("=")
    if not title:
        raise ArgumentTypeError("must be a title and its use, such as Serial=name or Notes=skip")
    use = use.strip().lower()
    return title, None if use == "skip" else use


def _sync(arguments: Namespace, request: dict[str, Any]) -> None:
    request |= {"missing": arguments.missing, "ignore_unknown_columns": arguments.ignore_unknown_columns}
    plan = _post(arguments.url, "preview-sync", request)
    _report(_describe_layout(plan["layout"]))
    counts = Counter(step["action"] for step in plan["items"])
    if arguments.dry_run:
        sys.stdout.writelines(f"{_describe_step(step)}\n" for step in plan["items"])
        _report(f"Would add {counts['add']:,}, change {counts['change']:,} and delete {counts['delete']:,}.")
        return
    if not counts:
        _report("Nothing to change.")
        return
    try:
        result = _post(arguments.url, "sync", request)
    except (_LostReplyError, KeyboardInterrupt) as error:
        advice = "Either all of the sync was done, or none. Run it again."
        if names := [step["name"] for step in plan["items"] if step["action"] == "add"]:
            advice += f" If that prints no tokens, get them with: plangate hosts rotate {_save_names(names)}"
        _fail(f"{str(error) or 'Interrupted.'} {advice}")
    if result["added_count"]:
        _print_tokens(result["csv"])
    _report(
        "Added {added_count:,}, changed {changed_count:,} and deleted {deleted_count:,}.".format(**result)
    )


def _rotate(arguments: Namespace, request: dict[str, Any]) -> None:
    try:
        result = _post(arguments.url, "rotate-tokens", request | {"names_only": True})
    except _LostReplyError as error:
        _fail(f"{error} The old tokens may have stopped working. Run it again.")
    _print_tokens(result["csv"].removeprefix("\ufeff"))
    _report(f"Rotated {result['count']:,}.")


def _post(url: str, action: str, request: dict[str, Any]) -> Any:
    import httpx2

    token = os.environ.get("PLANGATE_API_TOKEN", "").strip()
    if not (token and token.isascii() and token.isprintable()):
        _fail("Set PLANGATE_API_TOKEN to an API token with the scope hosts:write.")
    try:
        response = httpx2.post(
            f"{url.strip().rstrip('/').removesuffix('/v1')}/v1/hosts/bulk/{action}",
            json=request,
            headers={"authorization": f"Bearer {token}"},
            timeout=httpx2.Timeout(_TIMEOUT_SECONDS, connect=_CONNECT_TIMEOUT_SECONDS),
        )
    except (httpx2.InvalidURL, httpx2.UnsupportedProtocol):
        _fail("Set PLANGATE_URL to Plangate's http:// or https:// address.")
    except (httpx2.ConnectError, httpx2.ConnectTimeout) as error:
        _fail(f"No Plangate answered at PLANGATE_URL ({error}). Nothing was changed.")
    except httpx2.HTTPError as error:
        raise _LostReplyError(f"Plangate's reply did not arrive ({type(error).__name__}).") from None
    message = f"The reply is not Plangate's (HTTP {response.status_code}). Check PLANGATE_URL."
    with suppress(ValueError, KeyError, TypeError, AttributeError):
        reply = response.json()
        if response.is_success and reply.keys() & {"layout", "csv"}:
            return reply
        message = _describe_error(reply["error"])
    # After a gateway's timeout, or a commit whose answer was lost, the work may be done all the same.
    if not (response.is_success or response.is_server_error):
        _fail(message)
    raise _LostReplyError(message)


def _print_tokens(text: str) -> None:
    """They are shown once, so a full disk or a closed pipe must not lose them."""
    try:
        # Unbuffered and in UTF-8, so that no failure is left for the exit, and no name is unprintable.
        data = memoryview(text.encode())
        while data:
            data = data[os.write(_STANDARD_OUTPUT, data) :]
    except (OSError, KeyboardInterrupt) as error:
        problem = f"The change was made, but its tokens could not be printed ({str(error) or 'interrupted'})."
        with suppress(OSError):
            with _private_file("tokens") as file:
                file.write(text)
            _fail(f"{problem} They are in {file.name}")
        _fail(f"{problem} Here they are:\n{text}")


def _save_names(names: list[str]) -> str:
    with _private_file("new-hosts") as file:
        csv.writer(file, quoting=csv.QUOTE_ALL).writerows([name] for name in ["name", *names])
    return file.name


def _private_file(kind: str) -> IO[str]:
    return tempfile.NamedTemporaryFile(
        "w", encoding="utf-8", newline="", prefix=f"plangate-{kind}-", suffix=".csv", delete=False
    )


def _describe_error(error: dict[str, Any]) -> str:
    from plangate_admin.hosts.bulk.problems import describe_row

    details = error["details"]
    if "rows" not in details:
        return str(error["message"])
    lines = ["Nothing was changed.", *map(describe_row, details["rows"][:_MAX_PROBLEMS_SHOWN])]
    if details["problem_count"] > _MAX_PROBLEMS_SHOWN:
        lines.append(f"There are {details['problem_count']:,} problems in all.")
    if "layout" in details:
        lines += [_describe_layout(details["layout"]), "To read it otherwise, use --column or --header."]
    return "\n".join(lines)


def _describe_layout(layout: dict[str, Any]) -> str:
    columns = ", ".join(f"{each['title']}={each['read_as'] or 'skip'}" for each in layout["columns"])
    header = f" The header is row {layout['header_row']}." if layout["header_row"] else ""
    return f"Columns: {columns}.{header}"


def _describe_step(step: dict[str, Any]) -> str:
    before, parts = step["before"], []
    for field, value in step["after"].items():
        old = f"{_describe_value(field, before[field])} -> " if field in before else ""
        parts.append(old + _describe_value(field, value))
    return f"{step['action']:<6}  {step['name']}  {'; '.join(parts)}".rstrip()


def _describe_value(field: str, value: Any) -> str:
    if field == "enabled":
        return "enabled" if value else "disabled"
    if field == "group_name":
        return f"group {value}" if value else "no group"
    if value is None:
        return "default budget"
    forms = {"limit_tokens": "{:,} tokens", "limit_usd": "${}"}
    limits = [form.format(value[name]) for name, form in forms.items() if value.get(name) is not None]
    return f"{' and '.join(limits) or 'no limit'} a {value['period']}"


def _report(message: str) -> None:
    print(message, file=sys.stderr)


def _fail(message: str) -> NoReturn:
    sys.exit(f"plangate: {message}")
