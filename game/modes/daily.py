"""The daily code: one for each local date, the same everywhere, with one scored try."""

from game.core.model import CODE_COUNT, Code
from game.hashing import hashed
from game.modes.mode import Deal, Mode
from game.modes.solo import SOLO


def _code(deal: Deal) -> Code:
    return Code.numbered(hashed(f"nine-cubes/daily/1/{deal.day}") % CODE_COUNT)


DAILY_CODE = Mode(
    name="daily",
    icon="M10 3.5a6.5 6.5 0 1 0 .01 0M15 15l6 6",
    code=_code,
    dated=True,
    second_try=SOLO,
)
