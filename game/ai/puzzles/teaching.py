"""Three small puzzles for each twist, each on one idea, which "twist.<kind>-lesson-<n>" tells."""

from game.core.model import CELLS
from game.core.puzzle import Puzzle

# The shown cubes row by row, with a dot for an open cell, then the clues.
_PUZZLES = {
    "neighbours": (
        "oy./gob/.ry B1=C1 A2=A3",
        "owb/.rg/.gw A2!B2 A+y A+r",
        "boy/..b/.br A2=B2 A+y A+g B-y",
    ),
    "counts": (
        "bgb/.b./yo. C:r2 2+g",
        "..b/oyy/gwr B:y1 1+o 1+y",
        ".o./yor/.b. 1:o2 C+g A+w 1+w 3+y",
    ),
    "variety": (
        "w../g.o/oor B#1 1+y",
        ".oy/.br/bgg 1#3 A+o A+w",
        ".y./.wo/gob 1#2 1+r A+r A+b C-y",
    ),
    "census": (
        "bow/.y./rgr *:r4",
        "r.g/bwy/owr *:r2 *:o1 *:w2 B-y 1-b",
        "wrw/y.w/..w *:b1 B+g B+b 3+g 3+b",
    ),
    "apart": (
        "bry/.r./oyg o|g 2+o 2+g",
        "o.o/..o/wyo y|y B+g 2+r 2+y",
        ".r./.g./byy r|b 2+b 1+o A+w C+r",
    ),
}


def teaching(kind: str) -> tuple[Puzzle, ...]:
    return tuple(map(_puzzle, _PUZZLES[kind]))


def _puzzle(text: str) -> Puzzle:
    rows, _, clues = text.partition(" ")
    cubes = zip(CELLS, rows.replace("/", ""), strict=True)
    return Puzzle.parse(
        " ".join([*(f"{cell}+{cube}" for cell, cube in cubes if cube != "."), clues])
    )
