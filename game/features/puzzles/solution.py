"""A finished puzzle's review: the reasoning behind each of its moves."""

from functools import lru_cache
from typing import NamedTuple

from game.ai.proofs import easiest_proof
from game.app import routes
from game.app.messages import Message
from game.app.navigation import Back, opens
from game.app.page import Page
from game.app.state import State
from game.app.world import World
from game.core.model import Guess
from game.core.round import Round
from game.core.view import View
from game.features.play import explanations
from game.features.play.explanations import Remark
from game.features.puzzles import solving_markup as puzzle
from game.match.match import Match
from game.ui.board.scene import Scene
from game.ui.markup import Markup

_Moves = tuple[tuple[View, Guess], ...]  # each with the position in which it was made


class Place(NamedTuple):
    move: int = 0
    remark: int = 0


def _match(state: State, world: World) -> Match | None:
    match = world.reader.load(state.route(routes.Solution).match_id)
    return match if match and match.puzzle and match.over else None


@lru_cache(maxsize=1)
def _moves(finished: Round) -> _Moves:
    """The player's moves and, if they gave up, the easiest way on from there."""
    played, made = Round.of(finished.code, (), finished.source), finished.view.moves
    moves: list[tuple[View, Guess]] = []
    while not played.view.solved:
        if made:
            guess = made.pop(0)
        elif proof := easiest_proof(played.view):
            guess = proof.guess
        assert isinstance(guess, Guess)
        moves.append((played.view, guess))
        played = played.play(guess)
    return tuple(moves)


def _parts(state: State, world: World, move: int) -> tuple[_Moves, tuple[Remark, ...]]:
    match = _match(state, world)
    assert match is not None
    moves = _moves(match.round)
    return moves, explanations.of_move(state.t, *moves[move], over=True)


def _turn_to(state: State, world: World, place: Place) -> State:
    """A remark of -1 is a move's last. Beyond either end, the page closes."""
    if not 0 <= place.move < len(_parts(state, world, 0)[0]):
        return Back().apply(state, world)
    remarks = _parts(state, world, place.move)[1]
    place = place._replace(remark=place.remark % len(remarks))
    return state.put(place).announce(remarks[place.remark].spoken)


class Next(Message):
    repeatable = True

    def apply(self, state: State, world: World) -> State:
        move, remark = state.get(Place)
        is_last = remark + 1 == len(_parts(state, world, move)[1])
        return _turn_to(state, world, Place(move + 1) if is_last else Place(move, remark + 1))


class Previous(Message):
    repeatable = True

    def apply(self, state: State, world: World) -> State:
        move, remark = state.get(Place)
        return _turn_to(state, world, Place(move if remark else move - 1, remark - 1))


class NextMove(Message):
    repeatable = True

    def apply(self, state: State, world: World) -> State:
        return _turn_to(state, world, Place(state.get(Place).move + 1))


def _closed_unless_over(state: State, world: World) -> State:
    return state if _match(state, world) else state.go_home()


def _show(state: State, world: World) -> Markup:
    t, (move, index) = state.t, state.get(Place)
    moves, remarks = _parts(state, world, move)
    is_end = (move + 1, index + 1) == (len(moves), len(remarks))
    onward = t("puzzle.understood" if is_end else "puzzle.next")
    reading = puzzle.Reading(remarks[index].text, index + 1, len(remarks), onward)
    view, guess = moves[move]
    subtitle = t(
        "puzzle.step", number=move + 1, total=len(moves), cell=guess.cell, colour=guess.colour
    )
    scene = remarks[index].drawn_on(Scene(view, standing=None, questions=False, reserve=False))
    return puzzle.solution(t, state.layout, subtitle, scene, reading)


SOLUTION = Page(
    _show,
    {
        "confirm": Next,
        "previous": Previous,
        "next-move": NextMove,
        "rules": opens(routes.PuzzleRules),
    },
    keeps=(Place,),
    prepare=_closed_unless_over,
)
