"""What a player has done on a board without confirming it: a draft and pencil marks.

Every change can be undone, until a move is played.
"""

from __future__ import annotations

from typing import NamedTuple

from game.core.model import (
    CELLS,
    LINES,
    NO_MARKS,
    Cell,
    Colour,
    Colours,
    Guess,
    Line,
    Move,
    in_order,
)
from game.core.view import View
from game.ui.board import glance
from game.ui.board.draft import Draft, offer

Marks = tuple[Colours, ...]  # for each cell
_UNDO_LIMIT = 200


class Hand(NamedTuple):
    draft: Draft = Draft()
    pencil: bool = False  # whether taps make marks
    marks: Marks = NO_MARKS
    fresh: int = 0  # how many turns the last confirmation played
    earlier: tuple[tuple[Draft, bool, Marks], ...] = ()

    @property
    def moves(self) -> tuple[Move, ...]:
        """What confirming would play."""
        return () if self.pencil else self.draft.moves

    def tap_colour(self, colour: Colour, *, alone: bool = False) -> Hand:
        """Where there are no questions, a colour is held `alone`."""
        draft = self.draft
        if self.pencil and draft.cell:
            return self._mark(draft.cell, colour)
        if alone and not self.pencil and draft.colours != colour:
            draft = draft._replace(colours="")
        return self.with_draft(draft.tap_colour(colour))

    def tap_line(self, view: View, line: Line) -> Hand:
        return self.with_draft(self.draft.tap_line(line, offer(view, line)), pencil=False)

    def tap_cell(self, view: View, cell: Cell) -> Hand:
        draft = self.draft
        if cell in view.board.found:
            return self
        if not self.pencil:
            return self.with_draft(draft.tap_cell(cell))
        if draft.colours:
            return self._mark(cell, draft.colours)
        return self.with_draft(draft._replace(cell="" if cell == draft.cell else cell))

    def drop(self, view: View, source: Colour | Cell, place: Cell | Line) -> Hand:
        """A tile dragged from the reserve or from a cell. With no `place`, it is put back."""
        laid = {guess.cell: guess.colour for guess in self.draft.guesses + self.draft.waiting}
        colour = laid.get(source, "") if source in CELLS else source
        if not colour or place == source or place in view.board.found:
            return self
        if source in laid and place in laid:
            return self.with_draft(self.draft.swap(source, place))
        draft = self.draft.without(source)
        if place in LINES:
            return self.with_draft(draft.ask(place, colour), pencil=False)
        if place and self.pencil and source not in laid:
            return self._mark(place, colour)
        return self.with_draft(draft.lay(Guess(place, colour)) if place else draft)

    def toggle_pencil(self) -> Hand:
        draft = self.draft.put_down()._replace(cell="" if self.pencil else self.draft.cell)
        return self.with_draft(draft, pencil=not self.pencil)

    def fill_marks(self, view: View) -> Hand:
        """Mark what the bins leave in each open cell. What was rubbed out of one stays out."""
        marks = list(self.marks)
        for index, cell in enumerate(CELLS):
            if cell not in view.board.found:
                left = glance.colours_left(view.board, cell)
                marks[index] = in_order(set(left) & set(marks[index])) or left
        return self._then(self.draft, tuple(marks), self.pencil)

    def clear(self) -> Hand:
        """Put all the tiles back. The pencil leaves those that are laid out."""
        return self.with_draft(self.draft.put_down() if self.pencil else Draft())

    def undo(self) -> Hand:
        return Hand(*self.earlier[-1], self.fresh, self.earlier[:-1]) if self.earlier else self

    def propose(self, *moves: Move) -> Hand:
        """Make a hint's or a typed move ready to confirm."""
        return self.with_draft(self.draft.propose(*moves), pencil=False)

    def after(self, played: tuple[Move, ...], view: View) -> Hand:
        """Once `played` has led to `view`: the tiles that were not played wait on their cells."""
        waiting = self.draft.after(played).without(*view.board.found)
        return Hand(waiting, marks=self.marks, fresh=len(played))

    def with_marks(self, marks: Marks) -> Hand:
        """Take the saved marks. If another tab has changed them, nothing can be undone."""
        return self if marks == self.marks else self._replace(marks=marks, earlier=())

    def with_draft(self, draft: Draft, *, pencil: bool | None = None) -> Hand:
        return self._then(draft, self.marks, self.pencil if pencil is None else pencil)

    def _mark(self, cell: Cell, colours: Colours) -> Hand:
        """Pencil `colours` into `cell`, or rub them out if they are all there."""
        marks, index = list(self.marks), CELLS.index(cell)
        held, marked = set(colours), set(marks[index])
        marks[index] = in_order(marked - held if held <= marked else marked | held)
        return self._then(self.draft, tuple(marks), self.pencil)

    def _then(self, draft: Draft, marks: Marks, pencil: bool) -> Hand:
        now = self.draft, self.pencil, self.marks
        if (draft, pencil, marks) == now:
            return self
        return Hand(draft, pencil, marks, self.fresh, (*self.earlier[1 - _UNDO_LIMIT :], now))
