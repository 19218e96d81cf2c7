"""Tapping the answer to a move, where a person holds the code."""

from typing import NamedTuple

from game.app.actions import Control, positional, repeatable
from game.app.effects import Focus
from game.app.navigation import opens
from game.app.state import State
from game.app.world import World
from game.core.model import Colour, Colours, Given, Guess, Move, in_order, parts_of
from game.core.view import Turn
from game.features.play import coach, decode
from game.features.play.hand import Hand
from game.features.real_box import ContradictionDialog, EntriesDialog
from game.features.real_box.contradictions import find_contradiction
from game.features.real_box.markup import read_question
from game.ui import phrases
from game.ui.board.scene import Scene


class Asked(NamedTuple):
    """The move that waits for its answer."""

    move: Move
    answer: Colours = ""  # as far as it is tapped
    refused: bool = False  # this answer has been given, and cannot be true

    @property
    def turn(self) -> Turn:
        return Turn(self.move, self.answer)


def ask(state: State, move: Move) -> State:
    state = state.put(Asked(move)).announce(read_question(state.t, move))
    return state if state.dialog else state.do(Focus('[data-action="confirm"]'))


def refused_entries(state: State) -> tuple[int, ...]:
    """The fewest entries that the refused answer contradicts, by their index."""
    asked = state.find(Asked)
    return find_contradiction(state.view.turns, asked.turn) if asked and asked.refused else ()


def with_evidence(state: State, scene: Scene) -> Scene:
    tiles: list[Given] = []
    for index in refused_entries(state):
        tiles += state.view.turns[index].tiles
    return scene._replace(evidence=tuple(tiles), reserve=False)


def take_answer(state: State, world: World, turn: Turn) -> State:
    """Play the move, or else show what its answer contradicts."""
    if find_contradiction(state.view.turns, turn):
        return state.put(Asked(*turn, refused=True)).cue("no").go(ContradictionDialog())
    before, match = state.table, state.playing.play(turn.move, world.now(), told=turn.answer)
    state = coach.note_help(state.with_match(match).forget(Asked), world)
    state = state.put(state.get(Hand).after((turn.move,), state.view))
    return decode.give_answer(state, world, before)


@repeatable
def toggle_found(state: State, world: World, colour: Colour) -> State:
    """Say that one of a question's colours is in the line, or take that back."""
    asked = state.find(Asked)
    if not asked or isinstance(asked.move, Guess) or colour not in parts_of(asked.move)[1]:
        return state
    asked = Asked(asked.move, in_order(set(asked.answer) ^ {colour}))
    state = state.put(asked)
    return state.cue("tap").announce(phrases.say_turn(state.t, asked.turn))


@positional
def give_answer(state: State, world: World) -> State:
    """The main button: the colours that are tapped, or that a guess is right."""
    asked = state.find(Asked)
    if asked is None:
        return state
    move = asked.move
    answer = move.colour if isinstance(move, Guess) else asked.answer
    return take_answer(state, world, Turn(move, answer))


@positional
def _say_wrong(state: State, world: World) -> State:
    asked = state.find(Asked)
    if asked is None or not isinstance(asked.move, Guess):
        return state
    return take_answer(state, world, Turn(asked.move, ""))


ANSWERING: dict[str, Control] = {
    "colour": toggle_found,
    "confirm": give_answer,
    "wrong": _say_wrong,
    "moves": opens(EntriesDialog),
}
