"""Where the parts of the board lie, in SVG units. One unit is one pixel on a 390 px phone.

Along every line come its bin, its arrow and its three cells, in that order.
"""

from game.core.model import COLUMNS, ROWS, Cell, Line

Point = tuple[float, float]

SQUARE = 380  # the side of the block that holds the bins, the arrows and the grid
CELL = 88
PITCH = 92
BIN = 5  # where bins begin
TAIL = 46  # where bins end and arrows begin
TIP = 93  # where arrows end
FIRST = 138  # the centre of the first row or column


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
