"""A move being put together by taps. Nothing in it counts until it is confirmed."""

from __future__ import annotations

from typing import NamedTuple

from game.core.model import Cell, Colour, Guess, Line, Move, Question


class Draft(NamedTuple):
    colours: str = ""  # in hand, in the order they were picked
    line: Line = ""
    cell: Cell = ""  # waiting for its colour
    guesses: tuple[Guess, ...] = ()  # laid out, in the order they will be played

    @classmethod
    def of(cls, *moves: Move) -> Draft:
        """The draft that holds one question, or any number of guesses."""
        if isinstance(moves[0], Question):
            return cls(moves[0].colours, moves[0].line)
        return cls(guesses=tuple(move for move in moves if isinstance(move, Guess)))

    @property
    def moves(self) -> tuple[Move, ...]:
        """What confirming would play: nothing, while the draft is incomplete."""
        if self.line:
            return (Question(self.line, self.colours),) if len(self.colours) == 3 else ()
        return self.guesses if len(self.colours) < 2 else ()

    def tap_colour(self, colour: Colour) -> Draft:
        if self.cell:
            return self._lay(Guess(self.cell, colour))
        if colour in self.colours:
            return self._replace(colours=self.colours.replace(colour, ""))
        return self._replace(colours=(self.colours + colour)[-3:])

    def tap_line(self, line: Line) -> Draft:
        return Draft(self.colours, "" if line == self.line else line)

    def tap_cell(self, cell: Cell) -> Draft:
        if self.colours:
            return self._lay(Guess(cell, self.colours[-1]))
        others = self._guesses_but(cell)
        takes_back = cell == self.cell or others != self.guesses
        return Draft(cell="" if takes_back else cell, guesses=others)

    def _lay(self, guess: Guess) -> Draft:
        return Draft(guesses=(*self._guesses_but(guess.cell), guess))

    def _guesses_but(self, cell: Cell) -> tuple[Guess, ...]:
        return tuple(guess for guess in self.guesses if guess.cell != cell)
