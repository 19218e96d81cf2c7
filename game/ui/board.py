"""The decoder's board: one SVG, drawn from the decoder's view."""

from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from game.core.model import CELLS, COLOURS, LINES, Cell, Colour, Colours, parts_of
from game.core.table import NO_MARKS
from game.core.view import View
from game.ui import cells, lines, track
from game.ui.draft import Draft
from game.ui.geometry import CELL, FIRST, PITCH, Geometry, Point
from game.ui.i18n import Words
from game.ui.markup import Markup, classed, el
from game.ui.shapes import box, target
from game.ui.tiles import tile

_GRID = 2 * PITCH + CELL


class Scene(NamedTuple):
    view: View
    standing: track.Standing
    draft: Draft = Draft()
    marks: tuple[Colours, ...] = NO_MARKS
    possible: Mapping[Cell, Colours] | None = None  # the coach's notes
    codes: int | None = None  # how many are left, if that is shown
    lit: tuple[str, ...] = ()  # the colours, lines and cells that are pointed out
    fresh: int = 0  # how many of the last turns have just been played
    live: bool = False  # whether it takes taps


@lru_cache(maxsize=64)
def reserve_tile(
    t: Words, colour: Colour, at: Point, *, picked: bool, lit: bool = False, live: bool = True
) -> Markup:
    return target(
        classed("g.pick", lit=lit),
        t("label.colour", colour=colour),
        box("reach", at, 56),
        el("g.lift", box("halo", at, 52, radius=12), tile(colour, *at, 48)),
        live=live,
        aria_pressed=picked,
        data_colour=colour,
    )


def _arrivals(scene: Scene) -> dict[str, Colours]:
    """The tiles that have just been sent to each line and cell."""
    turns = scene.view.turns
    return dict(parts_of(turn.move) for turn in turns[len(turns) - scene.fresh :])


def _contents(scene: Scene, cell: Cell, fresh: Colours) -> cells.Contents:
    known, guesses = scene.view.board, scene.draft.guesses
    if cell in known.found:
        return cells.Contents(known.found[cell], fresh=fresh)
    laid, order = "", 0
    for index, guess in enumerate(guesses, 1):
        if guess.cell == cell:
            laid, order = guess.colour, index if len(guesses) > 1 else 0
    possible = scene.possible[cell] if scene.possible else ""
    marks = scene.marks[CELLS.index(cell)]
    return cells.Contents("", known.misses[cell], marks, possible, laid, order, fresh)


def _group(label: str, parts: list[Markup]) -> Markup:
    return el("g", parts, role="group", aria_label=label)


def board(t: Words, geometry: Geometry, scene: Scene) -> Markup:
    known, draft, lit, live = scene.view.board, scene.draft, scene.lit, scene.live
    fresh = _arrivals(scene)
    reserve = [
        reserve_tile(t, c, geometry.reserve(c), picked=c in draft.colours, lit=c in lit, live=live)
        for c in COLOURS
    ]
    grid = [
        cells.cell(
            t,
            geometry,
            cell,
            _contents(scene, cell, fresh.get(cell, "")),
            picked=cell == draft.cell,
            lit=cell in lit,
            live=live,
        )
        for cell in CELLS
    ]
    bins = [lines.bin_(geometry, line, known.bins[line], fresh.get(line, "")) for line in LINES]
    arrows = [
        lines.arrow(
            t,
            geometry,
            line,
            known.arrows[line],
            known.bins[line],
            fresh.get(line, ""),
            picked=line == draft.line,
            lit=line in lit,
            live=live,
        )
        for line in LINES
    ]
    width, height = geometry.size
    return el(
        classed("svg.board", live=live),
        _base(geometry),
        track.scores(t, geometry, scene.standing, scene.view.score),
        el("g", track.codes_left(t, geometry, scene.codes) if scene.codes else None),
        _group(t("board.reserve"), reserve),
        _group(t("board.grid"), grid),
        el("g", bins),
        _group(t("board.lines"), arrows),
        viewBox=f"0 0 {width} {height}",
        role="group",
        aria_label=t("board.name"),
    )


@lru_cache(maxsize=2)
def _base(geometry: Geometry) -> Markup:
    width, height = geometry.size
    (left, top), (right, bottom) = geometry.reserve("r"), geometry.reserve("w")
    shelf = (left + right) / 2, (top + bottom) / 2
    return el(
        "g",
        box("tray", (width / 2, height / 2), width, height, 22),
        box("frame", geometry.square(FIRST + PITCH, FIRST + PITCH), _GRID + 8, radius=17),
        box("shelf", shelf, right - left + 60, bottom - top + 60, 17),
    )
