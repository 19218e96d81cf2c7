"""Playing a finished puzzle again. It is a match apart, which no table or record lists."""

from game.app import starting
from game.app.page import forget_match_page
from game.app.state import State
from game.app.world import World
from game.match.match import Match
from game.modes.puzzle import AGAIN


def play_again(state: State, world: World, match_id: str) -> State:
    """It goes on with a replay of that puzzle that is under way, and replaces any other."""
    first, begun = world.reader.load(match_id), world.reader.load(AGAIN.name)
    if first is None or not (first.puzzle and first.over):
        return state
    if begun and begun.variant == first.variant and not begun.over:
        return state.show(begun)
    match = Match(AGAIN.name, AGAIN, world.now(), variant=first.variant).deal(world.randrange)
    state = forget_match_page(state) if state.match else state
    return state.show(starting.as_me(state, match))
