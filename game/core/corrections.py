"""Putting right what a person entered."""

from dataclasses import replace

from game.core.contradictions import code_giving
from game.core.errors import IllegalMoveError
from game.core.model import Guess
from game.core.round import Round
from game.core.view import Turn, View


def corrected(played: Round, index: int, turn: Turn | None, now: int) -> Round:
    """The round with `turn` in place of the one at `index`, or with that one removed.

    Later moves that could no longer have been made go too: a guess on a cell that is now found,
    and anything after the ninth tile.
    """
    turns = played.view.turns
    if turn:
        played.view.before(index).check(turn.move)
    wanted = (*turns[:index], *([turn] if turn else []), *turns[index + 1 :])
    if code_giving(wanted) is None:
        raise IllegalMoveError("move.impossible", "no code gives all of these answers")
    kept, found = [], View()
    for move, answer in wanted:
        if not (found.solved or (isinstance(move, Guess) and move.cell in found.placed)):
            kept.append(Turn(move, answer))
            found = found if kept[-1].cost else found.after(move, answer)
    code, view = code_giving(kept), View(tuple(kept))
    assert code is not None
    return replace(played, code=code, view=view, ended=(played.ended or now) if view.solved else 0)
