"""What a view says about the code, as bit sets: bit 0 is red, bit 5 is white."""

from __future__ import annotations

from typing import NamedTuple

from game.core.givens import Given
from game.core.model import CELLS, CELLS_OF, COLOURS, LINES, Colours, Move, parts_of
from game.core.view import View, check_view

ANY_COLOUR = (1 << len(COLOURS)) - 1
# For each line of LINES, the indices in CELLS of its cells.
PLACES = tuple(tuple(CELLS.index(cell) for cell in CELLS_OF[line]) for line in LINES)


def bits_of(colours: Colours) -> int:
    return sum(1 << COLOURS.index(colour) for colour in colours)


class Knowledge(NamedTuple):
    """A code fits if each cell has a colour it is allowed, and each line all those it needs."""

    allowed: tuple[int, ...] = (ANY_COLOUR,) * len(CELLS)
    needs: tuple[int, ...] = (0,) * len(LINES)

    @staticmethod
    def of(view: View) -> Knowledge:
        check_view(view)
        known = Knowledge()
        for given in view.givens:
            known = known.told(given)
        for move, answer in view.turns:
            known = known.after(move, answer)
        return known

    def after(self, move: Move, answer: Colours) -> Knowledge:
        place, colours = parts_of(move)
        if place in LINES:
            return self._asked(LINES.index(place), bits_of(colours), bits_of(answer))
        return self.told(Given(place, colours, bool(answer)))

    def told(self, given: Given) -> Knowledge:
        allowed, colour = list(self.allowed), bits_of(given.colour)
        if given.place in LINES:
            return self._asked(LINES.index(given.place), colour, colour if given.present else 0)
        allowed[CELLS.index(given.place)] &= colour if given.present else ~colour
        return Knowledge(tuple(allowed), self.needs)

    def _asked(self, line: int, named: int, found: int) -> Knowledge:
        allowed, needs = list(self.allowed), list(self.needs)
        needs[line] |= found
        is_full = needs[line].bit_count() == len(PLACES[line])
        room = needs[line] if is_full else ANY_COLOUR
        for place in PLACES[line]:
            allowed[place] &= room & ~(named & ~found)
        return Knowledge(tuple(allowed), tuple(needs))
