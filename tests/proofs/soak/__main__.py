"""The full soak. Under default settings, and then a tenth as long with an allowance of 100%."""

import logging
import shutil
import sys
import tempfile
from argparse import ArgumentParser
from pathlib import Path

from tests.proofs.soak.run import Plan, soak
from tests.support.postgres import PostgresServer


def main():
    parser = ArgumentParser(prog="make soak", description=__doc__)
    parser.add_argument("--decisions", type=int, default=100_000, help="calls that reach the provider")
    parser.add_argument("--max-minutes", type=float, default=30, help="for each allowance")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--allowances", type=int, nargs="+", default=[0, 100], metavar="PERCENT")
    options = parser.parse_args()
    logging.basicConfig(format="%(asctime)s %(message)s", datefmt="%X")
    logging.getLogger(__package__).setLevel(logging.INFO)
    failed = False
    for allowance in options.allowances:
        decisions = options.decisions // (10 if allowance else 1)
        plan = Plan(
            decisions=decisions,
            max_seconds=options.max_minutes * 60,
            # Even a brief run sees every fault.
            decisions_between_faults=min(3000, max(decisions // 10, 30)),
            calls_per_host=min(200, max(decisions // 30, 30)),
            misconduct_rate=0.035,
            seed=options.seed,
        )
        folder = Path(tempfile.mkdtemp(prefix="plangate-soak-"))
        print(f"Allowance {allowance}%. The logs are in {folder}, and stay there on failure.", flush=True)
        with PostgresServer(durable=True) as postgres:
            report = soak(postgres, folder, plan, allowance)
        for name, figure in report.figures.items():
            print(f"{figure:>10,}  {name}")
        print(
            report.summary, *report.problems[:30], f"{len(report.problems)} problems.\n", sep="\n", flush=True
        )
        if report.problems:
            failed = True
        else:
            shutil.rmtree(folder)
    return failed


if __name__ == "__main__":
    sys.exit(main())
