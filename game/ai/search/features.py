"""A position summed up in a few small integers that no symmetry of the game changes."""

from collections.abc import Sequence
from functools import cache

from game.ai.exact import BIT, entropy_terms, log2
from game.core.tally import HUES, PLACES

FEATURES = 2 + 9 * 3 + 6 * 4
_STEPS = 120  # a probability is rounded to this many steps, which many small counts divide
_CELL_COUNTS = 9 * HUES
_UNIT = BIT // 64  # of entropy


def describe(codes: int, counts: Sequence[int]) -> list[int]:
    """The features of a position, from the `cells` and then the `lines` of its tally.

    - Its size: the logarithm and the reciprocal.
    - Each cell, best guess first: the two highest chances, and the entropy. All 0 if certain.
    - Each line, best question first: the entropy of whether it holds each colour, for the three
      most doubtful and for the rest; then the best chances and the entropies of its cells.
    """
    cell_entropy, line_entropy = _entropies()
    half = codes // 2
    steps = [(count * _STEPS + half) // codes for count in counts]
    cells = []
    for start in range(0, _CELL_COUNTS, HUES):
        a, b, c, d, e, f = sorted(steps[start : start + HUES])
        entropy = cell_entropy[a] + cell_entropy[b] + cell_entropy[c] + cell_entropy[d]
        cells.append((f if e else 0, e, entropy + cell_entropy[e] + cell_entropy[f]))
    doubts = [line_entropy[step] for step in steps[_CELL_COUNTS:]]
    lines = []
    for line, (i, j, k) in enumerate(PLACES):
        a, b, c, d, e, f = sorted(doubts[line * HUES : (line + 1) * HUES])
        x, y, z = cells[i], cells[j], cells[k]
        lines.append((d + e + f, a + b + c, (x[0] + y[0] + z[0]) // 2, (x[2] + y[2] + z[2]) // 2))
    features = [log2(codes) * 32 // BIT, 2 * _STEPS // codes]
    for cell in sorted(cells, reverse=True):
        features += cell
    for summary in sorted(lines, reverse=True):
        features += summary
    return features


@cache
def _entropies() -> tuple[list[int], list[int]]:
    """By step of probability: one colour's term of a cell's entropy, and a yes-or-no's entropy."""
    terms = entropy_terms(_STEPS)
    return (
        [(term + _UNIT // 2) // _UNIT for term in terms],
        [(yes + no + _UNIT // 2) // _UNIT for yes, no in zip(terms, terms[::-1], strict=True)],
    )
