"""`A1~C3`: two opposite corners have different colours. It is a twist for tests only."""

from game.core.marks import CELLS_AT, EVERY_COLOUR, colours_of, spread
from game.core.twists.twist import Finding, Picture, Twist, relabel_place


class Corners(Twist):
    kind = "corners"
    lessons = (
        ".o./gob/yry A1~C3 1+y 1+g",
        ".o./gob/ryb A3~C1 1+r 1+w",
        "bro/gob/.y. A1~C3 3+b 3+w",
    )

    def __init__(self, text):
        super().__init__(text)
        self.first, self.second = text.split("~")
        self.cells = CELLS_AT[self.first] | CELLS_AT[self.second]
        self.scope = self.cells * EVERY_COLOUR

    @classmethod
    def notations(cls):
        yield from ("A1~C3", "A3~C1")

    def holds(self, code):
        return len(colours_of(code & self.scope)) == 2

    def findings(self, notes):
        settled = notes.settled & self.scope
        colour = colours_of(settled)
        if settled.bit_count() == 1:
            other = spread(self.cells, colour) & ~settled
            yield Finding("differ", "reading", other, settled, colour)
        elif len(colour) == 1:
            yield Finding("alike", "dead-end", rests=settled)

    def relabel(self, images):
        return "~".join(sorted(relabel_place(cell, images) for cell in (self.first, self.second)))

    def picture(self):
        return Picture(self.first + self.second, sign="M6 6l12 12M18 6 6 18")

    def sentence(self):
        return "clue", {"first": self.first, "second": self.second}
