"""The deduction engine's findings, each linked to the tiles and the findings that it rests on."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from typing import Literal, NamedTuple, cast

from game.core.deduction import Reasoner, read_cells
from game.core.marks import (
    ALL_MARKS,
    CELLS_AT,
    EVERY_COLOUR,
    cells_of,
    colours_of,
    each,
    marks_of,
    names_of,
    rivals_of,
    spread,
    tile_of,
)
from game.core.model import CELLS, COLOURS, Cell, Colour, Colours, Given, Line
from game.core.twists.twist import Clue, Finding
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
    """One step of reasoning, with its premises."""

    rule: Rule
    cells: tuple[Cell, ...]
    colours: Colours
    line: Line = ""
    premises: tuple[Exclusion, ...] = ()
    refutes: tuple[Inference, ...] = ()  # for "so" and "so-not": a supposition and its dead end
    finding: Finding | None = None  # if it comes from a twist

    @cached_property
    def basis(self) -> frozenset[Clue | Inference]:
        """Itself and all that it rests on. The smaller it is, the shorter the proof."""
        reasons = {premise.reason for premise in self.premises}.union(self.refutes)
        other_clues = self.finding.reads[1:] if self.finding else ()
        deeper = (reason.basis for reason in reasons if isinstance(reason, Inference))
        return frozenset((self, *reasons, *other_clues)).union(*deeper)

    @property
    def takes(self) -> int:
        """The marks that it rules out."""
        if self.finding and self.rule in TAKINGS:
            return self.finding.marks
        cells = sum([CELLS_AT[cell] for cell in self.cells])
        named = spread(cells, self.colours)
        return named if self.rule in _DENIALS else cells * EVERY_COLOUR ^ named


def length(inference: Inference) -> int:
    return len(inference.basis)


class Worksheet(NamedTuple):
    """What has been worked out so far, with the reason for each mark that is gone or settled."""

    clues: Reasoner
    marks: int  # that may still be right
    excluded: dict[int, Given | Inference]  # by mark
    settlers: dict[int, Given | Inference]  # by mark

    @staticmethod
    def of(view: View) -> Worksheet:
        """What the tiles say outright. A placed tile is the plainest reason, then a bin."""
        excluded: dict[int, Given | Inference] = {}
        settlers: dict[int, Given | Inference] = {}
        for tile in sorted(view.tiles, key=lambda tile: (not tile.present, len(tile.place))):
            named = marks_of(tile.place, tile.colour)
            if not tile.present:
                excluded = dict.fromkeys(each(named), tile) | excluded
            elif tile.place in CELLS:
                excluded = dict.fromkeys(each(rivals_of(named)), tile) | excluded
                settlers[named] = tile
        return Worksheet(Reasoner.of(view), ALL_MARKS - sum(excluded), excluded, settlers)

    @property
    def settled(self) -> int:
        return sum(self.settlers)

    def after(self, *inferences: Inference) -> Worksheet:
        """The first reason for a mark stands, and so does the first placement in a cell."""
        marks, excluded, settlers = self.marks, dict(self.excluded), dict(self.settlers)
        for inference in inferences:
            for cell in inference.cells if inference.rule in PLACEMENTS else ():
                if not cells_of(sum(settlers)) & CELLS_AT[cell]:
                    settlers[marks_of(cell, inference.colours)] = inference
            gone = marks & inference.takes
            excluded.update(dict.fromkeys(each(gone), inference))
            marks ^= gone
        return Worksheet(self.clues, marks, excluded, settlers)

    def exclusion(self, mark: int) -> Exclusion:
        """Why a mark is gone."""
        cell, colour, _ = tile_of(mark)
        return Exclusion(cell, colour, self.excluded[mark])

    def inferences(self) -> list[Inference]:
        """All that is new and follows in one step, the shortest first."""
        clues, marks, settled = self.clues, self.marks, self.settled
        of_cells = sorted(read_cells(marks, settled), key=lambda finding: cells_of(finding.rests))
        found = [
            *map(self._from_tiles, clues.read_arrows(marks, settled) + of_cells),
            *map(self._from_twist, clues.read_twists(marks, settled & marks)),
        ]
        return sorted(found, key=length)

    def _from_tiles(self, finding: Finding) -> Inference:
        """A line's finding is about the cells that have room, and a cell's about that cell."""
        line, ruled_on = finding.lines, cells_of(finding.rests)
        cells = names_of(CELLS_AT[line] & ~ruled_on if line else ruled_on)
        rule = cast(Rule, finding.rule) if cells else "no-place"
        premises = map(self.exclusion, sorted(each(finding.rests), key=cells_of))
        colours = finding.colours or colours_of(finding.marks)
        return Inference(rule, cells, colours, line, tuple(premises))

    def _from_twist(self, finding: Finding) -> Inference:
        cells = names_of(cells_of(finding.marks or finding.rests))
        premises = tuple(map(self._premise, each(finding.rests)))
        return Inference(finding.role, cells, finding.colours, "", premises, (), finding)

    def _premise(self, mark: int) -> Exclusion:
        """A settled cell stands as the exclusion of a rival colour, by what settled it."""
        if not mark & self.marks:
            return self.exclusion(mark)
        cell, colour, _ = tile_of(mark)
        return Exclusion(cell, COLOURS.replace(colour, "")[0], self.settlers[mark])
