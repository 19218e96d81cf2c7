"""A rhythm has a letter for each step: "e" if one pass proves a tile, "s" if two do, else "H"."""

from __future__ import annotations

import re
from functools import cache

from game.core.marks import each
from game.core.model import CELLS
from training.dailies.briefs import Brief
from training.dailies.passes import HARD, Passes

BEFORE_HARD = 2  # tiles at least
_RHYTHMS = {0: "[es]*", 1: ".*H.*", 2: ".*H.*[es].*H.*"}  # by the number of hard steps


def letter_of(count: int) -> str:
    return "H" if count >= HARD else "es"[count - 1]


def every_rhythm(passes: Passes, start: int, proved: int) -> set[str]:
    """A player takes a tile of the fewest passes. At a hard step it may be any that is certain."""

    @cache
    def onward(placed: int) -> set[str]:
        if placed == proved:
            return {""}
        count, marks = passes.step(placed, HARD - 1)
        choices = each((marks or proved) & proved & ~placed)
        return {letter_of(count) + rest for mark in choices for rest in onward(placed | mark)}

    return onward(start)


def keeps_time(brief: Brief, rhythm: str, is_whole: bool) -> bool:
    """No hard step is among the first two tiles or the last three."""
    if "H" in rhythm[:BEFORE_HARD] + rhythm[len(CELLS) - 3 :]:
        return False
    return not is_whole or bool(re.fullmatch(_RHYTHMS[brief.hard_steps], rhythm))


def is_as_planned(brief: Brief, rhythm: str) -> bool:
    """Whether it has no step too many, and leaves room for the hard steps to come."""
    missing = brief.hard_steps - rhythm.count("H")
    soonest = rhythm + "e" * rhythm.endswith("H") + "e".join("H" * missing)
    is_gentle = bool(brief.slow_steps) or "s" not in rhythm
    has_room = not missing or len(soonest) <= len(CELLS) - 3
    return is_gentle and missing >= 0 and has_room and "HH" not in rhythm
