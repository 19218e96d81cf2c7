"""The choice among the puzzles that meet a day's brief."""

from itertools import pairwise
from random import Random

from game.ai.prover import key_step
from game.core.marks import by_cell
from game.core.model import CELLS, Code
from game.core.puzzle import Puzzle
from training.dailies.briefs import Brief
from training.dailies.deals import count_struck
from training.dailies.drafts import Draft
from training.dailies.hints import is_fair_in_every_lap, rules_of
from training.dailies.search import search

_SEARCHES = {1: 20, 2: 10, 3: 8, 4: 8}  # by grade, and then as many as it takes to find one


def choose(brief: Brief) -> Puzzle:
    """The same brief always gives the same puzzle."""
    random = Random(f"nine-cubes/dailies/{brief.name}")
    searches = _SEARCHES[brief.grade]
    while True:
        found = filter(None, [search(brief, random) for _ in range(searches)])
        for draft in sorted(found, key=_appeal, reverse=True):
            puzzle = Puzzle(Code("".join(by_cell(draft.placed).values())), draft.deals)
            if _has_true_key(puzzle, draft.rhythm) and is_fair_in_every_lap(draft):
                return puzzle
        searches = 1


def _has_true_key(puzzle: Puzzle, rhythm: str) -> bool:
    """Whether the step that its result calls the key is one that takes the most passes."""
    return rhythm[len(key_step(puzzle)[0].placed)] == min(rhythm, key="Hse".index)


def _appeal(draft: Draft) -> float:
    """A puzzle should ask for thought when half done, use its twist, and not repeat itself."""
    slow = [index for index, letter in enumerate(draft.rhythm) if letter != "e"]
    late = min(max(slow, default=0), len(CELLS) - 3) + max(0, draft.rhythm.rfind("H"))
    ways = len({rules_of(hint) for hint in draft.hints})
    repeats = sum(one.guess.colour == other.guess.colour for one, other in pairwise(draft.hints))
    clutter = count_struck(draft.clues) + sum(len(deal) == 1 for deal in draft.deals)
    return late + ways + 0.5 * (draft.needing - repeats) - clutter - 4 * draft.idle
