"""The positions of the chapters on puzzles: three for each technique, and for each twist."""

from functools import cache

from game.core.model import Given
from game.core.puzzle import lesson_puzzles
from game.core.view import View

_TECHNIQUES = {
    "one-left": (
        "A1+r B1+y B2+b C2+g A3+w C3+o 1+g 2+o 3+y",
        "A1+r A2+g B2+b C2+o A3+w B3+o C3+y 1+g 1+w C-g",
        "A1+r B1+g C1+b A2+y C2+r A3+w B3+o C3+g B-r B-y B-w 2-g B2-o",
    ),
    "filled": (
        "C1+b A2+g C2+y A3+w B3+b C3+o 1+r 1+y B+w",
        "A2+g B2+o A3+w B3+g C3+o 1+r 1+y 1+b C+g",
        "C1+b B2+w C2+o A3+w B3+b C3+o 1+r 1+y A+y A+g",
    ),
    "think-ahead": (
        "A1+b A2+r A3+y 1+r 1+y 3+b C+g C+o",
        "B1+r B2+w A3+o B3+b C3+y 1+b 2+r A+g C+r",
        "C1+o C2+g A3+r B3+w C3+y 1+g 2+o A+g B+r",
    ),
}


@cache
def positions(chapter: str) -> tuple[View, ...]:
    if chapter not in _TECHNIQUES:
        return tuple(puzzle.opening for puzzle in lesson_puzzles(chapter))
    return tuple(
        View(givens=tuple(map(Given.parse, clues.split()))) for clues in _TECHNIQUES[chapter]
    )
