"""A match's menu, and the controls that all its stages share."""

from game.app.effects import Fly
from game.app.messages import Control, Message
from game.app.navigation import opens
from game.app.page import Page
from game.app.pages.coach import ToggleCoach
from game.app.state import State
from game.app.world import World
from game.ui.screens import dialogs


class GoOn(Message):
    """Tap through a hand-over. Any shown cubes fly to their cells."""

    positional = True

    def apply(self, state: State, world: World) -> State:
        state = state.with_match(state.playing.go_on())
        return state.cue("yes").do(Fly()) if state.view.givens else state


class GiveUp(Message):
    positional = True

    def apply(self, state: State, world: World) -> State:
        return state.with_match(state.playing.give_up(world.now()))


IN_MATCH: dict[str, Control] = {"menu": opens("menu")}

MENU = Page(
    lambda state, world: dialogs.menu(state.t, state.playing.table),
    {
        "coach": ToggleCoach,
        "give-up": opens("give-up"),
        "challenge-link": opens("challenge-link"),
        "standings": opens("standings"),
        "entries": opens("entries"),
    },
)
STANDINGS = Page(lambda state, world: dialogs.standings(state.t, state.playing.table))
GIVE_UP = Page(
    lambda state, world: dialogs.give_up(state.t, state.playing.table, settling=state.settling),
    {"confirm": GiveUp},
    guarded=True,
)
