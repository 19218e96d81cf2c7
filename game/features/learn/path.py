"""Learn: the whole path on one page, with the next step marked; and the rules."""

from game.app.page import Page
from game.app.state import State
from game.app.world import World
from game.core.twists import TWISTS
from game.features.learn import guided, steps
from game.features.learn.markup import PathStep, path_screen, rules_screen
from game.storage.settings import Settings
from game.ui.i18n import Words
from game.ui.markup import Markup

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


def _describe(t: Words, settings: Settings, step: str) -> PathStep:
    number = steps.STEPS.index(step) + 1 if step else None
    done = bool(step) and steps.is_done(settings, step)
    return PathStep(step, steps.title(t, step), number, done, step == steps.next_step(settings))


def _show(state: State, world: World) -> Markup:
    t, settings = state.t, state.settings
    parts = {name: [_describe(t, settings, step) for step in part] for name, part in _PARTS.items()}
    return path_screen(t, parts, steps.note(t, settings))


PATH = Page(_show, {"step": _open_step, "confirm": _open_next})


RULES = Page(lambda state, world: rules_screen(state.t))
