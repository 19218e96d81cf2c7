"""The easy and normal levels. They never waste a move, but choose at random among decent ones."""

from typing import NamedTuple

from game.ai.exact import pick, scramble
from game.ai.greedy import rate_guesses, rate_questions
from game.core.knowledge import Knowledge
from game.core.moves import split
from game.core.tally import tally


class Habits(NamedTuple):
    """How an amateur chooses. Every figure is a percentage."""

    sure_enough: int  # guesses rather than asks once a cell is this likely
    impatience: int  # how often it guesses anyway
    question_care: int  # takes any question that is worth this much of the best one
    guess_care: int  # likewise for guesses


EASY = Habits(sure_enough=100, impatience=40, question_care=20, guess_care=40)
NORMAL = Habits(sure_enough=75, impatience=0, question_care=60, guess_care=90)


def choose(habits: Habits, known: Knowledge, seed: int) -> int:
    """A move whose answer is not yet known. At least two codes must fit."""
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
