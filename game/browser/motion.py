"""What moves on the page after a move: tiles that fly, and the suspense over a guess.

The page itself is true at once. A show only lies over it, and any tap or key ends it.
"""

import asyncio
from functools import cache
from typing import Any

import js
from pyodide.ffi import create_once_callable

from game.app.effects import FLIGHT, Fly, Suspense
from game.browser.bridge import browser, plain, spawn
from game.browser.dom import HeldControls, find
from game.ui.shapes import SQUARE

_EASING = "cubic-bezier(.3, .9, .35, 1)"
_SETTLED = 0.3  # seconds after the start
_BUTTONS, _MAIN_BUTTON = "main button:not(.bar button)", '[data-action="confirm"]'


def is_reduced() -> bool:
    return bool(browser.reduced_motion.matches)


def _middle(element: Any) -> tuple[float, float]:
    box = element.getBoundingClientRect()
    return box.x + box.width / 2, box.y + box.height / 2


def _way_back(holder: Any, tile: Any, colour: str) -> str:
    """The transform that puts a tile on its colour in the reserve, or else below the board."""
    source = holder.querySelector(f'.reserve [href$="-{colour}"]')
    if not source:
        return f"translateY({SQUARE / 4}px)"
    (x, y), (to_x, to_y), scale = _middle(source), _middle(tile), tile.getScreenCTM().a or 1
    return f"translate({(x - to_x) / scale:.0f}px, {(y - to_y) / scale:.0f}px)"


def _take_off(holder: Any, flight: Fly) -> list[Any]:
    """Start the flights, and return their animations.

    They begin and end together, since Chromium repaints the board in every frame in which only
    some of them run. So each waits unseen for its turn, and then rests where it has landed.
    """
    tiles = [(t, t.getAttribute("data-from")) for t in holder.querySelectorAll("[data-from]")]
    tiles.sort(key=lambda pair: flight.colours.find(pair[1]))
    starts = [_way_back(holder, *pair) for pair in tiles]  # all measured before any moves
    total, animations = FLIGHT + flight.gap * (len(tiles) - 1), []
    for index, ((tile, _), start) in enumerate(zip(tiles, starts, strict=True)):
        leaves = index * flight.gap / total
        frames = {
            "transform": [start, start, start, "none", "none"],
            "opacity": [0, 0, 1, 1, 1],
            "offset": [0, leaves, leaves, min(leaves + FLIGHT / total, 1), 1],
            "easing": _EASING,
        }
        animations.append(tile.animate(plain(frames), total * 1000))
    return animations


async def _after_paint() -> None:
    frame = asyncio.Event()
    js.requestAnimationFrame(create_once_callable(lambda _: frame.set()))
    await frame.wait()


@cache
def _cover() -> tuple[Any, Any]:
    """The element that lies over the page, and the place in it for a copy of a screen.

    The copy is in a closed shadow tree, so that no script and no screen reader takes it for true.
    """
    host, place = browser.document.createElement("div"), browser.document.createElement("div")
    host.id, host.inert, host.hidden = "suspense", True, True
    sheets = browser.document.querySelectorAll('style, link[rel="stylesheet"]')
    host.attachShadow(plain({"mode": "closed"})).append(*(s.cloneNode(True) for s in sheets), place)
    return browser.document.body.appendChild(host), place


class Stage:
    """Runs one show at a time."""

    def __init__(self, held: HeldControls) -> None:
        self._held = held
        self._run: asyncio.Task[None] | None = None
        self._holder: Any = None  # of the board on which tiles fly
        self._animations: list[Any] = []
        self._covers = False  # whether the last screen lies over the page
        self.holds_buttons = False
        asyncio.get_event_loop().call_later(_SETTLED, _cover)  # or the first bet would wait for it

    @property
    def is_running(self) -> bool:
        return self._run is not None

    def fly(self, flight: Fly) -> None:
        """The tiles stay hidden for one frame, so that measuring does not delay the answer."""
        self.end()
        if not is_reduced() and (holder := find(flight.within)):
            holder.toggleAttribute("data-flying", True)
            holder.toggleAttribute("data-arriving", bool(flight.colours))
            self._holder, self._run = holder, spawn(self._fly(flight))
            if flight.holds:
                self._hold_buttons(_MAIN_BUTTON)

    def _hold_buttons(self, selector: str) -> None:
        self.holds_buttons = True
        self._held.cover(selector)

    async def _fly(self, flight: Fly) -> None:
        await _after_paint()
        self._animations = _take_off(self._holder, flight)
        self._holder.toggleAttribute("data-flying", False)
        await self._see_out()

    def hold(self, suspense: Suspense) -> None:
        """Call it before the page changes. Under a dialog, as for a typed move, there is none."""
        self.end()
        if find("#modal[open]") or not find(suspense.within):
            return
        (host, place), copy = _cover(), find("#app").cloneNode(True)
        square = copy.querySelector(f"{suspense.within} .square")
        square.insertAdjacentHTML("beforeend", suspense.tiles)
        for tile in square.lastElementChild.children:  # the page's policy allows no style attribute
            for name in "start", "beat":
                tile.style.setProperty(f"--{name}", f"{tile.getAttribute(f'data-{name}')}s")
        place.replaceChildren(copy)
        host.hidden, self._covers = False, True
        browser.document.body.setAttribute("data-suspense", "begins")
        self._hold_buttons(_BUTTONS)
        # As a duration, it would have Chromium draw a frame sixty times a second.
        self._animations = [host.animate(None, plain({"delay": suspense.seconds * 1000}))]
        self._run = spawn(self._hold())

    async def _hold(self) -> None:
        await _after_paint()
        browser.document.body.setAttribute("data-suspense", "")
        await self._see_out()

    async def _see_out(self) -> None:
        if self._animations:
            await self._animations[-1].finished
        self._run = None
        self._clear(by_tap=False)

    def end(self, *, by_tap: bool = False) -> bool:
        """Skip what is left of the show. Returns whether there was one."""
        run, self._run = self._run, None
        if run:
            run.cancel()
            self._clear(by_tap=by_tap)
        return bool(run)

    def _clear(self, *, by_tap: bool) -> None:
        for animation in self._animations:
            animation.finish()
        if self._holder:
            self._holder.toggleAttribute("data-flying", False)
            self._holder.toggleAttribute("data-arriving", False)
        if self._covers:
            host, place = _cover()
            host.hidden = True
            place.replaceChildren()
            browser.document.body.toggleAttribute("data-suspense", False)
        if self.holds_buttons:
            self._held.uncover(by_tap=by_tap)
        self._holder, self._animations = None, []
        self._covers = self.holds_buttons = False
