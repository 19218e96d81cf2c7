"""The pages of a real box: the way in, people entering their moves, and Master asking its own."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple
from zlib import crc32

from game.ai.advice import Advice
from game.ai.players import think
from game.app.actions import bind, positional, repeatable, repeatable_if
from game.app.jobs import Job, job
from game.app.page import Page
from game.app.state import State
from game.app.world import World
from game.core.counts import count_codes
from game.core.model import Colour, Move
from game.core.view import View
from game.features.play import board, decode
from game.features.play.advice import reason
from game.features.play.hand import Hand
from game.features.play.menu import IN_MATCH
from game.features.real_box import EntriesDialog, answering, corrections
from game.features.real_box.answering import Asked
from game.features.real_box.contradictions import code_giving
from game.features.real_box.markup import (
    answer_screen,
    entry_screen,
    set_cubes,
    thinking_screen,
    way_in,
)
from game.features.table import SetupScreen
from game.modes import MY_CODE, REAL_BOX
from game.ui.board.draft import Draft
from game.ui.markup import Markup

_PAUSE = 0.9  # seconds, for the last answer's tiles to land


@positional
def _close_box(state: State, world: World) -> State:
    """The cubes are set. A round holds some code that gives its answers: so far, any will do."""
    match = state.playing.deal(world.randrange, code_giving(()))
    return state.with_match(match.go_on() if match.stage == "handover" else match).cue("lid")


WAY_IN = Page(
    lambda state, world: way_in(state.t, REAL_BOX, MY_CODE),
    {"confirm": lambda state, _: state.go(SetupScreen(REAL_BOX.name))},
)
SET_CUBES = Page(
    lambda state, world: set_cubes(state.t, state.table),
    {"confirm": _close_box, **IN_MATCH},
)


def _ask(state: State, world: World, moves: Sequence[Move]) -> State:
    hand = state.get(Hand)
    state = state.put(hand if hand.moves == tuple(moves) else hand.propose(*moves))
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


def _prepare_entering(state: State, world: World) -> State:
    """A move that is changed on the board is no longer the one that was asked."""
    asked = state.find(Asked)
    if asked and state.get(Hand).moves[:1] != (asked.move,):
        state = state.forget(Asked)
    return decode.prepare(state, world)


def _show_entering(state: State, world: World) -> Markup:
    t, table, asked = state.t, state.table, state.find(Asked)
    scene, aids = decode.parts(state, table)
    side = corrections.beside(state)
    if asked is None:
        return entry_screen(t, table, state.layout, scene, aids, side)
    scene = answering.with_evidence(state, scene)
    return answer_screen(t, table, state.layout, scene, asked.turn, side)


ENTER = Page(
    _show_entering,
    {
        **decode.DECODE.controls,
        **answering.ANSWERING,
        **corrections.EDITING,
        "colour": _tap_colour,
        "confirm": _go_on,
        "clear": _change_move,
        "start-typing": bind(decode.start_typing, EntriesDialog()),
    },
    keeps=(*decode.DECODE.keeps, Asked),
    prepare=_prepare_entering,
    jobs=decode.DECODE.jobs,
    board=decode.BOARD._replace(play=_ask),
    back=_back,
)


class Thought(NamedTuple):
    view: View
    advice: Advice


@positional
def _take_question(state: State, world: World, advice: Advice) -> State:
    return answering.ask(state.put(Thought(state.view, advice)), advice.move)


def _prepare_master(state: State, world: World) -> State:
    """After an answer or a correction, Master thinks again."""
    thought = state.find(Thought)
    return state.forget(Thought, Asked) if thought and thought.view != state.view else state


def _master_jobs(state: State, world: World) -> Iterator[Job]:
    if not (state.find(Asked) or state.dialog):
        match, view = state.playing, state.view
        work = partial(think, match.level, crc32(match.id.encode()), view)
        yield job(_take_question, (match.id, view), work, delay=_PAUSE)


def _show_master(state: State, world: World) -> Markup:
    t, table, side = state.t, state.table, corrections.beside(state)
    scene = decode.scene_of(state, table)._replace(codes=count_codes(state.view))
    scene = answering.with_evidence(state, scene)
    asked, thought = state.find(Asked), state.find(Thought)
    if asked is None or thought is None:
        return thinking_screen(t, table, state.layout, scene, side)
    scene, why = scene._replace(draft=Draft.of(asked.move)), reason(t, thought.advice)
    return answer_screen(t, table, state.layout, scene, asked.turn, side, why)


ANSWER_MASTER = Page(
    _show_master,
    {**answering.ANSWERING, **corrections.EDITING, **IN_MATCH},
    keeps=(Hand, Asked, Thought),
    prepare=_prepare_master,
    jobs=_master_jobs,
)
