"""An ending: a position whose first step is the puzzle's hardest, and which then topples."""

from typing import NamedTuple

from game.ai.puzzles.v2.steps import Step, play, proved
from game.core.marks import each
from game.core.puzzle import Deal
from game.core.reasoning import Reasoner, settling
from game.core.solver import solution
from game.core.twists import Twist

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


def tiles_needing(
    kinds: tuple[str, ...], clues: Deal, placed: int, steps: list[Step], code: int
) -> int:
    """How many of the steps' tiles could not be proved in their turn without these twists.

    A count leaves its tile on the arrow, so it has to matter as more than an arrow would.
    """
    plain = (c.tiles if isinstance(c, Twist) and c.kind in kinds else (c,) for c in clues)
    without, count = Reasoner(clue for each in plain for clue in each), 0
    for step in steps:
        for mark in each(step.marks):
            count += bool(solution(without, settling(without.marks, placed) & ~mark, code))
            placed |= mark
    return count
