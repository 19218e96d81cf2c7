"""The search for one day's puzzle. It keeps the leanest drafts of each sort, and lengthens them."""

from dataclasses import dataclass
from math import log
from random import Random

from game.core.marks import CELLS_AT, cells_of
from game.core.model import CELLS, COLUMNS, ROWS
from training.dailies.briefs import Brief
from training.dailies.deals import lengthen
from training.dailies.drafts import Draft
from training.dailies.hints import has_fair_hints
from training.dailies.judging import lacks

_KEPT = 6  # drafts of each sort
_BURSTS, _BURST = 400, 10  # of tries, before the drafts are thrown away
_TIRING, _PATIENCE = 6, 20  # how soon a shelf gives way to less promising ones
_RECTANGLE_LEFT = (1, 1, 3), (1, 1, 3)


@dataclass
class _Shelf:
    """The leanest drafts of one sort, and how many tries have started from them."""

    drafts: list[Draft]
    promise: float = 0
    tries: int = 0

    def priority(self) -> float:
        return self.promise - _TIRING * log(1 + self.tries / _PATIENCE)


def search(brief: Brief, random: Random) -> Draft | None:
    """A whole puzzle that meets the brief, if one is found in time."""
    shelves: dict[object, _Shelf] = {(): _Shelf([Draft()], _promise(brief, Draft()) + 2)}
    for _ in range(_BURSTS):
        shelf = max(shelves.values(), key=_Shelf.priority)
        shelf.tries += _BURST
        for draft in random.choices(shelf.drafts, k=_BURST):
            longer = lengthen(brief, draft, random)
            if not longer or _is_cramped(brief, longer):
                continue
            last_was_hard = longer.rhythm.endswith("H")
            sort = _shape(longer.placed), last_was_hard, longer.idle, lacks(brief, longer)
            rivals = shelves.get(sort) or _Shelf([])
            kept = sorted([longer, *rivals.drafts], key=lambda one: len(one.clues))[:_KEPT]
            if any(one is longer for one in kept) and has_fair_hints(draft, longer):
                if len(longer.rhythm) == len(CELLS):
                    return longer
                shelves[sort] = _Shelf(kept, _promise(brief, kept[0]), rivals.tries)
    return None


def _shape(placed: int) -> tuple[tuple[int, ...], ...]:
    """How many tiles lie in each column and each row, which decides what steps are left."""
    cells = cells_of(placed)
    counts = (sorted((cells & CELLS_AT[n]).bit_count() for n in ns) for ns in (COLUMNS, ROWS))
    return tuple(sorted(map(tuple, counts)))


def _is_cramped(brief: Brief, draft: Draft) -> bool:
    """Whether a hard step is due in four cells that are no rectangle, which takes a census."""
    is_due = draft.rhythm.count("H") < brief.hard_steps and "census" not in brief.twists
    return is_due and len(draft.rhythm) == 5 and _shape(draft.placed) != _RECTANGLE_LEFT


def _promise(brief: Brief, draft: Draft) -> float:
    lacking = lacks(brief, draft)
    hard = sum(lack.startswith("hard") for lack in lacking)
    return 0.2 * len(draft.rhythm) - 0.7 * len(draft.clues) - len(lacking) - 2 * (hard + draft.idle)
