"""Work that grows with the data: the export, cleanup and `verify`. And each command's start-up."""

import json
import os
import subprocess
import sys

from plangate.core import clock
from plangate_cli.main import build_parser
from tests.benchmarks.scale.report import Row
from tests.benchmarks.scale.seed import AGE, add_stale_holds
from tests.support.installation import PASSWORD
from tests.support.usage import export_pages

FIGURES = ("seconds", "own processor seconds", "peak MB")
_LAMBDA_REPLY_BYTES = 6 * 2**20

# A small parent of its own, because a child's peak memory starts at its parent's.
_MEASURE = """
import resource, subprocess, sys, time
started = time.perf_counter()
subprocess.run(sys.argv[1:], check=True)
used = resource.getrusage(resource.RUSAGE_CHILDREN)
print([time.perf_counter() - started, used.ru_utime + used.ru_stime, used.ru_maxrss / 1024])
"""


def time_export(installations):
    since = clock.to_iso(clock.now() - AGE)[:10]
    for variant, query in {
        "by day and every dimension": {},
        "by month and Host": {"interval": "month", "group_by": "host"},
        "by every dimension": {"interval": "all"},
    }.items():
        pages = [list(_page_seconds(plangate, since=since, **query)) for plangate in installations]
        yield Row(f"CSV export {variant}, whole range", [sum(seconds) for seconds in pages])
        yield Row(f"CSV export {variant}, slowest page", [max(seconds) for seconds in pages])


def _page_seconds(plangate, **query):
    for page in export_pages(plangate, **query):
        assert len(json.dumps(page.text)) < _LAMBDA_REPLY_BYTES
        yield page.elapsed.total_seconds()


def maintain(plangate, size):
    runs = {"`plangate cleanup`, nothing stale": run_command(plangate, "cleanup")}
    plangate.restart(PLANGATE_DATABASE_TIMEOUT_SECONDS="600")  # Seeding is one long statement.
    add_stale_holds(plangate, size)
    runs["`plangate cleanup`, a stale hold for every 100 events"] = run_command(plangate, "cleanup")
    assert not plangate.items("/v1/usage/holds")
    return runs


def verify(plangate):
    return {"`plangate verify`": run_command(plangate, "verify")}


def time_start_up(installations):
    """Short commands, from start to end. `decide` needs the installations to be served."""
    tokens = {}
    for plangate in installations:
        plangate.add_profile()
        tokens[plangate] = plangate.add_host().token
    runs = {
        "--help": lambda plangate: run_command(plangate, "--help"),
        "decide": lambda plangate: run_command(
            plangate, "decide", "--url", plangate.url, "Open Settings.", PLANGATE_HOST_TOKEN=tokens[plangate]
        ),
        "create-admin": lambda plangate: run_command(plangate, "create-admin", "timed", "--password-stdin"),
        "demo --check": lambda plangate: run_command(plangate, "demo", "--check"),
    }
    runs |= {
        f"{name} --help": lambda plangate, name=name: run_command(plangate, name, "--help")
        for name in sorted(build_parser()._subparsers._group_actions[0].choices)
        if name not in ("decide", "create-admin", "demo", "serve", "migrate", "cleanup", "verify")
    }
    return [Row(f"`plangate {name}`", [run(each)[0] for each in installations]) for name, run in runs.items()]


def run_command(plangate, *arguments, **variables):
    """Its `FIGURES`."""
    command = [sys.executable, "-c", _MEASURE, sys.executable, "-m", "plangate_cli", *arguments]
    environment = os.environ | plangate.environment | variables
    result = subprocess.run(command, env=environment, input=PASSWORD, capture_output=True, text=True)
    assert result.returncode == 0, (arguments, result.stdout, result.stderr)
    return json.loads(result.stdout.splitlines()[-1])
