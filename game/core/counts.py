"""Exact deduction: what the codes that still fit a view have in common."""

from game.core.model import CELLS, COLOURS, Cell, Code, Colour, Colours, Move
from game.core.tally import Knowledge, answer_of, blocks, number_of, split, tally
from game.core.view import View

_FILLINGS = 216  # of one row


def count_codes(view: View) -> int:
    """Exactly how many codes give every answer in the view."""
    return tally(Knowledge.of(view)).codes


def possible(view: View) -> dict[Cell, Colours]:
    """For each cell, the colours that it has in at least one code that fits."""
    return {cell: "".join(chances) for cell, chances in probabilities(view).items()}


def probabilities(view: View) -> dict[Cell, dict[Colour, float]]:
    """For each cell, the share of the fitting codes that have each possible colour there."""
    counts = tally(Knowledge.of(view))
    return {
        cell: {
            colour: count / counts.codes
            for colour, count in zip(COLOURS, counts.at(place), strict=True)
            if count
        }
        for place, cell in enumerate(CELLS)
    }


def odds(view: View, move: Move) -> dict[Colours, int]:
    """For each answer that `move` can get, how many of the fitting codes give it."""
    number = number_of(move)
    counts = split(tally(Knowledge.of(view)), number)
    return {answer_of(number, answer): count for answer, count in enumerate(counts) if count}


def nth_code(known: Knowledge, index: int) -> Code:
    """One of the codes that fit, in a fixed order."""
    for top, middle, bottom in blocks(known):
        size = len(top) * len(middle) * len(bottom)
        if index < size:
            rest, first = divmod(index, len(top))
            third, second = divmod(rest, len(middle))
            number = top[first] + _FILLINGS * (middle[second] + _FILLINGS * bottom[third])
            return Code.from_number(number)
        index -= size
    raise IndexError("fewer codes fit than the index asks for")
