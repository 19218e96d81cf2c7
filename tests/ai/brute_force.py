"""Clues as sets of all 6^9 codes, read from their notation alone."""

from functools import lru_cache, reduce
from itertools import combinations
from operator import and_, or_

from game.core.model import CELLS, CELLS_OF, COLOURS
from tests.positions import all_codes, codes_with
from tools.puzzle_solver import TOUCHING, cells_of, kind_of


def _exactly(count, sets):
    """The codes that are in exactly so many of the sets."""
    tallies = [all_codes()] + [0] * count
    for codes in sets:
        outside = all_codes() ^ codes
        tallies = [
            now & outside | less & codes for now, less in zip(tallies, [0, *tallies], strict=False)
        ]
    return tallies[count]


def _alike(first, second):
    return reduce(
        or_, (codes_with(first, colour) & codes_with(second, colour) for colour in COLOURS)
    )


@lru_cache(maxsize=48)
def _codes_of(clue):
    kind, cells = kind_of(clue), cells_of(clue)
    if kind == "neighbours":
        return _alike(*cells) ^ (0 if "=" in clue else all_codes())
    if kind == "variety":
        pairs = [_alike(*pair) for pair in combinations(CELLS_OF[clue[0]], 2)]
        return _exactly({"1": 3, "2": 1, "3": 0}[clue[2]], pairs)
    if kind == "apart":
        clashes = (
            codes_with(a, clue[0]) & codes_with(b, clue[2]) for a in CELLS for b in TOUCHING[a]
        )
        return all_codes() ^ reduce(or_, clashes)
    if kind:
        return _exactly(int(clue[3]), [codes_with(cell, clue[2]) for cell in cells])
    holding = reduce(or_, (codes_with(cell, clue[-1]) for cell in cells))
    return holding if "+" in clue else all_codes() ^ holding


def fitting(clues):
    return reduce(and_, (_codes_of(str(clue)) for clue in clues), all_codes())
