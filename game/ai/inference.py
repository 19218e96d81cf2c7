"""What follows from the board in one step, each finding with the findings that it rests on."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations
from typing import Literal, NamedTuple

from game.core.deduction import news, others_of
from game.core.marks import ALL_MARKS, by_cell, cells_of, colours_of, each, marks_of, names_of
from game.core.model import CELLS, CELLS_OF, COLOURS, LINES, Cell, Colour, Colours, Given, Line
from game.core.twists.twist import Clue, Finding, Pencilling, Twist
from game.core.view import View

Rule = Literal[
    "only-place",  # the line needs the colour, and only this cell can have it
    "only-colour",  # every other colour is ruled out for the cell
    "fill",  # the line needs the colours, and only as many cells can have them
    "what-if",  # suppose that the cell has the colour
    "what-if-not",  # suppose that it has not
    "no-place",  # the line needs the colour, and no cell can have it
    "no-room",  # the line needs the colours, and only fewer cells can have them
    "no-colour",  # every colour is ruled out for the cell
    "so-not",  # the last what-if is impossible, so the cell has not the colour
    "so",  # the last what-if-not is impossible, so the cell has the colour
    "reading",  # these four are the roles of a twist's finding, which has its own sentence
    "inference",
    "placement",
    "dead-end",
]
DEAD_ENDS = ("no-place", "no-room", "no-colour", "dead-end")
SUPPOSITIONS = ("what-if", "what-if-not")
PLACEMENTS = ("only-place", "only-colour", "what-if", "so", "placement")
TAKINGS = ("reading", "inference")
_DENIALS = ("what-if-not", "so-not")


class Exclusion(NamedTuple):
    """A colour that a cell cannot have, and the tile or the inference that says so."""

    cell: Cell
    colour: Colour
    reason: Given | Inference


@dataclass(frozen=True, eq=False)
class Inference:
    rule: Rule
    cells: tuple[Cell, ...]
    colours: Colours
    line: Line = ""
    premises: tuple[Exclusion, ...] = ()
    refutes: tuple[Inference, ...] = ()  # for "so" and "so-not": a supposition and its dead end
    finding: Finding | None = None  # a twist's

    @cached_property
    def basis(self) -> frozenset[Clue | Inference]:
        """Itself and all that it rests on. The smaller it is, the shorter the proof."""
        reasons = {premise.reason for premise in self.premises}.union(self.refutes)
        deeper = (reason.basis for reason in reasons if isinstance(reason, Inference))
        return frozenset((self, *reasons, *(self.finding.reads[1:] if self.finding else ()))).union(
            *deeper
        )

    @property
    def exclusions(self) -> Iterator[Exclusion]:
        if self.finding and self.rule in TAKINGS:
            gone = by_cell(self.finding.marks)
            yield from (Exclusion(cell, colour, self) for cell in CELLS for colour in gone[cell])
            return
        for cell in self.cells:
            for colour in COLOURS:
                if (colour in self.colours) == (self.rule in _DENIALS):
                    yield Exclusion(cell, colour, self)


def length(inference: Inference) -> int:
    return len(inference.basis)


class Worksheet(NamedTuple):
    """What has been worked out so far."""

    arrows: dict[Line, Colours]
    settled: dict[Cell, Colour]
    excluded: dict[tuple[Cell, Colour], Exclusion]
    twists: tuple[Twist, ...]
    settlers: dict[Cell, Given | Inference]  # why each settled cell is

    @staticmethod
    def of(view: View) -> Worksheet:
        """What the tiles say outright. A placed tile is the plainest reason, then a bin."""
        excluded: dict[tuple[Cell, Colour], Exclusion] = {}
        for tile in sorted(view.tiles, key=lambda tile: (not tile.present, len(tile.place))):
            if tile.present and tile.place in LINES:
                continue
            for cell in CELLS_OF.get(tile.place, (tile.place,)):
                for colour in COLOURS.replace(tile.colour, "") if tile.present else tile.colour:
                    excluded.setdefault((cell, colour), Exclusion(cell, colour, tile))
        found = view.board.found
        tiles = {cell: Given(cell, colour, True) for cell, colour in found.items()}
        return Worksheet(view.board.arrows, found, excluded, view.twists, {**tiles})

    def after(self, *inferences: Inference) -> Worksheet:
        settled, excluded, settlers = dict(self.settled), dict(self.excluded), dict(self.settlers)
        for inference in inferences:
            for cell in inference.cells if inference.rule in PLACEMENTS else ():
                settled.setdefault(cell, inference.colours)
                settlers.setdefault(cell, inference)
            for exclusion in inference.exclusions:
                excluded.setdefault(exclusion[:2], exclusion)
        return Worksheet(self.arrows, settled, excluded, self.twists, settlers)

    def colours_for(self, cell: Cell) -> Colours:
        return "".join([colour for colour in COLOURS if (cell, colour) not in self.excluded])

    def needs(self, line: Line) -> Colours:
        """The colours on a line's arrow that no settled cell accounts for."""
        met = [self.settled.get(cell) for cell in CELLS_OF[line]]
        return "".join([colour for colour in self.arrows[line] if colour not in met])

    def inferences(self) -> list[Inference]:
        """All that is new and follows in one step, the shortest first."""
        found = [*self._from_lines(), *self._from_cells(), *self._from_twists()]
        return sorted(found, key=length)

    def _from_lines(self) -> Iterator[Inference]:
        for line in LINES:
            needs = self.needs(line)
            for size in range(1, len(needs) + 1):
                for colours in combinations(needs, size):
                    yield from self._from_needs(line, "".join(colours))

    def _from_needs(self, line: Line, colours: Colours) -> Iterator[Inference]:
        shut = [cell for cell in CELLS_OF[line] if self._excludes(cell, colours)]
        room = tuple([cell for cell in CELLS_OF[line] if cell not in shut])
        rule: Rule
        if len(room) > len(colours):
            return
        if len(room) < len(colours):
            rule = "no-room" if room else "no-place"
        elif len(room) == 1:
            rule = "only-place"
        elif any(self.colours_for(cell).strip(colours) for cell in room):
            rule = "fill"
        else:
            return
        yield Inference(rule, room, colours, line, self._premises(shut, colours))

    def _from_cells(self) -> Iterator[Inference]:
        for cell in CELLS:
            left = self.colours_for(cell)
            if not left:
                yield Inference("no-colour", (cell,), "", "", self._premises([cell], COLOURS))
            elif len(left) == 1 and cell not in self.settled:
                premises = self._premises([cell], COLOURS.replace(left, ""))
                yield Inference("only-colour", (cell,), left, "", premises)

    def _from_twists(self) -> Iterator[Inference]:
        if not self.twists:
            return
        marks = ALL_MARKS - sum([marks_of(*gone) for gone in self.excluded])
        settled = marks & sum([marks_of(*tile) for tile in self.settled.items()])
        for clue in self.twists:
            notes = Pencilling(marks, settled, self.arrows, others_of(clue, self.twists))
            for finding in news(clue, notes):
                cells = names_of(cells_of(finding.marks or finding.rests))
                premises = tuple(self._grounds(finding.rests, settled))
                yield Inference(finding.role, cells, finding.colours, "", premises, (), finding)

    def _grounds(self, rests: int, settled: int) -> Iterator[Exclusion]:
        """A settled cell stands as the exclusion of a rival colour, by what settled it."""
        for mark in each(rests):
            cell, colour = names_of(cells_of(mark))[0], colours_of(mark)
            if mark & settled:
                yield Exclusion(cell, COLOURS.replace(colour, "")[0], self.settlers[cell])
            else:
                yield self.excluded[cell, colour]

    def _excludes(self, cell: Cell, colours: Colours) -> bool:
        return all((cell, colour) in self.excluded for colour in colours)

    def _premises(self, cells: Iterable[Cell], colours: Colours) -> tuple[Exclusion, ...]:
        return tuple([self.excluded[cell, colour] for cell in cells for colour in colours])
