"""The measurements, as Markdown tables."""

import sys
from dataclasses import dataclass
from functools import partial

DECISION_LIMIT = 1.2
LIST_LIMIT = 50
# A job ten times the size may take ten times as long, and a little more for noise and deeper indexes.
GROWTH_LIMIT = 13


@dataclass
class Row:
    name: str
    # On the small database, the tenth and the full one.
    values: list[float]
    # The most that the full one may take.
    limit: float | None = None

    @property
    def growth(self):
        return self.values[-1] / self.values[-2]

    @property
    def misses(self):
        over = [f"over {self.limit:,.1f}"] if self.limit and self.values[-1] > self.limit else []
        return over + (["grows faster than the data"] if self.growth > GROWTH_LIMIT else [])


def print_table(title, sizes, rows):
    """Returns the names of the rows that miss a target."""
    show = partial(print, file=sys.__stdout__, flush=True)
    show(f"\n| {title} | {' | '.join(map(str, sizes))} | Growth, last step | Misses |")
    show("|---|" + "--:|" * (len(sizes) + 1) + "---|")
    missed = []
    for row in rows:
        values = " | ".join(f"{value:,.{2 if value < 10 else 0}f}" for value in row.values)
        show(f"| {row.name} | {values} | {row.growth:.1f}x | {', '.join(row.misses)} |")
        missed += [row.name] if row.misses else []
    return missed
