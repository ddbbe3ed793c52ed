"""Times Plangate on a small PostgreSQL database, on a large one, and on a tenth of the large one."""

import argparse
import sys
import tempfile
from contextlib import ExitStack
from pathlib import Path

from tests.benchmarks.scale import bulk, console, jobs, routes, upgrade
from tests.benchmarks.scale.cluster import Cluster
from tests.benchmarks.scale.report import Row, print_table
from tests.benchmarks.scale.seed import Size
from tests.support.provider import Provider
from tests.support.quiet import log_discarded

PARTS = ("routes", "console", "export", "bulk", "start-up", "cleanup", "verify", "upgrade", "sqlite")


def main():
    parser = argparse.ArgumentParser(prog="make bench-scale ARGS=", description=__doc__)
    parser.add_argument("--events", type=int, default=10_000_000, help="(default: %(default)s)")
    parser.add_argument("--hosts", type=int, default=10_000, help="(default: %(default)s)")
    parser.add_argument("--sqlite-events", type=int, default=1_000_000, help="(default: %(default)s)")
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
    missed, parts = [], set(arguments.only)
    if "sqlite" in parts:
        counts = [1000, arguments.sqlite_events // 10, arguments.sqlite_events]
        runs = [upgrade.on_sqlite(count) for count in counts]
        missed += print_runs("On SQLite", [f"{count:,} events" for count in counts], runs)
    if parts == {"sqlite"}:
        return missed
    with Provider() as provider, Cluster(folder) as cluster, ExitStack() as copies:
        for size in sizes:
            cluster.seeded(size, provider)
        if not parts:
            return missed
        installations = [copies.enter_context(cluster.copy(size, provider)) for size in sizes]
        with ExitStack() as stacks:
            for plangate in installations:
                stacks.enter_context(plangate.served("--workers", "1"))
            missed += measure_served(parts, installations, sizes)
        # With the stacks stopped, so that their own cleanup takes none of the work.
        if "cleanup" in parts:
            missed += print_runs("Cleanup", sizes, list(map(jobs.maintain, installations, sizes)))
        if "verify" in parts:
            missed += print_runs("Verify", sizes, list(map(jobs.verify, installations)))
        if "upgrade" in parts:
            missed += print_runs("On PostgreSQL", sizes, list(map(upgrade.on_postgres, installations)))
    return missed


def measure_served(parts, installations, sizes):
    if "routes" in parts:
        decision = routes.time_decisions(installations)
        rows, untimed = routes.time_routes(installations, decision.values[0])
        yield from print_table("Request, median ms", sizes, [decision, *rows])
        yield from (f"{method} {path} is not timed" for method, path in sorted(untimed))
    if "console" in parts:
        yield from print_table("Console view, median ms", sizes, console.time_views(installations))
    if "export" in parts:
        yield from print_table("Export, seconds", sizes, jobs.time_export(installations))
    if "bulk" in parts:
        shares = ["A hundredth", "A tenth", "In full"]
        yield from print_table("Bulk work, seconds", shares, bulk.time_bulk_work(installations))
    if "start-up" in parts:
        yield from print_table("Command, seconds", sizes, jobs.time_start_up(installations))


def print_runs(title, sizes, runs):
    """For each size, `runs` has the figures of each command."""
    rows = [
        Row(f"{name}, {figure}", [each[name][place] for each in runs])
        for name in runs[0]
        for place, figure in enumerate(jobs.FIGURES)
    ]
    return print_table(title, sizes, rows)


if __name__ == "__main__":
    main()
