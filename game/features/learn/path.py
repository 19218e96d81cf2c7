"""Learn: the whole path on one page, with the next step marked."""

from collections.abc import Iterable

from game.app.page import Page
from game.app.state import State
from game.app.world import World
from game.core.twists import TWISTS
from game.features.learn import guided, steps
from game.modes.puzzle import LADDER
from game.storage.settings import Settings
from game.ui.i18n import Words
from game.ui.icons import mode_icon
from game.ui.markup import Markup, classes, el
from game.ui.widgets import actions, bar, confirm, heading, list_of, list_row, screen

_PARTS = {
    "code": (steps.GUIDED, *steps.LESSONS),
    "puzzles": steps.TECHNIQUES,
    "twists": (*TWISTS, ""),
}


def _open_step(state: State, world: World, step: str) -> State:
    if step == steps.GUIDED:
        return guided.begin_guided_round(state, world)
    return state.go(steps.route_of(step))


def _open_next(state: State, world: World) -> State:
    return _open_step(state, world, steps.next_step(state.settings))


def _step(t: Words, settings: Settings, step: str) -> Markup:
    done = bool(step) and steps.is_done(settings, step)
    mark = "✓" if done else str(steps.STEPS.index(step) + 1) if step else mode_icon(LADDER)
    picture = el(classes("span.mark", done=done), mark, aria_hidden=True)
    title = steps.title(t, step), el("span.spoken", f" ({t('learn.done')})") if done else None
    current = "step" if step == steps.next_step(settings) else None
    return list_row("step", picture, title, value=step, aria_current=current)


def _part(t: Words, settings: Settings, name: str, steps: Iterable[str]) -> Markup:
    rows = list_of((_step(t, settings, step) for step in steps), "ol.path")
    return el("section.card", el("h2", t(f"learn.{name}")), rows)


def _show(state: State, world: World) -> Markup:
    t, settings = state.t, state.settings
    parts = el("div.parts", (_part(t, settings, *part) for part in _PARTS.items()))
    onward = el("div.sticky", actions(confirm(steps.note(t, settings))))
    return screen("learn", bar(t, heading(t("learn.title"))), el("div.column", parts, onward))


PATH = Page(_show, {"step": _open_step, "confirm": _open_next})
