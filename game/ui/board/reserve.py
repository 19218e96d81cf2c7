"""The six colours to pick from."""

from functools import lru_cache

from game.core.model import COLOURS, Colour, Colours
from game.ui.i18n import Words
from game.ui.markup import Markup, classed, el
from game.ui.shapes import box, target
from game.ui.tiles import tile

_MIDDLE = (29, 29)


@lru_cache(maxsize=64)
def _pick(t: Words, colour: Colour, *, picked: bool, out: bool, lit: bool, live: bool) -> Markup:
    face = tile(colour, *_MIDDLE, 48, "out" if out else "tile")
    pick = target(
        classed("g.pick", lit=lit),
        t("label.colour", colour=colour),
        box("reach", _MIDDLE, 58, radius=0),
        el("g.lift", box("halo", _MIDDLE, 53, radius=12), face),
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
    """The colours that are `out` are ruled out for the selected cell."""
    picks = (
        _pick(t, c, picked=c in picked, out=c in out, lit=c in lit, live=live) for c in COLOURS
    )
    return el("div.reserve", picks, role="group", aria_label=t("board.reserve"))
