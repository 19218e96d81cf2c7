"""Keeps one entry of the browser's history for each page and dialog on the app's trail."""

import json

import js

from game.app.routes import DIALOGS
from game.app.state import Route

Trail = tuple[Route, ...]


def current() -> Trail:
    """The trail of the entry that the browser is on."""
    try:
        return tuple(Route(str(name), str(about)) for name, about in json.loads(js.history.state))
    except (TypeError, ValueError):
        return ()


def _entry(trail: Trail) -> str:
    return json.dumps([(name, "" if name in DIALOGS else about) for name, about in trail])


class History:
    def __init__(self) -> None:
        self._trail: Trail = ()
        self._returning = False  # we asked the browser to go back, and it has not yet
        self.arrived()

    def arrived(self) -> bool:
        """Note the browser's new entry. Returns whether it was the player who went there."""
        self._trail = current()
        ours, self._returning = self._returning, False
        return not ours

    def follow(self, trail: Trail) -> None:
        """Go back to the last entry that can be kept or rewritten, then add the rest."""
        depth = keep = len(self._trail)
        if self._returning or trail == self._trail:
            return
        while keep > len(trail) or (keep and trail[: keep - 1] != self._trail[: keep - 1]):
            keep -= 1
        if keep < depth:
            self._returning = True
            js.history.go(keep - depth)
            return
        if trail[:depth] != self._trail:
            js.history.replaceState(_entry(trail[:depth]), "")
        for length in range(depth + 1, len(trail) + 1):
            js.history.pushState(_entry(trail[:length]), "")
        self._trail = trail


def forget_fragment() -> None:
    js.history.replaceState(js.history.state, "", js.location.pathname + js.location.search)
