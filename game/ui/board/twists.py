"""A puzzle's twists, each drawn from its `Picture`: between cells, on an arrow, or in a strip."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from game.core.model import LINES
from game.core.twists.twist import Clue, Picture, Twist
from game.core.view import View
from game.ui.board.lines import SMALL, on_arrow, places_taken
from game.ui.i18n import Words
from game.ui.markup import Child, Markup, classes, el
from game.ui.shapes import Point, box, centre, dot, orient, target, text
from game.ui.tiles import Form, tile
from game.ui.words.proof_words import clue_sentence

WHOLE_BOARD = "*"
PLATE = 92, 36  # the size of a clue about the whole board
_SIGN = 24


class Looks(NamedTuple):
    """The clues that stand out, and those that the player has faded."""

    fresh: tuple[Clue, ...] = ()
    evidence: tuple[Clue, ...] = ()
    faded: tuple[Clue, ...] = ()


def _sign(path: str, at: Point) -> Markup:
    return el(
        "path.sign", d=path, transform=f"translate({at[0] - _SIGN / 2:g} {at[1] - _SIGN / 2:g})"
    )


def _centre(view: View, picture: Picture) -> Point:
    place = picture.place
    if place not in LINES:
        (x, y), (other_x, other_y) = centre(place[:2]), centre(place[2:])
        return (x + other_x) / 2, (y + other_y) / 2
    tiles = view.board.arrows[place]
    places = on_arrow(place, len(tiles) + places_taken(view, place))
    return places[tiles.index(picture.tiles) if picture.tiles else -1]


def on_square(view: View, clue: Twist) -> Child:
    """A disc with a sign, or a number on the corner of a tile that the arrow already has."""
    picture = clue.picture()
    at = _centre(view, picture)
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
    """Three things in a row: a sign, a tile and a number, or a sign between two tiles."""
    picture = clue.picture()
    left, middle, right = ((at[0] + offset, at[1]) for offset in (-28, 0, 28))
    of_tiles, of_sign = ([middle], left) if picture.number else ([left, right], middle)
    return (
        box("disc", at, PLATE[0] - 4, PLATE[1] - 2, 10),
        _sign(picture.sign, of_sign),
        (tile(c, *where, SMALL, form) for c, where in zip(picture.tiles, of_tiles, strict=True)),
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
    """Those that lie on the square, and the strip of those about the whole board, if any."""
    beside = [clue for clue in view.twists if clue.picture().place == WHOLE_BOARD]
    others = (clue for clue in view.twists if clue not in beside)
    drawn = el("g", (_control(t, clue, on_square(view, clue), looks) for clue in others))
    return drawn, el("div.strip", _plates(t, beside, looks)) if beside else None
