"""What every kind of twist gives: its test, its inference, its picture and its sentences."""

from __future__ import annotations

from collections.abc import Iterator
from typing import ClassVar, Literal, NamedTuple

from game.core.marks import ALL_MARKS, EVERY_COLOUR, cells_of, marks_in
from game.core.model import Code, Colours, Given, Line

Role = Literal[
    "reading",  # takes marks away, by what a clue says outright of the settled cells
    "inference",  # takes marks away, by reasoning about open cells
    "placement",  # settles marks
    "dead-end",  # no code fits
]
Facts = dict[str, str | int]  # what fills the placeholders of a message


class Pencilling(NamedTuple):
    """What has been worked out so far, as sets of marks."""

    marks: int  # that may still be right
    settled: int  # that are known to be right
    arrows: dict[Line, Colours]
    others: tuple[Twist, ...] = ()  # the clues of the same kind, where those are read together

    def known(self, cells: int) -> int:
        """All that is known of these cells, for `Finding.rests`."""
        unsettled = cells & ~cells_of(self.settled)
        return self.settled & cells * EVERY_COLOUR | ~self.marks & unsettled * EVERY_COLOUR


class Finding(NamedTuple):
    """One sentence of reasoning. A twist's is the message "twist.<kind>.<rule>"."""

    rule: str
    role: Role
    marks: int = 0  # that it takes away, or settles
    rests: int = 0  # the marks that it relies on: each is settled, or else gone
    colours: Colours = ""  # that the sentence names
    lines: str = ""  # that the sentence names
    reads: tuple[Given | Twist, ...] = ()  # the arrow tiles and the other clues that it needs


class Picture(NamedTuple):
    """How a clue is drawn, with no words."""

    place: str  # a line, two cells that touch ("B1C1"), or "*" for the whole board
    tiles: Colours = ""
    sign: str = ""  # a path in a 24 by 24 box
    number: str = ""


class Twist:
    """One clue, such as `B:b2`. Two with the same notation are equal."""

    kind: ClassVar[str]
    read_together: ClassVar[bool] = False  # its inference wants `Pencilling.others`
    scope: int = ALL_MARKS  # the marks that it is about
    lines: str = ""  # whose arrows its inference reads
    tiles: tuple[Given, ...] = ()  # that it lays on an arrow

    def __init__(self, text: str) -> None:
        self.text = text

    @classmethod
    def every(cls) -> Iterator[str]:
        """The notation of each clue of this kind."""
        raise NotImplementedError

    def holds(self, code: int) -> bool:
        """Whether it is true of the code that has these marks."""
        raise NotImplementedError

    def findings(self, notes: Pencilling) -> Iterator[Finding]:
        """What follows in one step. Once its cells are settled, a false clue is a dead end."""
        raise NotImplementedError

    def picture(self) -> Picture:
        raise NotImplementedError

    def sentence(self) -> tuple[str, Facts]:
        """What it says: the message "twist.<kind>.<this name>", and its facts."""
        raise NotImplementedError

    def facts(self, colours: Colours) -> Facts:
        """What it adds to the sentence of a finding about these colours."""
        return self.sentence()[1]

    def is_true_of(self, code: Code) -> bool:
        return self.holds(marks_in(code))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Twist) and self.text == other.text

    def __hash__(self) -> int:
        return hash(self.text)

    def __str__(self) -> str:
        return self.text

    def __repr__(self) -> str:
        return f"parse_clue({self.text!r})"


Clue = Given | Twist


def on_arrow(line: Line, colours: Colours) -> tuple[Given, ...]:
    return tuple([Given(line, colour, True) for colour in colours])
