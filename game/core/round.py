"""A round: a view, and the source of its answers."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from game.core.errors import wrong_type
from game.core.model import NO_MARKS, Cell, Code, Colours, Given, Guess, Move
from game.core.sources import HIDDEN_CODE, Source
from game.core.view import View, check_view


def _check_code(code: object) -> None:
    if not isinstance(code, Code):
        raise wrong_type(code, "a Code, such as Code.parse('rgb/ygr/wro')")


class Notes(NamedTuple):
    """A puzzle's working notes, besides pencil marks. They go when the round ends."""

    ghosts: tuple[Guess, ...] = ()  # tiles that are only being tried out
    faded: tuple[str, ...] = ()  # the clues that the player has used up, in their notation
    filled: bool = False  # the marks were filled from the bins, so they follow new clues


@dataclass(frozen=True)
class Round:
    """One code, from hiding to the ninth tile. Its `repr` leaves the code out."""

    code: Code = field(repr=False)
    view: View = field(default_factory=View)
    source: Source = field(default=HIDDEN_CODE, repr=False, compare=False)
    gave_up: bool = False
    helped: bool = False
    marks: tuple[Colours, ...] = field(default=NO_MARKS, repr=False)
    notes: Notes = field(default=Notes(), repr=False)
    hinted: tuple[Cell, ...] = ()  # in a puzzle, the cells that a hint was about
    seconds: int = 0  # spent on a puzzle; 0 if it was not timed
    ended: int = 0  # Unix time; 0 until a match notes that it is over

    @staticmethod
    def of(
        code: Code,
        moves: Iterable[Move] = (),
        source: Source = HIDDEN_CODE,
        givens: tuple[Given, ...] = (),
    ) -> Round:
        """A new round, or one replayed from its moves. Answers and scores are never believed."""
        _check_code(code)
        return Round(code, source.replay(code, View((), givens), moves), source)

    @property
    def over(self) -> bool:
        return self.gave_up or self.view.solved

    @property
    def score(self) -> int | None:
        """The points paid, or None if the round was given up."""
        return None if self.gave_up else self.view.score

    @property
    def hints(self) -> int:
        """How many cells were hinted. A save that only says there was help counts as one."""
        return len(self.hinted) or int(self.helped)

    def with_hint(self, cell: Cell) -> Round:
        """Note a hint about a cell. Further hints about the same cell cost nothing more."""
        return replace(self, helped=True, hinted=tuple(dict.fromkeys((*self.hinted, cell))))

    def end_at(self, moment: int) -> Round:
        return replace(self, ended=moment, notes=Notes())

    def play(self, move: Move, told: Colours | None = None) -> Round:
        """The round after `move`. Raises IllegalMoveError if the rules forbid it.

        `told` is the answer, where the source is a person.
        """
        _check_code(self.code)
        check_view(self.view)
        self.view.check(move)
        code, view = self.source.play(self.code, self.view, move, told)
        return replace(self, code=code, view=view)
