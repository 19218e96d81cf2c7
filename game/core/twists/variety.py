"""`2#2`: row 2 has exactly two different colours."""

from collections.abc import Iterator

from game.core.marks import CELLS_AT, EVERY_COLOUR, cells_of, colours_of, each, spread
from game.core.model import LINES, in_order
from game.core.twists.twist import (
    Facts,
    Finding,
    Images,
    Pencilling,
    Picture,
    Role,
    Twist,
    on_arrow,
)


class Variety(Twist):
    kind = "variety"
    lessons = (
        "w../g.o/oor B#1 1+y",
        ".oy/.br/bgg 1#3 A+o A+w",
        ".y./.wo/gob 1#2 1+r A+r A+b C-y",
    )

    def __init__(self, text: str) -> None:
        super().__init__(text)
        self.line, self.count = text[0], int(text[2])
        self.cells = CELLS_AT[self.line]
        self.scope, self.lines = self.cells * EVERY_COLOUR, self.line

    @classmethod
    def notations(cls) -> Iterator[str]:
        return (f"{line}#{count}" for line in LINES for count in (1, 2, 3))

    def holds(self, code: int) -> bool:
        return len(colours_of(code & self.scope)) == self.count

    def findings(self, notes: Pencilling) -> Iterator[Finding]:
        settled = notes.settled & self.scope
        seen, left = colours_of(settled), self.cells & ~cells_of(settled)
        awaited = "".join([colour for colour in notes.arrows[self.line] if colour not in seen])
        known, tiles = in_order(seen + awaited), on_arrow(self.line, awaited)
        if len(known) > self.count:
            yield Finding("too-many", "dead-end", rests=settled, reads=tiles)
        elif len(seen) + left.bit_count() < self.count:
            yield Finding("too-few", "dead-end", rests=settled)
        elif len(seen) + left.bit_count() == self.count and seen:
            yield Finding("new", "reading", spread(left, seen), settled, seen)
        if len(known) == self.count == 1:
            every = spread(self.cells, known)
            if gone := every & ~notes.marks:
                yield Finding("too-many", "dead-end", rests=settled | gone & -gone, reads=tiles)
            else:
                yield Finding("all", "placement", every, settled, known, "", tiles)
        elif len(known) == self.count == 2:
            rest = self.scope & ~spread(self.cells, known)
            role: Role = "inference" if awaited else "reading"
            yield Finding("complete", role, rest, settled, known, "", tiles)
        elif not known and self.count == 1:
            yield from self._find_shared(notes)
        elif self.count == 2:
            yield from self._find_copies(notes, left)

    def _find_shared(self, notes: Pencilling) -> Iterator[Finding]:
        """With one colour, what a cell cannot be, none can."""
        for cell in each(self.cells):
            gone = (~notes.marks & cell * EVERY_COLOUR) // cell * self.cells & notes.marks
            colours = colours_of(gone)
            yield Finding("share", "inference", gone, spread(cell, colours), colours)

    def _find_copies(self, notes: Pencilling, left: int) -> Iterator[Finding]:
        """With two colours, if two cells cannot match then the third matches one of them."""
        for cell in each(left):
            others = self.cells ^ cell
            first, second = ((notes.marks & one * EVERY_COLOUR) // one for one in each(others))
            if not first & second:
                gone = (EVERY_COLOUR & ~(first | second)) * cell & notes.marks
                yield Finding(
                    "pair", "inference", gone, notes.knowledge_of(others), colours_of(gone)
                )

    def relabel(self, images: Images) -> str:
        return f"{images[self.line]}#{self.count}"

    def picture(self) -> Picture:
        return Picture(self.line, number=str(self.count))

    def sentence(self) -> tuple[str, Facts]:
        return "clue", {"line": self.line, "count": self.count}
