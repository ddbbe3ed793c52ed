"""Times Plangate on a small PostgreSQL database, on a large one, and on a tenth of the large one."""

import argparse
import sys
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path

from tests.benchmarks.scale import bulk, console, jobs, routes
from tests.benchmarks.scale.cluster import Cluster
from tests.benchmarks.scale.report import Row, print_table
from tests.benchmarks.scale.seed import Size
from tests.support.provider import Provider
from tests.support.quiet import log_discarded

PARTS = ("routes", "console", "export", "bulk", "commands")


def main():
    parser = argparse.ArgumentParser(prog="make bench-scale ARGS=", description=__doc__)
    parser.add_argument("--events", type=int, default=10_000_000, help="(default: %(default)s)")
    parser.add_argument("--hosts", type=int, default=10_000, help="(default: %(default)s)")
    parser.add_argument("--data", type=Path, help="keep the seeded databases in this folder, and reuse them")
    parser.add_argument("--only", nargs="*", choices=PARTS, default=PARTS, help="with no part, only seed")
    arguments = parser.parse_args()
    if arguments.events < 20_000 or arguments.hosts < 10:
        parser.error("it takes at least 20,000 events and 10 Hosts")
    with log_discarded(), tempfile.TemporaryDirectory(prefix="plangate-scale-") as scratch:
        missed = measure(arguments, (arguments.data or Path(scratch)).resolve())
    if missed:
        sys.exit("\nMissed: " + "; ".join(missed))


def measure(arguments, folder):
    sizes = [
        Size(1000, 10),
        Size(arguments.events // 10, arguments.hosts),
        Size(arguments.events, arguments.hosts),
    ]
    missed, start_seconds = [], []
    with Provider() as provider, Cluster(folder) as cluster, ExitStack() as copies:
        for size in sizes:
            cluster.seeded(size, provider)
        if not arguments.only:
            return missed
        installations = [copies.enter_context(cluster.copy(size, provider)) for size in sizes]
        with ExitStack() as stacks:
            for plangate in installations:
                started = time.perf_counter()
                stacks.enter_context(plangate.served("--workers", "1"))
                start_seconds.append(time.perf_counter() - started)
            if "routes" in arguments.only:
                decision = routes.time_decisions(installations)
                rows, untimed = routes.time_routes(installations, decision.values[0])
                missed += print_table("Request, median ms", sizes, [decision, *rows])
                missed += [f"{method} {path} is not timed" for method, path in sorted(untimed)]
            if "console" in arguments.only:
                missed += print_table("Console view, median ms", sizes, console.time_views(installations))
            if "export" in arguments.only:
                missed += print_table("Export, seconds", sizes, jobs.time_export(installations))
            if "bulk" in arguments.only:
                missed += print_table("Bulk work, seconds", sizes, bulk.time_bulk_work(installations, sizes))
            if "commands" in arguments.only:
                start_up = [
                    Row("`plangate serve`, until it answers", start_seconds),
                    *jobs.time_start_up(installations),
                ]
        # With the stacks stopped, so that their own cleanup takes none of the work.
        if "commands" in arguments.only:
            seconds, megabytes = jobs.time_commands(installations, sizes)
            missed += print_table("Command, seconds", sizes, seconds + start_up)
            missed += print_table("Command, peak MB", sizes, megabytes)
    return missed


if __name__ == "__main__":
    main()
