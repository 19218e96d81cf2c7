"""Starts the game in a page, and tells it what happens around it."""

import asyncio
import json
import os
from typing import Any

import js
from pyscript import document, when, window

from game.app import early
from game.app.loop import App
from game.app.messages import Message
from game.app.navigation import OpenLink, Refresh, Resize, Restore
from game.app.notices import UpdateReady
from game.app.state import State
from game.app.world import World
from game.browser import device, events, history, preload
from game.browser.abilities import abilities
from game.browser.bridge import guarded, spawn
from game.browser.local_storage import LocalStorage
from game.browser.previews import Keeper
from game.browser.tab import Tab
from game.storage.repository import Repository
from game.ui.frame import Layout

# The first that matches is the layout, else "tall". Sizes in em follow the player's text size.
_LAYOUTS: dict[Layout, str] = {
    "desk": "(min-width: 56em) and (min-height: 32em) and (min-aspect-ratio: 5/4)",
    "wide": "(min-width: 33em) and (min-aspect-ratio: 5/4)",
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
        in_view=lambda: not js.document.hidden,
    )


def _watch_layout(tab: Tab) -> Resize:
    """Follow the window's shape from now on, and return the message for its present one."""
    queries = {name: js.matchMedia(query) for name, query in _LAYOUTS.items()}

    def current() -> Resize:
        return Resize(next((n for n, query in queries.items() if query.matches), "tall"))

    @when("change", list(queries.values()))
    @guarded
    def on_resize(_: Any) -> None:
        tab.send(current())

    return current()


def _link(tab: Tab) -> list[Message]:
    fragment = tab.history.take_link()
    return [OpenLink(fragment)] if fragment else []


def _preview_time(state: State) -> list[Message]:
    """A puzzle's clues could be read in its preview, so that time is on its clock."""
    shown_at = js.nineCubes.boardShownAt
    if not (shown_at and state.screen == "decode" and state.playing.puzzle):
        return []
    from game.features.puzzles.timer import Previewed

    return [Previewed(int(js.performance.now() - shown_at) // 1000)]


def _watch_window(tab: Tab, storage: LocalStorage) -> None:
    @when("popstate", window)
    @guarded
    def on_history(_: Any) -> None:
        """A link that is opened in this tab arrives as a new entry, which has no trail."""
        if tab.history.arrived():
            trail = history.current()
            tab.send(Restore(trail), *(() if trail else _link(tab)))
        else:
            tab.history.follow(tab.app.history)

    @when("storage", window)
    @guarded
    def on_storage(event: Any) -> None:
        if not event.key or event.key.startswith(storage.prefix):
            on_return(event)

    @when("visibilitychange", document)
    @guarded
    def on_return(_: Any) -> None:
        if document.hidden:
            tab.app.hide()
        else:
            tab.send(Refresh())

    @when("ninecubes:update", window)
    @guarded
    def on_update(_: Any) -> None:
        tab.send(UpdateReady())


async def _watch_date(tab: Tab) -> None:
    """Refresh when the date changes: at midnight, or after sleep or travel has moved the clock."""
    world = tab.app.world
    today = world.today
    while True:
        await asyncio.sleep(_DATE_CHECK - world.now() % _DATE_CHECK)
        if today != (today := world.today):
            tab.send(Refresh())


def start() -> None:
    boot = js.nineCubes
    storage = LocalStorage(boot.base)
    repository = Repository(storage)
    tab = Tab(App(_world(repository), repository))
    app = tab.app
    events.bind(tab)
    _watch_window(tab, storage)
    tab.on_shown = Keeper(app, storage, _LAYOUTS.values()).touch
    effects = app.send(_watch_layout(tab)) + app.send(Restore(history.current()))
    if taps := boot.early():
        effects += early.carry_out(app, json.loads(taps))
    for message in (*_preview_time(app.state), *_link(tab)):
        effects += app.send(message)
    tab.show(effects)
    boot.ready()
    spawn(_watch_date(tab))
    spawn(preload.load_in_pauses())
    spawn(device.check_storage(tab.send))
