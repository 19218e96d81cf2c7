"""`*:r3`: the whole code has exactly three red cubes."""

from collections.abc import Iterator
from itertools import combinations

from game.core.marks import ALL_CELLS, EVERY_COLOUR, cells_of, marks_of, spread
from game.core.model import CELLS, COLOURS, COLUMNS, LINES, ROWS
from game.core.twists.counts import read_count
from game.core.twists.twist import Facts, Finding, Images, Pencilling, Picture, Twist, on_arrow

_GRID = "M4 4h16v16H4zM4 9.3h16M4 14.7h16M9.3 4v16M14.7 4v16"


class Census(Twist):
    kind = "census"
    lessons = (
        "bow/.y./rgr *:r4",
        "r.g/bwy/owr *:r2 *:o1 *:w2 B-y 1-b",
        "wrw/y.w/..w *:b1 B+g B+b 3+g 3+b",
    )
    read_together = True
    lines = "".join(LINES)

    def __init__(self, text: str) -> None:
        super().__init__(text)
        self.colour, self.count = text[2], int(text[3])
        self.scope = spread(ALL_CELLS, self.colour)

    @classmethod
    def notations(cls) -> Iterator[str]:
        return (f"*:{colour}{count}" for colour in COLOURS for count in range(len(CELLS) + 1))

    def holds(self, code: int) -> bool:
        return (code & self.scope).bit_count() == self.count

    def count_missing(self, notes: Pencilling) -> int:
        return self.count - (notes.settled & self.scope).bit_count()

    def findings(self, notes: Pencilling) -> Iterator[Finding]:
        yield from read_count(self.count, self.colour, self.scope, notes)
        if self.count_missing(notes) >= 0 and self.colour in "".join(notes.arrows.values()):
            yield from self._find_promises(notes, COLUMNS)
            yield from self._find_promises(notes, ROWS)
        if self.count_missing(notes) > 0 and notes.others:
            yield from self._find_fills(notes)

    def _find_promises(self, notes: Pencilling, parallel: tuple[str, ...]) -> Iterator[Finding]:
        """Lines that do not cross need a cube each, which may be all that are missing."""
        colour, found = self.colour, notes.settled & self.scope
        lines, room, tiles = "", 0, on_arrow("", "")
        for line in parallel:
            if colour in notes.arrows[line] and not found & marks_of(line, colour):
                lines, room = lines + line, room | marks_of(line, colour)
                tiles += on_arrow(line, colour)
        if len(lines) > self.count_missing(notes):
            yield Finding("too-many", "dead-end", rests=found, reads=tiles)
        elif lines and len(lines) == self.count_missing(notes):
            rest = self.scope & ~room & ~found
            yield Finding("promised", "inference", rest, found, colour, lines, tiles)

    def _find_fills(self, notes: Pencilling) -> Iterator[Finding]:
        """The missing cubes of several colours may take every cell that can have one."""
        later = [c for c in notes.others if isinstance(c, Census) and c.scope > self.scope]
        later = [clue for clue in later if clue.count_missing(notes) > 0]
        for size in range(1, len(later) + 1):
            for others in combinations(later, size):
                cubes = "".join(
                    [clue.colour * clue.count_missing(notes) for clue in (self, *others)]
                )
                counted = spread(ALL_CELLS, cubes)
                room = cells_of(notes.marks & counted & ~notes.settled)
                if room.bit_count() == len(cubes):
                    rests = notes.knowledge_of(ALL_CELLS & ~room) & (counted | notes.settled)
                    rest = room * EVERY_COLOUR & ~counted
                    yield Finding("fill", "inference", rest, rests, cubes, "", others)

    def relabel(self, images: Images) -> str:
        return f"*:{images[self.colour]}{self.count}"

    def picture(self) -> Picture:
        return Picture("*", self.colour, _GRID, f"×{self.count}")

    def sentence(self) -> tuple[str, Facts]:
        return "clue", {"colour": self.colour, "count": self.count}
