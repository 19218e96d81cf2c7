"""Keeps the previews that static/boot/previews.js shows at the next visit."""

import asyncio
from collections.abc import Iterable, Iterator
from typing import Any

import js

from game.app.loop import App
from game.app.routes import entry_of
from game.browser.bridge import browser, on, plain, spawn
from game.storage.backend import Storage

_PAUSE = 1.0  # seconds without a tap, before any is made
_BETWEEN = 0.05  # seconds from one to the next, in which a tap can get through


class Keeper:
    """Makes the previews when the player pauses, and at once if the page is about to close."""

    def __init__(self, app: App, storage: Storage, layout_queries: Iterable[str]) -> None:
        self._app, self._storage = app, storage
        self._queries = list(layout_queries)
        self._kept: object = None
        self._touched = 0.0
        self._task: asyncio.Task[None] | None = None

        @on("pagehide", js)
        @on("visibilitychange", browser.document)
        def on_leaving(event: Any) -> None:
            if browser.document.hidden or event.type == "pagehide":
                for _ in self._steps():
                    pass

    def touch(self) -> None:
        """Note that the page has changed."""
        self._touched = asyncio.get_event_loop().time()
        if self._task is None:
            self._task = spawn(self._after_a_pause())

    async def _after_a_pause(self) -> None:
        touched = None
        while touched != self._touched:
            touched = self._touched
            await asyncio.sleep(max(touched + _PAUSE - asyncio.get_event_loop().time(), 0))
            steps = self._steps()
            while touched == self._touched and next(steps, False):
                await asyncio.sleep(_BETWEEN)
        self._task = None

    def _steps(self) -> Iterator[bool]:
        """Make and keep the previews, yielding between them.

        The stamp is taken first, so a save made meanwhile by another tab only outdates them.
        """
        from game.app.preview import Previews

        page, app = js.nineCubes.previews, self._app
        stamp, state = page.stamp(), app.state
        wanted = stamp, app.world.today, state.pages, state.layout
        if wanted == self._kept:
            return
        previews = Previews(app.world, self._storage)
        board = previews.board(state) if stamp else None
        media = {query: js.matchMedia(query).matches for query in self._queries}
        page.keepBoard(
            stamp, plain(board and {**board, "media": media, "trail": entry_of(state.pages)})
        )
        homes = []
        for days_ahead in (0, 1) if stamp else ():
            yield True
            homes.append(previews.home(days_ahead))
        page.keepHomes(stamp, plain([home for home in homes if home]))
        self._kept = wanted
