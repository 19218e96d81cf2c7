"""Putting right what a person entered."""

from dataclasses import replace

from game.core.errors import IllegalMoveError, Refusal
from game.core.model import Guess
from game.core.round import Round
from game.core.view import Turn, View
from game.features.real_box.contradictions import code_giving
from game.match.match import Match


def corrected(played: Round, index: int, turn: Turn | None, now: int, *later: Turn) -> Round:
    """The round with `turn` in place of the one at `index`, or with that one removed.

    Any `later` turns are added at its end. Moves that could no longer have been made go: a guess on
    a cell that is now found, and anything after the ninth tile.
    """
    turns = played.view.turns
    if turn:
        played.view.before(index).check(turn.move)
    wanted = (*turns[:index], *([turn] if turn else []), *turns[index + 1 :], *later)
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


def can_reopen(match: Match, index: int) -> bool:
    """Whether nothing has been played since this round."""
    return not any(later.view.turns or later.over for later in match.rounds[index + 1 :])


def with_corrected(match: Match, index: int, played: Round) -> Match:
    """The match with one round replaced. If that is unfinished, play goes back to it."""
    before, after = match.rounds[:index], match.rounds[index + 1 :]
    if played.over:
        return match._replace(rounds=(*before, played, *after))
    if not can_reopen(match, index):
        raise Refusal("entry.unfinished")
    handed_over = match.mode.takes_turns and match.mode.role(match.order.decoder(index)).here
    return match._replace(rounds=(*before, played), passed="handover" if handed_over else None)
