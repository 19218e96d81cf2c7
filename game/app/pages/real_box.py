"""The real box, away from the board: the way in, setting the cubes, and a round's result."""

from game.app.messages import Message
from game.app.navigation import Open, opens
from game.app.page import Page
from game.app.pages.menu import IN_MATCH
from game.app.pages.round_over import ROUND_OVER
from game.app.state import State
from game.app.world import World
from game.core.contradictions import code_giving
from game.modes.my_code import MY_CODE
from game.modes.real_box import REAL_BOX
from game.ui.screens import real_box


class Ready(Message):
    """The cubes are set. A round holds some code that gives its answers: so far, any will do."""

    positional = True

    def apply(self, state: State, world: World) -> State:
        match = state.playing.deal(world.randrange, code_giving(()))
        return state.with_match(match.go_on() if match.stage == "handover" else match).cue("lid")


WAY_IN = Page(
    lambda state, world: real_box.way_in(state.t, REAL_BOX, MY_CODE),
    {"confirm": lambda _: Open("setup", REAL_BOX.name)},
)
SET_CUBES = Page(
    lambda state, world: real_box.set_cubes(state.t, state.playing.table, settling=state.settling),
    {"confirm": Ready, **IN_MATCH},
    guarded=True,
)
ENTERED = ROUND_OVER._replace(controls={**ROUND_OVER.controls, "moves": opens("entries")})
