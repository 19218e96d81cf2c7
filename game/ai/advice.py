"""What the computer has to say about a position: hints, reasons and reviews."""

from __future__ import annotations

from typing import TYPE_CHECKING, Literal, NamedTuple

from game.core.model import Colours, Line, Move

if TYPE_CHECKING:
    from game.ai.proofs import Proof
    from game.core.twists.twist import Clue

# Why these colours, and this place. A line *needs* a colour on its arrow that no tile in it has.
Reason = Literal[
    # A certain guess.
    "crossing",  # its colour is in `line`, and both `others` have it in their bin
    "only-place",  # its colour is in `line`, and can be in no other cell of it
    "only-colour",  # bins and wrong guesses rule out the five other colours
    "certain",  # every code left agrees
    # A bet.
    "both-lines",  # its row and its column both need the colour
    "needed",  # `line` needs the colour, and none of its cells is likelier to have it
    "two-left",  # only `colours`, two of them, fit the cell
    "likely",  # no colour is likelier there
    "gamble",  # another colour is likelier there
    # A question.
    "opening",  # the board is empty
    "rest",  # it names all the `colours` that are in doubt for its line
    "locate",  # the crossing `line` needs `colours`, which may be in the cell that they share
    "doubtful",  # no colour that it leaves out is more in doubt for its line
    "split",  # whatever the answer, at most `at_most` of the codes are left
]

# Why to bet now, or to ask first.
Timing = Literal[
    "free",  # the guess is certain
    "bet",  # its `chance` is a half or more
    "try",  # its `chance` is less
    "ask",  # the best bet's `chance` is under two thirds
    "ask-anyway",  # it is more
    "refused",  # the devious coder will say no, which leaves `at_most` codes
    "accepted",  # the devious coder will say yes
    "ask-devious",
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


def halves(points: float) -> float:
    """To the nearest half point, which is as exact as the estimates deserve."""
    return round(2 * points) / 2


class Advice(NamedTuple):
    """A move with a reason that is true of the view it was given for."""

    move: Move
    reason: Reason
    codes: int  # how many fit before the move
    line: Line = ""
    others: tuple[Line, ...] = ()
    colours: Colours = ""
    chance: float = 0.0  # of the guess, or else of the best bet there is
    at_most: int = 0
    evidence: tuple[Clue, ...] = ()  # the tiles on the board that the reason rests on
    least_known: bool = False  # no line is more in doubt than the question's
    timing: Timing = "free"
    proof: Proof | None = None  # of a certain guess, in a hint or a review


class Verdict(NamedTuple):
    """One move of a review, priced in points.

    Over a solved round: score = expected + the sum of `loss` - the sum of `luck`.
    """

    codes: int  # how many fit after the move
    loss: float  # points that the choice was expected to cost over the best move; never negative
    luck: float  # points that the answer saved against what was expected; negative is bad luck
    better: Advice | None  # a clearly better move, if there was one
    mistake: Mistake | None  # named whenever `better` is

    @property
    def mark(self) -> float:
        """The loss as every screen shows it."""
        return halves(self.loss)


class Analysis(NamedTuple):
    expected: float  # what the best play we know pays on average, from the first position
    verdicts: tuple[Verdict, ...]  # one for each turn


class Assessment(NamedTuple):
    """A review in a few figures. All are in points, to the nearest half, and they add up."""

    lost: float  # to mistakes: the marks, and the small losses together
    luck: float  # negative is bad luck. Once solved: score = expected + lost - luck
    lesson: Mistake | None  # the kind of mistake that cost the most, if it cost enough to name
    example: int | None  # the index of the costliest turn of that kind
    marks: tuple[float, ...]  # each turn's `Verdict.mark`
    expected: float
