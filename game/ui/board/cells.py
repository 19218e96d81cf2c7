"""A cell of the solution grid, with all that is known or noted about it."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from game.core.model import COLOURS, Cell, Colour, Colours
from game.ui.i18n import Words
from game.ui.markup import Child, Markup, classes, el
from game.ui.phrases import cell_label
from game.ui.shapes import CELL, CELL_RADIUS, Point, box, centre, dot, target, text
from game.ui.tiles import tile

_NOTE = 20
_MISS = 25
_LAID = 44  # small enough for the styles to move it clear of a phone's back gesture
_MISSES = ((-14, -6), (14, -6), (-14, 20.5), (14, 20.5))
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
    look: str = "laid"  # or "waiting", "suggested" or "ghost"
    order: int = 0  # its place among several


def _ring(colour: Colour, at: Point, size: float, contents: Contents) -> Child:
    look = "evidence" if colour in contents.evidence else "fresh"
    marked = colour in contents.evidence + contents.fresh
    return box(look, at, size + 2, radius=size / 4.7) if marked else None


def _miss(colour: Colour, at: Point, size: float, contents: Contents) -> Markup:
    struck = tile(colour, *at, size, "out", fresh=colour in contents.fresh)
    return el("g", struck, _ring(colour, at, size, contents))


def _note(colour: Colour, at: Point, contents: Contents) -> Markup:
    if colour in contents.missed:
        return _miss(colour, at, _NOTE + 1, contents)
    if colour in contents.marks and colour in contents.possible:
        return el("g", tile(colour, *at, _NOTE - 4), box("mark", at, _NOTE + 1, radius=5))
    if colour in contents.marks:
        return tile(colour, *at, _NOTE, "note")
    return tile(colour, *at, _NOTE) if colour in contents.possible else _NOTHING


def _notes(at: Point, contents: Contents) -> Iterator[Markup]:
    """Each colour keeps one place in every cell, so that cells compare at a glance."""
    for index, colour in enumerate(COLOURS):
        yield _note(colour, (at[0] + (index % 3 - 1) * 22, at[1] + index // 3 * 25 - 10), contents)


@lru_cache(maxsize=64)
def _face(at: Point, contents: Contents) -> Markup:
    if contents.found:
        placed = tile(contents.found, *at, CELL - 2, fresh=bool(contents.fresh))
        return el("g", placed, _ring(contents.found, at, CELL - 1, contents))
    if len(contents.possible) == 1 and not contents.evidence:
        at = at[0], at[1] + 5
        certain = el("g.certain", tile(contents.possible, *at, 36))
        return el("g.notes", box("pending", at, 45, radius=11), certain)
    if contents.marks or contents.possible or len(contents.missed) > len(_MISSES):
        return el("g.notes", _notes(at, contents))
    misses = zip(contents.missed, _MISSES, strict=False)
    return el(
        "g.notes", (_miss(c, (at[0] + x, at[1] + y), _MISS, contents) for c, (x, y) in misses)
    )


def _laid_tile(at: Point, laid: Laid, *, draggable: bool) -> Markup:
    if not laid.colour:
        return _NOTHING
    at = at[0], at[1] + 6  # below the cell's name
    corner = at[0] + 22, at[1] - 22
    edge: Child = dot("badge", corner, 10), text("order", corner, f" {laid.order or '?'}")
    if laid.look != "laid":
        edge = box("pending", at, _LAID + 2, radius=10)
    shape = el("g", tile(laid.colour, *at, _LAID), data_drag=laid.colour if draggable else None)
    return el(f"g.{laid.look}", shape, edge)


def _label(t: Words, name: Cell, contents: Contents, laid: Laid) -> str:
    if contents.found:
        return cell_label(t, name, found=contents.found)
    known = {laid.look: laid.colour, "missed": contents.missed, "marks": contents.marks}
    known["certain" if len(contents.possible) == 1 else "possible"] = contents.possible
    label = cell_label(t, name, **known)
    return label.replace(name, f"{name}, {laid.order}", 1) if laid.order else label  # as it is seen


@lru_cache(maxsize=128)
def cell(
    t: Words, name: Cell, contents: Contents, laid: Laid, *, picked: bool, lit: bool, live: bool
) -> Markup:
    at = centre(name)
    mine = bool(live and laid.colour) and laid.look in ("laid", "waiting", "ghost")
    return target(
        classes("g.cell", lit=lit, picked=picked, covered=laid.colour),
        _label(t, name, contents, laid),
        box("well", at, CELL, radius=CELL_RADIUS),
        box("halo", at, CELL, radius=CELL_RADIUS),
        text("name", (at[0] - 21, at[1] - 27), name, translate="no"),
        _face(at, contents),
        _laid_tile(at, laid, draggable=mine),
        live=live and not contents.found,
        aria_pressed=picked or mine,
        data_cell=name,
        data_tile=contents.found,
        data_missed=contents.missed,
    )
