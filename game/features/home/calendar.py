"""A daily's calendar: a month of results, from which any past day can be played."""

from datetime import date
from typing import NamedTuple

from game.app import starting
from game.app.actions import reads, repeatable
from game.app.page import Page
from game.app.state import State
from game.app.world import World
from game.core.model import Question
from game.features.home import BESIDE_CALENDAR, CalendarScreen
from game.features.home.markup.calendar import calendar
from game.modes import MODES
from game.modes.mode import Mode
from game.stats import days
from game.ui.markup import Markup


class Month(NamedTuple):
    first: date | None = None  # None: today's


@repeatable
def _turn_month(state: State, world: World, first: date) -> State:
    return state.put(Month(first))


def _play_day(state: State, world: World, day: date) -> State:
    return state.show(starting.of_day(state, world, _mode(state), day), state.page)


def _mode(state: State) -> Mode:
    """The one that the route names, or else the first."""
    dated = [mode for mode in MODES.values() if mode.dated]
    return next((mode for mode in dated if mode.name == state.route(CalendarScreen).mode), dated[0])


def _show(state: State, world: World) -> Markup:
    reader, mode, today = world.reader, _mode(state), world.today
    month = state.get(Month).first or today.replace(day=1)
    streak = days.streak(reader, mode, today, world.offset_now)
    at_stake = days.streak_to_save(reader, mode, today, world.offset_now)
    results = days.results(reader, mode, month)
    doors = [offer(state.t, mode) for offer in BESIDE_CALENDAR]
    return calendar(state.t, mode, month, today, results, streak, at_stake, doors)


CALENDAR = Page(
    _show,
    {
        "month": reads(date.fromisoformat, _turn_month),
        "play-day": reads(date.fromisoformat, _play_day),
    },
    keeps=(Month,),
    about_puzzle=lambda state, _: Question not in _mode(state).moves,
)
