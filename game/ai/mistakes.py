"""Which kind of mistake a move was."""

from game.ai.advice import Mistake
from game.core.knowledge import Knowledge
from game.core.model import COLOURS, Colours
from game.core.moves import QUESTIONS, split, to_parts
from game.core.tally import HUES, Tally, tally

_SETTLED_PERCENT = 85  # a colour that is this sure to be in a line, or not to be, is settled there


def settled_colours(counts: Tally, question: int) -> Colours:
    line, hues = to_parts(question)
    present = {hue: counts.lines[line * HUES + hue] for hue in hues}
    return "".join(
        COLOURS[hue]
        for hue, codes in present.items()
        if 100 * max(codes, counts.codes - codes) >= _SETTLED_PERCENT * counts.codes
    )


def name_mistake(known: Knowledge, played: int, best: int | None) -> Mistake:
    """For a move that is clearly worse than `best`, which is None once the code is certain."""
    counts = tally(known)
    if best is None or max(split(counts, played)) == counts.codes:
        return "already-known" if played in QUESTIONS else "ruled-out"
    if played not in QUESTIONS:
        return "too-early" if best in QUESTIONS else "weak-bet"
    if best not in QUESTIONS:
        return "bet-was-cheaper"
    is_stale = len(settled_colours(counts, played)) > len(settled_colours(counts, best))
    return "mostly-settled" if is_stale else "weak-question"
