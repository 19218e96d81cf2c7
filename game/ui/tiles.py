"""The six tiles. Each has its own symbol, so that no meaning rests on colour alone."""

from functools import lru_cache
from typing import Literal

from game.core.model import COLOURS, Colour
from game.ui.markup import Markup, classes, el, join

Form = Literal["tile", "note", "out", "ink"]  # the printed sheet brings its own "ink"

# Face, edge, symbol colour, and the symbol on a 100 by 100 tile.
LOOKS = {
    "r": (
        "#dc2f45",
        "#961b2c",
        "#fff",
        "M50 74C18 53 19 25 37 24q9 0 13 10q4-10 13-10c18 1 19 29-13 50z",
    ),
    "o": ("#ff9124", "#bd5f08", "#4a2200", "M50 20l29 50H21z"),
    "y": (
        "#ffe14d",
        "#c7a416",
        "#4a3a00",
        "M50 17l9 20 22 2-17 15 5 22-19-12-19 12 5-22-17-15 22-2z",
    ),
    "g": ("#2fc27f", "#147a4b", "#06351f", "M41 16h18v22h22v18H59v22H41V56H19V38h22z"),
    "b": (
        "#2f6bf0",
        "#1a42a3",
        "#fff",
        "M19 27q15-12 31 0t31 0v13q-15 12-31 0t-31 0zm0 28q15-12 31 0t31 0v13q-15 12-31 0t-31 0z",
    ),
    "w": ("#fbfaf5", "#b9b5a8", "#3b3750", "M50 20a27 27 0 1 0 .1 0zm0 14a13 13 0 1 1-.1 0z"),
}
TINTS = {colour: look[0] for colour, look in LOOKS.items()} | {"r": "#ff5d70", "b": "#6698ff"}
_CENTRED = "translate(-10 -6)scale(1.2)"


def drawing(colour: Colour) -> Markup:
    """A tile's shapes, in a 100 by 100 box."""
    face, edge, ink, symbol = LOOKS[colour]
    return join(
        el("rect", width=100, height=100, rx=20, fill=edge),
        el("rect", x=1.5, y=1.5, width=97, height=90, rx=19, fill=face),
        el(
            "path",
            d="M18 8h64",
            stroke="#fff",
            stroke_width=4,
            stroke_linecap="round",
            stroke_opacity=0.3,
        ),
        el("path", d=symbol, fill=ink, fill_rule="evenodd"),
    )


def _note(colour: Colour) -> Markup:
    """The symbol alone, in a tint that shows on the dark board."""
    symbol = LOOKS[colour][3]
    larger = "translate(-17.5 -13)scale(1.35)"
    return el("path", d=symbol, fill=TINTS[colour], fill_rule="evenodd", transform=larger)


def _out(colour: Colour) -> Markup:
    """Ruled out: a tile that has lost its face, and is struck through.

    Its ground is the `color` of whatever uses it, so that it follows the board's tint.
    """
    return join(
        el("rect", width=100, height=100, rx=20, fill="currentColor"),
        el("path", d=LOOKS[colour][3], fill=TINTS[colour], fill_rule="evenodd", transform=_CENTRED),
        el("path", d="M10 90L90 10", stroke="currentColor", stroke_width=9),
        el(
            "path",
            d="M10 90L90 10",
            stroke="#fff",
            stroke_opacity=0.68,
            stroke_width=4.5,
            stroke_linecap="round",
        ),
    )


_FORMS = {"tile": drawing, "note": _note, "out": _out}

# Every page carries these once, for `tile` to refer to. A <symbol> would add a clip to each tile.
SPRITE = el(
    "svg.sprite",
    el("defs", (el("g", _FORMS[form](c), id=f"{form}-{c}") for form in _FORMS for c in COLOURS)),
    aria_hidden=True,
)


@lru_cache(maxsize=512)
def tile(
    colour: Colour, x: float, y: float, size: float, form: Form = "tile", *, fresh: bool = False
) -> Markup:
    """A tile centred on (x, y). A `fresh` one has just come from the reserve."""
    place = f"translate({x - size / 2:g} {y - size / 2:g})scale({size / 100:g})"
    shape = el("use", href=f"#{form}-{colour}", transform=place)
    return el("g", shape, data_from=colour if fresh else None)  # a group can be animated


def chip(colour: Colour, *, struck: bool = False) -> Markup:
    """A small tile that sits in a line of text."""
    shape = tile(colour, 10, 10, 20), el("path", d="M2 18L18 2") if struck else None
    return el(classes("svg.chip", out=struck), shape, viewBox="0 0 20 20", aria_hidden=True)
