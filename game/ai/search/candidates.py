"""One move ahead: which moves deserve a look, and the positions that they lead to."""

from collections.abc import Hashable, Iterator
from typing import NamedTuple

from game.ai.greedy import Rated, rate_guesses, rate_questions
from game.ai.search.code_sets import code_sets
from game.ai.search.features import describe
from game.core.tally import (
    HUES,
    PLACES,
    QUESTIONS,
    Knowledge,
    Tally,
    answer_of,
    move_of,
    split,
    tally,
    to_parts,
)

_LISTED_CODES = 25_000  # up to here, listing the codes is quicker than a tally for each answer


class Breadth(NamedTuple):
    """How many moves to look at, and how much of the best greedy rating they must reach."""

    questions: int
    guesses: int
    question_percent: int
    guess_percent: int


def candidates(counts: Tally, breadth: Breadth) -> list[int]:
    """The moves that rate best, leaving out those that mirror another."""
    questions, guesses = rate_questions(counts), rate_guesses(counts)
    best, _ = max(questions[:1] + guesses[:1])
    return [
        *_distinct(counts, guesses, breadth.guesses, best * breadth.guess_percent // 100),
        *_distinct(counts, questions, breadth.questions, best * breadth.question_percent // 100),
    ]


def outcomes(known: Knowledge, number: int) -> Iterator[tuple[int, list[int]]]:
    """For each answer that leaves the code in doubt, how many codes give it, and the features."""
    counts = tally(known)
    if counts.codes <= _LISTED_CODES:
        listed = code_sets(known)
        for part in listed.parts(number):
            if (codes := part.bit_count()) > 1:
                yield codes, describe(codes, listed.count(part))
        return
    for answer, codes in enumerate(split(counts, number)):
        if codes > 1:
            after = tally(known.after(move_of(number), answer_of(number, answer)))
            yield codes, describe(codes, after.cells + after.lines)


def _distinct(counts: Tally, rated: Rated, limit: int, floor: int) -> list[int]:
    chosen: dict[Hashable, int] = {}
    for rating, number in rated:
        if rating < floor or len(chosen) == limit:
            break
        chosen.setdefault((rating, _signature(counts, number)), number)
    return list(chosen.values())


def _signature(counts: Tally, number: int) -> Hashable:
    """Equal for moves that a symmetry of the position exchanges, and seldom for others."""
    where, colours = to_parts(number)
    places = PLACES[where] if number in QUESTIONS else (where,)
    return (
        tuple(sorted([tuple(sorted(counts.at(place))) for place in places])),
        tuple(sorted([sum(counts.lines[colour::HUES]) for colour in colours])),
    )
