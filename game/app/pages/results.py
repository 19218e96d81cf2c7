"""The end of a round."""

from game.app import starting
from game.app.messages import Message
from game.app.page import Page
from game.app.pages import par, sharing
from game.app.pages.menu import IN_MATCH
from game.app.state import Route, State
from game.app.world import World
from game.stats import days
from game.stats.figures import Streak
from game.ui.markup import Markup
from game.ui.screens import results


class AfterRound(Message):
    positional = True

    def apply(self, state: State, world: World) -> State:
        match, mode = state.playing, state.playing.mode
        if mode.takes_turns:
            return state.with_match(match.go_on())
        match mode.after:
            case "again":
                return starting.begin(state, world, mode)
            case "calendar":
                return state._replace(trail=(Route("calendar", mode.name),))
            case "home":
                return state.go_home()


def _result(state: State, world: World) -> sharing.Outgoing:
    return sharing.Outgoing(results.share_text(state.t, state.playing.table, world.url))


def _show_round(state: State, world: World) -> Markup:
    table, streak = state.playing.table, Streak(0, 0)
    if table.daily:
        streak = days.streak(world.saved, table.mode, world.today, world.offset_now)
    return results.round_over(state.t, table, world.today, streak, settling=state.settling)


ROUND_OVER = Page(
    _show_round,
    {"confirm": AfterRound, **sharing.controls("result", _result), **IN_MATCH},
    jobs=par.jobs,
    guarded=True,
)
