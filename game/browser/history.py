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
    """It also decides when a link stays in the address, where a reload would open it again.

    That is only while the link is not `settled`, and only on the pages that it has opened. Home's
    entry never has one, or there would be no way out of those pages.
    """

    def __init__(self) -> None:
        self._trail: list[list[str]] = []
        self._returning = False  # we asked the browser to go back, and it has not yet
        self._link = ""  # the latest, until it is settled
        self._fragment = ""  # what the address should have
        self._followed: object = None  # the trail and the fragment that the browser was given
        self.note_arrival()

    def note_arrival(self) -> bool:
        """Note the browser's new entry. Returns whether it was the player who went there."""
        self._trail, self._followed = _entry(), None
        ours, self._returning = self._returning, False
        return not ours

    def take_link(self) -> str:
        """Take the fragment off this entry, for the app to open."""
        if link := str(js.location.hash[1:]):
            self._link = self._fragment = link
            _set_fragment("")
        return link

    def settle_link(self) -> None:
        """All that the link holds is saved, or nothing can be made of it."""
        self._link = self._fragment = ""

    def restore_link(self) -> None:
        """Before an update, which may be able to open a link that this version could not."""
        _set_fragment(self._link)

    def follow(self, routes: Trail) -> None:
        """Go back to the last entry that can be kept or rewritten, then add the rest."""
        trail = entry_of(routes)
        depth = keep = len(self._trail)
        if not trail:
            self._fragment = ""
        if self._returning or (trail, self._fragment) == self._followed:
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
        _set_fragment(self._fragment)
        self._trail, self._followed = trail, (trail, self._fragment)


def _set_fragment(fragment: str) -> None:
    if js.location.hash[1:] != fragment:
        address = js.location.pathname + js.location.search
        js.history.replaceState(js.history.state, "", f"{address}#{fragment}".removesuffix("#"))
