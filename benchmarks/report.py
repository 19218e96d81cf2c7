"""Medians, spreads and ratios, as a Markdown table."""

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
    rank: int = 50  # with no baseline, the share of the runs, in per cent, that must meet the limit

    @property
    def ratio(self):
        return median(self.samples) / median(self.baseline) if self.baseline else None

    @property
    def met(self):
        if self.limit is None:
            return None
        return (self.ratio if self.baseline else percentile(self.samples, self.rank)) <= self.limit

    def cells(self):
        target = ""
        if self.limit is not None:
            unit = "×" if self.baseline else f" {self.unit}".rstrip()
            within = sum(sample <= self.limit for sample in self.samples)
            runs = "" if self.rank == 50 else f" in {self.rank}% of runs"
            count = f", in {within} of {len(self.samples)}" if runs else ""
            target = f"≤ {self.limit:g}{unit}{runs}: {'met' if self.met else 'MISSED'}{count}"
        ratio = f"{self.ratio:.2f}×" if self.baseline else ""
        baseline = ": ".join(filter(None, (self.against, self._spread(self.baseline))))
        return [self.name, self._spread(self.samples), baseline, ratio, target]

    def _spread(self, samples):
        if not samples:
            return ""
        low, mid, high = (f"{pick(samples):.{self.digits}f}" for pick in (min, median, max))
        return f"{mid} {self.unit}".strip() + (f" ({low} to {high})" if low != high else "")


def percentile(samples, rank):
    """The least sample that `rank` per cent of them do not exceed."""
    return sorted(samples)[max(ceil(len(samples) * rank / 100), 1) - 1]


def table(rows):
    lines = [["measure", "game", "baseline", "ratio", "target"], *(row.cells() for row in rows)]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    lines.insert(1, ["-" * width for width in widths])
    return "\n".join(f"| {' | '.join(map(str.ljust, line, widths))} |" for line in lines)
