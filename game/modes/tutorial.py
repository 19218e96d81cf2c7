"""The guided round, on the rule sheet's code."""

from game.core.model import Code
from game.modes.mode import Mode

CODE = Code.parse("rgb/ygr/wro")

TUTORIAL = Mode(
    name="tutorial",
    icon="M2 9l10-5 10 5-10 5zM6 12v5q6 4 12 0v-5",
    code=lambda deal: CODE,
    averaged=False,
    recorded=False,
)
