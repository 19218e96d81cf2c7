"""A move being put together by taps and drags. Nothing in it counts until it is confirmed."""

from __future__ import annotations

from functools import cache
from typing import NamedTuple

from game.core.model import Cell, Colour, Colours, Guess, Line, Move, Question
from game.core.view import View
from game.ui.board import glance

_question = cache(Question)  # a tap asks for a draft's moves many times


class Draft(NamedTuple):
    colours: str = ""  # in hand, in the order they were picked
    line: Line = ""
    cell: Cell = ""  # waiting for its colour
    guesses: tuple[Guess, ...] = ()  # laid out, in the order they will be played
    offer: Colours = ""  # for the line, until a colour is picked
    waiting: tuple[Guess, ...] = ()  # left over from an earlier move; any new move goes first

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
            colours = self.colours or self.offer
            return (_question(self.line, colours),) if len(colours) == 3 else ()
        if self.guesses:
            return self.guesses if len(self.colours) < 2 else ()
        return () if self.colours or self.cell else self.waiting

    def tap_colour(self, colour: Colour) -> Draft:
        if self.cell:
            return self.lay(Guess(self.cell, colour))
        if colour in self.colours:
            return self._replace(colours=self.colours.replace(colour, ""))
        return self._replace(colours=(self.colours + colour)[-3:], offer="")

    def tap_line(self, line: Line, offer: Colours = "") -> Draft:
        if line == self.line:
            return self._replace(line="", offer="")
        return self._replace(line=line, cell="", offer="" if self.colours else offer)

    def tap_cell(self, cell: Cell) -> Draft:
        """Lay the colour in hand on a cell, or else select the cell and take its tile back."""
        if self.colours:
            return self.lay(Guess(cell, self.colours[-1]))
        return self.without(cell).put_down()._replace(cell="" if cell == self.cell else cell)

    def lay(self, guess: Guess) -> Draft:
        rest = self.without(guess.cell)
        return Draft(guesses=(*rest.guesses, guess), waiting=rest.waiting)

    def swap(self, one: Cell, other: Cell) -> Draft:
        """Swap the tiles on two cells. Each keeps its turn."""
        to = {one: other, other: one}
        guesses, waiting = (
            tuple(Guess(to.get(guess.cell, guess.cell), guess.colour) for guess in laid)
            for laid in (self.guesses, self.waiting)
        )
        return Draft(guesses=guesses, waiting=waiting)

    def ask(self, line: Line, colour: Colour) -> Draft:
        """Drop `colour` on the arrow of `line`."""
        colours = (self.colours.replace(colour, "") + colour)[-3:]
        return self.put_down()._replace(colours=colours, line=line)

    def without(self, *cells: Cell) -> Draft:
        """Take back the tiles on these cells."""
        guesses, waiting = (
            tuple(guess for guess in laid if guess.cell not in cells)
            for laid in (self.guesses, self.waiting)
        )
        return self._replace(guesses=guesses, waiting=waiting)

    def put_down(self) -> Draft:
        """Empty the hand and drop the selection. Tiles that are laid out stay where they are."""
        return Draft(guesses=self.guesses, waiting=self.waiting)

    def propose(self, *moves: Move) -> Draft:
        """Make `moves` the draft. The tiles that were laid out wait behind them."""
        return Draft.of(*moves)._replace(waiting=self.after(moves).waiting)

    def after(self, played: tuple[Move, ...]) -> Draft:
        """What is left once `played` has been played: the tiles on the other cells."""
        rest = self.without(*(move.cell for move in played if isinstance(move, Guess)))
        return Draft(waiting=rest.guesses + rest.waiting)


def offer(view: View, line: Line) -> Colours:
    """The other three colours of a line that is half asked, or else the last three asked."""
    unasked = glance.others(view.board.arrows[line] + view.board.bins[line])
    if len(unasked) == 3:
        return unasked
    asked = (move.colours for move, _ in reversed(view.turns) if isinstance(move, Question))
    return next(asked, "")
