"""What the page shows before Python has started, made at build time."""

from typing import Any

from game.features.home import MORE_MODES
from game.features.home.markup import home
from game.features.learn.markup import rules_screen
from game.ui.i18n import LANGUAGES, Words, words
from game.ui.markup import Child, Markup, el
from game.ui.tiles import tile
from game.ui.widgets import page

_BOOT = "boot."


def _pages(t: Words) -> dict[str, Any]:
    boot = {key: text for key, text in t.messages.items() if key.startswith(_BOOT)}
    return {
        "home": page(t, home(t, MORE_MODES)),
        "rules": page(t, rules_screen(t)),
        "title": t("app.name"),
        "description": t("app.description"),
        "texts": {key.removeprefix(_BOOT): text for key, text in boot.items()},
    }


def pages() -> dict[str, dict[str, Any]]:
    """For each language: home, the rules, and the messages of the boot script."""
    return {language: _pages(words(language)) for language in LANGUAGES}


_ARROW = "M50 22L82 76H18z"
_QUESTION = "M35 38a15 15 0 1 1 23 13c-6 4-8 7-8 12M50 80v.1"
_TICK = "M27 52l16 16 30-34"


def _part(look: str, *drawing: Child) -> Markup:
    return el(f"div.{look}", el("svg", drawing, viewBox="0 0 100 100") if drawing else None)


def _badge(look: str, path: str) -> Markup:
    return _part(f"demo-sign.{look}", el("circle", cx=50, cy=50, r=50), el("path", d=path))


def demonstration() -> Markup:
    """A question and a guess, without words, for the wait of a first visit.

    Is there red, green or blue in column B? Only green. So is the centre green? It is.
    Its stylesheet plays it. Each moving part is an HTML element, which goes on while Python loads.
    """
    cells = (
        el("rect", x=x, y=y, width=19, height=19, rx=4)
        for y in (5, 26, 47)
        for x in (19.5, 40.5, 61.5)
    )
    return el(
        "div.emblem.demonstration",
        _part("demo-grid", cells),
        _part("demo-column"),
        _part("demo-arrow", el("path", d=_ARROW)),
        (
            _part(f"demo-{form}.demo-{colour}", tile(colour, 50, 50, 100, form))
            for colour in "rb"
            for form in ("tile", "out")
        ),
        _part("demo-yes", tile("g", 50, 50, 100)),
        _part("demo-guess", tile("g", 50, 50, 100)),
        _badge("demo-ask", _QUESTION),
        _badge("demo-answer", _TICK),
        _badge("demo-bet", _QUESTION),
        _badge("demo-right", _TICK),
        aria_hidden=True,
    )
