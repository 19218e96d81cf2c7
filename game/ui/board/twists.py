"""A puzzle's twists, each drawn from its `Picture`: between cells, on an arrow, or in a strip."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from game.core.marks import CELLS_AT, cells_beside
from game.core.model import CELLS, LINES
from game.core.twists.twist import Clue, Picture, Twist
from game.core.view import View
from game.ui.board.lines import Spot, arrow_pile, on_arrow
from game.ui.i18n import Words
from game.ui.markup import Child, Markup, classes, el
from game.ui.puzzle_words import clue_sentence
from game.ui.shapes import CELL, Point, box, centre, dot, target, text
from game.ui.tiles import Form, tile

WHOLE_BOARD = "*"
PLATE = 94, 42  # the size of a clue about the whole board
_PLATE_TILE = 30
_PLATE_REACH = 50  # the height of its touch area
_SIGN = 24
_DISC = 26  # the width of a disc on the grid
_DISC_REACH = 23  # the radius of its touch area, which leaves the middle of a cell free
_TO_CORNER = (CELL - _DISC) / 2  # from the centre of a cell to that of a disc on it
_PALETTE = (
    "M12 1C5.6 1 .6 5.9.6 12s5 11 11 11c1.9 0 2.7-1.2 2.7-2.3 0-1.7-.9-3.6 1.9-3.6h2.4"
    "c2.9 0 4.8-2.3 4.8-5.6C23.4 5.7 18.4 1 12 1z"
)
_DABS = el("g", (dot("dab", at, 2.2) for at in ((6, 16.5), (4.4, 11), (7.2, 6), (12.4, 3.9))))


class Looks(NamedTuple):
    """The clues that stand out, and those that the player has faded."""

    fresh: tuple[Clue, ...] = ()
    evidence: tuple[Clue, ...] = ()
    faded: tuple[Clue, ...] = ()


def _fitted(at: Point, size: float) -> str:
    """The transform that brings a sign's box to this place and size."""
    return f"translate({at[0] - size / 2:g} {at[1] - size / 2:g})scale({size / _SIGN:g})"


def _sign(path: str, at: Point, size: float) -> Markup:
    return el("path.sign", d=path, transform=_fitted(at, size))


def _centres(place: str) -> list[Point]:
    """Where a clue about cells is drawn: between its two cells, or on each of them."""
    cells = [cell for cell in CELLS if cell in place]
    if len(cells) == 2 and cells_beside(CELLS_AT[cells[0]]) & CELLS_AT[cells[1]]:
        (x, y), (other_x, other_y) = map(centre, cells)
        return [((x + other_x) / 2, (y + other_y) / 2)]
    return [(x + _TO_CORNER, y - _TO_CORNER) for x, y in map(centre, cells)]


def on_square(view: View, clue: Twist) -> Child:
    """A clue that is about a line or some cells."""
    picture = clue.picture()
    place, colour, _, _ = picture
    if place not in LINES:
        return [
            (dot("reach", at, _DISC_REACH), _disc(picture, at, _DISC)) for at in _centres(place)
        ]
    discs = [other for other in view.twists if other.picture()[:2] == (place, "")]
    spot = on_arrow(place, arrow_pile(view, place))[colour or str(discs.index(clue))]
    drawn = _count(picture, spot) if colour else _disc(picture, spot.at, spot.size)
    return box("reach", *spot.reach, 0), drawn


def _count(picture: Picture, spot: Spot) -> Child:
    """A number beside a tile that the arrow already has, and has tied to that place."""
    return (
        text("times", spot.beside, picture.number),
        box("halo", spot.at, spot.size + 1, radius=spot.size / 4.5),
    )


def _disc(picture: Picture, at: Point, size: float) -> Child:
    if picture.number:
        return _palette(picture.number, at, size)
    halo = dot("halo", at, size / 2 + 0.5)
    return dot("disc", at, size / 2), _sign(picture.sign, at, size - 2), halo


def _palette(number: str, at: Point, size: float) -> Markup:
    """Its dabs are always the same, and in paints that no cube has, so they name no colour."""
    return el(
        "g.palette",
        el("path.halo", d=_PALETTE),
        el("path.disc", d=_PALETTE),
        _DABS,
        text("number", (15.3, 11.3), number),
        transform=_fitted(at, size),
    )


def plate(clue: Twist, at: Point, form: Form = "tile") -> Child:
    """A clue about the whole board. Two tiles touch, and the sign before them forbids it."""
    picture = clue.picture()
    offsets = (-31, -3, 28) if picture.number else (-30, -1.5, 27.5)
    left, middle, right = ((at[0] + offset, at[1]) for offset in offsets)
    tiles = zip(picture.tiles, (middle, right), strict=False)
    return (
        box("reach", at, PLATE[0], _PLATE_REACH, 0),
        box("disc", at, PLATE[0] - 2, PLATE[1] - 3, 10),
        el(classes("g", ban=not picture.number), _sign(picture.sign, left, _SIGN - 1)),
        (tile(colour, *where, _PLATE_TILE, form) for colour, where in tiles),
        text("total", right, picture.number) if picture.number else None,
        box("halo", at, PLATE[0] - 1, PLATE[1] - 1, 11),
    )


def _control(t: Words, clue: Twist, drawing: Child, looks: Looks) -> Markup:
    lit = clue in looks.evidence
    return target(
        classes("g.twist", lit=lit, new=clue in looks.fresh, faded=clue in looks.faded and not lit),
        clue_sentence(t, clue),
        drawing,
        live=True,
        data_clue=str(clue),
        data_action="clue",
        data_value=str(clue),
    )


def _plates(t: Words, clues: list[Twist], looks: Looks) -> Iterator[Markup]:
    width, height = PLATE
    for clue in clues:
        drawn = _control(t, clue, plate(clue, (width / 2, height / 2)), looks)
        yield el("svg", drawn, viewBox=f"0 0 {width} {height}", role="none")


@lru_cache(maxsize=4)
def twists(t: Words, view: View, looks: Looks) -> tuple[Markup, Markup | None]:
    """Draw the twists that lie on the square, and a strip of any about the whole board."""
    beside = [clue for clue in view.twists if clue.picture().place == WHOLE_BOARD]
    others = (clue for clue in view.twists if clue not in beside)
    drawn = el("g", (_control(t, clue, on_square(view, clue), looks) for clue in others))
    return drawn, el("div.strip", _plates(t, beside, looks)) if beside else None
