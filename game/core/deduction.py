"""The deduction engine: what follows from some clues in one step, and what they make certain.

Proofs, the computer's reasons, lessons and generator 2 all draw their findings from here. Unlike
game.core.counts, it takes twists in.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import combinations

from game.core.errors import NotationError
from game.core.marks import (
    ALL_CELLS,
    ALL_MARKS,
    CELLS_AT,
    EVERY_COLOUR,
    alone,
    by_cell,
    cells_of,
    each,
    marks_of,
    rivals_of,
    spread,
)
from game.core.model import LINES, Cell, Colour, Colours, Given, Line, in_order
from game.core.twists.twist import Clue, Finding, Pencilling, Twist
from game.core.view import View

_WIDTH = ALL_MARKS.bit_length()
_MOST_TRIES = 5000  # in one search for a code. Only clues written to be slow come near it.


class _Arrow(Twist):
    """The tiles on one line's arrow, read together."""

    kind = "arrow"

    def __init__(self, line: Line) -> None:
        super().__init__(line)
        self.lines, self.scope = line, CELLS_AT[line] * EVERY_COLOUR

    def findings(self, notes: Pencilling) -> Iterator[Finding]:
        line, cells = self.lines, CELLS_AT[self.lines]
        unmet = [c for c in notes.arrows[line] if not notes.settled & marks_of(line, c)]
        for size in range(1, len(unmet) + 1):
            for colours in map("".join, combinations(unmet, size)):
                needed = spread(cells, colours)
                room = cells_of(needed & notes.marks)
                if room.bit_count() > size:
                    continue
                rests = needed & ~(room * EVERY_COLOUR)
                if room.bit_count() < size:
                    yield Finding("no-room", "dead-end", 0, rests, colours, line)
                elif size == 1:
                    only = needed & notes.marks
                    yield Finding("only-place", "placement", only, rests, colours, line)
                else:
                    others = room * EVERY_COLOUR & ~needed
                    yield Finding("fill", "inference", others, rests, colours, line)


def read_cells(marks: int, settled: int) -> list[Finding]:
    """The open cells that have one colour left, and then the cells that have none."""
    found = []
    if last := alone(marks) & ~settled:
        for mark in each(last):
            found.append(Finding("only-colour", "placement", mark, rivals_of(mark)))
    if empty := ALL_CELLS ^ cells_of(marks):
        found += [Finding("no-colour", "dead-end", 0, cell * EVERY_COLOUR) for cell in each(empty)]
    return found


class _Reader(dict[int, tuple[Finding, ...]]):
    """One clue's findings, remembered for each state of the marks in its scope.

    Those that change nothing are left out, and each of the others names the clue first in `reads`.
    """

    def __init__(self, clue: Twist, arrows: tuple[Colours, ...], others: tuple[Twist, ...]) -> None:
        self._clue, self._others = clue, others
        self._arrows = dict(zip(clue.lines, arrows, strict=True))
        scope = ALL_MARKS if others else clue.scope
        self.scope = scope | scope << _WIDTH

    def __missing__(self, state: int) -> tuple[Finding, ...]:
        notes = Pencilling(state & ALL_MARKS, state >> _WIDTH, self._arrows, self._others)
        found = self[state] = tuple(
            Finding(rule, role, marks, rests, colours, lines, (self._clue, *reads))
            for rule, role, marks, rests, colours, lines, reads in self._clue.findings(notes)
            if role == "dead-end"
            or marks & (~notes.settled if role == "placement" else notes.marks)
        )
        return found


_reader = lru_cache(maxsize=256)(_Reader)
_ARROWS = {line: _Arrow(line) for line in LINES}


def _read(readers: list[_Reader], marks: int, settled: int) -> list[Finding]:
    found: list[Finding] = []
    state = marks | settled << _WIDTH
    for reader in readers:
        found += reader[state & reader.scope]
    return found


def settle(marks: int, settled: int) -> int:
    """The marks, less the rivals of those that are settled."""
    return marks & (settled | ~(cells_of(settled) * EVERY_COLOUR))


