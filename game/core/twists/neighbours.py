"""`B1=C1`, `C2!C3`: two touching cells have the same colour, or different ones."""

from collections.abc import Iterator
from itertools import combinations

from game.core.marks import CELLS_AT, EVERY_COLOUR, SHIFT, cells_beside, colours_of, spread
from game.core.model import CELLS
from game.core.twists.twist import (
    Facts,
    Finding,
    Images,
    Pencilling,
    Picture,
    Twist,
    on_arrow,
    relabel_place,
)

_EQUAL = "M6 9h12M6 15h12"
_UNEQUAL = _EQUAL + "M15 5 9 19"


class Neighbours(Twist):
    kind = "neighbours"
    lessons = (
        "oy./gob/.ry B1=C1 A2=A3",
        "owb/.rg/.gw A2!B2 A+y A+r",
        "boy/..b/.br A2=B2 A+y A+g B-y",
    )

    def __init__(self, text: str) -> None:
        super().__init__(text)
        self.first, self.same, self.second = text[:2], text[2] == "=", text[3:]
        self.line = next(line for line in self.first if line in self.second)
        self.pair = CELLS_AT[self.first] | CELLS_AT[self.second]
        self.scope = (CELLS_AT[self.line] if self.same else self.pair) * EVERY_COLOUR
        self.lines = self.line if self.same else ""
        self.says_little = not self.same

    @classmethod
    def notations(cls) -> Iterator[str]:
        for first, second in combinations(CELLS, 2):
            if cells_beside(CELLS_AT[first]) & CELLS_AT[second]:
                yield from (f"{first}={second}", f"{first}!{second}")

    def holds(self, code: int) -> bool:
        first, second = CELLS_AT[self.first], CELLS_AT[self.second]
        return bool((code & first * EVERY_COLOUR) * (second // first) & code) == self.same

    def findings(self, notes: Pencilling) -> Iterator[Finding]:
        first, second = CELLS_AT[self.first], CELLS_AT[self.second]
        settled = notes.settled & self.pair * EVERY_COLOUR
        if settled.bit_count() == 2:
            if not self.holds(settled):
                yield Finding("unlike" if self.same else "alike", "dead-end", rests=settled)
        elif settled:
            colour = colours_of(settled)
            other = self.pair << SHIFT[colour] & ~settled
            if self.same and other & notes.marks:
                yield Finding("copy", "placement", other, settled, colour)
            elif self.same:
                yield Finding("unlike", "dead-end", rests=settled | other)
            else:
                yield Finding("differ", "reading", other, settled, colour)
        elif self.same:
            for one, other in ((first, second), (second, first)):
                gone = (~notes.marks & one * EVERY_COLOUR) // one * other & notes.marks
                yield Finding("share", "inference", gone, gone // other * one, colours_of(gone))
            yield from self._read_with_arrow(notes)

    def _read_with_arrow(self, notes: Pencilling) -> Iterator[Finding]:
        """The pair counts as one cell, so its line has room for only two colours."""
        line, needs = self.line, notes.arrows[self.line]
        for colour in needs:
            pair, third = self.pair << SHIFT[colour], (CELLS_AT[line] ^ self.pair) << SHIFT[colour]
            if notes.marks & (pair | third) == pair:
                yield Finding(
                    "both", "placement", pair, third, colour, line, on_arrow(line, colour)
                )
        if len(needs) == 2:
            rest = self.scope & ~spread(CELLS_AT[line], needs)
            yield Finding("fill", "inference", rest, 0, needs, line, on_arrow(line, needs))

    def relabel(self, images: Images) -> str:
        cells = (relabel_place(cell, images) for cell in (self.first, self.second))
        return self.text[2].join(sorted(cells))

    def picture(self) -> Picture:
        return Picture(self.first + self.second, sign=_EQUAL if self.same else _UNEQUAL)

    def sentence(self) -> tuple[str, Facts]:
        return "same" if self.same else "different", {"first": self.first, "second": self.second}
