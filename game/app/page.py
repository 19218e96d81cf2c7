"""What a page declares, and which pages a state has open."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache
from importlib import import_module
from typing import NamedTuple

from game.app.jobs import Job
from game.app.messages import Control
from game.app.routes import DIALOGS, PAGES, STAGES
from game.app.state import Route, State
from game.app.world import World
from game.core.model import Move
from game.core.view import View
from game.ui.markup import Markup


class Board(NamedTuple):
    """How a page's board takes moves: see pages/board.py."""

    view: Callable[[State], View]
    check: Callable[[State, Move], None]  # raises a Refusal
    play: Callable[[State, World, Sequence[Move]], State]
    warns: bool = True  # of a move that the tiles in view show to be wasted


class Page(NamedTuple):
    """A screen or a dialog."""

    show: Callable[[State, World], Markup]
    controls: Mapping[str, Control] = {}  # by `data-action`; see also navigation.ANYWHERE
    keeps: tuple[type, ...] = ()  # its own state (see `State.get`), dropped when it closes
    prepare: Callable[[State, World], State] | None = None  # after each message, while it is open
    jobs: Callable[[State, World], Iterable[Job]] | None = None  # while it is the screen
    typed: Callable[[State, str, str], State] | None = None  # given a field's name and its text
    guarded: bool = False  # its main button waits out the second half of a double tap
    board: Board | None = None


@cache
def page_named(name: str) -> Page:
    module, _, attribute = (PAGES | STAGES | DIALOGS)[name].partition(":")
    page = getattr(import_module(f"game.app.pages.{module}"), attribute)
    assert isinstance(page, Page)
    return page


def page_at(state: State, route: Route) -> Page:
    if route.name != "match":
        return page_named(route.name)
    match = state.playing
    stage = match.stage
    watched = stage == "decode" and match.mode.role(match.decoder).computer
    return page_named(match.mode.pages.get(stage) or ("watch" if watched else stage))


def screen_page(state: State) -> Page:
    return page_at(state, state.page)


def front_page(state: State) -> Page:
    """The dialog or the screen that takes input."""
    return page_at(state, state.dialog or state.page)
