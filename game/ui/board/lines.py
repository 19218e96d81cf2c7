"""A line's arrow, for the colours that it holds, and its bin, for those that it does not.

Both are filled in layers, which lie across the line. An arrow's layer holds two things, or a tile
and its count. A bin's holds three tiles.
"""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from game.core.model import Colour, Colours, Line
from game.core.view import View
from game.ui.board.glance import colours_counted
from game.ui.i18n import Words
from game.ui.markup import Markup, classes, el
from game.ui.shapes import BIN, CELL, PITCH, TAIL, TIP, Point, box, on_line, orient, target, text
from game.ui.tiles import Form, tile

WIDTH = PITCH - 3  # of an arrow and its bin
_TILE, _STEP = 33, 35.5  # the side of a thing on an arrow, and from one to the next
_ALONE = 44  # the side of the only thing there
_LONG_TAIL, _LONG_TILE, _LONG_STEP = 28, 32, 33.5  # an arrow of three layers takes half its bin
_NECK = TIP - 20  # where the layers end, and the letter's room begins
_BINNED, _FEW_BINNED, _BIN_GAP = 22.5, 30, 1
_REACH = 46  # the side of the area in which a finger finds a twist
_ASKED = 24


class Pile(NamedTuple):
    """The tiles on an arrow or in a bin, and those among them that look different."""

    colours: Colours = ""
    fresh: Colours = ""  # have just arrived
    evidence: Colours = ""
    spent: Colours = ""  # have nothing more to tell, and fade
    accounted: Colours = ""  # are placed in the line
    counted: Colours = ""  # have a twist's count beside them
    discs: int = 0  # how many other twists lie on the arrow


class Spot(NamedTuple):
    """The place of one thing on an arrow."""

    at: Point
    size: float
    beside: Point  # the other place in its layer, where a tile has its count
    reach: tuple[Point, float, float]  # the centre, width and height of a twist's touch area


def arrow_pile(view: View, line: Line) -> Pile:
    """All that takes room on an arrow."""
    discs = sum(clue.picture()[:2] == (line, "") for clue in view.twists)
    return Pile(view.board.arrows[line], counted=colours_counted(view, line), discs=discs)


def _layers(pile: Pile) -> list[str]:
    """From tail to tip: tiles by their colours, and discs by their numbers from 0.

    Counts lie first and last, where their touch areas can spread.
    """
    counted = [colour for colour in pile.colours if colour in pile.counted]
    others = "".join([c for c in pile.colours if c not in counted]) + "012"[: pile.discs]
    return [*counted[:1], *(others[n : n + 2] for n in range(0, len(others), 2)), *counted[1:]]


def tail_of(pile: Pile) -> float:
    """Where the arrow that holds this pile begins."""
    return TAIL if len(_layers(pile)) < 3 else _LONG_TAIL


def _spread(count: int, step: float) -> list[float]:
    return [step * (n - (count - 1) / 2) for n in range(count)]


@lru_cache(maxsize=64)
def on_arrow(line: Line, pile: Pile) -> dict[str, Spot]:
    """The place of each tile by its colour, and of each disc by its number from 0."""
    layers, tail, spots = _layers(pile), tail_of(pile), {}
    size, step = (_TILE, _STEP) if tail == TAIL else (_LONG_TILE, _LONG_STEP)
    if len(pile.colours) + len(pile.counted) + pile.discs == 1:
        size = _ALONE
    for layer, offset in zip(layers, _spread(len(layers), step), strict=True):
        along, paired = (tail + _NECK) / 2 + offset, len(layer) == 2
        # A touch area spreads away from the other layers, and stays within its line.
        depth = step if len(layers) > 1 and not offset else _REACH
        middle = along + _side(offset) * (depth - step) / 2
        breadth = _REACH if paired else PITCH
        places = _spread(2 if paired or layer in pile.counted else 1, _STEP)
        for thing, across in zip(layer, places, strict=False):
            centre = on_line(line, middle, _side(across) * (PITCH - breadth) / 2)
            reach = centre, *orient(line, depth, breadth)
            at, beside = on_line(line, along, across), on_line(line, along, -across)
            spots[thing] = Spot(at, size, beside, reach)
    return spots


def _side(offset: float) -> int:
    return (offset > 0) - (offset < 0)


