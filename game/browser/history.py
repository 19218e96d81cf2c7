"""Keeps one entry of the browser's history for each page and dialog on the app's trail."""

import json

import js

from game.app.routes import Trail, entry_of, trail_of


def _entry() -> list[list[str]]:
    """The entry that the browser is on."""
    try:
        return [[str(name), str(value)] for name, value in json.loads(js.history.state)]
    except (TypeError, ValueError):
        return []


def current() -> Trail:
    return trail_of(_entry())


class History:
    def __init__(self) -> None:
        self._trail: list[list[str]] = []
        self._returning = False  # we asked the browser to go back, and it has not yet
        self.arrived()

    def arrived(self) -> bool:
        """Note the browser's new entry. Returns whether it was the player who went there."""
        self._trail = _entry()
        ours, self._returning = self._returning, False
        return not ours

    def follow(self, routes: Trail) -> None:
        """Go back to the last entry that can be kept or rewritten, then add the rest."""
        trail = entry_of(routes)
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
            js.history.replaceState(json.dumps(trail[:depth]), "")
        for length in range(depth + 1, len(trail) + 1):
            js.history.pushState(json.dumps(trail[:length]), "")
        self._trail = trail


def forget_fragment() -> None:
    js.history.replaceState(js.history.state, "", js.location.pathname + js.location.search)
