"""Going through a finished round, and trying its mistakes again."""

from collections.abc import Callable

from game.app.feature import Feature, Slot, flow_of
from game.app.navigation import opens
from game.app.routes import Route
from game.app.state import State
from game.app.world import World
from game.ui.i18n import Words


class ReviewScreen(Route):
    page = "page:REVIEW"
    match_id: str
    round: int


class ReviewMoveScreen(Route):
    page = "page:MOVE"


class ReviewMasterScreen(Route):
    page = "page:MASTER"


class RetryScreen(Route):
    page = "retry:RETRY"
    match_id: str
    round: int
    turn: int


LESSON_TITLES: Slot[Callable[[Words, str], str]] = Slot()  # of the lesson that a review points to


def _open_review(state: State, world: World, match_id: str, index: str) -> State:
    match = world.reader.load(match_id)
    review = (match and flow_of(match.mode).review) or ReviewScreen
    return state.go(review(match_id, int(index)))


FEATURE = Feature(__name__, controls={"review": _open_review, "retry": opens(RetryScreen)})
