"""The actions that apply on every page."""

from game.app import notices, starting
from game.app.actions import Control, reads, repeatable, unprompted
from game.app.feature import forget_derived
from game.app.page import front_page, step_back_on_page
from game.app.routes import MatchScreen, Route, Trail
from game.app.state import Edit, State
from game.app.world import World
from game.match.match import Match
from game.ui.frame import Layout


def opens(kind: type[Route]) -> Control:
    """A control that opens a page or a dialog. Its `data-value` holds the route's fields."""
    return lambda state, world, value: state.go(kind.read(value))


def _open_match(state: State, world: World, match_id: str) -> State:
    return state.jump(MatchScreen(match_id))


def go_back(state: State, world: World) -> State:
    return step_back_on_page(state) or state.go_back()


def go_home(state: State, world: World) -> State:
    return state.go_home()


def restore(state: State, world: World, trail: Trail) -> State:
    """Go to an entry of the browser's history."""
    back = step_back_on_page(state) if trail == state.pages else None
    return back or state.jump(*trail).close_dialog()


def type_text(state: State, world: World, field: str, text: str) -> State:
    last = state.edit
    before = last.before if last and last.field == field else state._replace(edit=None)
    edit = Edit(field, text, before)
    state = state.fill_in(field, text)._replace(edit=edit)
    typed = front_page(state).typed
    return typed(state, world, edit) if typed else state


@unprompted
def refresh(state: State, world: World) -> State:
    """Storage or the date may have changed. Every action reads both anew; this one only that."""
    return forget_derived(state)


@unprompted
def resize(state: State, world: World, layout: Layout) -> State:
    return state._replace(layout=layout)


def take_back(state: State, world: World, before: Match, after: Match) -> State:
    """Undo the change to a match that the toast has told of, unless the match has moved on."""
    match = state.match
    if not match or match.rounds != after.rounds:
        return state.notify(state.t("notice.other-tab"))
    restored = match._replace(rounds=before.rounds, passed=before.passed)
    return state.with_match(restored).announce(state.t("notice.undone"))


@repeatable
def turn_page(state: State, world: World, page: int) -> State:
    return state.turn_to(max(page, 0))


def notify(state: State, world: World, key: str) -> State:
    return state.notify(state.t(key))


# The controls that work on every page. Features add theirs, and each mode has its button.
ANYWHERE: dict[str, Control] = {
    "back": go_back,
    "dismiss": notices.dismiss,
    "home": go_home,
    "keep-storage": notices.ask_to_keep,
    "make-up": starting.make_up,
    "open": _open_match,
    "page": reads(int, turn_page),
    "update": notices.take_update,
}
