"""What a message asks for besides a new state."""

from typing import Any, ClassVar

from game.app.cues import Announce, Effect, Sound, Vibrate
from game.app.jobs import Job
from game.app.messages import Message
from game.match.match import Match
from game.slices import Sliced
from game.storage.records import Kind
from game.storage.repository import Repository


class Write(Effect):
    """A change to storage, which the loop makes. The open match and the settings need none."""

    def perform(self, repository: Repository) -> None:
        raise NotImplementedError


class SlowWrite(Effect):
    """A change to storage that the loop makes in slices, one at a time for each key."""

    key: ClassVar[str]

    def perform(self, repository: Repository) -> Sliced[Message]:
        raise NotImplementedError


IMPORT = "import"  # the key of the write that merges a backup


class StartTask(Effect):
    """Run a job to its end, whichever page is open by then."""

    job: Job


class Save(Write):
    match: Match
    before: Match | None = None  # the stored match, if this takes back any of its moves

    def perform(self, repository: Repository) -> None:
        repository.save(self.match, self.before)


class DeleteMatches(Write):
    ids: frozenset[str]

    def perform(self, repository: Repository) -> None:
        repository.delete(self.ids)


class Remove(Write):
    """Delete records."""

    kind: Kind[Any]
    ids: tuple[str, ...]

    def perform(self, repository: Repository) -> None:
        repository.remove(self.kind, self.ids)


class Leave(Write):
    match_id: str

    def perform(self, repository: Repository) -> None:
        repository.leave(self.match_id)


class Acknowledge(Write):
    """The player has been told of what could not be read."""

    def perform(self, repository: Repository) -> None:
        repository.acknowledge()


class Fly(Effect):
    """Bring the tiles that were just played to their places."""


class Focus(Effect):
    selector: str


class Select(Effect):
    selector: str


class Share(Effect):
    text: str
    then: Message | None = None  # for when it has gone out


class ShareFile(Effect):
    name: str
    text: str
    then: Message | None = None


class Copy(Effect):
    text: str
    then: Message | None = None


class DrawQr(Effect):
    text: str
    then: Message | None = None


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
    | Vibrate
)
