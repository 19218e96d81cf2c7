"""A cell of the solution grid, with all that is known or noted about it."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from game.core.model import COLOURS, Cell, Colour, Colours
from game.ui.geometry import CELL, Point, centre
from game.ui.i18n import Words
from game.ui.markup import Child, Markup, classed, el
from game.ui.shapes import box, dot, target, text
from game.ui.tiles import tile
from game.ui.words.phrases import cell_label

_SMALL = 21
_LAID = 54
_CORNERS = ((-17, -17), (17, -17), (-17, 17), (17, 17))
_NOTHING = el("g")  # holds a place, so that its neighbours need no change


class Contents(NamedTuple):
    found: Colour = ""
    missed: Colours = ""
    marks: Colours = ""
    possible: Colours = ""  # the coach's notes
    fresh: Colours = ""  # tiles that have just arrived
    evidence: Colours = ""


class Laid(NamedTuple):
    """A tile that lies on a cell without having been played."""

    colour: Colour = ""
    look: str = "laid"  # or "waiting", or "suggested"
    order: int = 0  # its place among several


def _miss(colour: Colour, at: Point, size: float, contents: Contents) -> Markup:
    ring = box("evidence", at, size + 3, radius=size / 4) if colour in contents.evidence else None
    return el("g", tile(colour, *at, size, "out", fresh=colour in contents.fresh), ring)


def _note(colour: Colour, at: Point, contents: Contents) -> Markup:
    if colour in contents.missed:
        return _miss(colour, at, _SMALL + 1, contents)
    if colour in contents.marks and colour in contents.possible:
        return el("g", tile(colour, *at, _SMALL - 4), box("mark", at, _SMALL + 1, radius=5))
    if colour in contents.marks:
        return tile(colour, *at, _SMALL, "note")
    return tile(colour, *at, _SMALL - 1) if colour in contents.possible else _NOTHING


def _notes(at: Point, contents: Contents) -> Iterator[Markup]:
    """Each colour keeps one place in every cell, so that cells compare at a glance."""
    for index, colour in enumerate(COLOURS):
        yield _note(colour, (at[0] + (index % 3 - 1) * 23, at[1] + index // 3 * 26 - 13), contents)


@lru_cache(maxsize=64)
def _face(at: Point, contents: Contents) -> Markup:
    if contents.found:
        placed = tile(contents.found, *at, CELL - 2, fresh=bool(contents.fresh))
        ring = box("evidence", at, CELL, radius=16) if contents.evidence else None
        return el("g", placed, ring)
    if len(contents.possible) == 1 and not contents.evidence:
        certain = el("g.ghost", tile(contents.possible, *at, 42))
        return el("g.notes", box("pending", at, CELL - 8), certain)
    if contents.marks or contents.possible or len(contents.missed) > len(_CORNERS):
        return el("g.notes", _notes(at, contents))
    misses = zip(contents.missed, _CORNERS, strict=False)
    return el("g.notes", (_miss(c, (at[0] + x, at[1] + y), 30, contents) for c, (x, y) in misses))


def _laid(at: Point, laid: Laid) -> Markup:
    if not laid.colour:
        return _NOTHING
    corner = at[0] + 24, at[1] - 24
    edge: Child = dot("badge", corner, 10.5), text("order", corner, str(laid.order or "?"))
    if laid.look != "laid":
        edge = box("pending", at, CELL - 8)
    return el(f"g.{laid.look}", tile(laid.colour, *at, _LAID), edge)


def _label(t: Words, name: Cell, contents: Contents, laid: Laid) -> str:
    if contents.found:
        return cell_label(t, name, found=contents.found)
    known = {laid.look: laid.colour, "missed": contents.missed, "marks": contents.marks}
    known["certain" if len(contents.possible) == 1 else "possible"] = contents.possible
    label = cell_label(t, name, **known)
    return f"{label} {laid.order}." if laid.order else label


@lru_cache(maxsize=128)
def cell(
    t: Words, name: Cell, contents: Contents, laid: Laid, *, picked: bool, lit: bool, live: bool
) -> Markup:
    at = centre(name)
    mine = laid.colour if live and laid.look != "suggested" else ""
    return target(
        classed("g.cell", lit=lit, picked=picked, covered=laid.colour),
        _label(t, name, contents, laid),
        box("well", at, CELL, radius=15),
        box("halo", at, CELL, radius=15),
        _face(at, contents),
        _laid(at, laid),
        live=live and not contents.found,
        aria_pressed=picked or bool(mine),
        data_cell=name,
        data_tile=contents.found,
        data_missed=contents.missed,
        data_drag=mine or None,
    )
