"""The decoder's board, drawn from the decoder's view.

It puts the cells and the lines together with the light under them, the figures in the top left
corner and the reserve of colours.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from functools import cache, lru_cache
from itertools import chain
from typing import TYPE_CHECKING, NamedTuple

from game.core.model import (
    CELLS,
    COLOURS,
    COLUMNS,
    LINES,
    NO_MARKS,
    Cell,
    Colour,
    Colours,
    Given,
    Guess,
    Line,
    Move,
    Question,
    in_order,
)
from game.core.view import View
from game.ui.board import cells, glance, lines
from game.ui.board.draft import Draft
from game.ui.i18n import Words
from game.ui.markup import Child, Markup, classes, el
from game.ui.shapes import (
    CELL,
    CELL_RADIUS,
    PITCH,
    SQUARE,
    TIP,
    box,
    centre,
    on_line,
    orient,
    outline,
    target,
    text,
)
from game.ui.tiles import TINTS, tile

if TYPE_CHECKING:
    from game.core.twists.twist import Clue

_CORNER = TIP / 2 + 2  # the middle of the top left corner, which holds the figures
_ROOM = 140  # the width of a caption there
_LETTER_WIDTH = 8.7  # the width of a caption's letters in a wide font
_WIDEST_LETTER = 12  # of a name, which is larger

_LANE_COLOUR = "#cbbcff"
_LANE_LENGTH = SQUARE - 4

_PICK = (29, 29)  # the middle of a colour in the reserve

_NOTHING = el("g")
_BARE = cells.Laid()

Tiles = dict[tuple[str, bool], Colours]  # by their place, and whether they are present there


class Goal(NamedTuple):
    """What goes with the score: above all the score to beat, if there is one."""

    to_beat: int | None = None
    par: bool = False  # it is par, and not another player's
    name: str = ""  # whose board it is, in a race
    head_start: int = 0  # likewise, since there the move goes by what the score counts as


def _caption(look: str, y: float, words: str, letter_width: float = _LETTER_WIDTH) -> Markup:
    if len(words) * letter_width <= _ROOM:
        return text(look, (_CORNER, y), words)
    return text(look, (_CORNER, y), words, textLength=_ROOM, lengthAdjust="spacingAndGlyphs")


def _figure(
    score: int, label: str, number: int, *captions: tuple[str, str], name: str = ""
) -> Markup:
    """A large number over up to three lines of small print, each given with its class."""
    top = _CORNER - 1 - 5 * len(captions)
    small = (_caption(look, top + 36 + 18 * n, words) for n, (look, words) in enumerate(captions))
    above = _caption("caption.owner", top - 40, name, _WIDEST_LETTER) if name else None
    shown = el("g", text("score", (_CORNER, top), str(number)), small, above, aria_hidden=True)
    return el("g.scores", shown, role="img", aria_label=label, data_score=score)


@lru_cache(maxsize=8)
def _score_figure(t: Words, score: int, goal: Goal, codes: int | None) -> Markup:
    labels = [t("board.score", count=score)]
    captions = [("caption", t("board.points", count=score))]
    if goal.head_start:
        net = score - goal.head_start
        labels.append(t("handicap.counts-as", count=goal.head_start, score=net))
        captions = [("caption", t("board.counts-as", score=net))]
    if goal.to_beat is not None:
        kind = "par" if goal.par else "to-beat"
        labels.append(t(f"score.{kind}", count=goal.to_beat))
        captions.append(("caption.goal", t(f"board.goal-{kind}", count=goal.to_beat)))
    if codes:
        labels.append(t("codes-left", count=codes))
        captions.append(("caption.codes", t("board.codes", count=codes)))
    figure = _figure(score, " ".join(labels), score, *captions, name=goal.name)
    return el("g", figure, data_codes=codes)


def _codes_figure(t: Words, codes: int) -> Markup:
    """The corner of a board without a score: the codes that are left."""
    label, number = t("codes-left", count=codes), t.number(codes)
    words = t("board.codes", count=codes).replace(number, "").strip()
    rows = (
        _caption("caption.goal.many", _CORNER - 10, number),
        _caption("caption", _CORNER + 12, words),
    )
    return el("g", el("g", rows, aria_hidden=True), role="img", aria_label=label, data_codes=codes)


@lru_cache(maxsize=8)
def _puzzle_figure(t: Words, view: View) -> Markup:
    """The corner of a puzzle's board: the tiles placed, and the slips."""
    placed, slips = len(view.board.found), view.score
    total = t("board.of", total=len(CELLS))
    slipped = t("slips", count=slips) if slips else t("board.no-slips")
    captions = ("caption", total), ("caption.goal" if slips else "caption", slipped)
    return _figure(slips, f"{placed} {total}, {slipped}.", placed, *captions)


