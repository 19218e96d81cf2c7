"""The computer as a decoder. A move depends on the level, the seed and the view alone."""

from collections.abc import Callable

from game.ai import amateurs, master
from game.ai.advice import Advice
from game.ai.checks import knowledge_to_move
from game.ai.reasons import explain, plainest_certainty
from game.core.errors import Refusal, wrong_type
from game.core.model import Move
from game.core.view import View
from game.slices import Sliced, finish

_AMATEURS = {"easy": amateurs.EASY, "normal": amateurs.NORMAL}


def decoder(level: str, seed: int = 0) -> Callable[[View], Move]:
    """A player of the given level, as a function from view to move."""
    _check_level(level)
    if not isinstance(seed, int):
        raise wrong_type(seed, "a whole number as the seed")
    return lambda view: finish(think(level, seed, view)).move


def think(level: str, seed: int, view: View) -> Sliced[Advice]:
    """The move that `decoder(level, seed)` makes, with a reason that is true of the view."""
    _check_level(level)
    known = knowledge_to_move(view)
    if certainty := plainest_certainty(view):
        return certainty
    if level in _AMATEURS:
        return explain(view, amateurs.choose(_AMATEURS[level], known, seed))
    return explain(view, (yield from master.choose(known, seed)))


def _check_level(level: str) -> None:
    if level not in (*_AMATEURS, "master"):
        raise Refusal("level.unknown", f"{level!r} is not a level: use easy, normal or master")
