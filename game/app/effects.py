"""What a message asks for besides a new state."""

from typing import ClassVar

from game.app.data import Data
from game.app.messages import Message
from game.match.match import Match
from game.slices import Sliced
from game.storage.repository import Repository


class Write(Data):
    """A change to storage, which the loop makes. The open match and the settings need none."""

    def perform(self, repository: Repository) -> None:
        raise NotImplementedError


class SlowWrite(Data):
    """A change to storage that the loop makes in slices, one at a time for each key."""

    key: ClassVar[str]

    def perform(self, repository: Repository) -> Sliced[Message]:
        raise NotImplementedError


class Save(Write):
    match: Match
    before: Match | None = None  # the stored match, if this takes back any of its moves

    def perform(self, repository: Repository) -> None:
        repository.save(self.match, self.before)


class Leave(Write):
    match_id: str

    def perform(self, repository: Repository) -> None:
        repository.leave(self.match_id)


class Acknowledge(Write):
    """The player has been told of what could not be read."""

    def perform(self, repository: Repository) -> None:
        repository.acknowledge()


class Announce(Data):
    """For a screen reader to say."""

    text: str


class Fly(Data):
    """Bring the tiles that were just played to their places."""


class Focus(Data):
    selector: str


class Select(Data):
    selector: str


class Sound(Data):
    cue: str


class Vibrate(Data):
    cue: str


class Share(Data):
    text: str
    then: Message | None = None  # for when it has gone out


class ShareFile(Data):
    name: str
    text: str


class Copy(Data):
    text: str
    then: Message | None = None


class DrawQr(Data):
    text: str
    then: Message | None = None


class Download(Data):
    name: str
    text: str


class PickFile(Data):
    """Ask for a backup to import."""


class KeepStorage(Data):
    """Ask the browser not to clear storage."""

    explained: bool = False  # the player has been told that a prompt will appear


class ForgetLink(Data):
    """Take the fragment off the address, unless what it holds could not be saved."""


class ApplyUpdate(Data):
    """Reload into the new version."""


# browser/tab.py performs each of these, and mypy holds it to that.
Effect = (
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
    | Select
    | Share
    | ShareFile
    | Sound
    | Vibrate
)