def in_bin(line: Line, count: int, tail: float = TAIL) -> tuple[list[Point], float]:
    """The centres of a bin's tiles, and their size."""
    if tail != TAIL:
        layers, size = [count], min(_BINNED, WIDTH / max(count, 1) - 1.5 * _BIN_GAP)
    elif count > 3:
        layers, size = [count // 2, count - count // 2], _BINNED
    else:
        layers, size = [count], _BINNED if count == 3 else _FEW_BINNED
    step = size + _BIN_GAP if count > 2 else size + 3 * _BIN_GAP
    return [
        on_line(line, (BIN + tail) / 2 + offset, across)
        for layer, offset in zip(layers, _spread(len(layers), step), strict=True)
        for across in _spread(layer, step)
    ], size


def _clue(pile: Pile, colour: Colour, at: Point, size: float, form: Form) -> Markup:
    fresh, evidence = colour in pile.fresh, colour in pile.evidence
    ring = "evidence" if evidence else "fresh" if fresh else ""
    return el(
        classes("g.clue", spent=colour in pile.spent and not evidence),
        tile(colour, *at, size, form, fresh=fresh),
        box(ring, at, size + 1, radius=size / 4.5) if ring else None,
    )


def arrow_shapes(line: Line, pile: Pile, *, rounded: bool = True) -> Iterator[Markup]:
    """An arrow without its tiles: its outline, its letter, and what ties each count to its tile."""
    inset = 3 if rounded else 0  # a thick stroke adds this again, with round corners
    tail, neck, half = tail_of(pile), _NECK - inset, WIDTH / 2 - inset
    corners = (tail, -half), (neck, -half), (TIP - inset, 0), (neck, half), (tail, half)
    points = " ".join("{:g},{:g}".format(*on_line(line, *corner)) for corner in corners)
    yield el("polygon.arrow", points=points)
    yield text("letter", on_line(line, TIP - 11), line, translate="no")
    for colour in pile.counted:
        (x, y), size, (other_x, other_y), _ = on_arrow(line, pile)[colour]
        middle = (x + other_x) / 2, (y + other_y) / 2
        yield box("tie", middle, *orient(line, size, size + _STEP), size / 5)


@lru_cache(maxsize=64)
def arrow_drawing(line: Line, pile: Pile) -> Markup:
    spots = on_arrow(line, pile)
    return el(
        "g",
        box("reach", on_line(line, (TAIL + TIP) / 2), *orient(line, TIP - TAIL, WIDTH), 0),
        arrow_shapes(line, pile),
        box("halo", on_line(line, (BIN + TIP) / 2), *orient(line, TIP - BIN + 2, PITCH + 1)),
        (_clue(pile, c, spots[c].at, spots[c].size, "tile") for c in pile.colours),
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


def bin_outline(look: str, line: Line, tail: float) -> Markup:
    half, bend = WIDTH / 2, 15
    side = (tail, half), (BIN + bend, half), (BIN, half), (BIN, half - bend)
    corners = *((along, -across) for along, across in side), *reversed(side)
    points = ("{:g} {:g}".format(*on_line(line, *corner)) for corner in corners)
    return el(f"path.{look}", d="M{}L{}Q{} {}L{}Q{} {}L{}".format(*points))


@lru_cache(maxsize=64)
def bin_(line: Line, pile: Pile, tail: float = TAIL, *, live: bool = False) -> Markup:
    """The arrow's label tells its contents, and a tap on it counts as one on the arrow."""
    places, size = in_bin(line, len(pile.colours), tail)
    return el(
        "g.bin",
        bin_outline("well", line, tail),
        (_clue(pile, c, at, size, "out") for c, at in zip(pile.colours, places, strict=True)),
        data_bin=line,
        aria_disabled=None if live else True,
        aria_hidden=True,
    )


@lru_cache(maxsize=32)
def question(look: str, line: Line = "", colours: Colours = "") -> Markup:
    """The colours of a question that is not asked yet, at the tip of its arrow."""
    if not line or not colours:
        return el(f"g.question.{look}")
    along = TIP + 15
    places = (on_line(line, along, across) for across in _spread(3, _ASKED + 0.5))
    return el(
        f"g.question.{look}",
        box("holder", on_line(line, along), *orient(line, _ASKED + 8, CELL + 8), 9),
        (tile(colour, *at, _ASKED) for colour, at in zip(colours, places, strict=False)),
    )
