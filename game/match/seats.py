"""The players of a match, their names, and the order in which they play."""

import re
from itertools import accumulate
from typing import NamedTuple
from unicodedata import category, normalize

NAME_LIMIT = 16  # characters
HEAD_START_LIMIT = 9  # points
SHOWN_LIMIT = 6  # cubes
IDENTITY_LENGTH = 8  # digits and small letters
RENAME_LIMIT = 2**20

_FLAG_LETTERS = "".join(map(chr, range(0x1F1E6, 0x1F200)))
_ATTACHED = re.compile("[\u200d\U0001f3fb-\U0001f3ff\U000e0020-\U000e007f]")  # joiner, tones, tags


class Player(NamedTuple):
    name: str = ""  # empty: the page says "Player 1", "You", "Computer"…
    head_start: int = 0  # points taken off each of this player's scores
    coach: bool = False
    shown: int = 0  # tiles already placed when each of this player's rounds begins
    identity: str = ""  # the random mark of this player's browser, in games played by link
    renames: int = 0  # rises with each name typed in one duel, table or circle: the highest wins

    @property
    def usual_name(self) -> str:
        """Their name in the record. It is empty if `name` was typed for one duel."""
        return "" if self.renames else self.name


Players = tuple[Player, ...]  # by seat


def put_in_seat(players: Players, seat: int, player: Player) -> Players:
    """`players` with `player` in `seat`."""
    return (*players[:seat], player, *players[seat + 1 :])


def last_named(*copies: Player) -> Player:
    """Of several copies of one player, the one whose name is the newest."""
    return max(copies, key=lambda player: (player.renames, player.name))


def clean_name(text: str, limit: int = NAME_LIMIT) -> str:
    """A name as it is kept: on one line, without control characters, within the limit."""
    kept = (
        letter
        for letter in " ".join(text[: limit * 8].split())
        if letter.isprintable() or letter in "\u200c\u200d" or letter >= "\U00010000"
    )
    name = "".join(kept).strip()
    if len(name) > limit:
        whole = [start for start in accumulate(symbols(name)) if len(start) <= limit]
        name = whole[-1].strip() if whole else ""
    return name


def symbols(text: str) -> list[str]:
    """Text cut into what a reader takes for single characters: with accents, and whole emoji."""
    found: list[str] = []
    for letter in text:
        last = found[-1] if found else ""
        second_of_flag = len(last) == 1 and last in _FLAG_LETTERS and letter in _FLAG_LETTERS
        attaches = category(letter)[0] == "M" or _ATTACHED.match(letter) or second_of_flag
        if last and (attaches or last.endswith("\u200d")):
            found[-1] += letter
        else:
            found.append(letter)
    return found


def name_key(name: str) -> str:
    """What all the spellings of a name have in common."""
    return name.lower() if name.isascii() else normalize("NFC", name).casefold()


class Order(NamedTuple):
    """In a game each seat hides a code for the next. Each game is opened by the next seat."""

    first_coder: int
    seats: int

    def coder(self, index: int) -> int:
        return (self.first_coder + index // self.seats + index) % self.seats

    def decoder(self, index: int) -> int:
        return (self.coder(index) + 1) % self.seats
