"""An ending: a position whose first step is the puzzle's hardest, and which then topples."""

from functools import cache, lru_cache
from typing import NamedTuple

from game.ai.puzzles.v2.steps import Step, choices, play, proved
from game.core.marks import each
from game.core.puzzle import Deal
from game.core.reasoning import Reasoner, settling
from game.core.solver import solution
from game.core.twists import Twist

NEEDING_TWIST = 3  # tiles in a puzzle, at least
_TOPPLING = 3  # the last tiles, none of which needs more than one inference


class Ending(NamedTuple):
    code: int
    placed: int  # the marks that the opening has to prove
    clues: Deal

    def steps(self, grade: int) -> list[Step]:
        return play(Reasoner(self.clues), self.placed, self.code, grade)

    def is_good(self, kinds: tuple[str, ...], grade: int) -> bool:
        """Whether it opens at the grade, with a step that turns on a twist, and ends easily."""
        steps = self.steps(grade)
        grades = [step.grade for step in steps for _ in each(step.marks)]
        if self.placed | proved(steps) != self.code or grades[0] < grade:
            return False
        return turns_on(steps[0], kinds) and max(grades[-_TOPPLING:]) <= 2


def turns_on(key: Step, kinds: tuple[str, ...]) -> bool:
    """Whether a step reasons with one of these twists, as far as its grade and the kinds allow."""
    telling = (each for each in key.findings if each.role != "reading" or key.grade == 4)
    read = {clue.kind for each in telling for clue in each.reads if isinstance(clue, Twist)}
    return key.grade == 1 or not kinds or not read.isdisjoint(kinds)


@lru_cache(maxsize=32)
def tiles_needing(kinds: tuple[str, ...], part: Ending, goal: int, grade: int) -> int:
    """How many tiles, from those placed to the `goal`, could not be proved without these twists.

    It is the fewest over every order of easiest steps, and stops at NEEDING_TWIST.
    A count leaves its tile on the arrow, so it has to matter as more than an arrow would.
    """
    plain = (c.tiles if isinstance(c, Twist) and c.kind in kinds else (c,) for c in part.clues)
    clues, without = Reasoner(part.clues), Reasoner(clue for each in plain for clue in each)

    @cache
    def next_marks(placed: int) -> list[tuple[int, bool]]:
        marks = settling(without.marks, placed)
        options = each(choices(clues, placed, part.code, grade) & goal)
        return [(mark, bool(solution(without, marks & ~mark, part.code))) for mark in options]

    def can_do_with(count: int, placed: int) -> bool:
        onward = ((count - needs, placed | mark) for mark, needs in next_marks(placed))
        return placed == goal or any(can_do_with(*each) for each in onward if each[0] >= 0)

    return next((n for n in range(NEEDING_TWIST) if can_do_with(n, part.placed)), NEEDING_TWIST)
