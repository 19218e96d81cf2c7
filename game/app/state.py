"""All that a tab knows, as one value that is replaced and never changed."""

from __future__ import annotations

from collections.abc import Mapping
from datetime import date
from typing import Any, NamedTuple

from game.ai.advice import Advice
from game.core.history import Record, Settings
from game.core.model import CELLS, COLOURS, Colour
from game.core.table import Role, role_of
from game.core.view import View
from game.referee.match import Match
from game.ui.draft import Draft
from game.ui.i18n import Words, words
from game.ui.screens.frame import Layout
from game.ui.screens.review import Study
from game.ui.screens.setup import Form

PAGES = ("setup", "match", "rules", "settings", "record", "calendar", "review")
DIALOGS = ("menu", "moves", "give-up", "leave", "new-game", "paste", "qr", "copy")


class Action(NamedTuple):
    """Something that happened: a tap, a key, or the end of some background work."""

    name: str
    value: Any = ""


class Effect(NamedTuple):
    """Something for the page to do besides showing the new state."""

    name: str
    value: Any = ""


class Route(NamedTuple):
    """A page or a dialog, and what it is about."""

    name: str
    about: str = ""


class Scratch(NamedTuple):
    """What belongs to one stage of one round. It is never saved, and starts afresh with each."""

    cubes: tuple[Colour, ...] = ("",) * len(CELLS)  # the code being set
    brush: Colour = COLOURS[0]
    spoken: bool = False  # whether the coder's cubes are read aloud
    draft: Draft = Draft()
    pencil: bool = False
    fresh: int = 0  # how many turns the last confirmation played
    hint_step: int = 0  # 1: where to look; 2: the move and why
    advice: Advice | None = None  # the hint, or the computer's last move
    skipping: bool = False


class State(NamedTuple):
    settings: Settings
    language: str
    layout: Layout = "tall"
    trail: tuple[Route, ...] = ()  # from home to here; Back drops the last
    match: Match | None = None  # that of the trail
    scratch: Scratch = Scratch()
    form: Form = Form()
    typed: Mapping[str, str] = {}  # the text of each field that was typed in
    error: str = ""  # about the field last submitted
    toast: str = ""
    settling: bool = False  # the main button has just appeared, so a tap on it may be a double tap
    hurried: bool = False  # the computer's pace
    study: Study | None = None
    record: Record | None = None
    record_page: int = 0
    month: date | None = None
    qr: tuple[str, ...] = ()
    importing: bytes | None = None
    update_ready: bool = False
    storage_kept: bool = False  # the browser has promised not to clear it
    warned: bool = False  # that saving fails, and the warning was closed
    effects: tuple[Effect, ...] = ()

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
        """The dialog or the screen that takes input."""
        return self.dialog.name if self.dialog else self.screen

    @property
    def playing(self) -> Match:
        assert self.match is not None
        return self.match

    @property
    def view(self) -> View:
        return self.playing.legs[-1].round.view

    @property
    def seat(self) -> int:
        """The decoder's."""
        return self.playing.decoder(len(self.playing.legs) - 1)

    @property
    def decoder(self) -> Role | None:
        """Who is decoding on this screen, if anyone."""
        return role_of(self.playing.mode, self.seat) if self.screen == "decode" else None

    @property
    def coached(self) -> bool:
        return self.decoder == "person" and self.playing.players[self.seat].coach

    def go(self, name: str, about: str = "") -> State:
        """Open a page or a dialog, in place of any dialog that is open."""
        route = Route(name, about)
        return self._replace(trail=self.pages if route == self.page else (*self.pages, route))

    def show(self, match: Match, *under: Route) -> State:
        """Open a match. Back leads to `under`, or home."""
        return self._replace(trail=(*under, Route("match", match.id)), match=match)

    def jot(self, **changes: Any) -> State:
        return self._replace(scratch=self.scratch._replace(**changes))

    def choose(self, **changes: Any) -> State:
        return self._replace(settings=self.settings._replace(**changes))

    def do(self, name: str, value: Any = "") -> State:
        return self._replace(effects=(*self.effects, Effect(name, value)))

    def say(self, text: str) -> State:
        """Have a screen reader announce something."""
        return self.do("announce", text) if text else self

    def tell(self, text: str) -> State:
        """Show a message until the next tap."""
        return self._replace(toast=text).say(text)

    def cue(self, name: str) -> State:
        """A sound and a vibration, as far as they are turned on."""
        state = self.do("sound", name) if self.settings.sound else self
        return state.do("vibrate", name) if self.settings.vibration else state
