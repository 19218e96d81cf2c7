"""Changing matches that may or may not be open."""

from game.app.effects import Save
from game.app.state import State
from game.app.world import World
from game.match.match import Match


def saving(state: State, world: World, *matches: Match) -> State:
    """Have each take the place of the stored match of its id."""
    for match in matches:
        if state.match and state.match.id == match.id:
            state = state.with_match(match)
        state = state.do(Save(match, world.saved.load(match.id)))
    return state
