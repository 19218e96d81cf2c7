"""Where the parts of the board lie, and small SVG shapes that are placed by their centres.

One SVG unit is one pixel on a 390 px phone. Along every line come its bin, its arrow and its three
cells, in that order.
"""

from game.core.model import COLUMNS, ROWS, Cell, Line
from game.ui.markup import Attribute, Child, Markup, el

Point = tuple[float, float]

SQUARE = 380  # the side of the block that holds the bins, the arrows and the grid
CELL = 72
CELL_RADIUS = 14
PITCH = 76
BIN = 4  # where bins begin
TAIL = 54  # where bins end and arrows begin
TIP = 150  # where arrows end
FIRST = 187  # the centre of the first row or column


def centre(cell: Cell) -> Point:
    return _offset(cell[0]), _offset(cell[1])


def on_line(line: Line, along: float, across: float = 0) -> Point:
    """A point `along` a line from the square's edge, and `across` from its middle."""
    return orient(line, along, _offset(line) + across)


def orient(line: Line, along: float, across: float) -> Point:
    """Lengths along a line and across it, as a width and a height."""
    return (across, along) if line in COLUMNS else (along, across)


def _offset(line: Line) -> float:
    return FIRST + PITCH * (COLUMNS if line in COLUMNS else ROWS).index(line)


def box(look: str, at: Point, width: float, height: float = 0, radius: float = 13) -> Markup:
    height = height or width
    x, y = at[0] - width / 2, at[1] - height / 2
    return el(f"rect.{look}", x=x, y=y, width=width, height=height, rx=radius)


def dot(look: str, at: Point, radius: float) -> Markup:
    return el(f"circle.{look}", cx=at[0], cy=at[1], r=radius)


def text(look: str, at: Point, content: str, **more: Attribute) -> Markup:
    return el(f"text.{look}", content, x=at[0], y=at[1], **more)


def stroke(look: str, at: Point, path: str) -> Markup:
    """A path whose commands are relative to `at`."""
    return el(f"path.{look}", d=f"M{at[0]} {at[1]}{path}")


def target(selector: str, label: str, *children: Child, live: bool, **more: Attribute) -> Markup:
    """A group that acts as a button."""
    button: dict[str, Attribute] = {"role": "button", "tabindex": 0 if live else -1}
    state = {"aria_label": label, "aria_disabled": None if live else True}
    return el(selector, el("g", children, aria_hidden=True), **button | state | more)


def outline(at: Point, width: float, height: float, radius: float) -> str:
    """A rounded box as path commands, so that one attribute can draw any number of them."""
    across, down, r = width - 2 * radius, height - 2 * radius, radius
    arc = f"a{r} {r} 0 0 1"
    return (
        f"M{at[0] - across / 2:g} {at[1] - height / 2:g}h{across}{arc} {r} {r}v{down}"
        f"{arc} -{r} {r}h-{across}{arc} -{r}-{r}v-{down}{arc} {r}-{r}z"
    )
