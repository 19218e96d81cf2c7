"""One action at a time: read what other tabs saved, act, follow through, save."""

from game.app import (  # noqa: F401 - importing them registers their handlers
    coaching,
    duelling,
    hiding,
    keeping,
    navigating,
    playing,
    starting,
    studying,
    tutorial,
)
from game.app.handlers import HANDLERS
from game.app.state import Action, Scratch, State
from game.app.world import World
from game.ui.draft import Draft
from game.ui.i18n import choose_language

# Actions that mean something only in the position that the player was looking at.
_POSITIONAL = ("confirm", "cell", "play-typed", "computer-moved", "hinted")
# Actions that no player made. They leave messages on the screen.
_UNPROMPTED = (
    *("refresh", "layout", "settled", "par", "computer-moved", "hinted", "reviewed", "mastered"),
    *("update-ready", "storage-kept", "qr-drawn", "qr-failed"),
)
# The main buttons that the second half of a double tap must not press.
_GUARDED = ("handover", "round-over", "game-over", "waiting", "give-up", "leave", "new-game")


def first_state(world: World) -> State:
    settings = world.library.settings()
    return State(settings, choose_language([settings.language, *world.languages]))


def update(before: State, world: World, action: Action) -> State:
    """The state after `action`. Whatever has to outlive the tab is saved by then."""
    state = before._replace(effects=())
    if action.name not in _UNPROMPTED:
        state = state._replace(toast="", error="")
    stored = state = _reloaded(state, world)
    if _position(stored) != _position(before):
        stored = state = _moved_elsewhere(before, stored)
        if action.name in _POSITIONAL:
            noticed = state.match and action.name not in _UNPROMPTED
            state = state.tell(state.t("notice.other-tab")) if noticed else state
            action = Action("refresh")
    state = _handled(state, world, action)
    state = navigating.with_pages_loaded(state, world)
    state = hiding.with_code_hidden(state, world)
    state = _entered(stored, state)
    state = tutorial.guided(coaching.with_help_noted(state))
    return _saved(stored, state, world)


def _handled(state: State, world: World, action: Action) -> State:
    if action.name == "confirm" and state.settling:
        return state
    for handle, screens in HANDLERS[action.name]:
        if not screens or state.front in screens:
            return handle(state, world, action.value)
    return state


def _reloaded(state: State, world: World) -> State:
    match = state.match and world.library.load(state.match.id)
    if state.match and not match and not world.library.set_aside():
        match = state.match  # storage was cleared under us: this copy is saved again
    state = state._replace(settings=world.library.settings(), match=match)
    lost = any(route.name == "match" for route in state.trail) and (not match or match.left)
    return state._replace(trail=(), match=None) if lost else state


def _stage(state: State) -> object:
    return state.match and (state.match.id, len(state.match.legs), state.match.stage)


def _position(state: State) -> object:
    return _stage(state), state.match and state.match.legs and state.view


def _moved_elsewhere(before: State, state: State) -> State:
    """Drop what was being put together for a position that another tab has left behind."""
    return _entered(before, state.jot(draft=Draft(), fresh=0, hint_step=0, advice=None))


def _entered(before: State, state: State) -> State:
    """Start afresh on a new stage of a match, and guard the main button of a new screen."""
    new_stage = _stage(state) != _stage(before)
    if new_stage:
        trail = state.pages if state.match and state.page.name == "match" else state.trail
        state = state._replace(scratch=Scratch(), trail=trail, typed={})
    if new_stage or state.front != before.front:
        guarded = state.front in _GUARDED or (state.decoder == "computer" and not state.dialog)
        state = state._replace(settling=guarded)
    return state


def _saved(stored: State, state: State, world: World) -> State:
    library = world.library
    if state.match and state.match != library.load(state.match.id):
        library.save(state.match)
    if state.settings != stored.settings:
        library.save_settings(state.settings)
    language = choose_language([state.settings.language, *world.languages])
    return state._replace(language=language, warned=state.warned and not library.can_save)
