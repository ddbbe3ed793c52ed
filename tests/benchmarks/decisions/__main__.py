"""Prints the figures of docs/performance.md as Markdown tables."""

import argparse
import itertools
import os
import platform
import statistics
import tempfile
from contextlib import ExitStack
from pathlib import Path
from typing import get_args

from plangate.providers.contract import ProviderType
from tests.benchmarks.decisions.chart import draw_chart
from tests.benchmarks.decisions.gateways import CHAT, CLIENTS, MODELS, ROUTES, Plangate, available_peers
from tests.benchmarks.decisions.instant_provider import instant_provider
from tests.benchmarks.decisions.load import Probe, calls_per_second, interleave, percentiles
from tests.benchmarks.decisions.workloads import OTHERS, TARGETS, TEXT, USUAL
from tests.support.postgres import PostgresServer

RELAYED = "chat", "openai-compatible"
ALL = [TEXT, *(workload for workload, _ in TARGETS), *OTHERS]


def print_table(title, rows):
    columns = list(max(rows, key=len))
    print(f"\n### {title}\n\n| {' | '.join(columns)} |\n|{'---|' * len(columns)}")
    for row in rows:
        print(f"| {' | '.join(row.get(column, '-') for column in columns)} |", flush=True)


def added_latencies(probes, provider_port, samples):
    """For each (workload's name, caller): p50 and p99, less the p50 of calling the provider directly.

    All share one rotation, so that each is spread over the whole run and not over one noisy minute.
    """
    direct = {(each.name, "direct"): Probe.of(provider_port, CHAT, each.chat("any"), {}) for each in ALL}
    measured = interleave(
        direct | {name: probe for name, probe in probes.items() if answers(name, probe)}, samples
    )
    return {
        (request, caller): [
            cut - statistics.median(measured[request, "direct"]) for cut in percentiles(times)
        ]
        for (request, caller), times in measured.items()
    }


def answers(name, probe):
    if not probe:
        return False
    try:
        with probe.connect() as connection:
            return probe.send(connection)
    except (RuntimeError, OSError) as error:
        if isinstance(name[1], tuple):
            raise
        print(f"{name[1]} failed on {name[0]}: {str(error)[:100]}")
        return False


def latency_row(workload, target, added):
    figures = {caller: cuts for (request, caller), cuts in added.items() if request == workload.name}
    slowest = max(p50 for caller, (p50, _) in figures.items() if isinstance(caller, tuple))
    peers = {name: p50 for name, (p50, _) in figures.items() if isinstance(name, str) and name != "direct"}
    p50, p99 = figures[RELAYED]
    row = {
        "Request": workload.name,
        "Chat, relayed (p99)": f"{p50:.1f} ({p99:.1f})",
        "Slowest pair": f"{slowest:.1f}",
    }
    row |= {name: f"{p50:.1f}" for name, p50 in peers.items()}
    if peers:
        best = peers["LiteLLM"] if workload is TEXT else min(peers.values())
        row["Ratio"] = f"{p50 / best:.2f}, {slowest / best:.2f}"
        row["Target"] = f"{target or '-'}{' of LiteLLM' if workload is TEXT else ''}"
    return row


def load_rows(gateways, seconds):
    rates = {gateway: [] for gateway in gateways}
    for _ in range(3):
        for gateway in gateways:
            probes = [gateway.chat(USUAL, RELAYED[1], client) for client in range(CLIENTS)]
            rates[gateway].append(calls_per_second(probes, seconds))
    return [
        {
            "Gateway": gateway.name,
            "Calls a second": f"{statistics.median(rates[gateway]):.0f}",
            "Largest process, MB": f"{gateway.memory_megabytes():.0f}",
        }
        for gateway in gateways
    ]


def start_row(name, gateway):
    starts = []
    for _ in range(4):
        with gateway.running() as seconds:
            starts.append(seconds)
            megabytes = gateway.memory_megabytes()
    # The first start may have had to compile bytecode.
    return {
        "Gateway": name,
        "Seconds": f"{statistics.median(starts[1:]):.2f}",
        "Memory, MB": f"{megabytes:.0f}",
    }


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--samples", type=int, default=100, help="calls for each figure")
    parser.add_argument("--quick", action="store_true", help="only the latency of Chat on a Chat profile")
    parser.add_argument("--no-peers", action="store_true")
    parser.add_argument("--chart", type=Path, metavar="FILE", help="write an SVG chart")
    options = parser.parse_args()
    pairs = [RELAYED] if options.quick else list(itertools.product(ROUTES, get_args(ProviderType)))

    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        postgres = stack.enter_context(PostgresServer(durable=True))
        port = stack.enter_context(instant_provider())
        ours = {kind: Plangate(folder, port, postgres, kind) for kind in sorted({kind for _, kind in pairs})}
        peers = [] if options.no_peers else [peer(folder, port) for peer in available_peers()]
        database = postgres.run("postgres", "--version").decode().strip()
        print(f"{os.cpu_count()} cores, Python {platform.python_version()}, {database}")

        if not options.quick:
            starting = {f"Plangate, {kind}": ours[kind].with_one_worker() for kind in MODELS}
            starting |= {peer.name: peer for peer in peers}
            print_table("Start to first reply", [start_row(*entry) for entry in starting.items()])

        for gateway in (*ours.values(), *peers):
            stack.enter_context(gateway.running())
        for gateway in ours.values():
            gateway.warm_up()
        print_table(f"{CLIENTS} clients, {USUAL.name}", load_rows([ours[RELAYED[1]], *peers], 3))

        probes = {}
        for each in ALL:
            probes |= {(each.name, (route, kind)): ours[kind].probe(route, each) for route, kind in pairs}
            probes |= {(each.name, peer.name): peer.chat(each, RELAYED[1]) for peer in peers}
        added = added_latencies(probes, port, options.samples)
        rows = [(TEXT, 0.33), *TARGETS, *((each, None) for each in OTHERS)]
        print_table("Added latency, p50 ms", [latency_row(*row, added) for row in rows])
        if not options.quick:
            matrix = [
                {"Profile": kind} | {route: f"{added[USUAL.name, (route, kind)][0]:.1f}" for route in ROUTES}
                for kind in ours
            ]
            print_table(f"Each route on each profile, {USUAL.name}, p50 ms", matrix)
        if options.chart:
            names = {RELAYED: "Plangate"} | {peer.name: peer.name for peer in peers}
            medians = {
                each.name: {name: added[each.name, caller][0] for caller, name in names.items()}
                for each, _ in TARGETS[1:4]
            }
            options.chart.write_text(draw_chart(medians))


if __name__ == "__main__":
    main()
