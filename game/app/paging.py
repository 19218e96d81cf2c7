"""Which page of a long list is open."""

from typing import NamedTuple

from game.app.actions import repeatable
from game.app.state import State
from game.app.world import World


class Browsing(NamedTuple):
    page: int = 0


@repeatable
def turn_page(state: State, world: World, page: int) -> State:
    return state.put(Browsing(max(page, 0)))
