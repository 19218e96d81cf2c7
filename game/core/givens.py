"""Free facts on the board: a puzzle's clues, and cubes that are shown from the start."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from game.core.errors import NotationError
from game.core.model import CELLS, CELLS_OF, COLOURS, LINES, Cell, Code, Colour, Line


class Given(NamedTuple):
    """A tile on a line's arrow ("B+g") or in its bin ("B-g"), or placed on a cell ("B2+g") or
    struck out on it ("B2-g").
    """

    place: Line | Cell
    colour: Colour
    present: bool

    @staticmethod
    def parse(text: str) -> Given:
        place, sign, colour = text[:-2], text[-2:-1], text[-1:]
        if place not in LINES + CELLS or sign not in ("+", "-") or colour not in COLOURS:
            raise NotationError("given.shape", "a given is written like B+g, B-g, B2+g or B2-g")
        return Given(place, colour, sign == "+")

    def is_true_of(self, code: Code) -> bool:
        cells = CELLS_OF.get(self.place, (self.place,))
        return any(code.at(cell) == self.colour for cell in cells) == self.present

    def __str__(self) -> str:
        return f"{self.place}{'+' if self.present else '-'}{self.colour}"


def shown_cubes(code: Code, count: int, randrange: Callable[[int], int]) -> tuple[Given, ...]:
    """`count` placed tiles, on cells that chance picks. Each three lie on six different lines."""
    if not count:
        return ()
    shift, step, first = randrange(3), 1 + randrange(2), randrange(3)
    places = (((first + index) % 3, index // 3) for index in range(count))
    cells = (CELLS[3 * row + (shift + step * row + diagonal) % 3] for row, diagonal in places)
    return tuple(Given(cell, code.at(cell), True) for cell in cells)
