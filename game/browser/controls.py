"""The elements that take taps, and what a tap on one asks for."""

from typing import Any

from game.app.keys import Press
from game.browser.tab import Tab

# The attributes that make an element a place on the board, and the action of a tap on it.
_PLACES = {"data-colour": "colour", "data-line": "line", "data-bin": "line", "data-cell": "cell"}
CONTROLS = ",".join(f"[{name}]" for name in ("data-action", *_PLACES))


def action_of(control: Any) -> Press:
    if name := control.getAttribute("data-action"):
        return Press(name, control.getAttribute("data-value") or "")
    places = ((name, control.getAttribute(attribute)) for attribute, name in _PLACES.items())
    return next(Press(name, value) for name, value in places if value)


def selector_of(place: str) -> str:
    """Of the colour, arrow or cell with this name."""
    return ",".join(f'[data-{kind}="{place}"]' for kind in ("colour", "line", "cell"))


def use(tab: Tab, control: Any) -> None:
    if control.getAttribute("aria-disabled") != "true":
        press = tab.press if control.hasAttribute("data-action") else tab.offer
        press(*action_of(control))
