"""Friends: the door to circles, duels and groups. It reads no group's table."""

from game.app import identity
from game.app.page import Page
from game.app.state import State
from game.app.world import World
from game.features.friends import CARDS
from game.ui.icons import icon
from game.ui.markup import Markup
from game.ui.widgets import actions, button, sheet


def _show(state: State, world: World) -> Markup:
    t, cards = state.t, [card(state, world) for card in CARDS]
    paste = actions(button("ask-link", icon("link"), t("paste.open")))
    return sheet(t, "friends", t("friends.title"), cards, paste)


FRIENDS = Page(_show, prepare=identity.identify)
