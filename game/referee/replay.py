"""Turns a list of moves from outside back into a round. Answers and scores are never believed."""

from collections.abc import Iterable

from game.core.errors import IllegalMoveError
from game.core.model import Code, Move
from game.core.round import Round
from game.core.view import Turn, View
from game.referee.match import Leg

MOVE_LIMIT = 5000  # in one round


def replay(code: Code, moves: Iterable[Move], gave_up: bool) -> Leg:
    """Like `Round.play` for each move, in linear time: only right guesses restrict later moves."""
    turns, placed = [], View()
    for move in moves:
        placed.check(move)
        turn = Turn(move, move.answer(code))
        turns.append(turn)
        if not turn.cost:
            placed = placed.after(*turn)
    if gave_up and placed.solved:
        raise IllegalMoveError("move.over", "a solved round cannot be given up")
    return Leg(Round(code, View(tuple(turns))), gave_up)
