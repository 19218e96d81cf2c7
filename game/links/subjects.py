"""What a link to a round leads to: the same code, the same day or the same puzzle."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import replace
from datetime import date
from typing import NamedTuple

from game.core.errors import IllegalMoveError
from game.core.model import CELLS, Cell, Code, Given, Move
from game.core.puzzle_names import PuzzleName
from game.core.round import Round
from game.hashing import hash_text
from game.match.dates import dated_id
from game.match.match import Match
from game.modes import DAILY_CODE, GROUP, MODES
from game.modes.mode import Deal, Mode
from game.modes.puzzle import DAILY_PUZZLE, LADDER, name_of, rung_id
from game.storage.ids import root_of


class Subject(NamedTuple):
    """The code or puzzle that a group plays. It holds the secret, so no markup is given it."""

    mode: Mode  # in which somebody who is sent it plays it
    origin: str  # the id, without its branch, of the match that it comes from
    code: Code
    shown: tuple[Cell, ...] = ()  # cubes, in the order of CELLS
    variant: str = ""

    @property
    def id(self) -> str:
        """The group's id. Each edition of a date's puzzle has a group of its own."""
        puzzle = self.puzzle
        return (
            f"{self.origin}-{puzzle.twist}"
            if puzzle and puzzle.day and puzzle.twist
            else self.match_id
        )

    @property
    def match_id(self) -> str:
        """The id of the match in which it is played, the same on every device."""
        if self.mode.dated or self.variant:  # such a match has the same id everywhere
            return self.origin
        mark = hash_text(f"nine-cubes/group/{self.origin}/{self.code}/{' '.join(self.shown)}")
        return f"{self.mode.name}-{mark % 16**12:012x}"

    @property
    def puzzle(self) -> PuzzleName | None:
        return self.mode.puzzle_name(self.variant)

    @property
    def givens(self) -> tuple[Given, ...]:
        return tuple(Given(cell, self.code.at(cell), True) for cell in self.shown)

    def after(self, moves: Iterable[Move]) -> Round:
        return Round.of(self.code, moves, self.mode.source(self.variant), self.givens)

    def replay(self, moves: Iterable[Move], gave_up: bool, helped: bool, ended: int) -> Round:
        """A finished round. Raises IllegalMoveError unless it could have been played."""
        played = self.after(moves)
        if played.over == gave_up:
            raise IllegalMoveError("move.over", "the moves do not finish the round")
        return replace(played, gave_up=gave_up, helped=helped, ended=ended)


def subject_of(match: Match, index: int) -> Subject | None:
    """None for a round that cannot be passed on, having no fixed code or no secret one."""
    played, root = match.rounds[index], root_of(match.id)
    if not (played.source.fixed and match.mode.recorded):
        return None
    if match.puzzle:
        return of_puzzle(match.variant)
    if _day_in(root, DAILY_CODE):
        return Subject(DAILY_CODE, root, played.code)
    shown = tuple(cell for cell in CELLS if cell in played.view.before(0).placed)
    origin = match.variant if match.mode.from_link else ""
    return Subject(GROUP, origin or root, played.code, shown)


def of_daily_code(day: date) -> Subject:
    return Subject(DAILY_CODE, dated_id(DAILY_CODE, day), _code(DAILY_CODE, day.isoformat(), ""))


def of_puzzle(variant: str) -> Subject:
    name = name_of(variant)
    mode = DAILY_PUZZLE if name.day else LADDER
    origin = dated_id(mode, name.day) if name.day else rung_id(name)
    return Subject(mode, origin, _code(mode, "", variant), variant=variant)


def day_of(subject: Subject) -> date | None:
    return _day_in(subject.origin, subject.mode) if subject.mode.dated else None


def _day_in(root: str, mode: Mode) -> date | None:
    name, _, day = root.partition("-")
    try:
        return date.fromisoformat(day) if MODES.get(name) is mode else None
    except ValueError:
        return None


def _code(mode: Mode, day: str, variant: str) -> Code:
    """The code of a daily or a puzzle, which needs no random numbers."""
    return mode.code(Deal(lambda _: 0, day, variant))
