"""The field for one's own name in a duel or a table. It changes the name in that place only."""

from game.app.state import Edit, State
from game.links import players
from game.match.seats import Player, clean_name
from game.ui import sending
from game.ui.markup import Markup


def in_field(state: State, name: str) -> str:
    """The field's text: what is being typed, or else the name as it stands."""
    return state.edit.text if state.edit and state.edit.field == "name" else name


def field(state: State, player: Player | None) -> Markup | None:
    return player and sending.name_field(state.t, in_field(state, player.name))


def rename(state: State, edit: Edit, player: Player) -> tuple[State, Player]:
    """The player under the new name. Somebody's very first name also becomes their usual one."""
    if not (edit.before.settings.name or edit.before.settings.renames):
        state = state.with_settings(state.settings._replace(name=clean_name(edit.text)))
    return state, players.rename(player, edit.text, state.settings)
