"""The record."""

from typing import NamedTuple

from game.app.messages import Message
from game.app.page import Page
from game.app.pages import backup
from game.app.state import State
from game.app.world import World
from game.stats.figures import Record
from game.stats.record import summarise
from game.ui.markup import Markup
from game.ui.screens.record import record


class Browsing(NamedTuple):
    page: int = 0


class TurnPage(Message):
    page: int

    def apply(self, state: State, world: World) -> State:
        return state.put(Browsing(self.page))


def _prepare(state: State, world: World) -> State:
    if state.find(Record):
        return state
    return state.put(summarise(world.saved, world.today, world.offset_now))


def _show(state: State, world: World) -> Markup:
    shown = state.get(Record), state.get(Browsing).page
    return record(state.t, *shown, world.day_of, importing=backup.importing(state))


RECORD = Page(_show, {"page": TurnPage, **backup.CONTROLS}, (Record, Browsing), _prepare)
