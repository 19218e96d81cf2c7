"""The groups' card on the Friends page."""

from game.app.state import State
from game.app.world import World
from game.modes import HOST
from game.ui.icons import icon, mode_icon
from game.ui.listing import kind_of_game
from game.ui.markup import Markup
from game.ui.widgets import button


def card(state: State, world: World) -> Markup:
    """For the Friends page. It reads no table."""
    t, any_stored = state.t, world.reader.has_records("group")
    tables = button("tables", icon("moves"), t("tables.title")) if any_stored else None
    return kind_of_game(
        t, "groups", [], (button(HOST.button, mode_icon(HOST), t("friends.host")), tables)
    )
