"""The clues' sizes and clearances, as Chromium draws the most crowded boards."""

import re
from functools import cache
from itertools import combinations
from typing import NamedTuple

import pytest

from game.core.model import CELLS, LINES, Code
from game.core.puzzle import Puzzle, view_of
from game.core.twists import parse_clue
from game.features.puzzles.markup.paper import paper_screen
from game.ui.board.scene import Goal, Scene, board
from game.ui.i18n import words
from tests.e2e.fonts import FONTS
from tests.e2e.still import DESK, Size, show
from tests.tour import tour
from tests.twists import opened
from tests.visitor import Visitor

PHONE = Size(390, 750, "tall")
PLATES = "*:r3 *:w0 r|b g|g"
# What lies on a line, whose name goes in front of each clue.
LINE_CLUES = {
    "one tile, five binned": "+r -o -y -g -b -w",
    "two tiles, four binned": "+r +o -y -g -b -w",
    "three tiles, three binned": "+r +o +y -g -b -w",
    "a count": ":b3 -r",
    "a count and a tile": ":b2 +w -r -o",
    "a count and two tiles": ":y1 +r +w",
    "two counts": ":b2 :w1",
    "two counts and a tile": ":r1 :y1 +g -o -b -w",
    "three counts": ":r1 :y1 :g1",
    "a disc": "#3",
    "a disc and a tile": "#2 +w",
    "a disc and two tiles": "#2 +r +g -o -y -b -w",
    "a disc, a count and a tile": "#3 :b1 +o",
    "a disc and two counts": "#3 :b1 :o1 -r -g -w",
}
SIGNS = "A1=B1 B1!C1 A2!B2 B2=C2 A3=B3 B3=C3 A1!A2 A2=A3 B1=B2 B2!B3 C1=C2 C2!C3"

# Each shape's box on the screen. A stroke is counted in, and a text is as tall as its capitals.
BOXES = """shapes => shapes.map(shape => {
    const style = getComputedStyle(shape), scale = shape.getScreenCTM().a;
    const {x, y, width, height} = shape.getBBox();
    const middle = new DOMPoint(x + width / 2, y + height / 2)
        .matrixTransform(shape.getScreenCTM());
    const stroke = style.stroke === "none" ? 0 : parseFloat(style.strokeWidth);
    const tall = shape.matches("text") ? parseFloat(style.fontSize) * 0.8 : height;
    return [middle.x, middle.y, (width + stroke) * scale, (tall + stroke) * scale];
})"""
# How far a finger can move through the middle of each twist's area, and still be on that twist.
SPANS = """() => [...document.querySelectorAll("[data-clue]")].map(clue => {
    const {x, y, width, height} = clue.querySelector(".reach").getBoundingClientRect();
    const hits = (dx, dy) => document
        .elementFromPoint(x + width / 2 + dx, y + height / 2 + dy)?.closest("[data-clue]") === clue;
    const steps = Array.from({length: 140}, (_, n) => n - 70);
    const spans = [steps.filter(d => hits(d, 0)).length, steps.filter(d => hits(0, d)).length];
    return [clue.dataset.clue, Math.min(...spans)];
})"""
# The twist or the cell that takes a tap at each point.
TAPPED = """points => points.map(([x, y]) => {
    const data = document.elementFromPoint(x, y).closest("[data-clue], [data-cell]")?.dataset;
    return data?.clue ?? data?.cell;
})"""


class Box(NamedTuple):
    x: float  # of its middle
    y: float
    width: float
    height: float

    def overlaps(self, other):
        return (
            abs(self.x - other.x) < (self.width + other.width) / 2 - 0.01
            and abs(self.y - other.y) < (self.height + other.height) / 2 - 0.01
        )

    def holds(self, other):
        return (
            abs(self.x - other.x) <= (self.width - other.width) / 2 + 0.01
            and abs(self.y - other.y) <= (self.height - other.height) / 2 + 0.01
        )


def boxes(within, selector):
    return [Box(*box) for box in within.locator(selector).evaluate_all(BOXES)]


def on_every_line(name):
    return " ".join(line + clue for line in LINES for clue in LINE_CLUES[name].split())


def parsed(clues):
    return tuple(map(parse_clue, clues.split()))


@cache
def puzzle_screen():
    return str(opened(Visitor(), "3.1.census").resize("tall").markup)


def on_phone(stills, clues, font="narrow", **scene):
    """A puzzle's screen, with these clues on its board in place of its own."""
    drawn = board(words("en"), Scene(view_of(parsed(clues)), live=True, **scene))
    parts = re.compile(r'<svg class="square".*?</svg>(<div class="strip">.*?</div>)?')
    markup, found = parts.subn(lambda _: parts.search(drawn)[0], puzzle_screen())
    assert found == 1
    return show(stills.page(PHONE, font=font), markup)


def on_paper(stills, clues, font):
    puzzle = Puzzle(Code.parse("rgb/ygr/wro"), (parsed(clues),))
    markup = paper_screen(words("en"), 1, "counts", 1, [puzzle], prints=True)
    return show(stills.page(DESK, font=font), str(markup)).locator(".six").first


