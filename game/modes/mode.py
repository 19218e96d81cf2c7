"""What a mode declares. The rest of the game asks this value, and never compares its name."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
from typing import Literal, NamedTuple

from game.core.model import Code, Given, Guess, Move, Question, show_cubes
from game.core.puzzle_names import PuzzleName
from game.core.sources import HIDDEN_CODE, PersonAtBox, Source

LEVELS = ("easy", "normal", "master")  # of the computer
WINS_LIMIT = 3
SEAT_LIMIT = 6

Stage = Literal["code", "handover", "decode", "waiting", "round-over", "game-over"]
Unit = Literal["points", "slips"]
Chance = Callable[[int], int]  # like random.randrange


class Role(NamedTuple):
    """Who sits in a seat."""

    here: bool = False  # plays on this device's screen
    remote: bool = False  # plays elsewhere, and is heard from by link
    computer: bool = False  # decodes by itself, at the match's level


PERSON = Role(here=True)
FRIEND = Role(remote=True)
COMPUTER = Role(computer=True)
HOUSE = Role()  # only ever hides a code


class Deal(NamedTuple):
    """What a code may be made from, when no person hides it."""

    randrange: Chance
    day: str = ""  # ISO date, in a dated mode
    variant: str = ""


def ask_person(variant: str) -> Source:
    """The source of a mode in which a person enters each answer."""
    return PersonAtBox()


@dataclass(frozen=True, eq=False, repr=False, kw_only=True)
class Mode:
    name: str  # in saves, and in the catalogues' keys "mode.<name>" and "mode.<name>-note"
    icon: str  # a path in a 24 by 24 box

    # Seats and order of play.
    roles: tuple[Role, ...] = (PERSON, HOUSE)  # by seat; the last also fills any further seats
    most_seats: int = 2
    takes_turns: bool = False  # every seat decodes once in a game; else there is a single round
    first_coder: int = 1
    most_wins: int = 1  # the longest match on offer
    level: str = ""  # the computer's, where it is not the player's to choose

    # Codes, answers and moves.
    code: Callable[[Deal], Code] = lambda deal: Code.draw(deal.randrange)
    source: Callable[[str], Source] = lambda variant: HIDDEN_CODE
    givens: Callable[[Code, int, Chance], tuple[Given, ...]] = show_cubes
    moves: tuple[type[Move], ...] = (Question, Guess)
    unit: Unit = "points"  # what its score counts
    puzzle_name: Callable[[str], PuzzleName | None] = lambda variant: None
    variant_of_day: Callable[[date], str] = lambda day: ""
    from_link: bool = False  # its code came in a link, and its result is to be sent back
    dated: bool = False  # one scored try for each local date, with a streak and a calendar
    second_try: Mode | None = None  # what another try at the same date is kept as

    # Help and the record.
    decoder_saw_code: bool = False  # its decoder has seen the code, so no score is a feat
    averaged: bool = True
    recorded: bool = True  # else each try takes the place of the last, and none is listed

    action: str = ""  # the `data-action` of its button, if that is not its name

    def __repr__(self) -> str:
        return f"<mode {self.name}>"

    def role(self, seat: int) -> Role:
        return self.roles[min(seat, len(self.roles) - 1)]

    @property
    def button(self) -> str:
        return self.action or self.name

    @property
    def shared(self) -> bool:
        """Whether several people pass this device around, so that none of them is "you"."""
        return all(role.here for role in self.roles)

    @property
    def holds_code(self) -> bool:
        """Whether the page holds the code. If not, a person enters each answer."""
        return self.source is not ask_person

    @property
    def by_link(self) -> bool:
        return any(role.remote for role in self.roles)

    @property
    def can_race(self) -> bool:
        """Whether it can be played as a race, which needs every code and every board here."""
        return self.takes_turns and self.holds_code and not self.by_link

    @property
    def hosts(self) -> bool:
        """Whether its player only hides a code, for any number of friends."""
        return self.by_link and not self.takes_turns

    @property
    def has_level(self) -> bool:
        return any(role.computer for role in self.roles)
