"""The daily code: one for each local date, the same everywhere, with one scored try."""

from game.core.model import CODE_COUNT, Code
from game.hashing import hashed
from game.modes.mode import Deal, Mode
from game.modes.solo import SOLO


def _code(deal: Deal) -> Code:
    return Code.numbered(hashed(f"nine-cubes/daily/1/{deal.day}") % CODE_COUNT)


DAILY_CODE = Mode(
    name="daily",
    icon="M4 6h16v14H4zM4 10h16M8 3v4M16 3v4M9 15l2 2 4-4",
    code=_code,
    dated=True,
    second_try=SOLO,
)
