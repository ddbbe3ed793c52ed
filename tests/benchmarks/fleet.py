"""What a fleet budget costs: decisions a second from 16 Hosts, without one and with one."""

import argparse
import os
import statistics
import tempfile
from contextlib import ExitStack
from pathlib import Path

from tests.benchmarks.decisions.gateways import CLIENTS, Plangate
from tests.benchmarks.decisions.instant_provider import instant_provider
from tests.benchmarks.decisions.load import calls_per_second
from tests.benchmarks.decisions.workloads import TEXT
from tests.support.postgres import PostgresServer
from tests.support.quiet import log_discarded

PROVIDER_TYPE = "openai-compatible"
FLEET_BUDGETS = (None, {"limit_tokens": 10**15, "period": "day"})
# With no siblings required, PostgreSQL waits this many microseconds before it flushes any commit.
COMMITS = {"Durable": {}, "Durable, 2 ms added": {"commit_delay": 2000, "commit_siblings": 0}}


@log_discarded()
def measure(gateway, rounds, seconds):
    """The median rate under each fleet budget. They take turns, so that other load falls on both alike."""
    rates = [[] for _ in FLEET_BUDGETS]
    with gateway.running():
        probes = [gateway.probe("decide", TEXT, client) for client in range(CLIENTS)]
        gateway.warm_up()
        for _ in range(rounds):
            for budget, measured in zip(FLEET_BUDGETS, rates, strict=True):
                gateway.installation.configure(fleet_budget=budget)
                measured.append(calls_per_second(probes, seconds))
    if problems := gateway.installation.problems():
        raise SystemExit("\n".join(problems))
    gateway.installation.db.close()
    return map(statistics.median, rates)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--seconds", type=float, default=4, help="for each measurement")
    options = parser.parse_args()

    print(
        f"Decisions a second: {CLIENTS} clients, {os.cpu_count()} cores, median of {options.rounds} rounds\n"
    )
    print("| Commits | No fleet budget | Fleet budget | Ratio |\n|---|--:|--:|--:|")
    for name, settings in COMMITS.items():
        with ExitStack() as stack:
            folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
            postgres = stack.enter_context(PostgresServer(durable=True, **settings))
            gateway = Plangate(
                folder, stack.enter_context(instant_provider()), postgres, PROVIDER_TYPE, grouped=False
            )
            free, limited = measure(gateway, options.rounds, options.seconds)
        print(f"| {name} | {free:,.0f} | {limited:,.0f} | {limited / free:.2f} |", flush=True)


if __name__ == "__main__":
    main()
