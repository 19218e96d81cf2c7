"""A line's arrow, for the colours that it holds, and its bin, for those that it does not."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from game.core.model import Colours, Line
from game.core.view import View
from game.ui.i18n import Words
from game.ui.markup import Markup, classes, el
from game.ui.shapes import BIN, CELL, TAIL, TIP, Point, box, on_line, orient, target, text
from game.ui.tiles import Form, tile

SMALL = 26  # the side of a tile on an arrow
_ON_ARROW, _IN_BIN = TAIL + 15.5, (BIN + TAIL) / 2  # how far along the line the tiles lie
_HALF = CELL / 2 - 3  # the outline's stroke, which rounds the corners, adds the rest
_SHOULDER = TIP - 16
_ARROW = ((TAIL, -_HALF), (_SHOULDER, -_HALF), (TIP - 3, 0), (_SHOULDER, _HALF), (TAIL, _HALF))


class Pile(NamedTuple):
    """The tiles on an arrow or in a bin, and those among them that look different."""

    colours: Colours = ""
    fresh: Colours = ""  # have just arrived
    evidence: Colours = ""
    spent: Colours = ""  # have nothing more to tell, and fade
    accounted: Colours = ""  # are placed in the line
    beside: int = 0  # places on the arrow that twists take


def _row(line: Line, along: float, count: int, size: float) -> list[Point]:
    return [on_line(line, along, (size + 2.5) * (n - (count - 1) / 2)) for n in range(count)]


def on_arrow(line: Line, count: int) -> list[Point]:
    """The centres of up to three things on an arrow."""
    return _row(line, _ON_ARROW, count, SMALL)


def places_taken(view: View, line: Line) -> int:
    """How many of a puzzle's twists lie on an arrow, after its tiles."""
    return sum(clue.picture()[:2] == (line, "") for clue in view.twists)


def in_bin(line: Line, count: int) -> tuple[list[Point], float]:
    """The centres of a bin's tiles, and their size. More than three take two rows."""
    if count <= 3:
        return _row(line, _IN_BIN - 1, count, SMALL), SMALL
    return _row(line, _IN_BIN - 10.5, count - 2, 19) + _row(line, _IN_BIN + 9, 2, 19), 19


def _tiles(pile: Pile, places: list[Point], size: float, form: Form) -> Iterator[Markup]:
    for colour, at in zip(pile.colours, places, strict=False):
        fresh, evidence = colour in pile.fresh, colour in pile.evidence
        ring = "evidence" if evidence else "fresh" if fresh else ""
        yield el(
            classes("g.clue", spent=colour in pile.spent and not evidence),
            tile(colour, *at, size, form, fresh=fresh),
            box(ring, at, size + 2, radius=size / 4) if ring else None,
        )


def arrow_outline(line: Line) -> Markup:
    corners = " ".join("{},{}".format(*on_line(line, *corner)) for corner in _ARROW)
    return el("polygon.arrow", points=corners)


@lru_cache(maxsize=64)
def arrow_drawing(line: Line, pile: Pile) -> Markup:
    return el(
        "g",
        box("reach", on_line(line, TIP - 30), *orient(line, 60, CELL), 0),
        arrow_outline(line),
        text("letter", on_line(line, TIP - 9), line, translate="no"),
        box("halo", on_line(line, (BIN + TIP) / 2), *orient(line, TIP - BIN + 2, CELL + 2)),
        _tiles(pile, on_arrow(line, len(pile.colours) + pile.beside), SMALL, "tile"),
    )


def _label(t: Words, line: Line, pile: Pile, binned: Colours) -> str:
    """All that is known of a line, for a screen reader."""
    known = {"has": pile.colours, "has-not": binned, "accounted": pile.accounted}
    parts = [t(f"label.{key}", colours=colours) for key, colours in known.items() if colours]
    return " ".join([t("label.line", line=line), *(parts or [t("label.no-tiles")])])


@lru_cache(maxsize=64)
def arrow(
    t: Words, line: Line, pile: Pile, binned: Colours, *, picked: bool, lit: bool, live: bool
) -> Markup:
    return target(
        classes("g.line", lit=lit),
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
    start, end = on_line(line, TAIL, -CELL / 2), on_line(line, TAIL, CELL / 2)
    bends = ((BIN + 12, -1), (BIN, -1), (BIN, -0.73), (BIN, 0.73), (BIN, 1), (BIN + 12, 1))
    points = [start, *(on_line(line, along, side * CELL / 2) for along, side in bends), end]
    outline = "M{}L{}Q{} {}L{}Q{} {}L{}z".format(*(f"{x:g} {y:g}" for x, y in points))
    return el(
        "g.bin",
        el("path.well", d=outline),
        _tiles(pile, *in_bin(line, len(pile.colours)), "out"),
        data_bin=line,
        aria_disabled=None if live else True,
        aria_hidden=True,
    )


@lru_cache(maxsize=32)
def question(look: str, line: Line = "", colours: Colours = "") -> Markup:
    """The colours of a question that is not asked yet, at the tip of its arrow."""
    if not line or not colours:
        return el(f"g.question.{look}")
    along = TIP + 17
    places = _row(line, along, 3, 24)
    return el(
        f"g.question.{look}",
        box("holder", on_line(line, along), *orient(line, 33, CELL - 2), 10),
        (tile(colour, *at, 24) for colour, at in zip(colours, places, strict=False)),
    )
