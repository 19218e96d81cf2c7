"""The name field that stands wherever a link goes out."""

from game.app.state import State
from game.links.signing import signed
from game.match.seats import Player, clean_name


def shown(state: State, player: Player) -> str:
    """The field's text, for a link that `player` sends."""
    return state.typed.get("name", signed(player, state.settings).name)


def typed(state: State, field: str, text: str) -> State:
    """Keep a typed name in the settings, and in the open match if that is played by link."""
    if field != "name":
        return state
    state = state.with_settings(state.settings._replace(name=clean_name(text)))
    match = state.match
    if not match or not (match.mode.by_link or match.mode.from_link):
        return state
    if match.mode.from_link and match.players[0].identity:  # a pupil, who has given their own
        return state
    me = match.players[0]._replace(name=state.settings.name)
    return state.with_match(match.with_player(0, me))
