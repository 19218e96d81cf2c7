"""Puts markup on the page, changing only what differs.

It also does what markup cannot say: the focus, announcements and held controls.
"""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import js

from game.app.double_tap import PAUSE, Guard
from game.browser.bridge import browser
from game.ui.markup import Markup, Patch, diff, el

_IDENTITY = ("id", "data-action", "data-value", "data-colour", "data-line", "data-cell")
_SETTLING = 0.15  # seconds for a screen reader to notice a live region


def find(selector: str) -> Any:
    """The first element that matches, or something false."""
    return browser.query(selector)


def focus(*selectors: str) -> None:
    """Focus the first of these that is on the page."""
    for selector in selectors:
        if selector and (element := find(selector)):
            element.focus(preventScroll=selector == "h1")
            return


def _selector_of(element: Any) -> str:
    """How to find this control again after the page has changed."""
    values = ((name, element.getAttribute(name)) for name in _IDENTITY)
    return "".join(f'[{name}="{js.CSS.escape(value)}"]' for name, value in values if value)


def _morph(element: Any, markup: str) -> None:
    """Make `element` match. The markup is parsed in a copy of its parent, which may be SVG."""
    holder = element.parentNode.cloneNode(False)
    holder.innerHTML = markup
    new = holder.firstElementChild
    if new.id == element.id and new.tagName == element.tagName:
        browser.morphdom(element, new)
    else:
        element.replaceWith(new)


def _apply(element: Any, change: Patch) -> None:
    if change.value is None:
        element.removeAttribute(change.name)
    elif change.kind == "attribute":
        browser.set_attribute(element, change.name, change.value)
    elif change.kind == "text":
        element.textContent = change.value
    elif change.kind == "append":
        element.insertAdjacentHTML("beforeend", change.value)
    else:
        _morph(element, change.value)


class Display:
    """The `#app` element, and the markup that it shows."""

    def __init__(self) -> None:
        self._root = browser.document.getElementById("app")
        self._markup = Markup()
        self._screen = self._root.querySelector("[data-screen]")
        self._dialog = ""
        self._modal_changed = False  # whether the last update opened or closed the <dialog>
        self._found: dict[str, Any] = {}  # by path, until an element is replaced

    def _element(self, path: str) -> Any:
        element = self._found.get(path)
        if element is None or not element.isConnected:
            element = find(path) or None
            self._found[path] = element
        return element

    def show(self, markup: Markup, dialog: str) -> None:
        """`dialog` is the name of the one that is open, if any."""
        markup = el("div", markup, id="app")
        self._modal_changed = bool(dialog) != bool(self._dialog)
        if not self._markup and markup == self._root.outerHTML:  # its preview is there already
            self._markup = markup
        if markup == self._markup:
            return
        if self._modal_changed and not dialog and (modal := find("#modal")):
            if f' id="{self._screen.id}"' not in markup:
                self._screen.replaceChildren()  # or it would be styled and laid out for nothing
            modal.close()  # the browser gives the focus back to the control that opened it
        focused = browser.document.activeElement or browser.document.body
        action = focused.getAttribute("data-action")
        wanted = diff(self._markup, markup, "#app")
        elements = {path: self._element(path) for path in {change.path for change in wanted}}
        if any(element is None for element in elements.values()):
            self._found.clear()  # something else, such as an extension, has rearranged the page
            _morph(self._root, markup)
        else:
            for change in wanted:
                _apply(elements[change.path], change)
        if morphed := tuple(change.path for change in wanted if change.kind == "element"):
            self._found = {at: e for at, e in self._found.items() if not at.startswith(morphed)}
        if dialog and not (modal := find("#modal")).open:
            modal.showModal()
        if not self._screen.isConnected:
            self._screen = self._root.querySelector("[data-screen]")
            js.scrollTo(0, 0)
            focus(".dialog [autofocus]", "#dialog-title", "h1")
        elif dialog != self._dialog and (dialog or focused.matches("body, #modal, #modal *")):
            focus(".dialog [autofocus]", "#dialog-title", "h1")
        elif not focused.isConnected:
            focus(_selector_of(focused), "#dialog-title", "h1")
        elif action and action != focused.getAttribute("data-action"):  # it is another control now
            focus(f'[data-action="{action}"]', "#dialog-title", "h1")
        self._markup, self._dialog = markup, dialog

    def announce(self, text: str) -> None:
        """Have a screen reader say `text`, in the live region that is not inert.

        A region that has only just appeared is not heard, so it is given a moment.
        """
        if self._modal_changed:
            asyncio.get_event_loop().call_later(_SETTLING, self._speak, text)
        else:
            self._speak(text)

    def _speak(self, text: str) -> None:
        """Add a new node each time, so that the same words twice are spoken twice."""
        region = self._element("#modal-announcer" if self._dialog else "#announcer")
        region.innerHTML = el("p", text)


def show_progress(share: float) -> None:
    if bar := find("progress.thinking"):
        bar.value = share


class HeldControls:
    """Marks the controls that the double-tap guard holds, and releases them after its pause.

    Each is `aria-disabled` meanwhile, but looks no different. So are those that a show holds.
    """

    def __init__(self, guard: Guard) -> None:
        self._guard = guard
        self._seen = guard.changes
        self._timer: asyncio.TimerHandle | None = None
        self._in_the_way: list[Any] = []  # what lies under the finger, or has the focus
        self._marked: list[Any] = []
        self._covered = ""  # the selector of those that a show holds

    @contextmanager
    def lift(self) -> Iterator[None]:
        """Take the marks off while the page is patched: it must be just as its markup says."""
        self._unmark()
        yield
        if self._guard.changes != self._seen:
            self._restart()
        for action, value in self._guard.held:
            for control in browser.document.querySelectorAll(f'[data-action="{action}"]'):
                if (control.getAttribute("data-value") or "") == value:
                    self._mark(control)
        for control in self._in_the_way:
            self._mark(control)
        self.cover(self._covered)

    def cover(self, selector: str) -> None:
        """Hold some buttons for as long as a show lasts."""
        self._covered = selector
        for control in browser.document.querySelectorAll(selector) if selector else ():
            self._mark(control)

    def uncover(self, *, by_tap: bool) -> None:
        """The tap that uncovers a button was not aimed at it, so the pause begins anew."""
        covered, self._covered = self._covered, ""
        if not by_tap:
            self.release()
            return
        self._restart()
        for control in browser.document.querySelectorAll(covered):
            self.add(control)

    def add(self, control: Any) -> None:
        """Hold a control on which the second half of a double tap would land."""
        if control:
            self._in_the_way.append(control)
            self._mark(control)
            self._release_later()

    def release(self) -> None:
        self._guard.release()
        self._unmark()
        self._restart()
        self.cover(self._covered)

    def _restart(self) -> None:
        if self._timer:
            self._timer.cancel()
        self._seen, self._timer, self._in_the_way = self._guard.changes, None, []
        if self._guard.held:
            self._release_later()

    def _release_later(self) -> None:
        if not self._timer:
            self._timer = asyncio.get_event_loop().call_later(PAUSE, self.release)

    def _mark(self, control: Any) -> None:
        if not control.hasAttribute("aria-disabled"):
            control.setAttribute("aria-disabled", "true")
            control.setAttribute("data-held", "")
            self._marked.append(control)

    def _unmark(self) -> None:
        for control in self._marked:
            control.removeAttribute("aria-disabled")
            control.removeAttribute("data-held")
        self._marked = []
