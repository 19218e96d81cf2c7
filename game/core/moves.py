"""Moves and answers by number, as the tally and the search use them.

Questions come first, line by line, then guesses, cell by cell. In an answer, bit i is set if the
i-th colour named by the move was found.
"""

from game.core.model import CELLS, COLOURS, LINES, MOVES, Colours, Move, parts_of
from game.core.tally import ANSWERS, HUES, TRIOS, Tally

QUESTIONS = range(len(LINES) * len(TRIOS))
GUESSES = range(QUESTIONS.stop, QUESTIONS.stop + len(CELLS) * HUES)


def to_parts(number: int) -> tuple[int, tuple[int, ...]]:
    """The line or the cell that a move is about, and the colours that it names."""
    if number in QUESTIONS:
        line, trio = divmod(number, len(TRIOS))
        return line, TRIOS[trio]
    place, colour = divmod(number - GUESSES.start, HUES)
    return place, (colour,)


def from_parts(where: int, colours: tuple[int, ...]) -> int:
    """The inverse of `to_parts`; the colours may come in any order."""
    if len(colours) == 1:
        return GUESSES.start + where * HUES + colours[0]
    return where * len(TRIOS) + TRIOS.index(tuple(sorted(colours)))


def move_of(number: int) -> Move:
    return MOVES[number]


def number_of(move: Move) -> int:
    place, colours = parts_of(move)
    places = LINES if place in LINES else CELLS
    return from_parts(places.index(place), tuple(map(COLOURS.index, colours)))


def answer_of(number: int, answer: int) -> Colours:
    _, colours = to_parts(number)
    return "".join(COLOURS[colour] for bit, colour in enumerate(colours) if answer >> bit & 1)


def split(counts: Tally, number: int) -> tuple[int, ...]:
    """How many codes give each answer to a move."""
    if number in QUESTIONS:
        return counts.answers[number * ANSWERS : (number + 1) * ANSWERS]
    right = counts.cells[number - GUESSES.start]
    return counts.codes - right, right


def paid(counts: Tally, number: int) -> int:
    """For how many of the codes a move costs a point."""
    return counts.codes if number in QUESTIONS else split(counts, number)[0]
