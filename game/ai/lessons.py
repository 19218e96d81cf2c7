"""The lessons on cracking a code: three positions each, and the moves that their tasks ask for.

The review's `judge` decides whether a move is good. tools/pupil.py plays rounds by their rules.
"""

from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

from game.ai.advice import Mistake
from game.ai.review import judge
from game.core.model import CELLS, LINES, Given, Guess, Move, Question
from game.core.view import View
from game.slices import Sliced


class Exercise(NamedTuple):
    tiles: str  # givens; a star marks those that the task points at
    wanted: str  # guesses, or questions as "<lines>?<colours to choose from>"
    any_good_move: bool = False  # the task leaves the choice open, and `wanted` are examples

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


class Grade(NamedTuple):
    move: Move  # of those that were tried, the one to speak about
    view: View  # in which it was judged
    mistake: Mistake | None = None
    passed: bool = False


def grade(exercise: Exercise, moves: Sequence[Move]) -> Sliced[Grade]:
    """A try passes if a review would fault none of its moves, and one is what the task asks.

    A guess is only played if those before it were right, so it is judged with them in place.
    """
    view, grades = exercise.view, []
    for move in moves:
        if mistake := (yield from judge(view, move)).mistake:
            return Grade(move, view, mistake)
        grades.append(Grade(move, view, passed=exercise.any_good_move or move in exercise.answers))
        view = view.after(move, move.colour) if isinstance(move, Guess) else view
    return max(grades, key=lambda each: each.passed)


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
        Exercise("", "123ABC?roygbw"),
        Exercise("1+r *1-o *1-y", "ABC?rgbw"),
        Exercise("1+r 1-o 1-y A-o A-g A+b", "23?rybw"),
    ),
    "bet": (
        Exercise(
            "1-r 1+o 1-y A-o A-g A+b 2+r 2-y 2-b B-o *B+g B-w 3-r 3-y 3+b C+r C+g C-w "
            "*B1+b C1+o C2+r A3+b C3+g",
            "B2=g B3=g",
        ),
        Exercise("2+b 2-g 2-w", "ABC13?roygbw", any_good_move=True),
        Exercise(
            "1+r 1-o 1+y A-o A+y A-g 2-o 2+y 2+b B+r B-y B+g 3-o 3+b 3-w C-r C+y C-g "
            "A1+y B1+r C2+y A3+b B3+g",
            "A2=b B2=b",
        ),
    ),
    "last-tiles": (
        Exercise("A1+r B1+g C1+b A2+y C2+r A3+w B3+r C3+o *B-o *B-y *2-b *2-w", "B2=r B2=g"),
        Exercise("A1+r B1+g C1+b A2+y B2+g C2+r A3+w B3+r *3-b *C-w", "C3?oyg"),
        Exercise(
            "A1+r B1+g C1+b A2+y B2+g C2+r C3+o 3+w 3+b A-o B-y",
            "A3=w A3=b B3=w B3=b",
            any_good_move=True,
        ),
    ),
}

_FEW_TILES = 3


def lesson_for(mistake: Mistake, view: View) -> str:
    """The lesson that would have prevented a mistake made in `view`. Empty if there is none."""
    if mistake == "already-known":
        return "last-place"
    if mistake == "ruled-out":
        return "full-line"
    if len(CELLS) - len(view.placed) <= _FEW_TILES:
        return "last-tiles"
    if mistake == "weak-bet":
        return "crossing"
    if mistake in ("bet-was-cheaper", "too-early"):
        return "bet"
    return "opening" if len(view.turns) < len(LINES) else ""
