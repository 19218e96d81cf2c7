"""What surrounds a link's body: a tag, a version, a length and a check."""

from collections.abc import Iterator, Sequence
from itertools import accumulate, takewhile
from typing import NamedTuple

from game.core.errors import Refusal
from game.hashing import hash_text
from game.links.packing import read_number, spell

TAG = "duel"  # of every link, so that an older copy of the game knows a newer link for one
VERSION = 4  # the newest format
LINK_LIMIT = 20_000  # characters
RUN_LIMIT = 240  # characters between hyphens: some chats stop linking at a run of about 300
MESSAGE_LIMIT = 2000  # characters that some chats allow in a message

_LENGTH_DIGITS = 3
_CHECK_LENGTH = 8  # characters, so about 47 bits
_MIXED_CASE_FROM = 24  # characters: a link as long as this has letters of both cases


class Envelope(NamedTuple):
    version: int
    body: str

    def __str__(self) -> str:
        """The link's text, which follows the "#"."""
        text = f"{TAG}{self.version}x{self.payload}"
        return "-".join(text[at : at + RUN_LIMIT] for at in range(0, len(text), RUN_LIMIT))

    @property
    def payload(self) -> str:
        length = spell(len(self.body)).ljust(_LENGTH_DIGITS, "0") if self.version > 1 else ""
        check = spell(hash_text(f"nine-cubes/link/{self.version}/{self.body}"))[:_CHECK_LENGTH]
        return length + self.body + check


def damaged() -> Refusal:
    return Refusal("link.damaged", "the link was cut short or altered")


def newer() -> Refusal:
    return Refusal("link.newer", "the link was made by a newer version of the game")


def unwrap(version: int, pieces: Sequence[str]) -> Envelope:
    """Check and unwrap a link, or raise a Refusal that names what is wrong with it.

    `pieces` are the runs of letters that follow its "x", and may go on past its end.
    """
    whole = next(_whole_links(pieces), None)
    if whole and whole.version == version:
        return whole
    if whole:
        raise damaged()
    if version > VERSION:
        raise newer()
    letters = "".join(pieces)
    if len(pieces[0]) >= _MIXED_CASE_FROM and (pieces[0].islower() or pieces[0].isupper()):
        raise Refusal("link.case", "the link's capital and small letters were changed")
    if version > 1 and len(letters) < _body_end(letters) + _CHECK_LENGTH:
        raise Refusal("link.cut", "the end of the link is missing")
    raise damaged()


def _body_end(letters: str) -> int:
    return _LENGTH_DIGITS + read_number(letters[:_LENGTH_DIGITS])


def _whole_links(pieces: Sequence[str]) -> Iterator[Envelope]:
    """Each link with a true check that `pieces` begin with.

    Formats from 2 on state their length. Format 1 may end with any piece.
    """
    letters = "".join(pieces)[:LINK_LIMIT]
    for version in range(2, VERSION + 1):
        stated = Envelope(version, letters[_LENGTH_DIGITS : _body_end(letters)])
        if letters.startswith(stated.payload):
            yield stated
    for end in takewhile(lambda end: end <= LINK_LIMIT, accumulate(map(len, pieces))):
        old = Envelope(1, letters[:end][:-_CHECK_LENGTH])
        if old.payload == letters[:end]:
            yield old
