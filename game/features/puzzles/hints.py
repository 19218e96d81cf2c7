"""A hint, or the reason for a slip, read a sentence at a time."""

from typing import NamedTuple

from game.app.actions import Control, positional
from game.app.effects import Focus
from game.app.state import State
from game.app.world import World
from game.features.play import board, explanations
from game.features.play.explanations import NUDGES, Remark
from game.features.play.hand import Hand
from game.features.puzzles import tools
from game.features.puzzles.markup import Reading


class Explaining(NamedTuple):
    """How far the player has read. It lasts until the next move."""

    slip: bool  # or else it is a hint
    at: int = 0


def _remarks(state: State, explaining: Explaining) -> tuple[Remark, ...]:
    view = state.view
    if explaining.slip:
        return explanations.of_move(state.t, view, view.slips[-1].guess)
    return explanations.hint(state.t, view)


def remark(state: State) -> Remark | None:
    """What is being said, if anything is."""
    explaining = state.find(Explaining)
    return None if explaining is None else _remarks(state, explaining)[explaining.at]


def sentence(state: State) -> Reading | None:
    """The sentence, while the buttons step through them. Touching a tile ends that."""
    explaining, hand = state.find(Explaining), state.get(Hand)
    if explaining is None or hand.pencil or any(hand.draft._replace(waiting=())):
        return None
    remarks, index = _remarks(state, explaining), explaining.at
    skipped = 0 if explaining.slip else NUDGES
    if index < skipped or tools.pointer(state):
        return None
    last = "puzzle.understood" if explaining.slip else "puzzle.place-it"
    onward = state.t("puzzle.next" if index + 1 < len(remarks) else last)
    return Reading(remarks[index].text, index + 1 - skipped, len(remarks) - skipped, onward)


def _turn_to(state: State, explaining: Explaining) -> State:
    """Show one remark, and set aside whatever is in hand. Tiles and ghosts stay on their cells."""
    was_reading, remarks = bool(sentence(state)), _remarks(state, explaining)
    state = tools.leave_empty_what_if(state).forget(tools.Pointing)
    index, hand = min(explaining.at, len(remarks) - 1), board.hand_of(state)
    state = state.put(hand.with_draft(hand.draft.after(()), pencil=False))
    state = state.put(explaining._replace(at=index)).announce(remarks[index].spoken)
    if was_reading == bool(sentence(state)):
        return state
    return state.do(Focus(f'[data-action="{"hint" if was_reading else "confirm"}"]'))


def read_on(state: State, world: World) -> State:
    """The next sentence. After a hint's last, its tile is placed."""
    explaining = state.require(Explaining)
    remarks = _remarks(state, explaining)
    if explaining.at + 1 < len(remarks):
        return _turn_to(state, explaining._replace(at=explaining.at + 1))
    if explaining.slip:
        return stop_reading(state, world)
    return board.board_of(state).play(state, world, remarks[-1].tried[-1:])


@positional
def _ask_for_hint(state: State, world: World) -> State:
    match, last = state.playing, state.find(Explaining)
    cell = explanations.hint(state.t, state.view)[0].cells[0]
    state = state.with_round(match.round.with_hint(cell))
    return _turn_to(state, Explaining(False, last.at + 1 if last and not last.slip else 0))


@positional
def _ask_why(state: State, world: World) -> State:
    return _turn_to(state, Explaining(True)) if state.view.has_slipped else state


def stop_reading(state: State, world: World) -> State:
    return state.forget(Explaining).do(Focus('[data-action="hint"]'))


def _step_back(state: State, world: World) -> State:
    explaining = state.find(Explaining)
    if explaining is None or not explaining.at:
        return stop_reading(state, world)
    return _turn_to(state, explaining._replace(at=explaining.at - 1))


CONTROLS: dict[str, Control] = {
    "hint": _ask_for_hint,
    "why": _ask_why,
    "previous": _step_back,
    "stop-reading": stop_reading,
}
