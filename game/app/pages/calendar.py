"""The calendar of a dated mode."""

from datetime import date
from typing import NamedTuple

from game.app import starting
from game.app.messages import Message
from game.app.page import Page
from game.app.state import State
from game.app.world import World
from game.match.dates import FIRST_DAY
from game.modes import MODES
from game.modes.mode import Mode
from game.stats import days
from game.ui.markup import Markup
from game.ui.screens.calendar import calendar


class Month(NamedTuple):
    first: date | None = None  # None: today's


class TurnMonth(Message):
    first: date

    def apply(self, state: State, world: World) -> State:
        return state.put(Month(self.first))


class PlayDay(Message):
    day: date

    def apply(self, state: State, world: World) -> State:
        return state.show(starting.of_day(state, world, _mode(state), self.day), state.page)


def _mode(state: State) -> Mode:
    """The one that the route names, or else the first."""
    dated = [mode for mode in MODES.values() if mode.dated]
    return next((mode for mode in dated if mode.name == state.about("calendar")), dated[0])


def _show(state: State, world: World) -> Markup:
    today, mode = world.today, _mode(state)
    month = state.get(Month).first or today.replace(day=1)
    streak = days.streak(world.saved, mode, today, world.offset_now)
    return calendar(state.t, mode, month, today, FIRST_DAY, days.results(world.saved, mode), streak)


CALENDAR = Page(_show, {"month": TurnMonth, "play-day": PlayDay}, keeps=(Month,))
