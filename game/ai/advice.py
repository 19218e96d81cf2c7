"""What the computer has to say about a position: hints, reasons and reviews."""

from typing import Literal, NamedTuple

from game.core.model import Line, Move

Reason = Literal[
    "crossing",  # guess: its colour is in `line`, and both `others` have it in their bin
    "only-place",  # guess: its colour is in `line`, and can be in no other cell of it
    "only-colour",  # guess: bins and wrong guesses rule out the five other colours
    "certain",  # guess: every code left agrees
    "likely",  # guess: right in `chance` of the codes left, and no colour is likelier there
    "gamble",  # guess: right in `chance` of the codes left, though another colour is likelier
    "fresh",  # question: the first on its line
    "split",  # question: whatever the answer, at most `at_most` of the codes are left
]

Mistake = Literal[
    "already-known",  # a question whose answer the board had settled
    "ruled-out",  # a guess that could not be right
    "bet-was-cheaper",  # a question, where a guess was better
    "too-early",  # a guess, where a question was better
    "mostly-settled",  # a question with colours that were settled in its line, or nearly
    "weak-question",  # any other question, where another was better
    "weak-bet",  # a guess, where another was better
]


class Advice(NamedTuple):
    """A move with a reason that is true of the view it was given for."""

    move: Move
    reason: Reason
    codes: int  # how many fit before the move
    line: Line = ""
    others: tuple[Line, ...] = ()
    chance: float = 0.0
    at_most: int = 0


class Verdict(NamedTuple):
    """One move of a review, priced in points.

    Over a solved round: score = expected + the sum of `loss` - the sum of `luck`.
    """

    codes: int  # how many fit after the move
    loss: float  # points that the choice was expected to cost over the best move; never negative
    luck: float  # points that the answer saved against what was expected; negative is bad luck
    better: Advice | None  # a clearly better move, if there was one
    mistake: Mistake | None  # named whenever `better` is


class Review(NamedTuple):
    expected: float  # what the best play we know pays on average, from the first position
    verdicts: tuple[Verdict, ...]  # one for each turn


class Assessment(NamedTuple):
    """A review in a few figures. All are in points, to the nearest half, and they add up."""

    lost: float  # to decisions
    luck: float  # negative is bad luck. Once solved: score = expected + lost - luck
    lesson: Mistake | None  # the kind of mistake that cost the most, if it cost enough to name
    example: int | None  # the index of the costliest turn of that kind
    marks: tuple[float, ...]  # each turn's share of `lost`; the rest is too small to mark
    expected: float
