"""The ladder's levels."""

from game.app.messages import Message
from game.app.navigation import opens
from game.app.page import Page
from game.app.pages.making import match_for
from game.app.state import Route, State
from game.app.world import World
from game.core.puzzle_names import PuzzleName
from game.modes.puzzle import LADDER
from game.stats.ladder import climbs
from game.ui.screens.ladder import ladder


class PlayRung(Message):
    name: str

    def apply(self, state: State, world: World) -> State:
        match = match_for(state, world, PuzzleName.parse(self.name))
        return state.show(match, Route(LADDER.setup, LADDER.name))


LEVELS = Page(
    lambda state, world: ladder(state.t, climbs(world.saved)),
    {"rung": PlayRung, "rules": opens("puzzle-rules")},
)
