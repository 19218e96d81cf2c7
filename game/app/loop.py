"""One action at a time: read what other tabs have saved, carry it out, follow it up, and save."""

from collections.abc import Hashable, Iterator
from functools import partial

from game.app import identity, notices, routes, starting
from game.app.actions import (
    Action,
    Arguments,
    Bound,
    Control,
    bind,
    bind_value,
    is_positional,
    is_prompted,
    is_repeatable,
    unprompted,
)
from game.app.double_tap import Guard
from game.app.effects import BrowserEffect, Save, SlowWrite, StartTask, Write
from game.app.feature import AFTER_SAVE, GUARDS, find_control, forget_derived, is_playable
from game.app.jobs import Job
from game.app.keys import Press
from game.app.navigation import ANYWHERE, refresh, take_back, type_text
from game.app.page import forget_match_page, front_page, page_at, screen_page, step_back_on_page
from game.app.routes import MatchScreen
from game.app.state import State
from game.app.world import World
from game.modes import MODES
from game.stats import days
from game.storage.repository import Deletions, Repository
from game.ui.frame import mark_winner
from game.ui.i18n import choose_language
from game.ui.markup import Markup
from game.ui.widgets import page


class App:
    """One tab's game. It alone writes to storage."""

    def __init__(self, world: World, repository: Repository) -> None:
        """`repository` is what `world.reader` reads."""
        self.world = world
        self._repository = repository
        self.guard = Guard()
        self._tasks: dict[Hashable, Job] = {}
        repository.repair()
        settings = world.reader.settings()
        self.state = State(settings, choose_language([settings.language, *world.languages]))

    def accepts(self, action: str) -> bool:
        """Whether a key's action means anything on this page."""
        return self._control(action) is not None

    def press(self, action: str, value: str = "") -> list[BrowserEffect]:
        """Use a control, given its `data-action` and `data-value`."""
        control = self._control(action)
        if control is None:
            raise LookupError(f"{action!r} is not a control of {self.state.front!r}")
        pressed, front = Press(action, value), self.state.front
        if pressed in self.guard.held:
            return []
        bound = bind_value(control, value)
        repeatable = is_repeatable(bound, self.state)
        effects = self._update(bound, of_page=action in front_page(self.state).controls)
        changed = self.state.front != front
        self.guard.note_tap(pressed, repeatable=repeatable, page_changed=changed)
        return effects

    def send(
        self, action: Action[Arguments], *values: Arguments.args, **named: Arguments.kwargs
    ) -> list[BrowserEffect]:
        """Carry out an action that no control stands for."""
        front, typing = self.state.front, action is type_text
        effects = self._update(
            bind(action, *values, **named), typing=typing, refreshing=action is refresh
        )
        if self.state.front != front:
            self.guard.page_changed()
        elif typing:
            self.guard.release()
        return effects

    def hide(self) -> None:
        """Note that the tab has gone out of view. It may be closing, so storage is left alone."""
        self.state = self.state._replace(in_view=False)

    def finish(self, done: Job, result: Bound) -> list[BrowserEffect]:
        self._tasks.pop(done.key, None)
        self.state = self.state._replace(running=frozenset(self._tasks))
        return self.send(unprompted(bind(result)))

    @property
    def history(self) -> routes.Trail:
        """The browser's entries. A step that Back would undo has one, like a dialog."""
        state = self.state
        return (*state.pages, routes.Dialog()) if step_back_on_page(state) else state.trail

    def render(self) -> Markup:
        state, world = self.state, self.world
        screen = screen_page(state).show(state, world)
        if state.in_match and state.playing.mode.takes_turns:
            screen = mark_winner(screen, state.playing.table)
        dialog = front_page(state).show(state, world) if state.dialog else None
        banners = notices.banners(state, world)
        return page(state.t, screen, banners, dialog, state.toast, undoable=bool(state.undo))

    def jobs(self) -> Iterator[Job]:
        """The background work that the state calls for."""
        state = self.state
        yield from list(self._tasks.values())
        if jobs := screen_page(state).jobs:
            yield from jobs(state, self.world)

    def _control(self, action: str) -> Control | None:
        if action == "undo" and (undo := self.state.undo):
            return bind(take_back, *undo)
        if control := front_page(self.state).controls.get(action) or ANYWHERE.get(action):
            return control
        if control := find_control(action):
            return control
        mode = next((mode for mode in MODES.values() if mode.button == action), None)
        return None if mode is None else bind(starting.press_mode, mode)

    def _update(
        self,
        action: Bound,
        *,
        of_page: bool = False,
        typing: bool = False,
        refreshing: bool = False,
    ) -> list[BrowserEffect]:
        """Whatever has to outlive the tab is saved by the time this returns."""
        before, world = self.state._replace(effects=()), self.world
        prompted, positional = is_prompted(action), is_positional(action)
        if prompted and not typing:
            before = before._replace(edit=None)
        if prompted:
            before = before.clear_messages()
        stored, deleted = self._catch_up(before, refresh=refreshing)
        moved = _position(stored) != _position(before)
        if moved:
            stored = stored._replace(own=forget_match_page(before).own)
            stored = _enter(before, _guard(before._replace(match=None), stored, world))
        if deleted:
            stored = _enter(before, stored).notify(stored.t("notice.deleted"))
        if deleted and (positional or of_page):
            state = stored
        elif moved and (positional or (of_page and _turn(stored) != _turn(before))):
            noticed = stored.match and prompted
            state = stored.notify(stored.t("notice.other-tab")) if noticed else stored
        else:
            state = action(stored, world)
        state = self._follow_up(stored, state._replace(in_view=world.in_view()), of_page=of_page)
        state = self._write(stored, state)
        language = choose_language([state.settings.language, *world.languages])
        self.state = notices.rearm_warning(state, world)._replace(language=language)
        return [effect for effect in state.effects if isinstance(effect, BrowserEffect)]

    def _follow_up(self, stored: State, state: State, *, of_page: bool) -> State:
        """Do all that follows from an action, except saving."""
        world, acted = self.world, of_page and _has_acted_in_match(stored, state)
        state = _guard(stored, _load_match(state, world), world)
        state = _enter(stored, starting.deal_code(state, world))
        state = starting.keep_start_current(stored, state, world, acted=acted)
        state = starting.note_second_try(stored, state)
        return _prepare(identity.keep_up(stored, state, world), world)

    def _catch_up(self, state: State, *, refresh: bool) -> tuple[State, bool]:
        """Return the state as stored now, and whether another tab has deleted what was open."""
        repository, world = self._repository, self.world
        known = repository.deletions
        repository.catch_up()
        marks = repository.deletions or Deletions()
        stored = _reload(state, world, any_deleted=bool(marks.latest))
        if refresh or stored.match != state.match:
            repository.repair()
            stored = _reload(state, world, any_deleted=bool(marks.latest))
        if not known or not marks.latest or marks == known:
            return stored, False
        stored = forget_derived(stored)
        if marks.everything not in ("", known.everything):
            return stored.go_home()._replace(match=None, typed={}), bool(state.trail)
        if any(r.about_match and not world.reader.load(r.about_match) for r in stored.pages):
            stored = stored.jump(stored.page) if stored.in_match else stored.go_home()
        return stored, _prepare(stored, world).page != state.page

    def _write(self, stored: State, state: State) -> State:
        repository = self._repository
        saves = [effect.match for effect in state.effects if isinstance(effect, Save)]
        if state.match and state.match not in saves:
            same = stored.match and stored.match.id == state.match.id
            repository.save(state.match, stored.match if same else None)
        if state.settings != stored.settings:
            repository.save_settings(state.settings, stored.settings)
        for effect in state.effects:
            if isinstance(effect, Save):
                repository.save(effect.match, effect.before)
            elif isinstance(effect, Write):
                effect.perform(repository)
            elif isinstance(effect, SlowWrite):
                task = Job(effect.key, partial(effect.perform, repository))
                self._tasks.setdefault(task.key, task)
            elif isinstance(effect, StartTask):
                self._tasks.setdefault(effect.job.key, effect.job)
        days.cache_streaks(repository)
        for follow in AFTER_SAVE:
            follow(state, self.world, repository)
        return state._replace(running=frozenset(self._tasks))


