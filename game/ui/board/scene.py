"""The decoder's board, drawn from the decoder's view: the lines, the cells and the reserve."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from game.core.givens import Given
from game.core.model import (
    CELLS,
    LINES,
    NO_MARKS,
    Cell,
    Colours,
    Guess,
    Line,
    Move,
    Question,
    in_order,
)
from game.core.view import View
from game.ui.board import cells, corner, glance, lines
from game.ui.board.draft import Draft
from game.ui.board.lanes import lanes
from game.ui.board.reserve import reserve
from game.ui.geometry import SQUARE
from game.ui.i18n import Words
from game.ui.markup import Child, Markup, classed, el

if TYPE_CHECKING:
    from game.core.twists import Clue

_NOTHING = el("g")
_BARE = cells.Laid()


class Scene(NamedTuple):
    view: View
    standing: corner.Standing | None = corner.Standing()  # None: no score is shown
    draft: Draft = Draft()
    marks: tuple[Colours, ...] = NO_MARKS
    possible: Mapping[Cell, Colours] | None = None  # the coach's notes
    codes: int | None = None  # how many are left, if that is shown
    lit: tuple[str, ...] = ()  # the colours, lines and cells that are pointed out
    evidence: tuple[Clue, ...] = ()  # the single tiles that are pointed out
    suggested: tuple[Move, ...] = ()  # drawn on the board, but not the player's to confirm
    fresh: int = 0  # how many of the last turns have just been played
    arrived: tuple[Clue, ...] = ()  # the givens that have just been added
    live: bool = False  # whether it takes taps
    pencil: bool = False  # whether those taps make notes
    questions: bool = True  # without them the corner counts tiles and slips
    reserve: bool = True
    ghosts: tuple[Guess, ...] = ()  # tiles that are only being tried out
    faded: tuple[Clue, ...] = ()  # the tiles on arrows and in bins that the player has faded
    crosses: bool = True  # whether holding a colour crosses out the cells that cannot take it
    reading: Line | None = None  # in a puzzle a tap reads a line: this one, if it is not empty


Tiles = dict[tuple[str, bool], Colours]  # by their place, and whether they are present there


def _by_place(tiles: Iterable[Clue]) -> Tiles:
    found: Tiles = {}
    laid = ((clue,) if isinstance(clue, Given) else clue.tiles for clue in tiles)
    for place, colour, present in (tile for each in laid for tile in each):
        found[place, present] = found.get((place, present), "") + colour
    return found


class _Position(NamedTuple):
    """What stays the same while a move is put together, and so need not be drawn again."""

    view: View
    fresh: int
    arrived: tuple[Clue, ...]
    evidence: tuple[Clue, ...]
    faded: tuple[Clue, ...]
    lit: tuple[str, ...]
    live: bool

    def standing_out(self) -> tuple[Tiles, Tiles]:
        """The tiles that have just arrived, and those that are evidence."""
        turns = self.view.turns[len(self.view.turns) - self.fresh :]
        played = (tile for turn in turns for tile in turn.tiles)
        return _by_place((*self.arrived, *played)), _by_place(self.evidence)


def _laid(scene: Scene) -> dict[Cell, cells.Laid]:
    draft = scene.draft
    suggested = (move for move in scene.suggested if isinstance(move, Guess))
    laid = {guess.cell: cells.Laid(guess.colour, "suggested") for guess in suggested}
    laid |= {guess.cell: cells.Laid(guess.colour, "ghost") for guess in scene.ghosts}
    for guess in (*draft.waiting, *draft.guesses):
        laid[guess.cell] = cells.Laid(guess.colour, "waiting")
    playing = () if draft.line else draft.guesses or draft.moves
    for order, move in enumerate(playing, 1):
        assert isinstance(move, Guess)
        laid[move.cell] = cells.Laid(move.colour, "laid", order if len(playing) > 1 else 0)
    return laid


@lru_cache(maxsize=4)
def _contents(
    position: _Position, marks: tuple[Colours, ...], possible: tuple[Colours, ...]
) -> tuple[cells.Contents, ...]:
    known, contents = position.view.board, []
    fresh, evidence = position.standing_out()
    for cell, *notes in zip(CELLS, marks, possible, strict=True):
        found = known.found.get(cell, "")
        noted = ("", "") if found else notes
        stand_out = (tiles.get((cell, bool(found)), "") for tiles in (fresh, evidence))
        contents.append(cells.Contents(found, known.misses[cell], *noted, *stand_out))
    return tuple(contents)


@lru_cache(maxsize=8)
def _cells(
    t: Words,
    position: _Position,
    contents: tuple[cells.Contents, ...],
    laid: tuple[cells.Laid, ...],
    picked: Cell,
) -> Markup:
    lit, live = position.lit, position.live
    drawn = (
        cells.cell(t, name, held, on_top, picked=name == picked, lit=name in lit, live=live)
        for name, held, on_top in zip(CELLS, contents, laid, strict=True)
    )
    return el("g", drawn, role="group", aria_label=t("board.grid"))


def _grid(t: Words, position: _Position, scene: Scene) -> Markup:
    possible = tuple([scene.possible[cell] for cell in CELLS]) if scene.possible else NO_MARKS
    laid, found = _laid(scene), scene.view.board.found
    on_top = tuple([_BARE if cell in found else laid.get(cell, _BARE) for cell in CELLS])
    return _cells(t, position, _contents(position, scene.marks, possible), on_top, scene.draft.cell)


@lru_cache(maxsize=8)
def _lines(t: Words, position: _Position, picked: Line, *, live: bool) -> Child:
    known, bins, arrows = position.view.board, [], []
    fresh, evidence = position.standing_out()
    faded = _by_place(position.faded)
    for line in LINES:
        piles, counted = {}, glance.counted(position.view, line)
        for present, colours in (True, known.arrows[line]), (False, known.bins[line]):
            key = line, present
            spent = glance.spent(known, line, colours, counted) + faded.get(key, "")
            marked = fresh.get(key, ""), evidence.get(key, "")
            accounted, beside = (
                glance.accounted(known, line),
                lines.places_taken(position.view, line),
            )
            piles[present] = lines.Pile(colours, *marked, spent, accounted, beside)
        bins.append(lines.bin_(line, piles[False], live=live))
        looks = {"picked": line == picked, "lit": line in position.lit, "live": live}
        arrows.append(lines.arrow(t, line, piles[True], known.bins[line], **looks))
    return el("g", arrows, role="group", aria_label=t("board.lines")), el("g", bins)


def _lanes(scene: Scene) -> Markup:
    known, draft = scene.view.board, scene.draft
    if draft.cell or draft.line:
        return lanes(tuple(draft.cell or draft.line))
    if len(draft.colours) != 1:
        return lanes(())
    colour = draft.colours
    without = glance.cells_without(known, colour) if scene.crosses else ()
    return lanes(glance.lines_needing(known, colour), colour, without)


def _question(scene: Scene) -> Markup:
    draft = scene.draft
    if not draft.line:
        for move in scene.suggested:
            if isinstance(move, Question):
                return lines.question("suggested", move.line, move.colours)
    return lines.question("mine", draft.line, in_order(draft.colours or draft.offer))


def _reserve(t: Words, scene: Scene) -> Markup:
    draft = scene.draft
    out = glance.ruled_out(scene.view.board, draft.cell) if draft.cell else ""
    return reserve(t, draft.colours, out, in_order(scene.lit), live=scene.live)


def _corner(t: Words, scene: Scene) -> Markup:
    if scene.standing is None:
        return corner.codes_left(t, scene.codes) if scene.codes else _NOTHING
    if not scene.questions:
        return corner.progress(t, scene.view)
    return corner.points(t, scene.view.score, scene.standing, scene.codes)


def _twists(t: Words, scene: Scene) -> tuple[Child, Child]:
    if not scene.view.twists:
        return None, None
    from game.ui.board.twists import Looks, twists  # only a puzzle pays for the import

    return twists(t, scene.view, Looks(scene.arrived, scene.evidence, scene.faded))


def square(*parts: Child) -> Markup:
    return el("svg.square", parts, viewBox=f"0 0 {SQUARE} {SQUARE}", role="none")


def table(t: Words, *parts: Child, **looks: bool) -> Markup:
    """The dark surface on which the parts of a board lie."""
    look = classed("div.board.table", **looks)
    return el(look, parts, role="group", aria_label=t("board.name"))


def board(t: Words, scene: Scene, caption: Child = None, *, wide: bool = False) -> Markup:
    """A `wide` board has its reserve at the side. A tall one may have a `caption` above it."""
    position = _Position(
        scene.view, scene.fresh, scene.arrived, scene.evidence, scene.faded, scene.lit, scene.live
    )
    on_square, strip = _twists(t, scene)
    takes_lines = scene.questions or scene.reading is not None
    middle = square(
        _lanes(scene),
        _corner(t, scene),
        _grid(t, position, scene),
        _lines(t, position, scene.reading or scene.draft.line, live=scene.live and takes_lines),
        _question(scene),
        on_square,
    )
    picks = _reserve(t, scene) if scene.reserve else None
    return table(t, middle, strip, caption, picks, live=scene.live, pencil=scene.pencil, wide=wide)
