"""A player who follows the six lessons and nothing else: pencil marks, and no counting of codes.

It measures the lessons' advice: `python -m game bench game.ai.pupil:pupil`.
"""

from typing import NamedTuple

from game.core.deduction import Reasoner, read_cells
from game.core.marks import CELLS_AT, spread, tile_of
from game.core.model import (
    CELLS,
    CELLS_OF,
    COLOURS,
    LINES,
    Cell,
    Colour,
    Colours,
    Guess,
    Line,
    Move,
    Question,
)
from game.core.view import Board, View

_OPENING = "1A2B3C"  # a row, then a column


class Marks(NamedTuple):
    """What a player pencils in, from the tiles in view."""

    board: Board
    needs: dict[Line, Colours]  # on its arrow, and not yet placed in it
    left: dict[Cell, Colours]  # for each open cell

    @staticmethod
    def of(board: Board) -> "Marks":
        needs = {line: _without(board.arrows[line], _colours_in(board, line)) for line in LINES}
        left = {
            cell: _without(COLOURS, board.bins[cell[0]] + board.bins[cell[1]] + board.misses[cell])
            for cell in CELLS
            if cell not in board.found
        }
        for line in LINES:
            cells = [cell for cell in CELLS_OF[line] if cell in left]
            if len(needs[line]) == len(cells):  # a full line has room for no other colour
                left |= {c: "".join(x for x in left[c] if x in needs[line]) for c in cells}
        return Marks(board, needs, left)

    def places(self, line: Line, colour: Colour) -> list[Cell]:
        return [cell for cell in CELLS_OF[line] if colour in self.left.get(cell, "")]

    def unknown(self, line: Line) -> list[Colour]:
        """The colours that a line may or may not have, those with most places first."""
        colours = _without(COLOURS, self.board.arrows[line] + _colours_in(self.board, line))
        fitting = [colour for colour in colours if self.places(line, colour)]
        return sorted(fitting, key=lambda colour: -len(self.places(line, colour)))


def pupil(view: View) -> Move:
    marks = Marks.of(view.board)
    sure = _place_certain(view, marks)
    return sure or _bet_on_crossing(marks) or _ask_new_line(marks) or _bet(marks) or _finish(marks)


def _place_certain(view: View, marks: Marks) -> Move | None:
    """Place the last colour left for a cell, or a colour in the last place left for it."""
    clues = Reasoner(view.tiles)
    left = sum(spread(CELLS_AT[cell], colours) for cell, colours in marks.left.items())
    left |= clues.settled
    found = read_cells(left, clues.settled) + clues.read_arrows(left, clues.settled)
    sure = (tile_of(finding.marks) for finding in found if finding.role == "placement")
    return next((Guess(cell, colour) for cell, colour, _ in sure), None)


def _bet_on_crossing(marks: Marks) -> Move | None:
    """Where a row and a column need the same colour, bet on it."""
    bets = (guess for _, guess in _places_of_needs(marks))
    return next((g for g in bets if all(g.colour in marks.needs[line] for line in g.cell)), None)


def _ask_new_line(marks: Marks) -> Move | None:
    """Ask each line once, rows and columns in turn, about colours that still fit it."""
    unasked = (line for line in _OPENING if not marks.board.arrows[line] + marks.board.bins[line])
    return next((_ask(marks, line) for line in unasked if len(marks.unknown(line)) > 1), None)


def _bet(marks: Marks) -> Move | None:
    """Then bet on a colour that a line still needs, where it has fewest places."""
    return next((guess for _, guess in _places_of_needs(marks)), None)


def _finish(marks: Marks) -> Move:
    """With two colours left for a cell, guess. With more, ask."""
    cell = min(marks.left, key=lambda cell: len(marks.left[cell]))
    line = max(LINES, key=lambda x: sum(len(marks.places(x, c)) for c in marks.unknown(x)[:3]))
    if len(marks.left[cell]) == 2 or len(marks.unknown(line)) < 2:
        return Guess(cell, marks.left[cell][0])
    return _ask(marks, line)


def _places_of_needs(marks: Marks) -> list[tuple[int, Guess]]:
    """Each place for a colour that a line needs, with how many it has. The fewest come first."""
    bets = [
        (len(places), Guess(cell, colour))
        for line in LINES
        for colour in marks.needs[line]
        for places in [marks.places(line, colour)]
        for cell in places
    ]
    return sorted(bets, key=lambda bet: (bet[0], len(marks.left[bet[1].cell])))


def _ask(marks: Marks, line: Line) -> Question:
    unknown = "".join(marks.unknown(line))
    return Question(line, (unknown + _without(COLOURS, unknown))[:3])


def _colours_in(board: Board, line: Line) -> Colours:
    return "".join(board.found.get(cell, "") for cell in CELLS_OF[line])


def _without(colours: Colours, unwanted: str) -> Colours:
    return "".join(colour for colour in colours if colour not in unwanted)
