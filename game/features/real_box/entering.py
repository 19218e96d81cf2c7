"""People decode on a real box, and enter each move and its answer."""

from collections.abc import Sequence

from game.app.actions import positional, repeatable, repeatable_if
from game.app.effects import Focus
from game.app.page import Page
from game.app.state import State
from game.app.world import World
from game.core.model import Colour, Move
from game.features.play import board, decode
from game.features.play.hand import Hand
from game.features.real_box import EntriesDialog, answering, corrections
from game.features.real_box import answering_markup as screens
from game.features.real_box.answering import Asked
from game.ui.markup import Markup


def _ask(state: State, world: World, moves: Sequence[Move]) -> State:
    hand = state.get(Hand)
    state = state.put(hand if hand.moves == tuple(moves) else hand.proposing(*moves))
    return answering.ask(state.close_dialog(), moves[0])


@repeatable
def _tap_colour(state: State, world: World, colour: Colour) -> State:
    tap = answering.toggle_found if state.find(Asked) else board.tap_colour
    return tap(state, world, colour)


def _has_more_guesses(state: State) -> bool:
    """Right is then tapped again, for the next of them."""
    return bool(state.find(Asked) and state.get(Hand).moves[1:])


@positional
@repeatable_if(_has_more_guesses)
def _go_on(state: State, world: World) -> State:
    """Guesses that are laid out together are asked about in turn, up to the first wrong one."""
    rest = state.get(Hand).moves[1:]
    if state.find(Asked) is None:
        return board.confirm_move(state, world)
    state = answering.give_answer(state, world)
    return _ask(state, world, rest) if rest and not state.find(Asked) else state


def _back(state: State) -> State | None:
    """From a move that waits for its answer, to the move."""
    return state.forget(Asked) if state.find(Asked) else None


def _change_move(state: State, world: World) -> State:
    """The Back button and Escape. Only a second Escape puts the tiles back."""
    return _back(state) or board.clear(state, world)


def _start_typing(state: State, world: World) -> State:
    return (state if state.layout == "desk" else state.go(EntriesDialog())).do(Focus("#field-move"))


def _prepare(state: State, world: World) -> State:
    """A move that is changed on the board is no longer the one that was asked."""
    asked = state.find(Asked)
    if asked and state.get(Hand).moves[:1] != (asked.move,):
        state = state.forget(Asked)
    return decode.prepare(state, world)


def _show(state: State, world: World) -> Markup:
    t, table, asked = state.t, state.table, state.find(Asked)
    scene, aids = decode.parts(state, table)
    side = corrections.beside(state)
    if asked is None:
        return screens.entering(t, table, state.layout, scene, aids, side)
    scene = answering.with_evidence(state, scene)
    return screens.answering(t, table, state.layout, scene, asked.turn, side)


ENTER = Page(
    _show,
    {
        **decode.DECODE.controls,
        **answering.CONTROLS,
        **corrections.CONTROLS,
        "colour": _tap_colour,
        "confirm": _go_on,
        "clear": _change_move,
        "start-typing": _start_typing,
    },
    keeps=(*decode.DECODE.keeps, Asked),
    prepare=_prepare,
    jobs=decode.DECODE.jobs,
    board=decode.BOARD._replace(play=_ask),
    back=_back,
)
