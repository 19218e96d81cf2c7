"""The field for one's own name: in Settings, and wherever a link goes out."""

from game.app.state import Edit, State
from game.app.world import World
from game.links.signing import signed
from game.match.seats import Player, clean_name
from game.stats import people


def in_field(state: State, name: str) -> str:
    """The field's text: what is being typed, or else the name as it stands."""
    return state.edit.text if state.edit and state.edit.field == "name" else name


def shown(state: State, player: Player) -> str:
    """The same, for a link that `player` sends."""
    return in_field(state, signed(player, state.settings).name)


def typed(state: State, world: World, edit: Edit) -> State:
    """Rename this device's player, also in the open match if that is played by link."""
    if edit.field != "name":
        return state
    before, name = edit.before.settings, clean_name(edit.text)
    named = people.with_own_name(world.reader, before, name, world.now())
    state = state.with_settings(people.with_names_of(named, state.settings))
    match = state.match
    if not match or not (match.mode.by_link or match.mode.from_link):
        return state
    if match.mode.from_link and match.players[0].identity:  # a pupil, who has given their own
        return state
    me = match.players[0]._replace(name=state.settings.name)
    return state.with_match(match.with_player(0, me))
