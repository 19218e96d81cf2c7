"""A line's arrow, for the colours that it holds, and its bin, for those that it does not."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from game.core.model import Colours, Line
from game.ui.geometry import ARROW, BIN, BIN_DEPTH, CELL, TAIL, Point, on_line, turned
from game.ui.i18n import Words
from game.ui.markup import Child, Markup, classed, el
from game.ui.shapes import box, dot, stroke, target, text
from game.ui.tiles import Form, tile


class Pile(NamedTuple):
    """The tiles on an arrow or in a bin, and those among them that stand out."""

    colours: Colours = ""
    fresh: Colours = ""  # have just arrived
    evidence: Colours = ""
    accounted: Colours = ""  # by a placed tile


# For each number of tiles: their size, and where they lie (along the line, across it).
Layout = tuple[float, tuple[Point, ...]]
_ON_ARROW: dict[int, Layout] = {
    0: (0, ()),
    1: (30, ((39, 0),)),
    2: (28, ((37, -16), (37, 16))),
    3: (23.5, ((36, -24.5), (36, 0), (36, 24.5))),
}
_IN_BIN: dict[int, Layout] = {
    0: (0, ()),
    1: (26, ((0, 0),)),
    2: (26, ((0, -15), (0, 15))),
    3: (23, ((0, -24), (0, 0), (0, 24))),
    4: (21, ((-11, -11), (-11, 11), (11, -11), (11, 11))),
    5: (21, ((-11, -22), (-11, 0), (-11, 22), (11, -11), (11, 11))),
}
_HALF = CELL / 2 - 4  # the outline's stroke, which rounds the corners, adds the rest
_OUTLINE = (
    (TAIL + 4, -_HALF),
    (TAIL + ARROW - 15, -_HALF),
    (TAIL + ARROW - 3, 0),
    (TAIL + ARROW - 15, _HALF),
    (TAIL + 4, _HALF),
)
_REACH = TAIL + ARROW + 3  # from the square's edge to the grid
_BIN = "m-8-6h16m-11-3h6m-9 3l1.5 15h9l1.5-15"
_TICK = "m-3 0l2 2.3 4-4.6"


def _tiles(line: Line, pile: Pile, layout: Layout, start: float, form: Form) -> Iterator[Child]:
    size, places = layout
    for colour, (along, across) in zip(pile.colours, places, strict=True):
        at = on_line(line, start + along, across)
        yield tile(colour, *at, size, form, fresh=colour in pile.fresh)
    for colour, (along, across) in zip(pile.colours, places, strict=True):
        at = on_line(line, start + along, across)
        if colour in pile.accounted:
            corner = at[0] + size / 2 - 5, at[1] + size / 2 - 5
            shade = box("shade", at, size, radius=size / 5)
            yield el("g.accounted", shade, dot("badge", corner, 6.5), stroke("tick", corner, _TICK))
        if colour in pile.evidence:
            yield box("evidence", at, size + 3, radius=size / 4)


@lru_cache(maxsize=64)
def arrow_drawing(line: Line, pile: Pile) -> Markup:
    corners = " ".join("{},{}".format(*on_line(line, *corner)) for corner in _OUTLINE)
    return el(
        "g",
        box("reach", on_line(line, _REACH / 2), *turned(line, _REACH, CELL), 0),
        el("polygon.halo", points=corners),
        el("polygon.arrow", points=corners),
        text("letter", on_line(line, TAIL + 9.5), line, translate="no"),
        _tiles(line, pile, _ON_ARROW[len(pile.colours)], 0, "tile"),
    )


def _label(t: Words, line: Line, pile: Pile, binned: Colours) -> str:
    """All that is known of a line, for a screen reader."""
    known = {"has": pile.colours, "has-not": binned, "accounted": pile.accounted}
    parts = [t(f"label.{key}", colours=colours) for key, colours in known.items() if colours]
    return " ".join([t("label.line", line=line), *(parts or [t("label.unasked")])])


@lru_cache(maxsize=64)
def arrow(
    t: Words, line: Line, pile: Pile, binned: Colours, *, picked: bool, lit: bool, live: bool
) -> Markup:
    return target(
        classed("g.line", lit=lit),
        _label(t, line, pile, binned),
        arrow_drawing(line, pile),
        live=live,
        aria_pressed=picked,
        data_line=line,
        data_found=pile.colours,
        data_absent=binned,
    )


@lru_cache(maxsize=64)
def bin_(line: Line, pile: Pile, *, live: bool = False) -> Markup:
    """The arrow's label tells its contents, and a tap on it counts as one on the arrow."""
    return el(
        "g.bin",
        box("well", on_line(line, BIN), *turned(line, BIN_DEPTH, CELL), 12),
        stroke(classed("watermark", covered=pile.colours), on_line(line, BIN), _BIN),
        _tiles(line, pile, _IN_BIN[len(pile.colours)], BIN, "out"),
        data_bin=line if live else None,
        aria_hidden=True,
    )


@lru_cache(maxsize=32)
def question(look: str, line: Line = "", colours: Colours = "") -> Markup:
    """The colours of a question that is not asked yet, at the tip of its arrow."""
    if not line or not colours:
        return el(f"g.question.{look}")
    along = TAIL + ARROW + 5
    return el(
        f"g.question.{look}",
        box("holder", on_line(line, along), *turned(line, 28, CELL), 9),
        (tile(c, *on_line(line, along, 23 * (n - 1)), 21) for n, c in enumerate(colours)),
    )
