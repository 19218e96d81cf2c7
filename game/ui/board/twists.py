"""A puzzle's twists, each drawn from its `Picture`: between cells, on an arrow, or in a strip."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from game.core.marks import CELLS_AT, cells_beside
from game.core.model import CELLS, LINES
from game.core.twists.twist import Clue, Picture, Twist
from game.core.view import View
from game.ui.board.lines import SMALL, on_arrow
from game.ui.i18n import Words
from game.ui.markup import Child, Markup, classes, el
from game.ui.puzzle_words import clue_sentence
from game.ui.shapes import CELL, Point, box, centre, dot, orient, target, text
from game.ui.tiles import Form, tile

WHOLE_BOARD = "*"
PLATE = 92, 36  # the size of a clue about the whole board
_SIGN = 24
_TO_CORNER = (CELL - SMALL) / 2  # from the centre of a cell to that of a disc on it


class Looks(NamedTuple):
    """The clues that stand out, and those that the player has faded."""

    fresh: tuple[Clue, ...] = ()
    evidence: tuple[Clue, ...] = ()
    faded: tuple[Clue, ...] = ()


def _sign(path: str, at: Point) -> Markup:
    return el(
        "path.sign", d=path, transform=f"translate({at[0] - _SIGN / 2:g} {at[1] - _SIGN / 2:g})"
    )


def _centres(view: View, clue: Twist) -> list[Point]:
    """Where a clue is drawn: on its line's arrow, between its two cells, or on each of them."""
    place, colour, _, _ = clue.picture()
    if place in LINES:
        tiles = view.board.arrows[place]
        discs = [other for other in view.twists if other.picture()[:2] == (place, "")]
        index = tiles.index(colour) if colour else len(tiles) + discs.index(clue)
        return [on_arrow(place, len(tiles) + len(discs))[index]]
    cells = [cell for cell in CELLS if cell in place]
    if len(cells) == 2 and cells_beside(CELLS_AT[cells[0]]) & CELLS_AT[cells[1]]:
        (x, y), (other_x, other_y) = map(centre, cells)
        return [((x + other_x) / 2, (y + other_y) / 2)]
    return [(x + _TO_CORNER, y - _TO_CORNER) for x, y in map(centre, cells)]


def on_square(view: View, clue: Twist) -> Child:
    """A clue that is about a line or some cells."""
    return [_badge(clue.picture(), at) for at in _centres(view, clue)]


def _badge(picture: Picture, at: Point) -> Child:
    """A disc with a sign, or a number on the corner of a tile that the arrow already has."""
    if picture.tiles:
        right, down = orient(picture.place, 12, 7)
        corner = at[0] + right, at[1] + down
        number = box("disc", corner, 20, 14, 7), text("times", corner, picture.number)
        return box("reach", at, SMALL + 4, radius=0), number, box("halo", at, SMALL + 3, radius=7)
    return (
        dot("reach", at, 16),
        el(
            classes("g", dark=picture.number),  # so that a ring is not taken for the white tile
            dot("disc", at, SMALL / 2),
            _sign(picture.sign, at),
            text("number", at, picture.number) if picture.number else None,
        ),
        dot("halo", at, SMALL / 2 + 2),
    )


def plate(clue: Twist, at: Point, form: Form = "tile") -> Child:
    """A clue about the whole board: a sign, a tile and a number, or a sign between two tiles."""
    picture = clue.picture()
    left, middle, right = ((at[0] + offset, at[1]) for offset in (-28, 0, 28))
    of_tiles, of_sign = ([middle], left) if picture.number else ([left, right], middle)
    return (
        box("disc", at, PLATE[0] - 4, PLATE[1] - 2, 10),
        _sign(picture.sign, of_sign),
        (tile(c, *where, SMALL, form) for c, where in zip(picture.tiles, of_tiles, strict=False)),
        text("total", right, picture.number) if picture.number else None,
        box("halo", at, PLATE[0] - 2, PLATE[1], 11),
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
