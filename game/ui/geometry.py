"""Where the parts of the board lie, in SVG units. One unit is one pixel on a 360 px phone."""

from typing import NamedTuple

from game.core.model import COLUMNS, ROWS, Cell, Line

Point = tuple[float, float]

SQUARE = 360  # the side of the block that holds the grid, the arrows and the bins
CELL = 76
PITCH = 80
FIRST = 105  # the centre of the first row or column
TAIL = 5  # where arrows begin
ARROW = 58  # their length
BIN = 332  # the centre of the bins
BIN_DEPTH = 46


class Geometry(NamedTuple):
    """Tall: the track above the square and the reserve below. Wide: left and right of it."""

    wide: bool

    def point(self, along: float, across: float) -> Point:
        """A point given along the track, and across it."""
        return (across, along) if self.wide else (along, across)


def centre(cell: Cell) -> Point:
    return _offset(cell[0]), _offset(cell[1])


def on_line(line: Line, along: float, across: float = 0) -> Point:
    """A point `along` a line from the square's edge, and `across` from its middle."""
    return turned(line, along, _offset(line) + across)


def turned(line: Line, along: float, across: float) -> Point:
    """Lengths along a line and across it, as a width and a height."""
    return (across, along) if line in COLUMNS else (along, across)


def _offset(line: Line) -> float:
    return FIRST + PITCH * (COLUMNS if line in COLUMNS else ROWS).index(line)
