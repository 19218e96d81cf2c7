"""Puzzles: solving them, the ladder, their record and the printed sheet."""

from collections.abc import Callable

from game.app.feature import Feature, Flow, Slot
from game.app.navigation import opens
from game.app.routes import Dialog, Route
from game.app.world import World
from game.features import home


class LadderScreen(Route):
    page = "ladder:RUNGS"
    twist: str = ""


class PuzzleRecordScreen(Route):
    page = "ladder:RECORD"


class PaperScreen(Route):
    page = "paper:PAPER"
    twist: str
    level: int
    number: int


class SolutionScreen(Route):
    page = "solution:SOLUTION"
    match_id: str
    round: int


class PuzzleMenuDialog(Dialog):
    page = "dialogs:MENU"


class PuzzleRulesDialog(Dialog):
    page = "dialogs:RULES"


INVITATIONS: Slot[Callable[[World, str], str]] = Slot()  # the link to a puzzle, from its variant

_FLOW = Flow(
    side_by_side=True,
    pages={"code": "making:MAKING", "decode": "solving:PUZZLE", "round-over": "result:RESULT"},
    review=SolutionScreen,
)
_ON_LADDER = _FLOW._replace(setup=LadderScreen())

FEATURE = Feature(
    __name__,
    controls={
        "ladder": opens(LadderScreen),
        "paper": opens(PaperScreen),
        "puzzle-record": opens(PuzzleRecordScreen),
    },
    flows={"puzzle": _FLOW, "ladder": _ON_LADDER, "again": _ON_LADDER},
    fills=(home.BESIDE_CALENDAR.fill("more:beside_calendar"),),
)
