"""People at one table: set-up, hiding a code, and the end of a game."""

from game.app.feature import Feature, Flow
from game.app.routes import Dialog, Route


class SetupScreen(Route):
    page = "setup:SETUP"
    mode: str


class HandicapDialog(Dialog):
    page = "setup:HANDICAP"
    seat: int


_PAGES = {"code": "code:CODE", "game-over": "game_over:GAME_OVER"}

FEATURE = Feature(
    __name__,
    flows={mode: Flow(SetupScreen(mode)) for mode in ("pass-and-play", "computer")},
    usual_pages=_PAGES,
)
