"""All that a tab knows, as one value that is replaced and never changed."""

from __future__ import annotations

from collections.abc import Hashable, Mapping
from typing import NamedTuple, TypeVar

from game.app.data import Data
from game.app.routes import Dialog, HomeScreen, MatchScreen, Route, Trail
from game.core.errors import Refusal
from game.core.round import Round
from game.core.view import View
from game.match.match import Match
from game.match.table import Table
from game.stats import people
from game.storage.settings import Settings
from game.ui.frame import Layout
from game.ui.i18n import Words, words


class Effect(Data):
    """What an action asks for besides a new state. effects.py has the other kinds."""


class Announce(Effect):
    """For a screen reader to say."""

    text: str


Cues = tuple[tuple[float, str], ...]  # the seconds until each, and its name


class Sound(Effect):
    cues: Cues


class Vibrate(Effect):
    cues: Cues


_Own = TypeVar("_Own")
_Route = TypeVar("_Route", bound=Route)
_HOME = HomeScreen()


class Edit(NamedTuple):
    """Typing in one field. Whatever else the player does finishes it.

    A name is saved at every key. It is worked out from `before`, so half a name leaves no trace.
    """

    field: str
    text: str
    before: State  # at the first key


class State(NamedTuple):
    settings: Settings
    language: str
    layout: Layout = "tall"
    in_view: bool = True  # whether the tab was on screen when it was last heard from
    trail: Trail = ()  # only the methods below change it
    match: Match | None = None  # that of the trail
    own: Mapping[type, object] = {}  # each page's own state, by its type
    typed: Mapping[str, str] = {}  # the text of each field that was typed in
    edit: Edit | None = None
    turned: Mapping[Route, int] = {}  # the page to which each open screen's long list is turned
    error: str = ""  # about the field last submitted
    toast: str = ""
    undo: tuple[Match, Match] | None = None  # what the toast offers to take back: before and after
    running: frozenset[Hashable] = frozenset()  # the keys of the tasks: see `StartTask`
    effects: tuple[Effect, ...] = ()  # of the last action

    @property
    def t(self) -> Words:
        return words(self.language)

    @property
    def dialog(self) -> Route | None:
        return self.trail[-1] if self.trail and isinstance(self.trail[-1], Dialog) else None

    @property
    def pages(self) -> Trail:
        """The trail without its dialog."""
        return self.trail[:-1] if self.dialog else self.trail

    @property
    def page(self) -> Route:
        return self.pages[-1] if self.pages else _HOME

    @property
    def in_match(self) -> bool:
        """Whether the screen is that of a match."""
        return isinstance(self.page, MatchScreen)

    @property
    def screen(self) -> str:
        """The screen's name: that of its route, or the stage of its match."""
        return self.playing.stage if self.in_match else self.page.name

    @property
    def front(self) -> str:
        """The name of the dialog or the screen that takes input."""
        return self.dialog.name if self.dialog else self.screen

    @property
    def playing(self) -> Match:
        assert self.match is not None
        return self.match

    @property
    def table(self) -> Table:
        return people.table_of(self.settings, self.playing)

    @property
    def view(self) -> View:
        return self.playing.round.view

    def find_route(self, kind: type[_Route]) -> _Route | None:
        """The open page or dialog of a kind, if there is one."""
        return next((route for route in reversed(self.trail) if isinstance(route, kind)), None)

    def route(self, kind: type[_Route]) -> _Route:
        """The same, for a page that knows it is open."""
        found = self.find_route(kind)
        assert found is not None
        return found

    def find(self, kind: type[_Own]) -> _Own | None:
        found = self.own.get(kind)
        return found if isinstance(found, kind) else None

    def require(self, kind: type[_Own]) -> _Own:
        """A page's own state, which it knows to be there."""
        found = self.find(kind)
        assert found is not None
        return found

    def get(self, kind: type[_Own]) -> _Own:
        """A page's own state: what was `put`, or else the type's defaults."""
        found = self.find(kind)
        return kind() if found is None else found

    def put(self, value: object) -> State:
        return self._replace(own={**self.own, type(value): value})

    def forget(self, *kinds: type) -> State:
        return self._replace(own={k: value for k, value in self.own.items() if k not in kinds})

    def fill_in(self, field: str, text: str) -> State:
        return self._replace(typed={**self.typed, field: text})

    def clear_fields(self, *fields: str) -> State:
        """As if they had never been typed in."""
        return self._replace(typed={k: text for k, text in self.typed.items() if k not in fields})

    @property
    def list_page(self) -> int:
        return self.turned.get(self.page, 0)

    def turn_to(self, page: int) -> State:
        """Turn this screen's long list to a page, counted from 0."""
        return self._replace(turned={**self.turned, self.page: page})

    def go(self, route: Route) -> State:
        """Open a page or a dialog, in place of any dialog that is open."""
        return self.jump(*self.pages) if route == self.page else self.jump(*self.pages, route)

    def go_instead(self, route: Route) -> State:
        """Open a page in place of this one."""
        return self.jump(*self.pages[:-1], route)

    def go_back(self) -> State:
        """To the page beneath this one."""
        return self.jump(*self.pages[:-1])

    def go_home(self) -> State:
        return self.jump()

    def close_dialog(self) -> State:
        return self.jump(*self.pages)

    def jump(self, *trail: Route) -> State:
        """Close every page, and open these over home."""
        return self._replace(trail=trail)

    def show(self, match: Match, *under: Route) -> State:
        """Open a match. Back leads to `under`, or home."""
        return self.jump(*under, MatchScreen(match.id)).with_match(match)

    def with_match(self, match: Match) -> State:
        return self._replace(match=match)

    def with_round(self, played: Round) -> State:
        """Replace the round in play."""
        return self.with_match(self.playing.with_round(played))

    def with_settings(self, settings: Settings) -> State:
        return self._replace(settings=settings)

    def do(self, *effects: Effect) -> State:
        return self._replace(effects=(*self.effects, *effects))

    def announce(self, text: str) -> State:
        """Have a screen reader announce something."""
        return self.do(Announce(text)) if text else self

    def notify(self, text: str) -> State:
        """Show a message until the next tap."""
        return self._replace(toast=text, undo=None).announce(text)

    def clear_messages(self) -> State:
        return self._replace(toast="", undo=None, error="")

    def cue(self, name: str) -> State:
        """A sound and a vibration, as far as they are turned on."""
        return self.cue_in_turn(((0, name),))

    def cue_in_turn(self, cues: Cues) -> State:
        state = self.do(Sound(cues)) if self.settings.sound else self
        return state.do(Vibrate(cues)) if self.settings.vibration else state

    def explain(self, refusal: Refusal) -> str:
        """A refusal in the player's words."""
        return self.t(f"refused.{refusal.cause}", **refusal.facts)

    def complain(self, text: str) -> State:
        """Say, beside the field, what is wrong."""
        return self._replace(error=text).announce(text)

    def reject(self, refusal: Refusal) -> State:
        """Say why a field's text is turned down."""
        return self.complain(self.explain(refusal))
