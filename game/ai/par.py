"""Master's own try at a round. Its score is the round's par."""

from collections.abc import Callable
from functools import partial

from game.ai.advice import Advice
from game.ai.devious import worst_code
from game.ai.hints import hint
from game.ai.players import think
from game.core.givens import Given
from game.core.model import CELLS, Code, Move
from game.core.view import View
from game.slices import Sliced, between

_USUAL_TURNS = len(CELLS) + 9


def master_round(code: Code, seed: int, givens: tuple[Given, ...] = ()) -> Sliced[View]:
    """The round that `decoder("master", seed)` plays on a fixed code."""
    return _play_out(View(givens=givens), partial(think, "master", seed), lambda *_: code)


def master_round_against_devious(givens: tuple[Given, ...] = ()) -> Sliced[View]:
    return _play_out(View(givens=givens), partial(hint, devious=True), worst_code)


def _play_out(
    view: View, choose: Callable[[View], Sliced[Advice]], code: Callable[[View, Move], Code]
) -> Sliced[View]:
    while not view.solved:
        progress = min(len(view.turns) / _USUAL_TURNS, 1)
        move = (yield from between(progress, progress, choose(view))).move
        view = view.after(move, move.answer(code(view, move)))
    return view
