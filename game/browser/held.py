"""Shows which controls the double-tap guard holds, and releases them when its pause is over."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from pyscript import document

from game.app.double_tap import PAUSE, Guard


class HeldControls:
    """Each is `aria-disabled` meanwhile, but looks no different."""

    def __init__(self, guard: Guard) -> None:
        self._guard = guard
        self._seen = guard.changes
        self._timer: asyncio.TimerHandle | None = None
        self._in_the_way: list[Any] = []  # what lies under the finger, or has the focus
        self._marked: list[Any] = []

    @contextmanager
    def lifted(self) -> Iterator[None]:
        """For changing the page, which must then be just as its markup says."""
        self._unmark()
        yield
        if self._guard.changes != self._seen:
            self._restart()
        for action, value in self._guard.held:
            for control in document.querySelectorAll(f'[data-action="{action}"]'):
                if (control.getAttribute("data-value") or "") == value:
                    self._mark(control)
        for control in self._in_the_way:
            self._mark(control)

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
