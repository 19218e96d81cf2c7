"""Pages about a stored record, which another tab may delete at any moment."""

from collections.abc import Callable, Iterable, Mapping
from typing import TypeVar

from game.app import identity, routes, sharing
from game.app.actions import Control
from game.app.effects import Save, Write
from game.app.jobs import Job
from game.app.page import Page
from game.app.routes import Route
from game.app.state import State
from game.app.world import World
from game.ui.markup import Markup
from game.ui.widgets import button, question, screen

_Found = TypeVar("_Found")
Action = Callable[[State, World, _Found, str], State]  # the last is the control's `data-value`
Compose = Callable[[State, World, _Found], sharing.Outgoing]


def _leave(state: State, parent: Route) -> State:
    return state.jump(parent).notify(state.toast or state.t("friends.gone"))


def sends(way: sharing.Way, compose: Compose[_Found]) -> Action[_Found]:
    return lambda state, world, found, _: way(state, compose(state, world, found))


def ask(state: State, key: str, *more: str, name: str = "") -> Markup:
    cancel = button("back", state.t("friends.cancel"))
    return question(state.t, key, other=cancel, more=more, name=name)


def delete(state: State, world: World, write: Write, *trail: routes.Route) -> State:
    """Delete what a page is about, and open `trail`."""
    if world.reader.blocked:
        return state.close_dialog().notify(state.t("delete.blocked"))
    return state.jump(*trail).do(write).notify(state.t("delete.done"))


def page_about(
    parent: Route,
    find: Callable[[State, World], _Found | None],
    show: Callable[[State, World, _Found], Markup],
    actions: Mapping[str, Action[_Found]],
    controls: Mapping[str, Control] | None = None,
    *,
    keeps: tuple[type, ...] = (),
    form: tuple[str, ...] = (),
    prepare: Callable[[State, World, _Found], State] | None = None,
    jobs: Callable[[State, World, _Found], Iterable[Job]] | None = None,
) -> Page:
    """A page whose functions are all handed what it is about. When that is gone, `parent` opens."""

    def control(action: Action[_Found]) -> Control:
        def act(state: State, world: World, value: str) -> State:
            found = find(state, world)
            return _leave(state, parent) if found is None else action(state, world, found, value)

        return act

    def prepare_page(state: State, world: World) -> State:
        state = identity.identify(state, world)
        if state.in_match:  # beneath it, a page neither slows a match nor closes it
            return state
        if (found := find(state, world)) is not None:
            return prepare(state, world, found) if prepare else state
        # What an action writes is there to read only after this.
        return (
            state
            if any(isinstance(e, Write | Save) for e in state.effects)
            else _leave(state, parent)
        )

    def show_page(state: State, world: World) -> Markup:
        found = find(state, world)
        return screen(state.screen) if found is None else show(state, world, found)

    def list_jobs(state: State, world: World) -> Iterable[Job]:
        return jobs(state, world, found) if jobs and (found := find(state, world)) else ()

    every = {**(controls or {}), **{name: control(action) for name, action in actions.items()}}
    return Page(show_page, every, keeps, prepare_page, list_jobs, form=form)
