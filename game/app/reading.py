"""For what needs every save. Years of them take seconds to read, so that is done in slices."""

from collections.abc import Callable, Hashable, Iterable
from typing import TypeVar

from game.app.actions import unprompted
from game.app.effects import StartTask
from game.app.jobs import Job, job
from game.app.page import Page
from game.app.state import State
from game.app.world import World
from game.slices import Sliced
from game.ui.markup import Markup
from game.ui.widgets import card, dialog, sheet, waiting_bar

_About = TypeVar("_About", bound=Hashable)


def after_reading(
    action: Callable[[State, World, _About], State], about: _About, world: World
) -> Job:
    """Hand `about` to `action` once every save has been read."""

    def read() -> Sliced[_About]:
        yield from world.reader.read_all()
        return about

    return job(action, about, read)


@unprompted
def _go_on(state: State, world: World, _: None) -> State:
    return state


def show_opening(state: State, world: World) -> Markup:
    """The dialog that stands in for one that is on its way."""
    title = state.t("paste.reading")
    return dialog(state.t, "reading", title, waiting_bar(title))


def reading_first(page: Page, name: str = "", title: str = "") -> Page:
    """`page`, with a bar in its place while there is much to read.

    A screen gives its name and the key of its title.
    """

    def prepare(state: State, world: World) -> State:
        if world.reader.has_much_to_read():
            return state.do(StartTask(after_reading(_go_on, None, world)))
        return page.prepare(state, world) if page.prepare else state

    def show(state: State, world: World) -> Markup:
        if not world.reader.has_much_to_read():
            return page.show(state, world)
        if not name:
            return show_opening(state, world)
        t = state.t
        return sheet(t, name, t(title), card(t("paste.reading"), waiting_bar(t("paste.reading"))))

    def jobs(state: State, world: World) -> Iterable[Job]:
        return page.jobs(state, world) if page.jobs and not world.reader.has_much_to_read() else ()

    return page._replace(prepare=prepare, show=show, jobs=jobs)
