"""The pages of each mode: the way in, the page of each stage, and the review.

Pages are given by their address: see `routes.load`. A mode that is not listed has the defaults.
"""

from collections.abc import Mapping
from typing import NamedTuple

from game.app import routes
from game.match.match import Match
from game.modes.mode import Mode, Stage

STAGES: dict[Stage, str] = {
    "code": "features.table.code:CODE",
    "handover": "features.play.handover:HANDOVER",
    "decode": "features.play.decode:DECODE",
    "waiting": "features.friends.duel:WAITING",
    "round-over": "features.play.result.round_over:ROUND_OVER",
    "game-over": "features.table.game_over:GAME_OVER",
}
COMPUTER_DECODES = "features.play.watch:WATCH"


class Flow(NamedTuple):
    setup: routes.Route | None = None  # the page that comes before a match
    side_by_side: bool = False  # a second match begins without a question about the first
    pages: Mapping[Stage, str] = {}  # in place of a stage's usual page
    review: type[routes.Review | routes.Solution] = routes.Review
    menu_row: str = ""  # a function of the state: a further dialog and its label, or None


_PUZZLE = Flow(
    side_by_side=True,
    pages={
        "code": "features.puzzles.making:MAKING",
        "decode": "features.puzzles.solving:PUZZLE",
        "round-over": "features.puzzles.result:RESULT",
    },
    review=routes.Solution,
)
_AT_THE_BOX: dict[Stage, str] = {
    "code": "features.real_box.page:SET_CUBES",
    "decode": "features.real_box.entering:ENTER",
    "round-over": "features.real_box.page:ENTERED",
}
_BOX = Flow(pages=_AT_THE_BOX, menu_row="features.real_box.corrections:menu_row")

# By the mode's name.
FLOWS = {
    "pass-and-play": Flow(routes.Setup("pass-and-play")),
    "computer": Flow(routes.Setup("computer")),
    "puzzle": _PUZZLE,
    "ladder": _PUZZLE._replace(setup=routes.Ladder()),
    "again": _PUZZLE._replace(setup=routes.Ladder()),
    "duel": Flow(side_by_side=True, pages={"game-over": "features.friends.duel:DUEL_OVER"}),
    "host": Flow(side_by_side=True, pages={"waiting": "features.friends.group:HOSTED"}),
    "tutorial": Flow(
        pages={"decode": "features.learn.guided:GUIDED", "round-over": "features.learn.guided:END"}
    ),
    "real-box": _BOX._replace(setup=routes.RealBox(), side_by_side=True),
    "my-code": _BOX._replace(
        pages=_AT_THE_BOX | {"decode": "features.real_box.my_code:ANSWER_MASTER"}
    ),
}


def flow_of(mode: Mode) -> Flow:
    return FLOWS.get(mode.name, Flow())


def page_of(match: Match) -> str:
    """The address of the page that shows a match as it stands."""
    stage = match.stage
    watched = stage == "decode" and match.mode.role(match.decoder).computer
    return flow_of(match.mode).pages.get(stage) or (COMPUTER_DECODES if watched else STAGES[stage])


def addresses() -> set[str]:
    """Of every page in the game."""
    of_modes = (address for flow in FLOWS.values() for address in flow.pages.values())
    of_routes = (route.page for route in routes.BY_NAME.values() if route.page)
    return {*STAGES.values(), COMPUTER_DECODES, *of_modes, *of_routes}
