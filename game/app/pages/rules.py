"""How to play."""

from game.app.page import Page
from game.ui.screens.rules import rules

RULES = Page(lambda state, world: rules(state.t))