def assert_large(page):
    for selector, least in (".line use", 32), (".bin use", 22):
        assert all(tile.width >= least for tile in boxes(page, selector)), selector
    assert page.locator("[data-cell] .well").first.evaluate(
        "well => well.getBBox().width * well.getScreenCTM().a >= 72"
    )


def assert_badges_clear(within):
    badges, ties = boxes(within, ".times"), boxes(within, ".tie")
    others = boxes(within, "use, .letter, .palette .disc, .fresh, .evidence, .twist .halo")
    assert badges
    for badge in badges:
        assert sum(tie.holds(badge) for tie in ties) == 1
        assert not any(badge.overlaps(other) for other in others + badges if other is not badge)


@pytest.mark.parametrize("name", LINE_CLUES)
def test_tiles_are_large_and_lie_apart_within_their_lines(stills, name):
    page = on_phone(stills, f"{on_every_line(name)} {PLATES}", "wide")
    assert_large(page)
    shapes = boxes(page, ".square :is(use, .letter, .well:not(.bin *))")
    assert not any(one.overlaps(other) for one, other in combinations(shapes, 2))
    for line in LINES:
        (well,) = boxes(page, f'[data-bin="{line}"] .well')
        (arrow,) = boxes(page, f'[data-line="{line}"] .arrow')
        assert all(map(well.holds, boxes(page, f'[data-bin="{line}"] use')))
        for tile in boxes(page, f'[data-line="{line}"] use'):
            assert arrow.holds(tile) and not well.overlaps(tile)


@pytest.mark.parametrize("feature", ["decoding", "learning", "puzzle", "twists"])
def test_the_tours_boards_have_those_sizes_too(stills, feature):
    for name, markup in tour(feature, "en", ["tall"]):
        if name.startswith("board") and "data-line" in markup["tall"]:
            assert_large(show(stills.page(PHONE), markup["tall"]))


@pytest.mark.parametrize("font", FONTS)
@pytest.mark.parametrize("name", [name for name in LINE_CLUES if "count" in name])
def test_a_counts_badge_is_clear_of_all_else(stills, name, font):
    clues = on_every_line(name)
    for look in "arrived", "evidence":
        assert_badges_clear(on_phone(stills, clues, font, **{look: parsed(clues)}))
    assert_badges_clear(on_paper(stills, clues, font))


@pytest.mark.parametrize("name", [name for name in LINE_CLUES if re.search("count|disc", name)])
def test_a_thumb_finds_every_twist(stills, name):
    """Only the middle one of three that lie one behind another has less than 44 px."""
    page = on_phone(stills, f"{on_every_line(name)} {SIGNS} {PLATES}")
    spans = dict(page.evaluate(SPANS))
    hemmed_in = name in ("three counts", "a disc and two counts")
    assert sum(span < 44 for span in spans.values()) == len(LINES) * hemmed_in, spans
    assert min(spans.values()) >= 33
    for clue in spans:
        drawn = boxes(page, f'[data-clue="{clue}"] :is(.disc, .times, .halo)')
        assert set(page.evaluate(TAPPED, [[box.x, box.y] for box in drawn])) == {clue}


def test_signs_leave_the_middle_of_every_cell_free(stills):
    page = on_phone(stills, f"{SIGNS} {PLATES}")
    for cell, (x, y, _, _) in zip(CELLS, boxes(page, "[data-cell] .well"), strict=True):
        points = [[x + dx, y + dy] for dx in (-14, 0, 14) for dy in (-14, 0, 14)]
        assert set(page.evaluate(TAPPED, points)) == {cell}


@pytest.mark.parametrize("font", FONTS)
def test_the_corner_has_room_for_a_name_above_its_figures(stills, font):
    page = on_phone(stills, "", font, standing=Goal(12), codes=10_077_696)
    figures, square = boxes(page, ".scores text"), page.locator(".square").bounding_box()
    (grid,) = boxes(page, '[data-cell="A1"] .well')
    assert len(figures) == 4
    assert not any(one.overlaps(other) for one, other in combinations(figures, 2))
    assert figures[0].y - figures[0].height / 2 >= square["y"] + 30
    for figure in figures:
        assert figure.x + figure.width / 2 < grid.x - grid.width / 2
        assert figure.y + figure.height / 2 < grid.y - grid.height / 2


def test_three_properties_tint_the_whole_board(stills):
    page = on_phone(stills, "A+r A-o")
    surfaces = {
        ".table": "backgroundColor",
        ".reserve": "backgroundColor",
        ".arrow": "fill",
        ".bin .well": "fill",
        ".bin use": "color",
        ".cell .well": "stroke",
        ".cell .name": "fill",
        ".caption": "fill",
        ".shut": "fill",
    }
    read = "all => all.map(([one, name]) => getComputedStyle(document.querySelector(one))[name])"
    before = page.evaluate(read, list(surfaces.items()))
    teal = "--tray: #123c44; --deep: #0c282d; --arrow: #2f7580"
    page.locator(".board-room").evaluate("(room, style) => { room.style = style; }", teal)
    after = page.evaluate(read, list(surfaces.items()))
    assert not [one for one, old, new in zip(surfaces, before, after, strict=True) if old == new]
