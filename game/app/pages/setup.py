"""Who plays, and for how long."""

from typing import NamedTuple

from game.app import starting
from game.app.messages import Message
from game.app.page import Page
from game.app.state import State
from game.app.world import World
from game.match.seats import Player, Players, clean_name, seated
from game.modes import MODES
from game.modes.mode import Mode
from game.ui.screens.setup import Form, setup


class Seating(NamedTuple):
    """Marks that the form's players are those of this visit to the page."""


def _mode(state: State) -> Mode:
    return MODES[state.about("setup")]


def _prepare(state: State, world: World) -> State:
    mode = MODES.get(state.about("setup"))
    if mode is None or not mode.setup:
        return state.go_home()
    if state.find(Seating) is not None:
        return state
    players: Players = Player(), Player()
    if mode.shared:
        players = tuple(map(Player, state.settings.names))
    return state.put(Seating()).put(state.get(Form)._replace(players=players))


def _with_player(state: State, seat: int, player: Player) -> State:
    form = state.get(Form)
    return state.put(form._replace(players=seated(form.players, seat, player)))


def _name_typed(state: State, field: str, text: str) -> State:
    seat = int(field.removeprefix("player-"))
    return _with_player(state, seat, state.get(Form).players[seat]._replace(name=text))


class SetHeadStart(Message):
    seat: int
    points: int

    def apply(self, state: State, world: World) -> State:
        player = state.get(Form).players[self.seat]._replace(head_start=self.points)
        spoken = f"{state.t('setup.head-start')}: {state.t('points', count=self.points)}"
        return _with_player(state, self.seat, player).say(spoken)


class ToggleCoach(Message):
    seat: int

    def apply(self, state: State, world: World) -> State:
        player = state.get(Form).players[self.seat]
        return _with_player(state, self.seat, player._replace(coach=not player.coach))


class SetLength(Message):
    wins: int

    def apply(self, state: State, world: World) -> State:
        return state.put(state.get(Form)._replace(wins_needed=self.wins))


class SetLevel(Message):
    level: str

    def apply(self, state: State, world: World) -> State:
        return state.put(state.get(Form)._replace(level=self.level))


class Begin(Message):
    def apply(self, state: State, world: World) -> State:
        form, mode, settings = state.get(Form), _mode(state), state.settings
        players = tuple(player._replace(name=clean_name(player.name)) for player in form.players)
        match = starting.new_match(world, mode)._replace(
            players=players,
            wins_needed=form.wins_needed,
            level=form.level if mode.has_level else "",
        )
        if mode.shared:
            settings = settings._replace(names=(players[0].name, players[1].name))
        return state.with_settings(settings).show(match)


SETUP = Page(
    lambda state, world: setup(state.t, _mode(state), state.get(Form)),
    {
        "head-start": SetHeadStart,
        "setup-coach": ToggleCoach,
        "length": SetLength,
        "level": SetLevel,
        "confirm": Begin,
    },
    keeps=(Seating,),
    prepare=_prepare,
    typed=_name_typed,
)
