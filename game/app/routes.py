"""Every screen and dialog that can be opened, as a typed value. Features reach each other by these.

A route's fields say what its page is about. The page's module is imported when it is first opened.
"""

import re
from collections.abc import Iterable, Sequence
from functools import cache
from importlib import import_module
from typing import Any, ClassVar

from game.app.data import Data

BY_NAME: dict[str, type["Route"]] = {}


class Route(Data):
    """A screen. It has an entry in the browser's history, to which a reload returns."""

    name: ClassVar[str]  # in the history: "review-move" for `ReviewMove`
    page: ClassVar[str] = ""  # the address of its `Page`: see `load`

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        cls.name = re.sub(r"\B([A-Z])", r"-\1", cls.__name__).lower()
        BY_NAME[cls.name] = cls

    def __str__(self) -> str:
        """Its fields, as a control's `data-value` holds them."""
        return ":".join(str(getattr(self, name)) for name in self._fields if self._is_set(name))

    @property
    def about_match(self) -> str:
        """The id of the match that it is about, if any."""
        return getattr(self, "match_id", "")

    def _is_set(self, name: str) -> bool:
        return bool(getattr(self, name) != getattr(type(self), name, None))


class Dialog(Route):
    """It lies over a screen. Back closes it, and so does a reload."""


Trail = tuple[Route, ...]  # the open pages, from home to here


def entry_of(trail: Trail) -> list[list[str]]:
    """A trail as the browser's history holds it. It names a match, and never a position."""
    return [[Dialog.name, ""] if isinstance(r, Dialog) else [r.name, str(r)] for r in trail]


def trail_of(entry: Iterable[Sequence[str]]) -> Trail:
    """The screens of an entry of the history, as far as this version has them."""
    trail = []
    for name, value in entry:
        try:
            trail.append(BY_NAME[name].read(value))
        except (KeyError, TypeError, ValueError):
            break
    return tuple(route for route in trail if not isinstance(route, Dialog))


@cache
def load(address: str) -> Any:
    """What "<module in game>:<name>" names, imported on first use."""
    module, _, name = address.partition(":")
    return getattr(import_module(f"game.{module}"), name)


class Match(Route):
    """Its page is that of the match's stage: see flows.py."""

    id: str

    @property
    def about_match(self) -> str:
        return self.id


class MoreWays(Dialog):
    page = "app.sharing:MORE_WAYS"


class WasItSent(Dialog):
    page = "app.sharing:WAS_IT_SENT"


class Copy(Dialog):
    page = "app.sharing:COPY"


class Qr(Dialog):
    page = "app.sharing:QR"


class Home(Route):
    page = "features.home.page:HOME"


class Calendar(Route):
    page = "features.home.calendar:CALENDAR"
    mode: str = ""  # a dated one; by default the daily code


class Games(Dialog):
    page = "features.home.page:GAMES"


class NewGame(Dialog):
    page = "features.home.page:NEW_GAME"
    mode: str


class Leave(Dialog):
    page = "features.home.page:LEAVE"
    match_id: str


class Menu(Dialog):
    page = "features.play.menu:MENU"


class Standings(Dialog):
    page = "features.play.menu:STANDINGS"


class GiveUp(Dialog):
    page = "features.play.menu:GIVE_UP"


class Moves(Dialog):
    page = "features.play.decode:MOVES"


class OfferCoach(Dialog):
    page = "features.play.coach:OFFER"


class Setup(Route):
    page = "features.table.setup:SETUP"
    mode: str


class Handicap(Dialog):
    page = "features.table.handicap:HANDICAP"
    seat: int


class Ladder(Route):
    page = "features.puzzles.ladder:LADDER"
    twist: str = ""


class PuzzleRecord(Route):
    page = "features.puzzles.record:RECORD"


class Paper(Route):
    page = "features.puzzles.paper:PAPER"
    twist: str
    level: int
    number: int


class Solution(Route):
    page = "features.puzzles.solution:SOLUTION"
    match_id: str
    round: int


class PuzzleMenu(Dialog):
    page = "features.puzzles.dialogs:MENU"


class PuzzleRules(Dialog):
    page = "features.puzzles.dialogs:RULES"


class RealBox(Route):
    page = "features.real_box.page:WAY_IN"


