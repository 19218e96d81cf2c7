"""The screen of a race. It is three pages, and only the one with the mover's board takes moves."""

from game.app.actions import Control, positional, reads, repeatable
from game.app.effects import Focus
from game.app.navigation import opens
from game.app.page import Page
from game.app.state import Announce, State
from game.app.world import World
from game.features.play import MovesDialog, board, decode, watch
from game.features.play.hand import Hand
from game.features.play.markup.panel import read_back
from game.features.play.menu import IN_MATCH
from game.features.play.words import say_stake
from game.features.race import boards, computer, markup, sides
from game.features.race.boards import Boards
from game.ui.phrases import about


def _announce_turn(state: State) -> State:
    """Whose move it is, and if their board is in hand, how it stands."""
    t, table = state.t, state.table
    state = state.announce(f"{about(t, 'turn', table, table.decoder)}.")
    if not boards.takes_moves(state):
        return state
    state = state.announce(t("board.score", count=table.sheet.view.score))
    stake = say_stake(t, table)
    return state if Announce(stake) in state.effects else state.announce(stake)


def _pass_move(state: State) -> State:
    last = state.require(Boards).mover
    state = boards.pass_move(state).put(state.get(watch.Watching)._replace(skipping=False))
    if last not in boards.in_view(state):  # the computer has played out of view
        state = state.announce(markup.say_progress(state.t, state.table, last)).cue("turn")
    return _announce_turn(state)


def _prepare(state: State, world: World) -> State:
    if (laid := state.find(Boards)) is None:
        state = boards.lay_out(state, world)
    elif laid.mover != state.playing.decoder:
        state = _pass_move(state)
    elif boards.fits_two(state) and (laid.reader, laid.looked_at) != (None, None):
        state = boards.to_mover(state)  # the window has grown
    return decode.prepare(boards.change_hands(state), world)


@positional
def _confirm_move(state: State, world: World) -> State:
    return state if boards.has_untouched_tiles(state) else board.confirm_move(state, world)


@positional
def _take_up_tiles(state: State, world: World) -> State:
    state = state.put(state.require(Boards)._replace(inherited=None))
    said = read_back(state.t, state.get(Hand).draft)
    return state.cue("tap").announce(said).do(Focus('[data-action="confirm"]'))


@positional
def _go_on(state: State, world: World) -> State:
    """The main button, while no move can be made: it leads to the next one that can."""
    laid = state.require(Boards)
    if laid.reader is None and laid.looked_at is None:
        return watch.skip(state, world)
    return _announce_turn(boards.to_mover(state)).cue("turn")


@positional
def _take_pencil(state: State, world: World) -> State:
    """For whoever is reading their answer."""
    laid = state.require(Boards)
    can_note = laid.looked_at is None and laid.reader is not None
    if not can_note or state.table.sheet_of(boards.in_hand(state)).over:
        return state
    return board.toggle_pencil(state, world)


@positional
def _put_pencil_down(state: State, world: World) -> State:
    return board.toggle_pencil(state, world) if state.get(Hand).pencil else state


@positional
@repeatable
def _look(state: State, world: World, seat: int) -> State:
    return boards.look_at(state, seat).announce(about(state.t, "race.board", state.table, seat))


def _look_back(state: State) -> State | None:
    laid = state.find(Boards)
    return state.put(laid._replace(looked_at=None)) if laid and laid.looked_at is not None else None


def _turn_far_board(state: State, world: World) -> State:
    return state.with_settings(state.settings._replace(facing=not state.settings.facing))


def _stand_in(state: State) -> Page | None:
    if boards.takes_moves(state):
        return None
    return _NOTING if boards.takes_notes(state) else _WAITING


_SHARED: dict[str, Control] = {
    **IN_MATCH,
    "look": reads(int, _look),
    "moves": opens(MovesDialog),
    "turn-board": _turn_far_board,
}
_OF_THE_HAND = {name: each for name, each in board.CONTROLS.items() if name != "play-typed"}

RACE = decode.DECODE._replace(
    show=sides.show,
    controls={
        **decode.DECODE.controls,
        **_SHARED,
        "confirm": _confirm_move,
        "take-up": _take_up_tiles,
    },
    keeps=(*decode.DECODE.keeps, board.InHand, Boards, watch.Watching),
    prepare=_prepare,
    stand_in=_stand_in,
)
_NOTING = RACE._replace(
    controls={**_OF_THE_HAND, **_SHARED, "confirm": _put_pencil_down}, jobs=computer.jobs
)
_WAITING = _NOTING._replace(
    controls={**_SHARED, "confirm": _go_on, "pencil": _take_pencil, "pace": watch.change_pace},
    board=None,
    back=_look_back,
)
