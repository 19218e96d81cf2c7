"""A move and its answer while they are being corrected."""

from __future__ import annotations

from typing import NamedTuple

from game.core.model import LINES, Cell, Colour, Colours, Guess, Line, Question, in_order, parts_of
from game.core.view import Turn


class Entry(NamedTuple):
    place: Line | Cell
    colours: str  # in the order they were picked
    found: Colours

    @staticmethod
    def of(turn: Turn) -> Entry:
        return Entry(*parts_of(turn.move), turn.answer)

    @property
    def is_question(self) -> bool:
        return self.place in LINES

    @property
    def turn(self) -> Turn | None:
        """None while a question lacks a colour."""
        if not self.is_question:
            return Turn(Guess(self.place, self.colours), self.found)
        return Turn(Question(self.place, self.colours), self.found) if self.colours[2:] else None

    def picking(self, colour: Colour) -> Entry:
        """A guess keeps its answer. In a question, a fourth colour pushes out the first."""
        if not self.is_question:
            return Entry(self.place, colour, colour if self.found else "")
        held = self.colours
        colours = held.replace(colour, "") if colour in held else (held + colour)[-3:]
        return Entry(self.place, colours, in_order(set(self.found) & set(colours)))

    def toggling(self, colour: Colour) -> Entry:
        return self._replace(found=in_order((set(self.found) ^ {colour}) & set(self.colours)))
