"""Setup's dialog for making the game easier for one player."""

from game.app import routes
from game.app.messages import Message
from game.app.navigation import Back
from game.app.page import Page
from game.app.state import State
from game.app.world import World
from game.features.table import setup_markup as screens
from game.features.table.setup import mode_of, with_player
from game.features.table.setup_markup import Form
from game.match.seats import (
    HEAD_START_LIMIT,
    SHOWN_LIMIT,
    Player,
)
from game.ui.markup import Markup


def _helped(state: State) -> tuple[int, Player]:
    seat = state.route(routes.Handicap).seat
    return seat, state.get(Form).players[seat]


class SetShown(Message):
    repeatable = True

    cubes: int

    def apply(self, state: State, world: World) -> State:
        (seat, player), cubes = _helped(state), max(0, min(self.cubes, SHOWN_LIMIT))
        state = with_player(state, seat, player._replace(shown=cubes))
        return state.announce(state.t("handicap.shown", count=cubes))


class SetHeadStart(Message):
    repeatable = True

    points: int

    def apply(self, state: State, world: World) -> State:
        (seat, player), points = _helped(state), max(0, min(self.points, HEAD_START_LIMIT))
        state = with_player(state, seat, player._replace(head_start=points))
        return state.announce(state.t("handicap.head-start", count=points))


class ToggleCoach(Message):
    def apply(self, state: State, world: World) -> State:
        seat, player = _helped(state)
        return with_player(state, seat, player._replace(coach=not player.coach))


class ToggleSound(Message):
    def apply(self, state: State, world: World) -> State:
        settings = state.settings
        return state.with_settings(settings._replace(sound=not settings.sound)).cue("yes")


def _show(state: State, world: World) -> Markup:
    form, seat = state.get(Form), _helped(state)[0]
    return screens.help_for(state.t, mode_of(state), form, seat, sound=state.settings.sound)


HANDICAP = Page(
    _show,
    {
        "shown": SetShown,
        "head-start": SetHeadStart,
        "setup-coach": ToggleCoach,
        "setup-sound": ToggleSound,
        "confirm": Back,
    },
)
