"""The tiles of a move's guesses, as they are answered one by one. show.css moves them."""

from collections.abc import Iterable
from typing import NamedTuple

from game.core.model import Given
from game.ui.markup import Markup, classes, el
from game.ui.shapes import CELL, CELL_RADIUS, box, centre
from game.ui.tiles import tile


class Landing(NamedTuple):
    tile: Given
    start: float  # seconds
    beat: float  # how long it trembles before its answer


def _landing(landing: Landing) -> Markup:
    cell, colour, right = landing.tile
    at = centre(cell)
    return el(
        classes("g.landing", wrong=not right),
        box("backing", at, CELL, radius=CELL_RADIUS),
        el("g.answered", el("g.trembling", tile(colour, *at, CELL - 2))),
        data_start=landing.start,
        data_beat=landing.beat,
    )


def landings(steps: Iterable[Landing]) -> Markup:
    return el("g", map(_landing, steps))
