"""One round against a coder who gives the worst answer that still fits."""

from game.core.model import Code, Move
from game.core.sources import Adversary
from game.core.view import View
from game.modes.mode import Mode


def _worst_code(view: View, move: Move) -> Code:
    from game.ai.devious import worst_code

    return worst_code(view, move)


DEVIOUS = Mode(
    name="devious",
    icon="M4 3l4 4q4-2 8 0l4-4v10a8 8 0 0 1-16 0zM8 11l2 1M16 11l-2 1M9 16q3 2 6 0",
    source=lambda variant: Adversary(_worst_code),
    averaged=False,
)
