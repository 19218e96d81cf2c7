"""Which page of a long list is open."""

from typing import NamedTuple

from game.app.messages import Message
from game.app.state import State
from game.app.world import World


class Browsing(NamedTuple):
    page: int = 0


class TurnPage(Message):
    repeatable = True

    page: int

    def apply(self, state: State, world: World) -> State:
        return state.put(Browsing(max(self.page, 0)))
