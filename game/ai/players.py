"""The computer as a decoder. A move depends on the level, the seed and the view alone."""

from collections.abc import Callable
from typing import NamedTuple

from game.ai.advice import Advice
from game.ai.exact import pick, scramble
from game.ai.greedy import rate_guesses, rate_questions
from game.ai.reasons import explain, plainest_certainty
from game.ai.search.book import look_up
from game.ai.search.endgame import ENDGAME_CODES
from game.ai.search.lookahead import cheapest
from game.core.errors import Refusal, wrong_type
from game.core.model import Move
from game.core.tally import Knowledge, knowledge_to_move, split, tally
from game.core.view import View
from game.slices import Sliced, finish


class Habits(NamedTuple):
    """How an amateur chooses. Every figure is a percentage."""

    sure_enough: int  # guesses rather than asks once a cell is this likely
    impatience: int  # how often it guesses anyway
    question_care: int  # takes any question that is worth this much of the best one
    guess_care: int  # likewise for guesses


_AMATEURS = {
    "easy": Habits(sure_enough=100, impatience=40, question_care=20, guess_care=40),
    "normal": Habits(sure_enough=75, impatience=0, question_care=60, guess_care=90),
}


def _choose_as_amateur(habits: Habits, known: Knowledge, seed: int) -> int:
    """Pick at random among the decent moves, and never waste one. At least two codes must fit."""
    counts = tally(known)
    salt = scramble(seed, *known.allowed, *known.needs)
    questions, guesses = rate_questions(counts), rate_guesses(counts)
    _, right = split(counts, guesses[0][1])
    is_sure = 100 * right >= habits.sure_enough * counts.codes
    if is_sure or not questions or salt % 100 < habits.impatience:
        rated, care = guesses, habits.guess_care
    else:
        rated, care = questions, habits.question_care
    best, _ = rated[0]
    return pick([number for worth, number in rated if 100 * worth >= care * best], salt)


def choose_as_master(known: Knowledge, seed: int) -> Sliced[int]:
    """Follow the opening book while it lasts, then look ahead. At least two codes must fit."""
    counts = tally(known)
    if counts.codes > ENDGAME_CODES:
        number = look_up(counts, seed)
        if number is not None:
            return number
        yield 0.0
    return (yield from cheapest(known))


def decoder(level: str, seed: int = 0) -> Callable[[View], Move]:
    """A player of the given level, as a function from view to move."""
    _check_level(level)
    if not isinstance(seed, int):
        raise wrong_type(seed, "a whole number as the seed")
    return lambda view: finish(think(level, seed, view)).move


def think(level: str, seed: int, view: View) -> Sliced[Advice]:
    """The move that `decoder(level, seed)` makes, with a reason that is true of the view."""
    _check_level(level)
    known = knowledge_to_move(view)
    if certainty := plainest_certainty(view):
        return certainty
    if level in _AMATEURS:
        return explain(view, _choose_as_amateur(_AMATEURS[level], known, seed))
    return explain(view, (yield from choose_as_master(known, seed)))


def _check_level(level: str) -> None:
    if level not in (*_AMATEURS, "master"):
        raise Refusal("level.unknown", f"{level!r} is not a level: use easy, normal or master")
