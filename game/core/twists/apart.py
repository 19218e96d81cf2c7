"""`r|b`, `g|g`: red never touches blue; no two greens touch."""

from collections.abc import Iterator
from itertools import combinations_with_replacement

from game.core.marks import ALL_CELLS, CELLS_AT, SHIFT, cells_beside, each, spread
from game.core.model import COLOURS, LINES, Colour, Colours
from game.core.twists.twist import Facts, Finding, Images, Pencilling, Picture, Twist, on_arrow

_FORBIDDEN = "M12 2a10 10 0 1 0 .01 0zM5 5l14 14"


class Apart(Twist):
    kind = "apart"
    lessons = (
        "bry/.r./oyg o|g 2+o 2+g",
        "o.o/..o/wyo y|y B+g 2+r 2+y",
        ".r./.g./byy r|b 2+b 1+o A+w C+r",
    )
    lines = "".join(LINES)

    def __init__(self, text: str) -> None:
        super().__init__(text)
        self.first, self.second = text[0], text[2]
        self.scope = spread(ALL_CELLS, self.first + self.second)

    @classmethod
    def notations(cls) -> Iterator[str]:
        return map("|".join, combinations_with_replacement(COLOURS, 2))

    def holds(self, code: int) -> bool:
        return not cells_beside(code >> SHIFT[self.first] & ALL_CELLS) << SHIFT[self.second] & code

    def findings(self, notes: Pencilling) -> Iterator[Finding]:
        for colour, other in {self.first: self.second, self.second: self.first}.items():
            found = notes.settled >> SHIFT[colour] & ALL_CELLS
            for cell in each(found):
                mark, beside = cell << SHIFT[colour], cells_beside(cell) << SHIFT[other]
                if clash := beside & notes.settled:
                    yield Finding("touch", "dead-end", rests=mark | clash & -clash, colours=other)
                else:
                    yield Finding("beside", "reading", beside, mark, other)
            for line in LINES:
                if colour in notes.arrows[line] and not found & CELLS_AT[line]:
                    yield self._find_reach(notes, line, colour, other)

    def _find_reach(self, notes: Pencilling, line: str, colour: Colour, other: Colour) -> Finding:
        """A cell that an arrow's colour takes or touches, in whichever place it goes."""
        needed, reached = CELLS_AT[line] << SHIFT[colour], ALL_CELLS
        for cell in each((needed & notes.marks) >> SHIFT[colour]):
            reached &= cells_beside(cell) | (cell if colour != other else 0)
        gone = reached << SHIFT[other] if (needed & notes.marks).bit_count() > 1 else 0
        rests, tiles = needed & ~notes.marks, on_arrow(line, colour)
        return Finding("wherever", "inference", gone, rests, other, line, tiles)

    def relabel(self, images: Images) -> str:
        return "|".join(sorted((images[self.first], images[self.second]), key=COLOURS.index))

    def picture(self) -> Picture:
        return Picture("*", self.first + self.second, _FORBIDDEN)

    def sentence(self) -> tuple[str, Facts]:
        name = "self" if self.first == self.second else "clue"
        return name, {"colour": self.first, "colours": self.second}

    def facts(self, colours: Colours) -> Facts:
        """In a finding's sentence, `colour` is the one that pushes the other away."""
        return {"colour": self.first if colours == self.second else self.second}
