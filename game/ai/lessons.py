"""The six lessons: a few positions each, with the moves that its rule gives there.

`pupil.py` plays whole rounds by the same rules.
"""

from itertools import combinations
from typing import NamedTuple

from game.ai.advice import Mistake
from game.core.givens import Given
from game.core.model import CELLS, Move, Question
from game.core.view import View


class Exercise(NamedTuple):
    tiles: str  # givens; a star marks those that the task points at
    wanted: str  # guesses, or questions as "<lines>?<colours to choose from>"

    @property
    def view(self) -> View:
        return View(givens=tuple(Given.parse(tile.lstrip("*")) for tile in self.tiles.split()))

    @property
    def evidence(self) -> tuple[Given, ...]:
        return tuple(Given.parse(tile[1:]) for tile in self.tiles.split() if tile[0] == "*")

    @property
    def answers(self) -> tuple[Move, ...]:
        lines, _, colours = self.wanted.partition("?")
        if not colours:
            return tuple(map(Move.parse, self.wanted.split()))
        trios = ["".join(trio) for trio in combinations(colours, 3)]
        return tuple(Question(line, trio) for line in lines for trio in trios)


# The settings name a lesson by its place here, so a new one goes at the end.
LESSONS: dict[str, tuple[Exercise, ...]] = {
    "crossing": (
        Exercise("*B+g B-r B-o *1-g 1+y 1-w *3-g 3+b 3-y", "B2=g"),
        Exercise("*A+b A-r A-o *3+b 3-y 3-w", "A3=b"),
        Exercise("C+y C+r C-g 1+o 1-b 1-w 2+y 2-b 2-o", "C2=y"),
    ),
    "last-place": (
        Exercise("*1+r 1-o 1-y *A1+b *C-r C+g C-w", "B1=r"),
        Exercise("*B-r *B-o *B-y *2-g *2-b 2+r", "B2=w"),
        Exercise("C+o C+w C-g C1+w 2-o 2+g 2-b", "C3=o"),
    ),
    "full-line": (
        Exercise("*A+o *A+y *A+w *1-o *1-y 1+g", "A1=w"),
        Exercise("*2+r *2+g *2+b *A2+r *B-g B+o B-w", "B2=b"),
        Exercise("3+r 3+b 3+y B+g B+o B-w B1+o", "B2=g"),
    ),
    "opening": (
        Exercise("", "123?roygbw"),
        Exercise("1+r *1-o *1-y", "ABC?rgbw"),
        Exercise("1+r 1-o 1-y A-o A-g A+b", "23?rybw"),
    ),
    "bet": (
        Exercise(
            "1-r 1+o 1-y A-o A-g A+b 2+r 2-y 2-b B-o *B+g B-w 3-r 3-y 3+b C+r C+g C-w "
            "*B1+b C1+o C2+r A3+b C3+g",
            "B2=g B3=g",
        ),
        Exercise("2+b 2-g 2-w", "ABC13?roygbw"),
        Exercise(
            "1+r 1-o 1+y A-r A+y A-g 2-o 2+y 2+b B+r B-y B+g 3-o 3+b 3-w C-r C+y C-g "
            "A1+y B1+r C2+y A3+b B3+g",
            "A2=b B2=b",
        ),
    ),
    "last-tiles": (
        Exercise("A1+r B1+g C1+b A2+y C2+r A3+w B3+r C3+o *B-o *B-y *2-b *2-w", "B2=r B2=g"),
        Exercise("A1+r B1+g C1+b A2+y B2+g C2+r A3+w B3+r *3-b *C-w", "C3?oyg"),
        Exercise("A1+r B1+g C1+b A2+y B2+g C2+r C3+o 3+w 3+b A-o B-y", "A3=w A3=b B3=w B3=b"),
    ),
}

_FEW_TILES = 3
_BY_MISTAKE: dict[Mistake, str] = {
    "already-known": "last-place",
    "ruled-out": "full-line",
    "bet-was-cheaper": "bet",
    "too-early": "bet",
    "mostly-settled": "opening",
    "weak-question": "opening",
    "weak-bet": "crossing",
}


def lesson_for(mistake: Mistake, view: View) -> str:
    """The lesson that would have prevented a mistake made in `view`."""
    is_choice = mistake not in ("already-known", "ruled-out")
    if is_choice and len(CELLS) - len(view.placed) <= _FEW_TILES:
        return "last-tiles"
    return _BY_MISTAKE[mistake]
