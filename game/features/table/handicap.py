"""Setup's dialog for making the game easier for one player."""

from game.app.actions import reads, repeatable
from game.app.navigation import go_back
from game.app.page import Page
from game.app.state import State
from game.app.world import World
from game.features.table import HandicapDialog
from game.features.table import setup_markup as screens
from game.features.table.setup import mode_of, with_player
from game.features.table.setup_markup import Form
from game.match.seats import HEAD_START_LIMIT, SHOWN_LIMIT, Player
from game.ui.markup import Markup


def _helped(state: State) -> tuple[int, Player]:
    seat = state.route(HandicapDialog).seat
    return seat, state.get(Form).players[seat]


@repeatable
def _set_shown(state: State, world: World, cubes: int) -> State:
    (seat, player), cubes = _helped(state), max(0, min(cubes, SHOWN_LIMIT))
    state = with_player(state, seat, player._replace(shown=cubes))
    return state.announce(state.t("handicap.shown", count=cubes))


@repeatable
def _set_head_start(state: State, world: World, points: int) -> State:
    (seat, player), points = _helped(state), max(0, min(points, HEAD_START_LIMIT))
    state = with_player(state, seat, player._replace(head_start=points))
    return state.announce(state.t("handicap.head-start", count=points))


def _toggle_coach(state: State, world: World) -> State:
    seat, player = _helped(state)
    return with_player(state, seat, player._replace(coach=not player.coach))


def _toggle_sound(state: State, world: World) -> State:
    settings = state.settings
    return state.with_settings(settings._replace(sound=not settings.sound)).cue("yes")


def _show(state: State, world: World) -> Markup:
    form, seat = state.get(Form), _helped(state)[0]
    return screens.help_for(state.t, mode_of(state), form, seat, sound=state.settings.sound)


HANDICAP = Page(
    _show,
    {
        "shown": reads(int, _set_shown),
        "head-start": reads(int, _set_head_start),
        "setup-coach": _toggle_coach,
        "setup-sound": _toggle_sound,
        "confirm": go_back,
    },
)
