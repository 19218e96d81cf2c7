"""Solving a puzzle: placing tiles, slips, and the explanations of both."""

from collections.abc import Sequence
from typing import NamedTuple

from game.app import routes
from game.app.effects import Fly, Focus, KeepStorage
from game.app.messages import Message
from game.app.navigation import Back, opens
from game.app.page import Page
from game.app.state import State
from game.app.world import World
from game.core.givens import Given
from game.core.model import NO_MARKS, Move
from game.features.play import board, decode, explanations
from game.features.play.board import Hand
from game.features.play.explanations import NUDGES, Remark
from game.features.play.saved_draft import with_draft_kept
from game.features.puzzles import solving_markup as puzzle
from game.features.puzzles import timer
from game.modes.puzzle import name_of
from game.ui.board.draft import Draft
from game.ui.board.scene import Scene
from game.ui.markup import Markup
from game.ui.words import puzzle_words


class Dealt(NamedTuple):
    """The clues that the last confirmation brought."""

    clues: tuple[Given, ...] = ()


class Explaining(NamedTuple):
    """How far the player has read. It lasts until the next move."""

    slip: bool  # or else it is a hint
    at: int = 0


def _scene(state: State) -> Scene:
    return board.parts(state)[0]._replace(arrived=state.get(Dealt).clues)


def _play(state: State, world: World, moves: Sequence[Move]) -> State:
    """Play up to the first slip. Nothing here may depend on whether its tile was right."""
    before, match = state.view, timer.before_move(state).playing
    made: list[Move] = []
    for move in moves:
        match = match.play(move, world.now())
        made.append(move)
        if match.round.view.score > before.score:
            break
    view, t = match.round.view, state.t
    clues, placed = view.givens[len(before.givens) :], len(view.turns) - len(before.turns)
    hand = state.get(Hand).after(tuple(made), view)._replace(fresh=placed)
    state = state.with_match(match).put(hand).put(Dealt(clues)).forget(Explaining)
    news = puzzle.news(t, Scene(view, fresh=placed, arrived=clues))
    state = state.announce(f"{news} {explanations.read_out(t, clues)}".strip())
    if view.solved:
        return state.cue("win").do(KeepStorage())
    state = state.cue("no" if view.score > before.score else "yes")
    return state.do(Fly()) if placed else state


def _remarks(state: State, explaining: Explaining) -> tuple[Remark, ...]:
    view = state.view
    if explaining.slip:
        return explanations.of_move(state.t, view, view.slips[-1].guess)
    return explanations.hint(state.t, view)


def _is_reading(state: State) -> bool:
    """Whether the controls step through sentences. Touching a tile gives them back to the move."""
    explaining, hand = state.find(Explaining), state.get(Hand)
    if explaining is None or hand.pencil or any(hand.draft._replace(waiting=())):
        return False
    return explaining.slip or explaining.at >= NUDGES


def _turn_to(state: State, explaining: Explaining) -> State:
    """Show one remark, and set aside whatever is in hand."""
    was_reading, remarks = _is_reading(state), _remarks(state, explaining)
    index, hand = min(explaining.at, len(remarks) - 1), board.hand_of(state)
    state = state.put(hand.drafting(hand.draft.after(()), pencil=False))
    state = state.put(explaining._replace(at=index)).announce(remarks[index].spoken)
    if was_reading == _is_reading(state):
        return state
    return state.do(Focus(f'[data-action="{"hint" if was_reading else "confirm"}"]'))


class AskForHint(Message):
    positional = True

    def apply(self, state: State, world: World) -> State:
        match, last = state.playing, state.find(Explaining)
        cell = explanations.hint(state.t, state.view)[0].cells[0]
        state = state.with_match(match.with_round(match.round.with_hint(cell)))
        return _turn_to(state, Explaining(False, last.at + 1 if last and not last.slip else 0))


class AskWhy(Message):
    positional = True

    def apply(self, state: State, world: World) -> State:
        return _turn_to(state, Explaining(True)) if puzzle.has_slipped(_scene(state)) else state


class StopReading(Message):
    def apply(self, state: State, world: World) -> State:
        return state.forget(Explaining).do(Focus('[data-action="hint"]'))


class Clear(board.Clear):
    """Escape also closes an explanation."""

    def apply(self, state: State, world: World) -> State:
        if _is_reading(state):
            return StopReading().apply(state, world)
        return super().apply(state, world)


class Previous(Message):
    def apply(self, state: State, world: World) -> State:
        explaining = state.find(Explaining)
        if explaining is None or not explaining.at:
            return StopReading().apply(state, world)
        return _turn_to(state, explaining._replace(at=explaining.at - 1))


class Confirm(board.Confirm):
    """While reading: the next sentence. After a hint's last, its tile is placed."""

    def apply(self, state: State, world: World) -> State:
        explaining = state.find(Explaining)
        if explaining is None or not _is_reading(state):
            return super().apply(state, world)
        remarks = _remarks(state, explaining)
        if explaining.at + 1 < len(remarks):
            return _turn_to(state, explaining._replace(at=explaining.at + 1))
        if explaining.slip:
            return StopReading().apply(state, world)
        proposed = board.hand_of(state).proposing(remarks[-1].tried[-1])
        return super().apply(state.put(proposed), world)


def _reading(state: State, explaining: Explaining) -> puzzle.Reading:
    remarks, index = _remarks(state, explaining), explaining.at
    skipped = 0 if explaining.slip else NUDGES
    last = "puzzle.understood" if explaining.slip else "puzzle.place-it"
    onward = state.t("puzzle.next" if index + 1 < len(remarks) else last)
    return puzzle.Reading(remarks[index].text, index + 1 - skipped, len(remarks) - skipped, onward)


def _show(state: State, world: World) -> Markup:
    match, scene, aids, reading = state.playing, _scene(state), board.parts(state)[1], None
    if explaining := state.find(Explaining):
        remark = _remarks(state, explaining)[explaining.at]
        scene, aids = remark.drawn_on(scene), aids._replace(hint=remark.text)
        if _is_reading(state):
            reading = _reading(state, explaining)
            scene = scene._replace(draft=Draft(), marks=NO_MARKS)
    return puzzle.solving(
        state.t,
        state.layout,
        name_of(match.variant),
        scene,
        aids,
        reading=reading,
        time=puzzle_words.clock(match.round.seconds) if timer.is_shown(state) else "",
        typing=board.typing(state),
    )


IN_PUZZLE = {"menu": opens(routes.PuzzleMenu), "rules": opens(routes.PuzzleRules)}
PUZZLE = Page(
    _show,
    {
        **board.CONTROLS,
        **IN_PUZZLE,
        "clear": Clear,
        "confirm": Confirm,
        "hint": AskForHint,
        "why": AskWhy,
        "previous": Previous,
        "stop-reading": StopReading,
        "moves": opens(routes.Moves),
        "start-typing": decode.StartTyping,
    },
    keeps=(Hand, Dealt, Explaining),
    prepare=with_draft_kept,
    jobs=timer.jobs,
    board=decode.BOARD._replace(play=_play),
)
RULES = Page(lambda state, world: puzzle.rules(state.t), {"confirm": Back})
