"""One deal of clues: as few as will open the way for a chosen technique."""

from __future__ import annotations

from functools import reduce
from operator import or_
from typing import NamedTuple

from game.ai.puzzles.dice import Dice
from game.ai.puzzles.v1.grid import Grid
from game.ai.puzzles.v1.techniques import Deduction, Technique, easiest
from game.core.givens import Given
from game.core.marks import marks_of
from game.core.model import CELLS, COLOURS, LINES

Clue = int  # the marks of an arrow tile, or the complement (~) of those that a tile rules out
Clues = tuple[Clue, ...]

_ARROWS = {
    marks_of(line, colour): Given(line, colour, True) for line in LINES for colour in COLOURS
}
_BINS = {~marks: tile._replace(present=False) for marks, tile in _ARROWS.items()}
_STRUCK = {~marks_of(cell, c): Given(cell, c, False) for cell in CELLS for c in COLOURS}
TILES: dict[Clue, Given] = _ARROWS | _BINS | _STRUCK

_MOST_CLUES = 6  # before some are moved to earlier deals
_CODES_COMPARED = 3


class Stage(NamedTuple):
    """A deal, and the steps that it allows."""

    before: Grid
    deal: Clues
    steps: tuple[Deduction, ...]
    after: Grid


def draw_stage(grid: Grid, wanted: tuple[Technique, ...], dice: Dice) -> Stage | None:
    """One try at a deal that opens with one of the wanted techniques, which come easiest first.

    The colours of the open cells are drawn afresh, since only the clues have to stay true.
    """
    draws = _CODES_COMPARED if wanted[0] >= Technique.FILL else 1
    solutions = [grid.solution(dice) or 0 for _ in range(draws)]
    solution = max(solutions, key=lambda solution: len(_arrows(grid, solution)))
    deal, step = _enough(grid, solution, wanted, _clues(grid, solution, wanted[0], dice))
    if step is None:
        return None
    deal = _needed(grid, solution, step.technique, deal)
    return play(grid, deal, solution, step.technique) if len(deal) <= _MOST_CLUES else None


def play(grid: Grid, deal: Clues, solution: int, opening: Technique) -> Stage | None:
    """The steps of a deal, if they place every certain cell. After the first, a fill at most."""
    now, steps, limit = grid.told(deal), [], opening
    while step := easiest(now, solution, limit):
        now, limit = now.placing(step.mark), Technique.FILL
        steps.append(step)
    return None if now.has_certain_cell(solution) else Stage(grid, deal, tuple(steps), now)


def _arrows(grid: Grid, solution: int) -> list[Clue]:
    return [clue for clue in _ARROWS if clue & solution and not clue & grid.placed]


def _clues(grid: Grid, solution: int, wanted: Technique, dice: Dice) -> list[Clue]:
    """True clues that say something new, of the kinds that `wanted` feeds on, shuffled."""
    code, arrows = solution | grid.placed, _arrows(grid, solution)
    useful = grid.marks
    if wanted == Technique.ONLY_COLOUR:
        arrows = []
    else:
        useful &= reduce(or_, arrows, 0)
    bins = [clue for clue in _BINS if ~clue & useful and not ~clue & code]
    struck = [clue for clue in _STRUCK if ~clue & useful & ~code]
    is_hard = wanted >= Technique.FILL
    denials = dice.sample(bins, 3 if is_hard else 12) + dice.sample(struck, 1 if is_hard else 4)
    arrows = [clue for clue in arrows if clue not in grid.needs]
    if wanted > Technique.FILL:
        return dice.shuffled(arrows) + denials
    return dice.shuffled(arrows + denials)


def _enough(
    grid: Grid, solution: int, wanted: tuple[Technique, ...], clues: list[Clue]
) -> tuple[Clues, Deduction | None]:
    """Take clues until a wanted step is there, but none that would let an easier one in."""
    deal: Clues = ()
    for clue in clues:
        further = grid.told((clue,))
        step = easiest(further, solution, min(wanted[-1], Technique.CHAIN))
        if step is None:
            grid, deal = further, (*deal, clue)
        elif step.technique in wanted:
            return (*deal, clue), step
    return deal, easiest(grid, solution, wanted[-1])  # a what-if is slow to look for


def _needed(grid: Grid, solution: int, wanted: Technique, deal: Clues) -> Clues:
    """The deal, less each clue that the step can do without."""
    for clue in reversed(deal):
        rest = tuple([other for other in deal if other != clue])
        if easiest(grid.told(rest), solution, wanted):
            deal = rest
    return deal
