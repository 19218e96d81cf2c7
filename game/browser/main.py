"""Starts the game in a page, and tells it what happens around it."""

import asyncio
import json
import os
from typing import Any

import js

from game.app.effects import BrowserEffect
from game.app.feature import kinds
from game.app.loop import App
from game.app.navigation import refresh, resize, restore
from game.app.notices import note_update
from game.app.world import World
from game.browser import device, events, history, motion, preload
from game.browser.bridge import browser, on, spawn
from game.browser.hardware import abilities
from game.browser.local_storage import LocalStorage
from game.browser.previews import Keeper
from game.browser.tab import Tab
from game.features.friends import open_link
from game.storage.repository import Repository
from game.ui.frame import Layout

# The first that matches is the layout, else "tall". Sizes in em follow the player's text size.
_LARGE = "(min-width: 56em) and (min-height: 32em) and (min-aspect-ratio: 5/4)"
_LAYOUTS: dict[Layout, str] = {
    "wide-tablet": f"{_LARGE} and (pointer: coarse)",
    "desk": _LARGE,
    "wide": "(min-width: 33em) and (min-aspect-ratio: 5/4)",
    "tall-tablet": "(min-width: 44em) and (min-height: 56em)",
}
_DATE_CHECK = 30  # seconds


def _secret_randrange(limit: int) -> int:
    """A random number from the system's secure source. With 128 bits, its bias is negligible."""
    return int.from_bytes(os.urandom(16)) % limit


def _world(repository: Repository) -> World:
    return World(
        repository,
        now=lambda: int(js.Date.now() // 1000),
        utc_offset=lambda moment: -int(js.Date.new(moment * 1000.0).getTimezoneOffset()),
        randrange=_secret_randrange,
        url=js.location.origin + js.nineCubes.base,
        languages=[*js.navigator.languages, js.navigator.language],
        abilities=abilities,
        in_view=lambda: not browser.document.hidden,
        reduced_motion=motion.is_reduced,
    )


def _watch_layout(tab: Tab) -> Layout:
    """Follow the window's shape from now on, and return its present one."""
    queries = {name: js.matchMedia(query) for name, query in _LAYOUTS.items()}

    def current() -> Layout:
        return next((name for name, query in queries.items() if query.matches), "tall")

    @on("change", list(queries.values()))
    def on_resize(_: Any) -> None:
        tab.send(resize, current())

    return current()


def _count_preview(app: App) -> list[BrowserEffect]:
    """A puzzle's clues could be read in its preview, so that time is on its clock."""
    shown_at = js.nineCubes.boardShownAt
    if not (shown_at and app.state.screen == "decode" and app.state.playing.puzzle):
        return []
    from game.features.puzzles.timer import count_preview

    return app.send(count_preview, int(js.performance.now() - shown_at) // 1000)


def _watch_window(tab: Tab, storage: LocalStorage) -> None:
    @on("popstate", js)
    def on_history(_: Any) -> None:
        """A link that is opened in this tab arrives as a new entry, which has no trail."""
        if tab.history.note_arrival():
            trail = history.current()
            effects = tab.app.send(restore, trail)
            if not trail and (link := tab.history.take_link()):
                effects += tab.app.send(open_link, link)
            tab.show(effects)
        else:
            tab.history.follow(tab.app.history)

    @on("storage", js)
    def on_storage(event: Any) -> None:
        if not event.key or event.key.startswith(storage.prefix):
            on_return(event)

    @on("visibilitychange", browser.document)
    def on_return(_: Any) -> None:
        if browser.document.hidden:
            tab.app.hide()
        else:
            tab.send(refresh)

    @on("ninecubes:update", js)
    def on_update(_: Any) -> None:
        tab.send(note_update)


async def _watch_date(tab: Tab) -> None:
    """Refresh when the date changes: at midnight, or after sleep or travel has moved the clock."""
    world = tab.app.world
    today = world.today
    while True:
        await asyncio.sleep(_DATE_CHECK - world.now() % _DATE_CHECK)
        if today != (today := world.today):
            tab.send(refresh)


def start() -> None:
    boot = js.nineCubes
    storage = LocalStorage(boot.base)
    repository = Repository(storage, kinds)
    tab = Tab(App(_world(repository), repository))
    app = tab.app
    events.bind(tab)
    _watch_window(tab, storage)
    tab.on_shown = Keeper(app, storage, _LAYOUTS.values()).touch
    effects = app.send(resize, _watch_layout(tab)) + app.send(restore, history.current())
    if taps := boot.early():
        from game.app.preview import replay_taps

        effects += replay_taps(app, json.loads(taps))
    effects += _count_preview(app)
    if link := tab.history.take_link():
        effects += app.send(open_link, link)
    tab.show(effects)
    boot.ready()
    spawn(_watch_date(tab))
    if browser.document.documentElement.getAttribute("data-snapshot") != "used":
        spawn(preload.load_in_pauses())
    spawn(device.check_storage(tab.send))