@cache
def _lane(line: Line) -> str:
    return outline(on_line(line, _LANE_LENGTH / 2 + 2), *orient(line, _LANE_LENGTH, PITCH + 2), 16)


@cache
def _shut(cell: Cell) -> str:
    return outline(centre(cell), CELL, CELL, CELL_RADIUS)


def _cross(cell: Cell) -> str:
    x, y = centre(cell)
    return f"M{x - 18} {y - 18}l36 36m0-36l-36 36"


@lru_cache(maxsize=64)
def _light(lit: tuple[Line, ...], colour: Colour = "", without: tuple[Cell, ...] = ()) -> Markup:
    """Light the `lit` lines, in `colour` if they need it, and cross out the cells `without` it.

    It is four paths, so that a tap changes a few attributes and no cell is drawn again. Columns
    and rows are drawn apart, so that their crossings are brighter.
    """
    return el(
        "g.lanes",
        el("path.lane", d="".join(_lane(line) for line in lit if line in COLUMNS)),
        el("path.lane", d="".join(_lane(line) for line in lit if line not in COLUMNS)),
        el("path.shut", d="".join(map(_shut, without))),
        el("path.cross", d="".join(map(_cross, without))),
        color=TINTS[colour] if colour and lit else _LANE_COLOUR,
    )


@lru_cache(maxsize=64)
def _pick(t: Words, colour: Colour, *, picked: bool, out: bool, lit: bool, live: bool) -> Markup:
    face = tile(colour, *_PICK, 48, "out" if out else "tile")
    pick = target(
        classes("g.pick", lit=lit),
        t("label.colour", colour=colour),
        box("reach", _PICK, 58, radius=0),
        el("g.lift", box("halo", _PICK, 53, radius=12), face),
        live=live,
        aria_pressed=picked,
        data_colour=colour,
        data_drag=colour if live else None,
    )
    return el("svg", pick, viewBox="0 0 58 58", role="none")


@lru_cache(maxsize=64)
def reserve(
    t: Words, picked: Colours, out: Colours = "", lit: Colours = "", *, live: bool = True
) -> Markup:
    """The six colours to pick from. Those that are `out` are ruled out for the selected cell."""
    picks = (
        _pick(t, c, picked=c in picked, out=c in out, lit=c in lit, live=live) for c in COLOURS
    )
    return el("div.reserve", picks, role="group", aria_label=t("board.reserve"))


class Scene(NamedTuple):
    view: View
    standing: Goal | None = Goal()  # None: no score is shown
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


def _by_place(tiles: Iterable[Clue]) -> Tiles:
    found: Tiles = {}
    laid = ((clue,) if isinstance(clue, Given) else clue.tiles for clue in tiles)
    for place, colour, present in chain.from_iterable(laid):
        found[place, present] = found.get((place, present), "") + colour
    return found


class _Backdrop(NamedTuple):
    """What stays the same while a move is put together, and so need not be drawn again."""

    view: View
    fresh: int
    arrived: tuple[Clue, ...]
    evidence: tuple[Clue, ...]
    faded: tuple[Clue, ...]
    lit: tuple[str, ...]
    live: bool

    def highlights(self) -> tuple[Tiles, Tiles]:
        """The tiles that have just arrived, and those that are evidence."""
        turns = self.view.turns[len(self.view.turns) - self.fresh :]
        played = chain.from_iterable(turn.tiles for turn in turns)
        return _by_place((*self.arrived, *played)), _by_place(self.evidence)


def _laid_tiles(scene: Scene) -> dict[Cell, cells.Laid]:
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
    backdrop: _Backdrop, marks: tuple[Colours, ...], possible: tuple[Colours, ...]
) -> tuple[cells.Contents, ...]:
    known, contents = backdrop.view.board, []
    fresh, evidence = backdrop.highlights()
    for cell, *notes in zip(CELLS, marks, possible, strict=True):
        found = known.found.get(cell, "")
        noted = ("", "") if found else notes
        stand_out = (tiles.get((cell, bool(found)), "") for tiles in (fresh, evidence))
        contents.append(cells.Contents(found, known.misses[cell], *noted, *stand_out))
    return tuple(contents)


@lru_cache(maxsize=8)
def _cells(
    t: Words,
    backdrop: _Backdrop,
    contents: tuple[cells.Contents, ...],
    laid: tuple[cells.Laid, ...],
    picked: Cell,
) -> Markup:
    lit, live = backdrop.lit, backdrop.live
    drawn = (
        cells.cell(t, name, held, on_top, picked=name == picked, lit=name in lit, live=live)
        for name, held, on_top in zip(CELLS, contents, laid, strict=True)
    )
    return el("g", drawn, role="group", aria_label=t("board.grid"))