class Reasoner:
    """Reasons from a set of clues. `marks` and `settled` are what their tiles say outright."""

    def __init__(self, clues: Iterable[Clue]) -> None:
        self.marks, self.settled = ALL_MARKS, 0
        self.needs: list[int] = []  # for each arrow tile, the marks that would meet it
        self.twists: list[Twist] = []
        self.arrows = arrows = dict.fromkeys(LINES, "")
        for clue in clues:
            if isinstance(clue, Twist):
                self.twists.append(clue)
                for tile in clue.tiles:
                    self._lay(tile)
            else:
                self._lay(clue)
        self._of_arrows = [
            _reader(_ARROWS[line], (arrows[line],), ()) for line in LINES if arrows[line]
        ]
        self._of_twists: list[_Reader] = []
        for clue in self.twists:
            read = tuple([arrows[line] for line in clue.lines])
            together = self.twists if clue.read_together else ()
            others = [other for other in together if other.kind == clue.kind and other != clue]
            self._of_twists.append(_reader(clue, read, tuple(others)))

    @staticmethod
    def of(view: View) -> Reasoner:
        return Reasoner((*view.tiles, *view.twists))

    def _lay(self, tile: Given) -> None:
        place, colour, present = tile
        marks = marks_of(place, colour)
        if not present:
            self.marks &= ~marks
        elif place in self.arrows:
            earlier = self.arrows[place]
            self.arrows[place] = in_order(earlier + colour) if earlier else colour
            self.needs.append(marks)
        else:
            self.marks, self.settled = settle(self.marks, marks), self.settled | marks

    def findings(self, marks: int, settled: int) -> list[Finding]:
        """All that is new and follows in one step."""
        of_clues = _read(self._of_arrows + self._of_twists, marks, settled)
        return of_clues + read_cells(marks, settled)

    def read_arrows(self, marks: int, settled: int) -> list[Finding]:
        """The only places, fills and dead ends of the colours that lines need."""
        return _read(self._of_arrows, marks, settled)

    def read_twists(self, marks: int, settled: int) -> list[Finding]:
        return _read(self._of_twists, marks, settled)


def apply_findings(marks: int, settled: int, findings: Iterable[Finding]) -> tuple[int, int]:
    """The marks that are left, and those that are settled. Rival placements empty their cell."""
    for finding in findings:
        if finding.role == "placement":
            marks, settled = settle(marks, finding.marks), settled | finding.marks
        else:
            marks &= ~finding.marks
    return marks, settled & marks


def find_code(clues: Reasoner, marks: int, like: int = 0) -> int:
    """The marks of a code that fits and lies within `marks`, or 0. It is close to `like`."""
    stack = [marks]
    for _ in range(_MOST_TRIES):
        if not stack:
            return 0
        if marks := _narrow(clues, stack.pop()):
            code = _complete(marks, like)
            doubtful = min(_doubts(clues, marks, code), key=int.bit_count, default=None)
            if doubtful is None:
                return code
            if mark := doubtful & like or doubtful:
                mark &= -mark
                stack += marks & ~mark, settle(marks, mark)
    raise NotationError("puzzle.clues", "these clues take too long to check")


def _narrow(clues: Reasoner, marks: int) -> int:
    """The marks once nothing more follows, or 0 at a dead end."""
    while findings := clues.findings(marks, alone(marks)):
        if any(finding.role == "dead-end" for finding in findings):
            return 0
        marks = apply_findings(marks, 0, findings)[0]
    return marks


def _complete(marks: int, like: int) -> int:
    code = marks & like
    for cell in each(ALL_CELLS ^ cells_of(code)):
        options = marks & cell * EVERY_COLOUR
        code |= options & -options
    return code


def _doubts(clues: Reasoner, marks: int, code: int) -> Iterator[int]:
    """For each clue that the code breaks, the undecided marks that could mend it."""
    undecided = marks & ~alone(marks)
    yield from (need & undecided for need in clues.needs if not need & code)
    yield from (clue.scope & undecided for clue in clues.twists if not clue.holds(code))


def certain_marks(clues: Reasoner, marks: int, code: int, known: int = 0) -> Iterator[int]:
    """The marks of a fitting `code` that every fitting code has, but for those `known`."""
    unproved, marks = code & ~known, _narrow(clues, marks)
    while unproved:
        mark = unproved & -unproved
        other = 0 if mark & alone(marks) else find_code(clues, marks & ~mark, code)
        if not other:
            yield mark
            marks = _narrow(clues, settle(marks, mark))
        unproved &= (other or code) & ~mark


def certain(view: View) -> dict[Cell, Colour]:
    """The cells that have one colour in every code that fits, placed ones included."""
    clues = Reasoner.of(view)
    code = find_code(clues, clues.marks)
    marks = code & clues.settled | sum(certain_marks(clues, clues.marks, code, clues.settled))
    return {cell: colour for cell, colour in by_cell(marks).items() if colour}


def readings(view: View) -> dict[Cell, Colours]:
    """The colours that the bins, the struck tiles and a plain reading of each twist leave."""
    clues = Reasoner.of(view)
    found = (f for f in clues.findings(clues.marks, clues.settled) if f.role == "reading")
    return by_cell(apply_findings(clues.marks, clues.settled, found)[0])
