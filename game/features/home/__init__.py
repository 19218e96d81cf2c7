"""Home, the games under way, and the dailies' calendar."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from game.app.feature import Feature, Flow, Slot
from game.app.jobs import Job
from game.app.navigation import opens
from game.app.routes import Dialog, Route
from game.app.state import State
from game.app.world import World
from game.modes.mode import Mode
from game.ui.i18n import Words
from game.ui.markup import Child, Markup


class CalendarScreen(Route):
    page = "calendar:CALENDAR"
    mode: str = ""  # a dated one; by default the daily code


class GamesDialog(Dialog):
    page = "page:GAMES"


class LeaveDialog(Dialog):
    page = "page:LEAVE"
    match_id: str


class DoorNote(NamedTuple):
    """A line of news on one of home's doors."""

    door: str  # "learn" or "friends"
    text: Callable[[State, World], str]
    jobs: Callable[[State, World], Iterable[Job]] = lambda *_: ()  # that it is waiting for


NOTES: Slot[DoorNote] = Slot()
MORE_MODES: Slot[Mode] = Slot()  # for the row of those that can be played at any time
BESIDE_CALENDAR: Slot[Callable[[Words, Mode], Child]] = Slot()  # doors
REMINDERS: Slot[Callable[[State, World], list[Markup]]] = Slot()  # below the first screen

FEATURE = Feature(
    __name__,
    controls={"calendar": opens(CalendarScreen)},
    flows={"daily": Flow(after=lambda match: CalendarScreen(match.mode.name))},
    usual_pages={"home": "page:HOME"},
)
