"""What an action asks for besides a new state."""

from collections.abc import Callable

from game.app.actions import Bound
from game.app.jobs import Job
from game.app.state import Announce, Effect, Sound, State, Vibrate
from game.app.world import World
from game.match.match import Match
from game.slices import Sliced
from game.storage.repository import Repository
from game.ui.markup import Markup

FLIGHT = 0.3  # seconds that a tile takes to fly


class Write(Effect):
    """A change to storage, which the loop makes. The open match and the settings need none."""

    perform: Callable[[Repository], object]


class SlowWrite(Effect):
    """A change to storage that the loop makes in slices, one at a time for each key."""

    key: str
    perform: Callable[[Repository], Sliced[Bound]]


class StartTask(Effect):
    """Run a job to its end, whichever page is open by then."""

    job: Job


class Save(Effect):
    """Write a match, which need not be the open one."""

    match: Match
    before: Match | None = None  # the stored match, if this takes back any of its moves


class Fly(Effect):
    """Bring the tiles that were just played to their places."""

    within: str = "main"  # the selector of what holds their board and its prompt
    colours: str = ""  # an answer's, which then land one by one before its words appear
    gap: float = 0.04  # seconds from one tile to the next
    holds: bool = False  # the main button waits for the last


class Suspense(Effect):
    """Keep the last screen in view for some seconds, with `tiles` drawn over its board."""

    within: str
    tiles: Markup
    seconds: float


class Focus(Effect):
    selector: str


class Select(Effect):
    selector: str


class Share(Effect):
    text: str
    then: Bound | None = None  # for when it has gone out


class ShareFile(Effect):
    name: str
    text: str
    then: Bound | None = None


class Copy(Effect):
    text: str
    then: Bound | None = None


class DrawQr(Effect):
    text: str
    then: Bound | None = None


class Download(Effect):
    name: str
    text: str


class Print(Effect):
    """Open the browser's dialog for printing the page."""


class PickFile(Effect):
    """Ask for a backup to import."""


class KeepStorage(Effect):
    """Ask the browser not to clear storage."""

    explained: bool = False  # the player has been told that a prompt will appear


class ForgetLink(Effect):
    """Take the fragment off the address, unless what it holds could not be saved."""


class ApplyUpdate(Effect):
    """Reload into the new version."""


# browser/tab.py performs each of these, and mypy holds it to that.
BrowserEffect = (
    Announce
    | ApplyUpdate
    | Copy
    | Download
    | DrawQr
    | Fly
    | Focus
    | ForgetLink
    | KeepStorage
    | PickFile
    | Print
    | Select
    | Share
    | ShareFile
    | Sound
    | Suspense
    | Vibrate
)


def save_matches(state: State, world: World, *matches: Match) -> State:
    """Save each in place of the match of its id, which may be the open one."""
    for match in matches:
        if state.match and state.match.id == match.id:
            state = state.with_match(match)
        state = state.do(Save(match, world.reader.load(match.id)))
    return state
