"""All that the decoder may know: the givens, the moves so far and their answers."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from game.core.errors import IllegalMoveError, wrong_type
from game.core.model import (
    CELLS,
    LINES,
    MOVES,
    Cell,
    Colour,
    Colours,
    Given,
    Guess,
    Line,
    Move,
    in_order,
    parts_of,
)

if TYPE_CHECKING:
    from game.core.twists.twist import Clue, Twist


class Turn(NamedTuple):
    """A move and its answer: the colours found, or for a guess its colour if it was right."""

    move: Move
    answer: Colours

    @property
    def cost(self) -> int:
        return 0 if isinstance(self.move, Guess) and self.answer else 1

    @property
    def tiles(self) -> tuple[Given, ...]:
        """Where the answer sends each colour that the move names."""
        place, colours = parts_of(self.move)
        return tuple(Given(place, colour, colour in self.answer) for colour in colours)


class Slip(NamedTuple):
    """A tile that was handed back because the board did not prove it. It tells nothing."""

    guess: Guess
    before: int  # how many turns had been played


class Board(NamedTuple):
    """Where the tiles lie. Read it, never change it: views share their boards."""

    arrows: dict[Line, Colours]
    bins: dict[Line, Colours]
    found: dict[Cell, Colour]  # only the cells that are found
    misses: dict[Cell, Colours]  # wrong guesses


@dataclass(frozen=True)
class View:
    """A round as the decoder sees it. It is built from answers, so it cannot hold the code."""

    turns: tuple[Turn, ...] = ()
    givens: tuple[Given, ...] = ()
    slips: tuple[Slip, ...] = ()
    twists: tuple[Twist, ...] = ()  # a puzzle's clues that are not tiles

    @property
    def clues(self) -> tuple[Clue, ...]:
        return (*self.givens, *self.twists)

    @property
    def tiles(self) -> Iterator[Given]:
        """Every tile on the board, whether it was given or paid for."""
        yield from self.givens
        for twist in self.twists:
            yield from twist.tiles
        for turn in self.turns:
            yield from turn.tiles

    @property
    def moves(self) -> list[Move]:
        """Every move in the order it was made, slips included."""
        moves = [turn.move for turn in self.turns]
        for guess, before in reversed(self.slips):
            moves.insert(before, guess)
        return moves

    def __hash__(self) -> int:
        return self._hash

    @cached_property
    def _hash(self) -> int:
        """The hash is computed once, since a view is the key of most caches."""
        return hash((self.turns, self.givens, self.slips, self.twists))

    @cached_property
    def board(self) -> Board:
        arrows, bins = dict.fromkeys(LINES, ""), dict.fromkeys(LINES, "")
        found, misses = {}, dict.fromkeys(CELLS, "")
        for place, colour, present in self.tiles:
            if place in CELLS and present:
                found[place] = colour
            else:
                pile = misses if place in CELLS else arrows if present else bins
                pile[place] = in_order(pile[place] + colour)
        return Board(arrows, bins, found, misses)

    @cached_property
    def score(self) -> int:
        return sum(turn.cost for turn in self.turns) + len(self.slips)

    @cached_property
    def placed(self) -> tuple[Cell, ...]:
        """The cells that have their tile, in the order they got it."""
        shown = [place for place, _, present in self.givens if present and place in CELLS]
        found = [move.cell for move, answer in self.turns if answer and isinstance(move, Guess)]
        return (*shown, *found)

    @property
    def solved(self) -> bool:
        return len(self.placed) == len(CELLS)

    @property
    def has_slipped(self) -> bool:
        """Whether the last move was a slip."""
        return bool(self.slips) and self.slips[-1].before == len(self.turns)

    def repeats(self, move: Move) -> bool:
        """Whether `move` was played before, so that it would cost a point and tell nothing."""
        return any(turn.move == move for turn in self.turns)

    def check(self, move: Move) -> None:
        """Raise IllegalMoveError unless `move` may be played now."""
        place, _ = parts_of(move)
        if self.solved:
            raise IllegalMoveError("move.over", "the round is over: all nine tiles are placed")
        if place in self.placed:
            raise IllegalMoveError("move.found", f"{place} is already found", cell=place)

    def after(self, move: Move, answer: Colours) -> View:
        """The view once `move` has been given `answer`. Neither is checked."""
        return View((*self.turns, Turn(move, answer)), self.givens, self.slips, self.twists)

    def before(self, index: int) -> View:
        """The view as it was when the move at `index` was chosen."""
        return View(self.turns[:index], self.givens, (), self.twists)


def check_view(view: object) -> None:
    if not isinstance(view, View):
        raise wrong_type(view, "a View, such as round.view")


def legal_moves(view: View) -> tuple[Move, ...]:
    """Every question, then every guess on an open cell. None once the round is solved."""
    check_view(view)
    if view.solved:
        return ()
    return tuple(move for move in MOVES if parts_of(move)[0] not in view.placed)
