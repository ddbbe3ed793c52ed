"""Fuzzes each parser for its share of the time: guided by coverage, and then for growth."""

import gc
import multiprocessing
import os
import random
import re
import shutil
import sys
import tempfile
import time
import traceback
import tracemalloc
from argparse import ArgumentParser
from collections import Counter
from contextlib import suppress
from pathlib import Path

import atheris

_SHARES = {"guided": 0.65, "growth": 0.35}
# How much faster than its input a cost may grow. Caches and the allocator account for up to twice.
_TOLERANCE = 2.5


class Search:
    """One parser's fuzzing, in a process of its own. An input's first byte is its variant."""

    def __init__(self, name, parser, folder):
        from tests.proofs.fuzz import changes

        self.changes, self.name, self.parser, self.folder = changes, name, parser, folder
        self.counts, self.findings = Counter(), set()
        self.corpus = folder / "corpus"
        self.corpus.mkdir(parents=True, exist_ok=True)
        for number, sample in enumerate(self.parser.samples):
            for variant in range(4):
                (self.corpus / f"sample-{number}-{variant}").write_bytes(bytes([variant]) + sample)
                self.parser.run(sample, variant)

    def run(self, data):
        try:
            self.counts["accepted" if self.parser.run(data[1:], sum(data[:1])) else "refused"] += 1
        except Exception as error:
            frames = traceback.extract_tb(error.__traceback__)
            place = [frame for frame in frames if re.search("/plangate|/fuzz/", frame.filename)][-1]
            self.found(f"{type(error).__name__} at {place.filename}:{place.lineno}", data, error)

    def found(self, what, data, detail):
        if what not in self.findings:
            self.findings.add(what)
            path = self.folder / f"finding-{os.getpid()}-{len(self.findings)}"
            path.write_bytes(data)
            print(f"  {what}: {str(detail)[:200]}\n    {path}", flush=True)

    def guided(self, seed, seconds):
        def mutate(data, max_size, seed):
            pick = random.Random(seed)
            variant, text = pick.randbytes(1) if pick.random() < 0.3 else data[:1] or b"\0", data[1:]
            if pick.random() < (0.9 if self.parser.is_json else 0.3):
                change = self.changes.damaged if self.parser.is_json else self.changes.spliced
                with suppress(ValueError, RecursionError):
                    return (variant + change(text, self.parser.samples, pick))[:max_size]
            return variant + atheris.Mutate(text, max_size - 1)

        def run(data):
            self.run(data)
            if time.process_time() > seconds:
                self.end(f"{self.counts.total():,} inputs, of which {self.counts['accepted']:,} accepted")

        limits = ["-max_len=16000", "-timeout=120", "-len_control=0", f"-artifact_prefix={self.folder}/"]
        atheris.Setup(["fuzz", str(self.corpus), f"-seed={seed}", *limits], run, custom_mutator=mutate)
        atheris.Fuzz()

    def growth(self, seed, seconds):
        pick, tried = random.Random(seed), 0
        gc.disable()  # Its pauses come by chance, and grow with all else that the process holds.
        gc.freeze()
        reached = [path.read_bytes() for path in sorted(self.corpus.iterdir())]
        grow = self.changes.grown if self.parser.is_json else self.changes.stretched
        while time.process_time() < seconds:
            data = pick.choice((pick.randbytes(1) + pick.choice(self.parser.samples), pick.choice(reached)))
            gc.collect()
            way, tried = pick.random(), tried + 1

            def sized(count, data=data, way=way):
                return data[:1] + grow(data[1:], count, random.Random(way))

            with suppress(ValueError, RecursionError):  # It was no JSON.
                # A second, larger pair rules out noise.
                if self._outgrows(self._seconds, sized(250), sized(2000), 1.3, 0.02) and (
                    ratio := self._outgrows(self._seconds, sized(1000), sized(8000), _TOLERANCE, 0.1)
                ):
                    self.found(f"time, in case {tried}", sized(8000), f"{ratio:.1f} times the input's growth")
                elif not tried % 4 and (
                    ratio := self._outgrows(self._bytes, sized(50), sized(400), _TOLERANCE, 5e6)
                ):
                    self.found(
                        f"memory, in case {tried}", sized(400), f"{ratio:.1f} times the input's growth"
                    )
        self.end(f"{tried:,} ways to grow")

    @staticmethod
    def _outgrows(cost, small, large, tolerance, floor):
        """`large` has eight times the parts."""
        if (spent := cost(large)) < floor:
            return None
        ratio = spent / max(cost(small), floor / 1000) / max(len(large) / len(small), 8)
        return ratio if ratio > tolerance else None

    def _seconds(self, data):
        started = time.process_time()
        self.run(data)
        return time.process_time() - started

    def _bytes(self, data):
        tracemalloc.start()
        self.run(data)
        peak = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return peak

    def end(self, summary):
        print(f"{self.name}: {summary}; {len(self.findings)} findings", flush=True)
        os._exit(bool(self.findings))  # libFuzzer never returns.


def main():
    parser = ArgumentParser(prog="make fuzz", description=__doc__)
    parser.add_argument("--minutes", type=float, default=10, help="of processor time, for all parsers")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument(
        "--only", nargs="+", default=[""], help="parts of the parsers' names, such as replies"
    )
    options = parser.parse_args()
    root = Path(tempfile.mkdtemp(prefix="plangate-fuzz-"))
    for name in [name for name in os.environ if name.startswith("PLANGATE_")]:
        del os.environ[name]
    os.environ["PLANGATE_DATA_DIR"] = str(root / "data")
    if sum(_forked(_search_all, kind, root, options) for kind in _SHARES):
        return f"The findings and logs are in {root}. An input's first byte is its variant."
    return shutil.rmtree(root)


def _search_all(kind, root, options):
    """Imports afresh for each kind, since instrumented code is no good for timing."""
    with (root / f"{kind}.log").open("wb") as log:
        os.dup2(log.fileno(), sys.stderr.fileno())
    traced = ["plangate", "plangate_admin"] if kind == "guided" else ["nothing"]
    with atheris.instrument_imports(include=traced, exclude=["plangate.db", "plangate.core.telemetry"]):
        from plangate.services import process_services
        from plangate_cli.local.data import prepare_data
        from tests.proofs.fuzz.targets import parsers

    prepare_data()
    with process_services().db.read() as connection:
        wanted = re.compile("|".join(options.only)).search
        chosen = {name: parser for name, parser in parsers(connection).items() if wanted(name)}
        seconds = options.minutes * 60 * _SHARES[kind] / len(chosen)
        searches = [Search(name, parser, root / name.replace(" ", "-")) for name, parser in chosen.items()]
        failures = sum(_forked(getattr(search, kind), options.seed, seconds) for search in searches)
    os._exit(bool(failures))


def _forked(work, *arguments):
    """Whether it failed."""
    process = multiprocessing.get_context("fork").Process(target=work, args=arguments)
    process.start()
    process.join()
    return bool(process.exitcode)


if __name__ == "__main__":
    sys.exit(main())
