"""`B:b2`: column B has exactly two blue cubes."""

from collections.abc import Iterator

from game.core.marks import CELLS_AT, EVERY_COLOUR, marks_of, spread
from game.core.model import COLOURS, LINES, Colour
from game.core.twists.twist import Facts, Finding, Images, Pencilling, Picture, Twist, on_arrow


def read_count(count: int, colour: Colour, among: int, notes: Pencilling) -> Iterator[Finding]:
    """What follows if exactly so many of these marks, all of one colour, are right."""
    found, room = notes.settled & among, notes.marks & among
    if found.bit_count() > count:
        yield Finding("too-many", "dead-end", rests=found)
    elif room.bit_count() < count:
        yield Finding("too-few", "dead-end", rests=among & ~room)
    elif found.bit_count() == count:
        yield Finding("complete", "reading", room & ~found, found, colour)
    elif room.bit_count() == count:
        yield Finding("places", "placement", room, among & ~room, colour)


class Counts(Twist):
    kind = "counts"
    lessons = (
        "bgb/.b./yo. C:r2 2+g",
        "..b/oyy/gwr B:y1 1+o 1+y",
        ".o./yor/.b. 1:o2 C+g A+w 1+w 3+y",
    )

    def __init__(self, text: str) -> None:
        super().__init__(text)
        self.line, self.colour, self.count = text[0], text[2], int(text[3])
        self.scope, self.lines = CELLS_AT[self.line] * EVERY_COLOUR, self.line
        self.tiles = on_arrow(self.line, self.colour)
        self.counted = marks_of(self.line, self.colour)
        self.says_little = self.count == 1

    @classmethod
    def notations(cls) -> Iterator[str]:
        return (f"{line}:{colour}{n}" for line in LINES for colour in COLOURS for n in (1, 2, 3))

    def holds(self, code: int) -> bool:
        return (code & self.counted).bit_count() == self.count

    def findings(self, notes: Pencilling) -> Iterator[Finding]:
        yield from read_count(self.count, self.colour, self.counted, notes)
        line, other = self.line, notes.arrows[self.line].replace(self.colour, "")[:1]
        if self.count == 2 and other:
            rest = self.scope & ~spread(CELLS_AT[line], self.colour + other)
            yield Finding("fill", "inference", rest, 0, other, line, on_arrow(line, other))

    def relabel(self, images: Images) -> str:
        return f"{images[self.line]}:{images[self.colour]}{self.count}"

    def picture(self) -> Picture:
        return Picture(self.line, self.colour, number=f"×{self.count}")

    def sentence(self) -> tuple[str, Facts]:
        return "clue", {"line": self.line, "colour": self.colour, "count": self.count}
