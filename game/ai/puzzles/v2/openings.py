"""An opening: small, easy deals that prove the tiles from which an ending starts."""

from typing import NamedTuple

from game.ai.puzzles.dice import Dice
from game.ai.puzzles.v2 import supply
from game.ai.puzzles.v2.endings import Ending
from game.ai.puzzles.v2.steps import Step, easiest, play, proved
from game.core.marks import CELLS_AT, EVERY_COLOUR, cells_of, colours_of, each, marks_of
from game.core.model import LINES
from game.core.puzzle import Deal
from game.core.reasoning import Reasoner, settling
from game.core.solver import certain_marks
from game.core.twists import Clue, Twist

MOST_CLUES = 16  # in a puzzle
_MOST_IN_DEAL = 6
_LEFT_TO_ENDING = 3  # of its clues, so that the last deal is no lone clue and no heap


class Stage(NamedTuple):
    """A deal, and the steps that it allows."""

    deal: Deal
    steps: list[Step]


class Wish(NamedTuple):
    """What a deal is to be like."""

    grade: int  # of its first step
    hardest: int  # the grade of the ending, which it must not lower
    kinds: tuple[str, ...]  # of twist that it may have
    lacking: tuple[str, ...]  # if any, its first step has to read a twist of one of these kinds


def draw_stage(ending: Ending, stages: list[Stage], wish: Wish, dice: Dice) -> Stage | None:
    """One try at the next deal. It proves only tiles from which the ending starts."""
    code, grade, hardest = ending.code, wish.grade, wish.hardest
    dealt = sum((stage.deal for stage in stages), ())
    placed = sum(proved(stage.steps) for stage in stages)
    early = _early(ending, dealt, dice)
    offered = _offered(ending, dealt + early, placed, wish, dice)
    deal = _enough(ending, dealt + early, placed, offered, wish)
    if deal is None:
        return None
    deal = early + deal
    every = tuple(dict.fromkeys(dealt + deal + ending.clues))
    clues = Reasoner(dealt + deal)
    steps = play(clues, placed, code, grade)
    placed |= proved(steps)
    spare = MOST_CLUES - len(every) - (ending.placed & ~placed).bit_count()
    if spare < 0 or len(deal) > _MOST_IN_DEAL or placed & ~ending.placed:
        return None
    if hardest > 1 and easiest(Reasoner(every), ending.placed, code, hardest - 1):
        return None
    certain = certain_marks(clues, settling(clues.marks, placed), code, placed)
    return None if any(certain) else Stage(deal, steps)


def _early(ending: Ending, dealt: Deal, dice: Dice) -> Deal:
    """Some of the ending's clues, which come before they are of use. A twist is there at once."""
    waiting = dice.shuffled([clue for clue in ending.clues if clue not in dealt])
    count = min(1 + dice.randrange(2), len(waiting) - _LEFT_TO_ENDING)
    if dealt:
        return tuple(waiting[: max(0, count)])
    waiting.sort(key=lambda clue: not isinstance(clue, Twist))
    return tuple(waiting[:1] + waiting[-1:] * (count > 1))


def _offered(ending: Ending, dealt: Deal, placed: int, wish: Wish, dice: Dice) -> list[Clue]:
    """Clues that close in on one tile, along one of its lines.

    The ending's own clues cost nothing, and twists are the point, so those come first.
    """
    code, taken = ending.code, dealt + ending.clues
    target = dice.choose([*each(ending.placed & ~placed)])
    cell, colour = cells_of(target), colours_of(target)
    lines = [line for line in dice.shuffled(LINES) if CELLS_AT[line] & cell]
    along = min((marks_of(line, colour) for line in lines), key=lambda m: (m & code).bit_count())
    rivals = along & ~(cells_of(placed) * EVERY_COLOUR)
    own = [clue for clue in ending.clues if clue not in dealt]
    twists = supply.twists(wish.lacking or wish.kinds, code, cells_of(rivals), taken, dice)
    twists = [clue for clue in twists if not supply.is_count_of_one(clue)]
    offered = dice.sample(own, 4 * wish.grade - 2) + dice.sample(twists, 2 + bool(wish.lacking))
    arrows = supply.arrows(
        target if wish.grade == 1 else ending.placed & ~placed, (*taken, *offered)
    )
    offered += dice.shuffled(arrows) + dice.shuffled(supply.bins(code, rivals, taken))
    return offered + supply.struck(code, rivals, taken)


def _enough(
    ending: Ending, dealt: Deal, placed: int, offered: list[Clue], wish: Wish
) -> Deal | None:
    """As few of the offered clues as allow the step that is wished for, and no other."""

    def step(deal: Deal) -> Step | None:
        return easiest(Reasoner(dealt + deal), placed, ending.code, wish.grade)

    def suits(found: Step | None) -> bool:
        if not found or found.grade < wish.grade or found.marks & ~ending.placed:
            return False
        read = (clue for each in found.findings for clue in each.reads if isinstance(clue, Twist))
        return not wish.lacking or any(clue.kind in wish.lacking for clue in read)

    deal: Deal = ()
    for clue in offered:
        found = step((*deal, clue))
        if not found or suits(found):
            deal += (clue,)
            if found:
                break
    else:
        return None
    for clue in deal[-2::-1]:
        fewer = tuple([other for other in deal if other != clue])
        deal = fewer if suits(step(fewer)) else deal
    return deal
