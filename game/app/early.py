"""Carries out the taps that were made before Python was there."""

from collections.abc import Sequence

from game.app.effects import BrowserEffect
from game.app.keys import Press
from game.app.loop import App
from game.app.navigation import Home, Notify

_MAY_PLAY = ("confirm", "cell")


def on_home(app: App, taps: Sequence[Press]) -> list[BrowserEffect]:
    effects = app.send(Home())
    for tap in taps:
        app.guard.release()
        if app.accepts(tap.action):
            effects += app.press(*tap)
    return effects


def on_board(
    app: App, taps: Sequence[Press], *, outdated: bool
) -> tuple[list[BrowserEffect], bool]:
    """Returns the effects, and whether the board is still the one that the player was looking at.

    Once a move has changed it, the next move is put together but not played.
    """
    if outdated or app.state.screen != "decode":
        return app.send(Notify("notice.other-tab")) if taps else [], False
    front, seen = app.state.front, app.state.view
    effects: list[BrowserEffect] = []
    for tap in taps:
        app.guard.release()
        if app.state.front != front or (app.state.view != seen and tap.action in _MAY_PLAY):
            break
        if app.accepts(tap.action):
            effects += app.press(*tap)
    return effects, app.state.front == front and app.state.view == seen
