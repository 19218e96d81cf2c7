"""Duels: a game for two, played apart by sending links back and forth."""

from collections.abc import Callable
from typing import TYPE_CHECKING, NamedTuple

from game.app.feature import Feature, Flow, Slot
from game.app.routes import Dialog, Route
from game.app.state import State
from game.app.world import World
from game.features import friends, home, play
from game.features.play import Opener
from game.match.match import Match
from game.modes import DUEL

if TYPE_CHECKING:
    from game.links.subjects import Subject


class WhoseScreen(Route):
    page = "whose:WHOSE"
    link: str


class WatchDuelScreen(Route):
    page = "whose:WATCH"
    round: int


class ChallengeLinkDialog(Dialog):
    page = "page:CHALLENGE"


class DisclaimDialog(Dialog):
    page = "page:DISCLAIM"


class Acquaintance(NamedTuple):
    """What this player has had to do with a code, outside any duel."""

    has_seen: bool
    can_play: bool


ACQUAINTANCES: Slot[Callable[[State, World, "Subject"], Acquaintance]] = Slot()


def _offer_challenge(match: Match) -> Dialog | None:
    """Once a friend has answered, the challenger may send the same code to another."""
    answered = match.mode.by_link and len(match.rounds) > 1 and match.order.decoder(0) == 1
    return ChallengeLinkDialog() if answered else None


def _offer_disclaimer(match: Match) -> Dialog | None:
    return DisclaimDialog() if match.claimed else None


FEATURE = Feature(
    __name__,
    flows={"duel": Flow(side_by_side=True, pages={"game-over": "page:DUEL_OVER"})},
    usual_pages={"waiting": "page:WAITING"},
    fills=(
        friends.LINKS.fill("whose:LINKS"),
        friends.CARDS.fill("listing:card"),
        home.MORE_MODES.fill(DUEL),
        play.MENU_ROWS.fill(Opener("challenge-link", "link", "duel.another", _offer_challenge)),
        play.MENU_ROWS.fill(Opener("disclaim", "undo", "disclaim.button", _offer_disclaimer)),
    ),
)
