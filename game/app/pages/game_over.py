"""The end of a game."""

from game.app import starting
from game.app.messages import Message
from game.app.page import Page
from game.app.pages.menu import IN_MATCH
from game.app.state import State
from game.app.world import World
from game.ui.markup import Markup
from game.ui.screens.game_over import game_over


class AfterGame(Message):
    positional = True

    def apply(self, state: State, world: World) -> State:
        match = state.playing
        if match.over:
            return state.show(starting.rematch(match, world))
        return state.with_match(match.go_on())


def _show(state: State, world: World) -> Markup:
    return game_over(state.t, state.playing.table, settling=state.settling)


GAME_OVER = Page(_show, {"confirm": AfterGame, **IN_MATCH}, guarded=True)
