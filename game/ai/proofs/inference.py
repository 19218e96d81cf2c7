"""What follows from the board in one step, each finding with the findings that it rests on."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations
from typing import Literal, NamedTuple

from game.core.givens import Given
from game.core.model import CELLS, CELLS_OF, COLOURS, LINES, Cell, Colour, Colours, Line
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
]
DEAD_ENDS = ("no-place", "no-room", "no-colour")
SUPPOSITIONS = ("what-if", "what-if-not")
PLACEMENTS = ("only-place", "only-colour", "what-if", "so")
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

    @cached_property
    def basis(self) -> frozenset[Given | Inference]:
        """Itself and all that it rests on. The smaller it is, the shorter the proof."""
        reasons = {premise.reason for premise in self.premises}.union(self.refutes)
        deeper = (reason.basis for reason in reasons if isinstance(reason, Inference))
        return frozenset((self, *reasons)).union(*deeper)

    @property
    def exclusions(self) -> Iterator[Exclusion]:
        for cell in self.cells:
            for colour in COLOURS:
                if (colour in self.colours) == (self.rule in _DENIALS):
                    yield Exclusion(cell, colour, self)


def length(inference: Inference) -> int:
    return len(inference.basis)


class Notes(NamedTuple):
    """What has been worked out so far."""

    arrows: dict[Line, Colours]
    settled: dict[Cell, Colour]
    excluded: dict[tuple[Cell, Colour], Exclusion]

    @staticmethod
    def of(view: View) -> Notes:
        """What the tiles say outright. A placed tile is the plainest reason, then a bin."""
        excluded: dict[tuple[Cell, Colour], Exclusion] = {}
        for tile in sorted(view.tiles, key=lambda tile: (not tile.present, len(tile.place))):
            if tile.present and tile.place in LINES:
                continue
            for cell in CELLS_OF.get(tile.place, (tile.place,)):
                for colour in COLOURS.replace(tile.colour, "") if tile.present else tile.colour:
                    excluded.setdefault((cell, colour), Exclusion(cell, colour, tile))
        return Notes(view.board.arrows, view.board.found, excluded)

    def after(self, *inferences: Inference) -> Notes:
        settled, excluded = dict(self.settled), dict(self.excluded)
        for inference in inferences:
            if inference.rule in PLACEMENTS:
                settled.setdefault(inference.cells[0], inference.colours)
            for exclusion in inference.exclusions:
                excluded.setdefault(exclusion[:2], exclusion)
        return Notes(self.arrows, settled, excluded)

    def colours_for(self, cell: Cell) -> Colours:
        return "".join([colour for colour in COLOURS if (cell, colour) not in self.excluded])

    def needs(self, line: Line) -> Colours:
        """The colours on a line's arrow that no settled cell accounts for."""
        met = [self.settled.get(cell) for cell in CELLS_OF[line]]
        return "".join([colour for colour in self.arrows[line] if colour not in met])

    def inferences(self) -> list[Inference]:
        """All that is new and follows in one step, the shortest first."""
        found = [*self._from_lines(), *self._from_cells()]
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

    def _excludes(self, cell: Cell, colours: Colours) -> bool:
        return all((cell, colour) in self.excluded for colour in colours)

    def _premises(self, cells: Iterable[Cell], colours: Colours) -> tuple[Exclusion, ...]:
        return tuple([self.excluded[cell, colour] for cell in cells for colour in colours])
