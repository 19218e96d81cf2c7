"""The board in use: the hand, the pencil, the coach, the menu and the result."""

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from game.app.feature import Feature, Slot
from game.app.routes import Dialog
from game.match.match import Match
from game.storage.reader import Reader

if TYPE_CHECKING:
    from game.features.play.audience import Audience


class MenuDialog(Dialog):
    page = "menu:MENU"


class StandingsDialog(Dialog):
    page = "menu:STANDINGS"


class GiveUpDialog(Dialog):
    page = "menu:GIVE_UP"


class MovesDialog(Dialog):
    page = "decode:MOVES"
    round: int = -1  # the one in play


class OfferCoachDialog(Dialog):
    page = "coach:OFFER"


class Opener(NamedTuple):
    """A row of the menu, or a door of a result, that opens a dialog."""

    action: str
    icon: str
    label: str  # its key in the catalogues
    dialog: Callable[[Match], Dialog | None]  # None where it is not offered
    first: bool = False  # in the menu, it comes before the usual rows


MENU_ROWS: Slot[Opener] = Slot()
RESULT_DOORS: Slot[Opener] = Slot()
AUDIENCES: Slot["Audience"] = Slot()  # the first that takes a result has it; the last takes any
LABELS: Slot[Callable[[Reader, Match], str]] = Slot()  # a name that somebody has given to a code


def label_of(reader: Reader, match: Match) -> str:
    return next(filter(None, (label(reader, match) for label in LABELS)), "")


_PAGES = {
    "handover": "decode:HANDOVER",
    "decode": "decode:DECODE",
    "round-over": "round_over:ROUND_OVER",
}

FEATURE = Feature(
    __name__,
    controls={"clue": "board:read_clue"},
    usual_pages={**_PAGES, "watch": "watch:WATCH"},
)
