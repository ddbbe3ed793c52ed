"""Prints the figures of docs/performance.md as Markdown tables."""

import argparse
import os
import platform
import statistics
import tempfile
from contextlib import ExitStack
from pathlib import Path

import psycopg

from tests.benchmarks.decisions.chart import draw_chart
from tests.benchmarks.decisions.gateways import CHAT, CLIENTS, MODELS, Plangate, available_peers
from tests.benchmarks.decisions.handlers import time_handler
from tests.benchmarks.decisions.instant_provider import instant_provider
from tests.benchmarks.decisions.load import Probe, calls_per_second, interleave, percentiles
from tests.benchmarks.decisions.workloads import LARGE, TEXT, USUAL, WORKLOADS
from tests.support.postgres import PostgresServer


def print_table(title, rows):
    columns = list(max(rows, key=len))
    print(f"\n### {title}\n\n| {' | '.join(columns)} |\n|{'---|' * len(columns)}")
    for row in rows:
        print(f"| {' | '.join(row.get(column, '-') for column in columns)} |", flush=True)


def added_latencies(rows, provider_port, samples):
    """For each (workload, probes): {name: (p50, p99)}, less the p50 of calling the provider directly.

    All rows share one rotation, so that each is spread over the whole run and not over one noisy minute.
    """
    probes = {
        (row, name): probe
        for row, (workload, named) in enumerate(rows)
        for name, probe in {
            "direct": Probe.of(provider_port, CHAT, workload.chat("any"), {}),
            **named,
        }.items()
        if probe
    }
    measured, added = interleave(probes, samples), [{} for _ in rows]
    for (row, name), times in measured.items():
        if name != "direct":
            direct = statistics.median(measured[row, "direct"])
            added[row][name] = [cut - direct for cut in percentiles(times)]
    return added


def gateway_probes(workload, provider_type, ours, peers):
    prepared, unprepared = ours[provider_type, True], ours[provider_type, False]
    return {
        "decide": prepared.decide(workload, provider_type),
        "chat": prepared.chat(workload, provider_type),
        "chat, unprepared": unprepared.chat(workload, provider_type),
        **{peer.name: peer.chat(workload, provider_type) for peer in peers},
    }


def latency_row(workload, added, peers):
    row = {"Request": workload.name} | {name: f"{p50:.2f} / {p99:.1f}" for name, (p50, p99) in added.items()}
    if peers:
        slower_route = max(added[route][0] for route in ("decide", "chat") if route in added)
        row["To the best peer"] = f"{slower_route / min(added[peer.name][0] for peer in peers):.2f}x"
        row["To LiteLLM"] = f"{slower_route / added['LiteLLM'][0]:.2f}x"
    return row


def load_rows(provider_type, plangate, peers, seconds):
    routes = {"Plangate, decide": (plangate, plangate.decide), "Plangate, chat": (plangate, plangate.chat)}
    routes |= {peer.name: (peer, peer.chat) for peer in peers}
    rates = {name: [] for name in routes}
    for _ in range(3):
        for name, (_, probe) in routes.items():
            probes = [probe(USUAL, provider_type, client) for client in range(CLIENTS)]
            rates[name].append(calls_per_second(probes, seconds))
    return [
        {
            "Gateway": name,
            "Provider": provider_type,
            "Calls a second": f"{statistics.median(rates[name]):.0f}",
            "Largest process, MB": f"{gateway.memory_megabytes():.0f}",
        }
        for name, (gateway, _) in routes.items()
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


def handler_row(workload, ours, samples):
    row = {"Request": workload.name}
    for provider_type in MODELS:
        for route, path, body in (
            ("decide", "/v1/planner/decide", workload.decide()),
            ("chat", CHAT, workload.chat("any")),
        ):
            if body:
                p50, p99 = percentiles(time_handler(ours[provider_type, True], path, body, samples))
                row[f"{route}, {provider_type}"] = f"{p50:.2f} / {p99:.1f}"
    return row


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--samples", type=int, default=200, help="calls for each figure")
    parser.add_argument("--quick", action="store_true", help="only the three sizes that have targets")
    parser.add_argument("--no-peers", action="store_true")
    parser.add_argument("--chart", type=Path, metavar="FILE", help="write an SVG chart")
    options = parser.parse_args()
    workloads = [TEXT, USUAL, LARGE] if options.quick else WORKLOADS

    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        postgres = stack.enter_context(PostgresServer(durable=True))
        port = stack.enter_context(instant_provider())
        ours = {
            (kind, prepared): Plangate(folder, port, postgres, kind, prepared=prepared)
            for kind in MODELS
            for prepared in (True, False)
        }
        peers = [] if options.no_peers else [peer(folder, port) for peer in available_peers()]
        database = postgres.run("postgres", "--version").decode().strip()
        print(f"{os.cpu_count()} cores, Python {platform.python_version()}, {database}")

        if not options.quick:
            starting = {f"Plangate, {kind}": ours[kind, True].with_one_worker() for kind in MODELS}
            starting |= {peer.name: peer for peer in peers}
            print_table("Start to first reply", [start_row(*entry) for entry in starting.items()])

        for gateway in (*ours.values(), *peers):
            stack.enter_context(gateway.running())
        rows = [row for kind in MODELS for row in load_rows(kind, ours[kind, True], peers, 3)]
        print_table(f"{CLIENTS} clients, {USUAL.name}", rows)

        plangate, sized = ours["openai-compatible", True], workloads[:3]
        # Plans made for an empty table of idempotency keys would read all of it, until it is analysed again.
        calls_per_second(plangate.chat_with_options(TEXT).values(), 1)
        # Autovacuum would do this within a minute, in the middle of some figure.
        for gateway in ours.values():
            with psycopg.connect(gateway.environment["PLANGATE_DATABASE_URL"], autocommit=True) as connection:
                connection.execute("VACUUM ANALYZE")

        rows = [(each, gateway_probes(each, kind, ours, peers)) for kind in MODELS for each in workloads]
        rows += [(each, plangate.chat_with_options(each)) for each in sized]
        added = added_latencies(rows, port, options.samples)
        figures = iter(added)
        for kind in MODELS:
            table = [latency_row(each, next(figures), peers) for each in workloads]
            print_table(f"Added latency, p50 / p99 ms, {kind} provider", table)
        print_table(
            "Added latency with options, p50 / p99 ms",
            [latency_row(each, next(figures), []) for each in sized],
        )
        print_table(
            "The handler alone, p50 / p99 ms",
            [handler_row(each, ours, options.samples) for each in workloads],
        )
        if options.chart:
            options.chart.write_text(
                draw_chart({each.name: row for each, row in zip(sized, added, strict=False)})
            )


if __name__ == "__main__":
    main()
