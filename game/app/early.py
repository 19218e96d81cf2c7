"""Carries out the taps that were made on home before Python was there."""

from collections.abc import Iterable, Sequence

from game.app.effects import BrowserEffect
from game.app.loop import App
from game.app.navigation import go_home


def carry_out(app: App, taps: Iterable[Sequence[str]]) -> list[BrowserEffect]:
    """Each tap is a control's action and value."""
    effects = app.send(go_home)
    for action, value in taps:
        app.guard.release()
        if app.accepts(action):
            effects += app.press(action, value)
    return effects
