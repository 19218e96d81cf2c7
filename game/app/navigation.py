"""The messages that apply on every page."""

from functools import partial

from game.app import notices
from game.app.messages import Control, Event, Message
from game.app.page import front_page
from game.app.routes import PAGES
from game.app.state import Route, State
from game.app.world import World
from game.stats.figures import Record
from game.ui.screens.frame import Layout


class Open(Message):
    name: str
    about: str = ""

    def apply(self, state: State, world: World) -> State:
        return state.go(self.name, self.about)


def opens(name: str) -> Control:
    """A control that opens a page or a dialog, about its `data-value`."""
    return partial(Open, name)


class OpenMatch(Message):
    match_id: str

    def apply(self, state: State, world: World) -> State:
        return state._replace(trail=(Route("match", self.match_id),))


class OpenReview(Message):
    about: str  # "<match id>:<index of the round>"

    def apply(self, state: State, world: World) -> State:
        match = world.saved.load(self.about.partition(":")[0])
        return state.go(match.mode.review if match else "review", self.about)


class Back(Message):
    def apply(self, state: State, world: World) -> State:
        return state._replace(trail=state.trail[:-1])


class Home(Message):
    def apply(self, state: State, world: World) -> State:
        return state.go_home()


class Restore(Message):
    """Go to an entry of the browser's history. It names pages, never positions or secrets."""

    trail: tuple[Route, ...]

    def apply(self, state: State, world: World) -> State:
        known = (route for route in self.trail if route.name in (*PAGES, "match"))
        return state._replace(trail=tuple(known))


class OpenLink(Message):
    fragment: str

    def apply(self, state: State, world: World) -> State:
        from game.app.pages.opening import link_opened

        return link_opened(state, world, self.fragment)


class Type(Message):
    field: str
    text: str

    def apply(self, state: State, world: World) -> State:
        state = state._replace(typed={**state.typed, self.field: self.text})
        typed = front_page(state).typed
        return typed(state, self.field, self.text) if typed else state


class Refresh(Event):
    """Storage or the date may have changed. Every message reads both anew; this one only that."""

    def apply(self, state: State, world: World) -> State:
        return state.forget(Record)


class Resize(Event):
    layout: Layout

    def apply(self, state: State, world: World) -> State:
        return state._replace(layout=self.layout)


class Notify(Message):
    key: str  # in the catalogues

    def apply(self, state: State, world: World) -> State:
        return state.notify(state.t(self.key))


# Besides these, each mode's button starts it from anywhere.
ANYWHERE: dict[str, Control] = {
    "ask-link": opens("paste"),
    "back": Back,
    "calendar": opens("calendar"),
    "delete": opens("delete"),
    "dismiss": notices.Dismiss,
    "groups": opens("groups"),
    "home": Home,
    "install": opens("install"),
    "keep-storage": notices.AskToKeep,
    "lesson": opens("lesson"),
    "lessons": opens("lessons"),
    "open": OpenMatch,
    "paste-backup": opens("paste-backup"),
    "ranking": opens("ranking"),
    "record": opens("record"),
    "retry": opens("retry"),
    "review": OpenReview,
    "rules": opens("rules"),
    "settings": opens("settings"),
    "update": notices.TakeUpdate,
}