def _grid(t: Words, backdrop: _Backdrop, scene: Scene) -> Markup:
    possible = tuple([scene.possible[cell] for cell in CELLS]) if scene.possible else NO_MARKS
    laid, found = _laid_tiles(scene), scene.view.board.found
    on_top = tuple([_BARE if cell in found else laid.get(cell, _BARE) for cell in CELLS])
    return _cells(t, backdrop, _contents(backdrop, scene.marks, possible), on_top, scene.draft.cell)


@lru_cache(maxsize=8)
def _lines(t: Words, backdrop: _Backdrop, picked: Line, *, live: bool) -> Child:
    known, bins, arrows = backdrop.view.board, [], []
    fresh, evidence = backdrop.highlights()
    faded = _by_place(backdrop.faded)
    for line in LINES:
        piles, held = {}, lines.arrow_pile(backdrop.view, line)
        accounted = glance.colours_placed(known, line)
        for present, colours in (True, held.colours), (False, known.bins[line]):
            key = line, present
            spent = glance.colours_spent(known, line, colours, held.counted) + faded.get(key, "")
            marked = fresh.get(key, ""), evidence.get(key, "")
            piles[present] = lines.Pile(
                colours, *marked, spent, accounted, held.counted, held.discs
            )
        bins.append(lines.bin_(line, piles[False], lines.tail_of(held), live=live))
        looks = {"picked": line == picked, "lit": line in backdrop.lit, "live": live}
        arrows.append(lines.arrow(t, line, piles[True], known.bins[line], **looks))
    return el("g", arrows, role="group", aria_label=t("board.lines")), el("g", bins)


def _lanes(scene: Scene) -> Markup:
    known, draft = scene.view.board, scene.draft
    if draft.cell or draft.line:
        return _light(tuple(draft.cell or draft.line))
    if len(draft.colours) != 1:
        return _light(())
    colour = draft.colours
    without = glance.cells_without(known, colour) if scene.crosses else ()
    return _light(glance.lines_needing(known, colour), colour, without)


def _question(scene: Scene) -> Markup:
    draft = scene.draft
    if not draft.line:
        for move in scene.suggested:
            if isinstance(move, Question):
                return lines.question("suggested", move.line, move.colours)
    return lines.question("mine", draft.line, in_order(draft.colours or draft.offer))


def _reserve(t: Words, scene: Scene) -> Markup:
    draft = scene.draft
    out = glance.colours_out(scene.view.board, draft.cell) if draft.cell else ""
    return reserve(t, draft.colours, out, in_order(scene.lit), live=scene.live)


def _corner(t: Words, scene: Scene) -> Markup:
    if scene.standing is None:
        return _codes_figure(t, scene.codes) if scene.codes else _NOTHING
    if not scene.questions:
        return _puzzle_figure(t, scene.view)
    return _score_figure(t, scene.view.score, scene.standing, scene.codes)


def _twists(t: Words, scene: Scene) -> tuple[Child, Child]:
    if not scene.view.twists:
        return None, None
    from game.ui.board.twists import Looks, twists  # only a puzzle pays for the import

    return twists(t, scene.view, Looks(scene.arrived, scene.evidence, scene.faded))


def square(*parts: Child) -> Markup:
    return el("svg.square", parts, viewBox=f"0 0 {SQUARE} {SQUARE}", role="none")


def table(t: Words, *parts: Child, **looks: bool) -> Markup:
    """The dark surface on which the parts of a board lie."""
    look = classes("div.board.table", **looks)
    return el(look, parts, role="group", aria_label=t("board.name"))


def board(t: Words, scene: Scene, caption: Child = None, *, wide: bool = False) -> Markup:
    """A `wide` board has its reserve at the side. A tall one may have a `caption` above it."""
    backdrop = _Backdrop(
        scene.view, scene.fresh, scene.arrived, scene.evidence, scene.faded, scene.lit, scene.live
    )
    on_square, strip = _twists(t, scene)
    takes_lines = scene.questions or scene.reading is not None
    middle = square(
        _lanes(scene),
        _corner(t, scene),
        _grid(t, backdrop, scene),
        _lines(t, backdrop, scene.reading or scene.draft.line, live=scene.live and takes_lines),
        _question(scene),
        on_square,
    )
    picks = _reserve(t, scene) if scene.reserve else None
    return table(t, middle, strip, caption, picks, live=scene.live, pencil=scene.pencil, wide=wide)
