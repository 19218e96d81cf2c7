"""The two pages of a printed sheet, in black and white: six puzzles, then their answers."""

from collections.abc import Iterator, Sequence

from game.core.model import CELLS, COLOURS, LINES, Code, Colour, Line
from game.core.puzzle import Puzzle, view_of
from game.core.puzzle_names import LEVELS, PAPER_TWISTS
from game.core.twists import TWISTS
from game.core.twists.twist import Twist
from game.core.view import View
from game.ui import puzzle_words
from game.ui.board import lines, twists
from game.ui.i18n import Words
from game.ui.markup import Child, Markup, el
from game.ui.puzzle_words import clue_sentence
from game.ui.shapes import (
    CELL,
    FIRST,
    PITCH,
    SQUARE,
    TIP,
    Point,
    box,
    centre,
    stroke,
    text,
)
from game.ui.tiles import LOOKS, tile
from game.ui.widgets import actions, button, choice, confirm, progress_bar, sheet

_PLATE_PITCH = twists.PLATE[1] + 6


def _ink(colour: Colour) -> Markup:
    """A tile as its outline and its symbol, for `tile(..., "ink")` to refer to."""
    frame = el("rect", width=100, height=100, rx=20, fill="#fff", stroke="#000", stroke_width=4)
    symbol = el("path", d=LOOKS[colour][3], fill_rule="evenodd", transform="translate(0 3)")
    return el("g", frame, symbol, id=f"ink-{colour}")


def _strike(colour: Colour, at: Point, size: float) -> Child:
    """The stroke is thin and reaches past the tile, so that the symbol stays whole."""
    reach = size / 2 + 0.5
    slash = stroke("slash", at, f"m{-reach} {reach}l{2 * reach} {-2 * reach}")
    return tile(colour, *at, size, "ink"), slash


def _line(view: View, line: Line) -> Child:
    held, lacks = lines.arrow_pile(view, line), view.board.bins[line]
    spots, tail = lines.on_arrow(line, held), lines.tail_of(held)
    in_bin, size = lines.in_bin(line, len(lacks), tail)
    return (
        lines.bin_outline("basket", line, tail),
        lines.arrow_shapes(line, held, rounded=False),
        (tile(colour, *spots[colour].at, spots[colour].size, "ink") for colour in held.colours),
        (_strike(colour, at, size) for colour, at in zip(lacks, in_bin, strict=True)),
    )


def _cells(view: View) -> Iterator[Child]:
    for cell in CELLS:
        x, y = centre(cell)
        yield box("blank", (x, y), CELL, radius=10)
        for index, colour in enumerate(view.board.misses[cell]):
            yield _strike(colour, (x - 22 + 22 * (index % 3), y - 22 + 22 * (index // 3)), 20)


def _beside(clues: list[Twist]) -> Iterator[Child]:
    for index, clue in enumerate(clues):
        at = (
            SQUARE + twists.PLATE[0] / 2,
            FIRST + PITCH + _PLATE_PITCH * (index - (len(clues) - 1) / 2),
        )
        yield twists.plate(clue, at, "ink")


def _puzzle(t: Words, number: int, view: View) -> Markup:
    beside = [clue for clue in view.twists if clue.picture().place == twists.WHOLE_BOARD]
    said = " ".join(clue_sentence(t, clue) for clue in view.clues)
    return el(
        "svg.ink",
        text("ordinal", (TIP / 2, TIP / 2), str(number)),
        (_line(view, line) for line in LINES),
        _cells(view),
        (twists.on_square(view, clue) for clue in view.twists if clue not in beside),
        _beside(beside),
        viewBox=f"0 0 {SQUARE + twists.PLATE[0]} {SQUARE}",
        role="img",
        aria_label=f"{number}. {said}",
    )


def _answer(t: Words, number: int, code: Code) -> Markup:
    said = ", ".join(f"{cell} {t(f'colour.{code.at(cell)}')}" for cell in CELLS)
    return el(
        "svg.ink",
        text("ordinal", (TIP - 42, FIRST), str(number)),
        (tile(code.at(cell), *centre(cell), CELL - 2, "ink") for cell in CELLS),
        viewBox=f"{TIP / 2} {TIP - 8} {SQUARE} {SQUARE - TIP + 8}",
        role="img",
        aria_label=f"{number}. {said}",
    )


def _key(t: Words, views: Sequence[View]) -> Markup:
    """The six symbols, the rules, and how to read each twist on the sheet."""
    symbols = (
        el(
            "li",
            el("svg.ink", tile(c, 11, 11, 20, "ink"), viewBox="0 0 22 22", aria_hidden=True),
            t(f"colour.{c}"),
        )
        for c in COLOURS
    )
    kinds = {clue.kind for view in views for clue in view.twists}
    rules = [t("paper.rules"), *(t(f"paper.{kind}") for kind in TWISTS if kind in kinds)]
    return el("div.key", el("ul", symbols), el("p", " ".join(rules)))


def _pages(t: Words, title: str, puzzles: Sequence[Puzzle]) -> Child:
    views = [view_of(sum(puzzle.deals, ())) for puzzle in puzzles]
    boards = (_puzzle(t, number, view) for number, view in enumerate(views, 1))
    answers = (_answer(t, number, puzzle.code) for number, puzzle in enumerate(puzzles, 1))
    return (
        el("svg.sprite", el("defs", map(_ink, COLOURS)), aria_hidden=True),
        el("section.paper", el("h2", title), _key(t, views), el("div.six", boards)),
        el("section.paper", el("h2", t("paper.answers", title=title)), el("div.six", answers)),
    )


def paper_screen(
    t: Words, level: int, twist: str, number: int, puzzles: Sequence[Puzzle], *, prints: bool
) -> Markup:
    """`puzzles` is empty while they are being made."""
    levels = {str(each): puzzle_words.level(t, each) for each in LEVELS}
    kinds = {kind: t(f"twist.{kind}") for kind in PAPER_TWISTS}
    title = t("paper.sheet", level=levels[str(level)], twist=kinds[twist], number=str(number))
    choices = el(
        "div.paper-choices",
        choice("level", t("paper.level"), levels.items(), str(level)),
        choice("twist", t("paper.twist"), kinds.items(), twist),
        actions(
            button("next-sheet", t("paper.next")),
            confirm(t("paper.print"), ready=bool(puzzles)) if prints else None,
        ),
        None if prints else el("p.note", t("paper.in-app")),
    )
    shown = _pages(t, title, puzzles) if puzzles else progress_bar(t)
    return sheet(t, "paper", t("paper.title"), choices, shown)
