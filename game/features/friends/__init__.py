"""The door to games played apart, and the opening of links."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from game.app.feature import Feature, Slot
from game.app.navigation import opens
from game.app.routes import Dialog, Route
from game.app.state import State
from game.app.world import World
from game.ui.markup import Markup

if TYPE_CHECKING:
    from game.app.arrivals import LinkKind


class FriendsScreen(Route):
    page = "page:FRIENDS"


class PasteDialog(Dialog):
    page = "opening:PASTE"


class ReadingDialog(Dialog):
    page = "opening:READING"


class FoundDialog(Dialog):
    page = "opening:FOUND"


CARDS: Slot[Callable[[State, World], Markup]] = Slot()  # one for each kind of game
LINKS: Slot["LinkKind[Any]"] = Slot()


def open_link(state: State, world: World, fragment: str) -> State:
    """Open what follows the "#" of the page's address."""
    from game.features.friends.opening import open_fragment

    return open_fragment(state, world, fragment)


FEATURE = Feature(
    __name__, controls={"friends": opens(FriendsScreen), "ask-link": opens(PasteDialog)}
)
