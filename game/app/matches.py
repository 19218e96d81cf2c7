"""Saving matches other than through `State.match`."""

from game.app.effects import Save
from game.app.state import State
from game.app.world import World
from game.match.match import Match


def save_matches(state: State, world: World, *matches: Match) -> State:
    """Save each in place of the match of its id, which may be the open one."""
    for match in matches:
        if state.match and state.match.id == match.id:
            state = state.with_match(match)
        state = state.do(Save(match, world.reader.load(match.id)))
    return state
