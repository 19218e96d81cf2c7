"""All that a tab knows, as one value that is replaced and never changed."""

from __future__ import annotations

from collections.abc import Hashable, Mapping
from typing import NamedTuple, TypeVar

from game.app.effects import Announce, Effect, SlowWrite, Sound, Vibrate, Write
from game.app.jobs import Job
from game.app.routes import DIALOGS
from game.core.errors import Refusal
from game.core.view import View
from game.match.match import Match
from game.storage.settings import Settings
from game.ui.i18n import Words, words
from game.ui.screens.frame import Layout

_Own = TypeVar("_Own")


class Route(NamedTuple):
    """A page or a dialog, and what it is about."""

    name: str
    about: str = ""


class State(NamedTuple):
    settings: Settings
    language: str
    layout: Layout = "tall"
    trail: tuple[Route, ...] = ()  # from home to here; Back drops the last
    match: Match | None = None  # that of the trail
    own: Mapping[type, object] = {}  # each page's own state, by its type
    typed: Mapping[str, str] = {}  # the text of each field that was typed in
    error: str = ""  # about the field last submitted
    toast: str = ""
    settling: bool = False  # the main button has just appeared, so a tap on it may be a double tap
    tasks: tuple[Job, ...] = ()  # jobs that run to their end, whichever page is open
    effects: tuple[Effect | Write | SlowWrite, ...] = ()  # of the last message

    @property
    def t(self) -> Words:
        return words(self.language)

    @property
    def dialog(self) -> Route | None:
        return self.trail[-1] if self.trail and self.trail[-1].name in DIALOGS else None

    @property
    def pages(self) -> tuple[Route, ...]:
        return self.trail[:-1] if self.dialog else self.trail

    @property
    def page(self) -> Route:
        return self.pages[-1] if self.pages else Route("home")

    @property
    def screen(self) -> str:
        return self.playing.stage if self.page.name == "match" else self.page.name

    @property
    def front(self) -> str:
        """The name of the dialog or the screen that takes input."""
        return self.dialog.name if self.dialog else self.screen

    @property
    def playing(self) -> Match:
        assert self.match is not None
        return self.match

    @property
    def view(self) -> View:
        return self.playing.round.view

    def about(self, name: str) -> str:
        """What an open page or dialog is about."""
        return dict(self.trail)[name]

    def find(self, kind: type[_Own]) -> _Own | None:
        found = self.own.get(kind)
        return found if isinstance(found, kind) else None

    def get(self, kind: type[_Own]) -> _Own:
        """A page's own state: what was `put`, or else the type's defaults."""
        found = self.find(kind)
        return kind() if found is None else found

    def put(self, value: object) -> State:
        return self._replace(own={**self.own, type(value): value})

    def forget(self, *kinds: type) -> State:
        return self._replace(own={k: value for k, value in self.own.items() if k not in kinds})

    def is_running(self, key: Hashable) -> bool:
        return any(task.key == key for task in self.tasks)

    def go(self, name: str, about: str = "") -> State:
        """Open a page or a dialog, in place of any dialog that is open."""
        route = Route(name, about)
        return self._replace(trail=self.pages if route == self.page else (*self.pages, route))

    def go_home(self) -> State:
        return self._replace(trail=())

    def go_back(self) -> State:
        """To the page beneath this one."""
        return self._replace(trail=self.pages[:-1])

    def show(self, match: Match, *under: Route) -> State:
        """Open a match. Back leads to `under`, or home."""
        return self._replace(trail=(*under, Route("match", match.id)), match=match)

    def with_match(self, match: Match) -> State:
        return self._replace(match=match)

    def with_settings(self, settings: Settings) -> State:
        return self._replace(settings=settings)

    def do(self, *effects: Effect | Write | SlowWrite) -> State:
        return self._replace(effects=(*self.effects, *effects))

    def announce(self, text: str) -> State:
        """Have a screen reader announce something."""
        return self.do(Announce(text)) if text else self

    def notify(self, text: str) -> State:
        """Show a message until the next tap."""
        return self._replace(toast=text).announce(text)

    def cue(self, name: str) -> State:
        """A sound and a vibration, as far as they are turned on."""
        state = self.do(Sound(name)) if self.settings.sound else self
        return state.do(Vibrate(name)) if self.settings.vibration else state

    def refused(self, refusal: Refusal) -> str:
        """A refusal in the player's words."""
        return self.t(f"refused.{refusal.cause}", **refusal.facts)

    def reject(self, refusal: Refusal) -> State:
        """Explain, beside the field, why its text is turned down."""
        message = self.refused(refusal)
        return self._replace(error=message).announce(message)
