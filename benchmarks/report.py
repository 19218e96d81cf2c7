"""Runs taken in turn, and their medians, spreads and ratios as a Markdown table."""

import sys
from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil
from statistics import median


@dataclass(frozen=True)
class Row:
    """One measure. `limit` bounds the ratio of the medians, or with no baseline the samples."""

    name: str
    unit: str
    samples: Sequence[float]
    baseline: Sequence[float] = ()
    limit: float | None = None
    digits: int = 0
    against: str = ""  # the baseline's name

    @property
    def ratio(self):
        return median(self.samples) / median(self.baseline) if self.baseline else None

    @property
    def met(self):
        if self.limit is None:
            return None
        return (self.ratio if self.baseline else median(self.samples)) <= self.limit

    def cells(self):
        target = ""
        if self.limit is not None:
            unit = "×" if self.baseline else f" {self.unit}".rstrip()
            target = f"≤ {self.limit:g}{unit}: {'met' if self.met else 'MISSED'}"
        ratio = f"{self.ratio:.2f}×" if self.baseline else ""
        baseline = ": ".join(filter(None, (self.against, self._spread(self.baseline))))
        return [self.name, self._spread(self.samples), baseline, ratio, target]

    def _spread(self, samples):
        if not samples:
            return ""
        low, mid, high = (f"{pick(samples):.{self.digits}f}" for pick in (min, median, max))
        return f"{mid} {self.unit}".strip() + (f" ({low} to {high})" if low != high else "")


def take_turns(rivals, runs):
    """Each rival once in each run. The first place goes round, as a place may have an advantage."""
    rivals = list(rivals)
    for run in range(runs):
        print(f"run {run + 1} of {runs}", file=sys.stderr)
        first = run % len(rivals)
        yield from rivals[first:] + rivals[:first]


def percentile(samples, rank):
    """The least sample that `rank` per cent of them do not exceed."""
    return sorted(samples)[max(ceil(len(samples) * rank / 100), 1) - 1]


def table(rows):
    lines = [["measure", "game", "baseline", "ratio", "target"], *(row.cells() for row in rows)]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    lines.insert(1, ["-" * width for width in widths])
    return "\n".join(f"| {' | '.join(map(str.ljust, line, widths))} |" for line in lines)