def _reload(state: State, world: World, *, any_deleted: bool) -> State:
    match = state.match and world.reader.load(state.match.id)
    if state.match and not (match or any_deleted or world.reader.unreadable()):
        match = state.match  # the browser has cleared storage, so this copy is saved again
    lost = state.match and (not match or match.left)
    settings = world.reader.settings()
    edit = state.edit if settings == state.settings else None  # it must not undo another tab's
    state = state._replace(settings=settings, match=match, edit=edit)
    return state.go_home()._replace(match=None) if lost else state


def _has_acted_in_match(before: State, state: State) -> bool:
    """Whether a control did more in the open match than open or close a dialog."""
    if not (before.in_match and state.pages == before.pages):
        return False
    return state.match != before.match or not (before.dialog or state.dialog)


def _load_match(state: State, world: World) -> State:
    """Hold the match that the trail names, and no other."""
    route = state.find_route(MatchScreen)
    match_id = route.id if route else None
    if match_id == (state.match and state.match.id):
        return state
    match = None if match_id is None else world.reader.load(match_id)
    if match_id is not None and (match is None or match.left or not is_playable(match.mode)):
        return state.go_home()._replace(match=None)
    return state._replace(match=match)


def _guard(before: State, state: State, world: World) -> State:
    for guard in GUARDS:
        state = guard(before, state, world)
    return state


def _prepare(state: State, world: World) -> State:
    """Let each open page bring its own state up to date. One that cannot may close itself."""
    for route in state.trail or (state.page,):
        if prepare := page_at(state, route).prepare:
            before, state = state, prepare(state, world)
            if state.trail != before.trail:
                return _prepare(_enter(before, _load_match(state, world)), world)
    return state


def _stage(state: State) -> object:
    return state.match and (state.match.id, len(state.match.rounds), state.match.stage)


def _turn(state: State) -> object:
    return _stage(state), state.match and state.match.current


def _position(state: State) -> object:
    return _turn(state), state.match and state.match.rounds and state.view


def _enter(before: State, state: State) -> State:
    """Drop the state of the pages that have closed, and empty the forms of those that open."""
    new_stage = _stage(state) != _stage(before)
    if not new_stage and state.trail == before.trail:
        return state
    if new_stage:
        state = state.close_dialog() if state.match and state.in_match else state
        state = state._replace(typed={})
    for route in before.trail:
        if route not in state.trail or (new_stage and isinstance(route, MatchScreen)):
            closed = page_at(before, route)
            state = state.forget(*closed.keeps).clear_fields(*closed.form)
    for route in state.trail:
        if route.page and route not in before.trail:
            state = state.clear_fields(*page_at(state, route).form)
    return state._replace(turned={r: page for r, page in state.turned.items() if r in state.trail})
