"""Moves ranked by what they tell for what they cost, and the baseline player built on that."""

from game.ai.exact import bits_to_name
from game.core.model import Move, parts_of
from game.core.tally import ANSWERS, GUESSES, Knowledge, Tally, move_of, tally
from game.core.view import View

Rated = list[tuple[int, int]]  # (expected bits per expected point in 1/BIT, move), best first


def rate_questions(counts: Tally) -> Rated:
    """The questions whose answer is not yet known."""
    codes, before = counts.codes, bits_to_name(counts.codes)
    terms = map(bits_to_name, counts.answers)
    afters = map(sum, zip(*[terms] * ANSWERS, strict=True))
    rated = [((before - after) // codes, n) for n, after in enumerate(afters) if after != before]
    return sorted(rated, reverse=True)


def rate_guesses(counts: Tally) -> Rated:
    """The guesses that may be right and may be wrong."""
    codes, before = counts.codes, bits_to_name(counts.codes)
    rated = [
        ((before - bits_to_name(right) - bits_to_name(codes - right)) // (codes - right), number)
        for number, right in zip(GUESSES, counts.cells, strict=True)
        if 0 < right < codes
    ]
    return sorted(rated, reverse=True)


def greediest(counts: Tally) -> int:
    """The move with most expected bits per expected point. At least two codes must fit."""
    return max(rate_questions(counts)[:1] + rate_guesses(counts)[:1])[1]


def certain_guesses(view: View, counts: Tally) -> list[int]:
    """The guesses that are sure to be right, on cells that have no tile yet."""
    sure = (n for n, right in zip(GUESSES, counts.cells, strict=True) if right == counts.codes)
    return [number for number in sure if parts_of(move_of(number))[0] not in view.placed]


def baseline(view: View) -> Move:
    """The greedy player that the levels are measured against."""
    counts = tally(Knowledge.of(view))
    certain = certain_guesses(view, counts)
    return move_of(certain[0] if certain else greediest(counts))
