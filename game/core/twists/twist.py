"""The base class of twists, and the types in which a twist reasons and is drawn."""

from __future__ import annotations

from collections.abc import Iterator
from typing import ClassVar, Literal, NamedTuple

from game.core.marks import ALL_MARKS, EVERY_COLOUR, cells_of, marks_in
from game.core.model import Cell, Code, Colours, Given, Line

Role = Literal[
    "reading",  # takes marks away, by what a clue says outright of the settled cells
    "inference",  # takes marks away, by reasoning about open cells
    "placement",  # settles marks
    "dead-end",  # no code fits
]
Images = dict[str, str]  # for each line and each colour, the one that takes its place
Facts = dict[str, str | int]  # what fills the placeholders of a message


class Pencilling(NamedTuple):
    """What a twist reasons from: all that has been worked out so far, as sets of marks."""

    marks: int  # that may still be right
    settled: int  # that are known to be right
    arrows: dict[Line, Colours]
    others: tuple[Twist, ...] = ()  # the clues of the same kind, where those are read together

    def knowledge_of(self, cells: int) -> int:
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
    """How a clue is drawn, with no words.

    On a line it is a disc on the arrow, or a number by a tile there. On cells it is a disc between
    two that touch, or else one on each. A disc with a number of colours is a painter's palette.
    For the whole board it is a plate: its sign, and then a tile and a number, or two tiles.
    """

    place: str  # a line, some cells ("B1C1"), or "*" for the whole board
    tiles: Colours = ""
    sign: str = ""  # a path in a 24 by 24 box
    number: str = ""


class Twist:
    """One clue of a twist, such as `B:b2`. Two with the same notation are equal."""

    kind: ClassVar[str]  # its name in TWISTS, and in the catalogues' keys "twist.<kind>…"
    # Its three exercises, which "twist.<kind>-lesson-<n>" introduce. Each has the shown cubes row
    # by row, with a dot for an open cell, and then the clues.
    lessons: ClassVar[tuple[str, str, str]]
    read_together: ClassVar[bool] = False  # its inference wants `Pencilling.others`
    scope: int = ALL_MARKS  # the marks that it is about
    lines: str = ""  # whose arrows its inference reads
    tiles: tuple[Given, ...] = ()  # that it lays on an arrow
    says_little: bool = False  # it is true of most codes, so a generator deals it seldom

    def __init__(self, text: str) -> None:
        self.text = text

    @classmethod
    def notations(cls) -> Iterator[str]:
        """The notation of each clue of this kind."""
        raise NotImplementedError

    def holds(self, code: int) -> bool:
        """Whether it is true of the code that has these marks."""
        raise NotImplementedError

    def findings(self, notes: Pencilling) -> Iterator[Finding]:
        """What follows in one step. Once its cells are settled, a false clue is a dead end."""
        raise NotImplementedError

    def relabel(self, images: Images) -> str:
        """Its notation once the board is turned and recoloured, as a generator's book wants."""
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


def relabel_place(place: Line | Cell, images: Images) -> Line | Cell:
    """Where a line or a cell goes. Rows may become columns, and the letter has to come first."""
    return "".join(sorted([images[line] for line in place], reverse=True))


def on_arrow(line: Line, colours: Colours) -> tuple[Given, ...]:
    return tuple([Given(line, colour, True) for colour in colours])
