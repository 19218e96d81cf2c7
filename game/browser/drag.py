"""Dragging a tile by finger or mouse. The game hears only of the drop."""

from math import dist
from typing import Any

from pyscript import document
from pyscript.ffi import create_proxy

from game.browser import dom
from game.browser.controls import CONTROLS, action_of, selector_of, use
from game.browser.tab import Tab
from game.ui.tiles import chip

_LIFT = 10  # pixels of travel at which the tile follows the pointer
_TAP = 22  # a press that never travels further is a tap, however unsteady
_TARGETS = "[data-cell], [data-line]:not([aria-disabled]), [data-bin]:not([aria-disabled])"


class Drag:
    def __init__(self, tab: Tab) -> None:
        self._tab = tab
        self._press: Any = None  # the event of a press that has not moved yet
        self._source: Any = None  # the tile that is pressed
        self._pointer = 0
        self._start = (0.0, 0.0)
        self._farthest = 0.0
        self._ghost: Any = None  # its copy under the pointer
        self._over = ""  # the cell or the line that it would land on
        self._ended = False  # whether the next click is only the end of a drag
        self._on_touch = create_proxy(self._keep_touch)

    def press(self, event: Any) -> None:
        """Most presses are taps, so one is only looked into when it moves."""
        self.cancel()  # by a second finger, or after a release that was never reported
        self._ended, self._press = False, event

    def _take_hold(self, press: Any) -> None:
        control = press.target.closest(CONTROLS)
        if control and _tile_of(control) and press.isPrimary and not press.button:
            self._source, self._pointer = control, press.pointerId
            self._start, self._farthest = (press.clientX, press.clientY), 0

    def move(self, event: Any) -> None:
        if self._press is not None:
            press, self._press = self._press, None
            self._take_hold(press)
        if self._source is None or event.pointerId != self._pointer:
            return
        if event.buttons != 1 or not self._source.isConnected:  # another button, or a new screen
            self.cancel()
            return
        x, y = event.clientX, event.clientY
        self._farthest = max(self._farthest, dist(self._start, (x, y)))
        if self._farthest >= _LIFT:
            self._hover(_place_at(x, y))
            self._ghost = self._ghost or self._lift()
            self._ghost.style.transform = f"translate({x}px, {y}px)"

    def release(self, event: Any) -> None:
        source, self._press = self._source, None
        if source is None or event.pointerId != self._pointer:
            return
        if not self.cancel():
            return
        if self._farthest < _TAP:
            use(self._tab, source)
        else:
            self._drop(action_of(source).value, event.clientX, event.clientY)

    def cancel(self) -> bool:
        """Leave the tile where it was. Returns whether one was being dragged."""
        ghost, source = self._ghost, self._source
        self._press = self._source = self._ghost = None
        if ghost is None:
            return False
        ghost.remove()
        source.removeAttribute("data-lifted")
        self._hover("")
        self._ended = True
        return True

    def menu(self, event: Any) -> None:
        """No menu opens over a tile that is held: a right click calls off, a long press goes on."""
        held = self._source is not None or (self._ended and event.buttons & 1)
        if held or event.target.closest("[data-drag]"):
            event.preventDefault()

    def has_used(self, click: Any) -> bool:
        """Whether this click is only the end of a drag."""
        ended, self._ended = self._ended, False
        return ended and bool(click.detail)

    def _keep_touch(self, event: Any) -> None:
        """Chromium takes a quick drag for a fling, and swallows the next tap to stop it.

        On the document, this listener would make all scrolling wait for Python.
        """
        if self._ghost and event.cancelable:
            event.preventDefault()

    def _lift(self) -> Any:
        self._source.setAttribute("data-lifted", "")
        self._source.addEventListener("touchmove", self._on_touch)
        ghost = document.createElement("div")
        ghost.id, ghost.innerHTML = (
            "dragged",
            chip(_tile_of(self._source).getAttribute("data-drag")),
        )
        return document.body.appendChild(ghost)

    def _hover(self, place: str) -> None:
        if place != self._over:
            for name in filter(None, (self._over, place)):
                if element := dom.find(selector_of(name)):
                    element.toggleAttribute("data-over", name == place)
            self._over = place

    def _drop(self, source: str, x: float, y: float) -> None:
        """Off the square a tile is put back. Between cells or off the page, it stays."""
        under, place = document.elementFromPoint(x, y), _place_at(x, y)
        if place or (under and not under.closest(".square")):
            self._tab.offer("drop", f"{source}:{place}")


def _tile_of(control: Any) -> Any:
    """The element that can be dragged out of a control, or something false."""
    return control.closest("[data-drag]") or control.querySelector("[data-drag]")


def _place_at(x: float, y: float) -> str:
    under = document.elementFromPoint(x, y)
    target = under and under.closest(_TARGETS)
    return action_of(target).value if target else ""
