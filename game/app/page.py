"""What a page declares, and which pages a state has open."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache
from typing import NamedTuple

from game.app import routes
from game.app.actions import Control
from game.app.feature import Flow, find_flow, list_features, load
from game.app.jobs import Job
from game.app.routes import MatchScreen
from game.app.state import Edit, State
from game.app.world import World
from game.core.model import Move
from game.core.view import View
from game.match.match import Match
from game.ui.markup import Markup


class MoveTaker(NamedTuple):
    """How a page's board takes moves: see features/play/board.py."""

    view: Callable[[State], View]
    check: Callable[[State, Move], None]  # raises a Refusal
    play: Callable[[State, World, Sequence[Move]], State]
    warns: bool = True  # of a move that the tiles in view show to be wasted
    asks: bool = True  # it takes questions; in a match, the mode decides


class Page(NamedTuple):
    """A screen or a dialog."""

    show: Callable[[State, World], Markup]
    controls: Mapping[str, Control] = {}  # by `data-action`; see also navigation.ANYWHERE
    keeps: tuple[type, ...] = ()  # its own state (see `State.get`), dropped when it closes
    prepare: Callable[[State, World], State] | None = None  # after each action, while it is open
    jobs: Callable[[State, World], Iterable[Job]] | None = None  # while it is the screen
    typed: Callable[[State, World, Edit], State] | None = None  # after each key in a field
    form: tuple[str, ...] = ()  # the fields that it opens empty, and whose text closes with it
    board: MoveTaker | None = None
    about_puzzle: Callable[[State, World], bool] | None = None  # decides which rules "?" opens
    back: Callable[[State], State | None] | None = None  # a step for Back to undo, if there is one
    stand_in: Callable[[State], "Page | None"] | None = None  # a page that takes its place for now


def page_at(state: State, route: routes.Route) -> Page:
    if isinstance(route, MatchScreen):
        page = _page_of(state.playing)
        return (page.stand_in and page.stand_in(state)) or page
    return _load(route.__module__, route.page) if route.page else _usual_page(route.name)


def _page_of(match: Match) -> Page:
    """The page that shows a match as it stands."""
    stage, (package, flow) = match.stage, find_flow(match.mode) or ("", Flow())
    if stage in flow.pages:
        return _load(package, flow.pages[stage])
    if stage == "decode" and match.race:
        return _usual_page("race")
    watched = stage == "decode" and match.mode.role(match.decoder).computer
    return _usual_page("watch" if watched else stage)


@cache
def _usual_page(name: str) -> Page:
    owner = next(feature for feature in list_features() if name in feature.usual_pages)
    return _load(owner.package, owner.usual_pages[name])


def _load(package: str, address: str) -> Page:
    page: Page = load(package, address)
    return page


def forget_match_page(state: State) -> State:
    """Drop the own state of the page that shows the open match."""
    return state.forget(*page_at(state, MatchScreen(state.playing.id)).keeps)


def screen_page(state: State) -> Page:
    return page_at(state, state.page)


def step_back_on_page(state: State) -> State | None:
    """The state that Back leads to, if it stays on this screen."""
    if state.dialog:
        return state.close_dialog()
    back = screen_page(state).back
    return back(state) if back else None


def front_page(state: State) -> Page:
    """The dialog or the screen that takes input."""
    return page_at(state, state.dialog or state.page)
