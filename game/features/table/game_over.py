"""The end of a game."""

from game.app import starting
from game.app.messages import Message
from game.app.page import Page
from game.app.state import State
from game.app.world import World
from game.features.play.menu import IN_MATCH
from game.features.play.result.game_over_markup import game_over
from game.features.table import suggestion as evening_out
from game.features.table.setup import remembering
from game.features.table.setup_markup import advice
from game.match.seats import Players
from game.ui.markup import Markup


class AfterGame(Message):
    positional = True

    def apply(self, state: State, world: World) -> State:
        match = state.playing
        if match.over:
            return state.show(starting.rematch(match, world))
        return state.with_match(match.go_on())


def _evened(state: State) -> Players:
    """A handicap holds for a whole match, so it is suggested only at the end of one."""
    match = state.playing
    if not match.over:
        return match.players
    return evening_out.suggested(state, match.mode, match.level, match.players)


class EvenRematch(Message):
    positional = True

    def apply(self, state: State, world: World) -> State:
        match = starting.rematch(state.playing, world)._replace(players=_evened(state))
        seats = tuple(player._replace(coach=False) for player in match.players)
        return state.with_settings(remembering(state.settings, match.mode, seats)).show(match)


def _show(state: State, world: World) -> Markup:
    t, match = state.t, state.playing
    offer = advice(t, match.mode, match.players, _evened(state), t("even.rematch"))
    return game_over(t, match.table, advice=offer)


GAME_OVER = Page(
    _show,
    {"confirm": AfterGame, "even-out": EvenRematch, **IN_MATCH},
    keeps=(evening_out.Past,),
    jobs=evening_out.jobs,
)
