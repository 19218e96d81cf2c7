"""The light under the board: the lines of what is picked, and where a colour can go.

It is four paths, so that a tap changes a few attributes and no cell is drawn again.
"""

from functools import cache, lru_cache

from game.core.model import COLUMNS, Cell, Colour, Line
from game.ui.geometry import CELL, PITCH, SQUARE, centre, on_line, turned
from game.ui.markup import Markup, el
from game.ui.shapes import outline
from game.ui.tiles import TINTS

_PLAIN = "#cbbcff"
_LENGTH = SQUARE - 13


@cache
def _lane(line: Line) -> str:
    return outline(on_line(line, _LENGTH / 2 + 2), *turned(line, _LENGTH, PITCH + 2), 16)


@cache
def _shut(cell: Cell) -> str:
    return outline(centre(cell), CELL, CELL, 17)


def _cross(cell: Cell) -> str:
    x, y = centre(cell)
    return f"M{x - 22} {y - 22}l44 44m0-44l-44 44"


@lru_cache(maxsize=64)
def lanes(lit: tuple[Line, ...], colour: Colour = "", without: tuple[Cell, ...] = ()) -> Markup:
    """`lit` lines, in `colour` if they need it, and the cells that are `without` it crossed out.

    Columns and rows are drawn apart, so that their crossings are brighter.
    """
    return el(
        "g.lanes",
        el("path.lane", d="".join(_lane(line) for line in lit if line in COLUMNS)),
        el("path.lane", d="".join(_lane(line) for line in lit if line not in COLUMNS)),
        el("path.shut", d="".join(map(_shut, without))),
        el("path.cross", d="".join(map(_cross, without))),
        color=TINTS[colour] if colour and lit else _PLAIN,
    )
