"""The name field that stands wherever a link goes out."""

from game.app.state import State
from game.links.signing import signed
from game.match.seats import RENAME_LIMIT, Player, clean_name
from game.stats.people import person


def shown(state: State, player: Player) -> str:
    """The field's text, for a link that `player` sends."""
    return state.typed.get("name", signed(player, state.settings).name)


def typed(state: State, field: str, text: str) -> State:
    """This device's player has a new name, in any game by link that is open too."""
    if field != "name":
        return state
    state = state.with_settings(state.settings._replace(name=clean_name(text)))
    match = state.match
    if not match or not (match.mode.by_link or match.mode.from_link):
        return state
    me = match.players[0]._replace(name=state.settings.name)
    return state.with_match(match.with_player(0, me))


def typed_at_result(state: State, field: str, text: str) -> State:
    """Where several people share the device, the name is that of the round's player."""
    match, name = state.playing, clean_name(text)
    if not match.mode.shared:
        return typed(state, field, text)
    if person(name) in (person(player.name) for player in match.players if player.name):
        return state
    player = match.players[match.decoder]
    named = player._replace(name=name, renames=min(player.renames + 1, RENAME_LIMIT))
    return state.with_match(match.with_player(match.decoder, named))
