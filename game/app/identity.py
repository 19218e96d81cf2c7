"""This browser's identity, which travels in its links."""

from game.app.state import State
from game.app.world import World
from game.match.seats import RENAME_LIMIT
from game.storage.ids import new_identity


def identify(state: State, world: World) -> State:
    """Give this browser an identity, unless it has one."""
    if state.settings.identities:
        return state
    return state.with_settings(state.settings._replace(identities=(new_identity(world.randrange),)))


def keep_up(before: State, state: State, world: World) -> State:
    """Count each change of name, and have an identity before any round can be shared."""
    if state.settings.name != before.settings.name:
        renames = min(before.settings.renames + 1, RENAME_LIMIT)
        state = state.with_settings(state.settings._replace(renames=renames))
    return identify(state, world) if state.match else state
