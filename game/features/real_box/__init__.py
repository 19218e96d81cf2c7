"""Playing on a real box: entering its answers, and correcting them."""

from game.app.feature import Feature, Flow
from game.app.routes import Dialog, Route
from game.features import home, play
from game.features.play import Opener
from game.match.match import Match
from game.modes import REAL_BOX


class RealBoxScreen(Route):
    page = "page:WAY_IN"


class EntriesDialog(Dialog):
    page = "corrections:ENTRIES"
    round: int = -1  # the one in play


class EntryDialog(Dialog):
    page = "corrections:ENTRY"


class ContradictionDialog(Dialog):
    page = "corrections:CONTRADICTION"


def correctable(match: Match) -> list[int]:
    """The indices of the latest game's rounds that have entries, unless they were given up."""
    count = len(match.rounds)
    game = range(max(count - 1, 0) // len(match.players) * len(match.players), count)
    return [n for n in game if match.rounds[n].view.turns and not match.rounds[n].gave_up]


def _offer_entries(match: Match) -> Dialog | None:
    rounds = [] if match.mode.holds_code else correctable(match)
    return EntriesDialog(rounds[-1]) if rounds else None


def _offer_correction(match: Match) -> Dialog | None:
    return None if match.mode.holds_code or match.round.gave_up else EntriesDialog()


_PAGES = {"code": "page:SET_CUBES", "decode": "page:ENTER"}

FEATURE = Feature(
    __name__,
    flows={
        "real-box": Flow(RealBoxScreen(), side_by_side=True, pages=_PAGES),
        "my-code": Flow(pages=_PAGES | {"decode": "page:ANSWER_MASTER"}),
    },
    fills=(
        home.MORE_MODES.fill(REAL_BOX),
        play.MENU_ROWS.fill(Opener("mode-row", "pencil", "entry.menu", _offer_entries, first=True)),
        play.RESULT_DOORS.fill(Opener("moves", "pencil", "entry.correct", _offer_correction)),
    ),
)
