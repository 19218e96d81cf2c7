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


class Looks(NamedTuple):
    """The clues that stand out, and those that the player has faded."""

    fresh: tuple[Clue, ...] = ()
    evidence: tuple[Clue, ...] = ()
    faded: tuple[Clue, ...] = ()


def _sign(path: str, at: Point, size: float = _SIGN) -> Markup:
    place = f"translate({at[0] - size / 2:g} {at[1] - size / 2:g})scale({size / _SIGN:g})"
    return el("path.sign", d=path, transform=place)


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
    return (
        el(
            classes("g", dark=picture.number),  # so that a ring is not taken for the white tile
            dot("disc", at, size / 2),
            _sign(picture.sign, at, size - 2),
            text("number", at, picture.number, font_size=size / 2) if picture.number else None,
        ),
        dot("halo", at, size / 2 + 0.5),
    )


def plate(clue: Twist, at: Point, form: Form = "tile") -> Child:
    """A clue about the whole board: a sign, a tile and a number, or a sign between two tiles."""
    picture = clue.picture()
    offsets = (-31, -3, 28) if picture.number else (-27.5, 0, 27.5)
    left, middle, right = ((at[0] + offset, at[1]) for offset in offsets)
    of_tiles, of_sign = ([middle], left) if picture.number else ([left, right], middle)
    tiles = zip(picture.tiles, of_tiles, strict=False)
    return (
        box("reach", at, PLATE[0], _PLATE_REACH, 0),
        box("disc", at, PLATE[0] - 2, PLATE[1] - 3, 10),
        _sign(picture.sign, of_sign, _SIGN - 2),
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