class Entries(Dialog):
    page = "features.real_box.corrections:ENTRIES"
    round: int = -1  # the one in play


class Entry(Dialog):
    page = "features.real_box.corrections:ENTRY"


class Contradiction(Dialog):
    page = "features.real_box.corrections:CONTRADICTION"


class Review(Route):
    page = "features.review.page:REVIEW"
    match_id: str
    round: int


class ReviewMove(Route):
    page = "features.review.page:MOVE"


class ReviewMaster(Route):
    page = "features.review.page:MASTER"


class Retry(Route):
    page = "features.review.retry:RETRY"
    match_id: str
    round: int
    turn: int


class Rules(Route):
    page = "features.learn.rules:RULES"


class Learn(Route):
    page = "features.learn.path:PATH"


class Lesson(Route):
    page = "features.learn.lessons:LESSON"
    lesson: str


class Chapter(Route):
    page = "features.learn.chapters:CHAPTER"
    chapter: str


class Friends(Route):
    page = "features.friends.page:FRIENDS"


class NewCircle(Dialog):
    page = "features.friends.circle_changes:NEW"


class Circle(Route):
    page = "features.friends.circle:CIRCLE"
    id: str
    week: int = 0  # the ordinal of an earlier week's Monday


class EarlierWeeks(Route):
    page = "features.friends.earlier_weeks:WEEKS"
    id: str


class CircleRow(Dialog):
    page = "features.friends.circle_changes:ROW"
    identity: str


class ClaimRow(Dialog):
    page = "features.friends.circle_changes:CLAIM"
    identity: str


class CircleMenu(Dialog):
    page = "features.friends.circle_changes:MENU"


class LeaveCircle(Dialog):
    page = "features.friends.circle_changes:LEAVE"


class DeleteCircle(Dialog):
    page = "features.friends.circle_changes:DELETE"


class ShareWith(Dialog):
    page = "features.play.result.friends:SHARE_WITH"


class Tables(Route):
    page = "features.friends.tables:TABLES"


class NextPlayer(Dialog):
    page = "features.friends.group:NEXT_PLAYER"


class ClaimHost(Dialog):
    page = "features.friends.group:CLAIM"


class DeleteTable(Dialog):
    page = "features.friends.group:DELETE"


class Ranking(Route):
    page = "features.friends.group:RANKING"
    id: str  # a group's, or with `round`, that of a match on the group's code
    round: int = -1


class WatchEntry(Route):
    page = "features.friends.group:WATCH"
    entry: str
    id: str
    round: int = -1


class Whose(Route):
    page = "features.friends.whose:WHOSE"
    link: str


class WatchDuel(Route):
    page = "features.friends.whose:WATCH"
    round: int


class ChallengeLink(Dialog):
    page = "features.friends.duel:CHALLENGE"


class Disclaim(Dialog):
    page = "features.friends.disclaim:DISCLAIM"


class Paste(Dialog):
    page = "features.friends.opening:PASTE"


class Reading(Dialog):
    page = "features.friends.opening:READING"


class Found(Dialog):
    page = "features.friends.opening:FOUND"


class Record(Route):
    page = "features.record.page:RECORD"


class Rename(Dialog):
    page = "features.record.page:RENAME"


class WhichMode(Dialog):
    page = "features.record.page:WHICH_MODE"


class WhichPerson(Dialog):
    page = "features.record.page:WHICH_PERSON"


class Delete(Route):
    page = "features.backup.delete:DELETE"


class Install(Route):
    page = "features.backup.transfer:INSTALL"


class DeleteGame(Dialog):
    page = "features.backup.delete:GAME"
    match_id: str


class DeleteOldest(Dialog):
    page = "features.backup.delete:OLDEST"
    until: int  # Unix time


class ReduceTables(Dialog):
    page = "features.backup.delete:REDUCE"


class DeleteTables(Dialog):
    page = "features.backup.delete:TABLES"


class DeleteAll(Dialog):
    page = "features.backup.delete:ALL"


class Exported(Dialog):
    page = "features.backup.transfer:EXPORTED"
    file_name: str


class WhoseBackup(Dialog):
    page = "features.backup.whose:WHOSE"


class PasteBackup(Dialog):
    page = "features.backup.transfer:PASTE"


class Settings(Route):
    page = "features.settings.page:SETTINGS"
