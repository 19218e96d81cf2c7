"""What is asked of each day's puzzle."""

from collections import Counter
from collections.abc import Iterator
from datetime import timedelta
from typing import NamedTuple

from game.core.puzzle_names import BOOK_BEGINS, BOOK_DAYS, PuzzleName

# From Monday to Sunday: the hard steps, and all the steps that one pass does not prove.
_HARD_STEPS = (0, 0, 0, 1, 1, 2, 2)
_SLOW_STEPS = (0, 2, 3, 2, 3, 3, 3)
# The rules by which the hint for a first tile may end, where that tile needs this twist. A rule is
# listed once for each turn that it gets.
_OPENINGS = {
    "": ("only-place", "only-place", "only-colour"),
    "neighbours": ("both", "only-colour", "both", "only-place", "both"),
    "counts": ("places", "only-colour", "places", "only-place"),
    "variety": ("only-colour", "all", "only-place", "only-colour"),
    "census": ("places",),
    "apart": ("only-colour", "only-place"),
}


class Brief(NamedTuple):
    name: PuzzleName
    twists: tuple[str, ...]
    grade: int
    hard_steps: int  # exactly
    slow_steps: int  # at least
    opening: str  # the kind of its first step: the rule by which the hint ends
    opens_with_twist: bool


def briefs() -> Iterator[Brief]:
    """Each day opens in the way whose turn it is for one of its twists, but never as yesterday."""
    used, first, last = Counter[tuple[str, str]](), "", ""
    for offset in range(BOOK_DAYS):
        name, weekday = PuzzleName.daily(BOOK_BEGINS + timedelta(offset)), offset % 7
        barred = (last, first if offset == BOOK_DAYS - 1 else last)  # the book comes round again
        ways = _ways(name.twists, barred) or _ways(("",), barred)
        kind, last = min(ways, key=lambda way: used[way] / ways.count(way))
        used[kind, last] += 1
        first = first or last
        steps = _HARD_STEPS[weekday], _SLOW_STEPS[weekday]
        yield Brief(name, name.twists, name.grade, *steps, last, bool(kind))


def _ways(kinds: tuple[str, ...], barred: tuple[str, str]) -> list[tuple[str, str]]:
    return [(kind, rule) for kind in kinds for rule in _OPENINGS[kind] if rule not in barred]
