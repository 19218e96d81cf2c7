"""What the guided round wants next. It is read off the board, whatever has been played."""

from functools import lru_cache
from typing import NamedTuple

from game.ai.advice import Advice
from game.ai.hints import advise
from game.ai.reasons import plainest_certainty
from game.core.counts import count_codes
from game.core.model import CELLS, Guess, Move, Question, parts_of
from game.core.view import View
from game.modes import TUTORIAL_CODE

# A review faults none of these. The guess is right for 82% of the codes that fit by then.
SCRIPT: dict[str, Move] = {
    "ask": Question("B", "rgb"),
    "read": Question("2", "ryg"),
    "full": Question("C", "roy"),
    "cross": Guess("C2", "r"),
    "free": Question("A", "rgw"),
    "doubt": Question("1", "gbw"),
}
_ALONE = 2  # the tiles that the player works out with no pointer


class Step(NamedTuple):
    key: str  # its words are "guide.<key>"
    move: Move
    proof: Advice | None = None  # if the player is to deduce the move; else the words name it


@lru_cache(maxsize=1)
def step_of(view: View) -> Step | None:
    """For a view that is not solved. None where only the coach can say what is good."""
    if plainest_certainty(view) is None:
        return _scripted(view)
    proof, found = advise(view, None, devious=False), list(view.board.found.values())
    if len(CELLS) - len(found) <= _ALONE and count_codes(view) == 1:
        return Step("alone", proof.move, proof)
    is_first_repeat = parts_of(proof.move)[1] in found and len(set(found)) == len(found)
    return Step("repeat" if is_first_repeat else "settled", proof.move, proof)


def _scripted(view: View) -> Step | None:
    """The script holds while the player knows just what its moves so far have told."""
    told = View()
    for key, move in SCRIPT.items():
        if move not in view.moves:
            return Step(key, move) if count_codes(told) == count_codes(view) else None
        told = told.after(move, move.answer(TUTORIAL_CODE))
    return None
