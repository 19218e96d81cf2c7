"""Exact counts of the codes that fit, without listing them.

A line has at most 216 fillings. All that the rest of the board cares about is which needs of the
three crossing lines a filling meets, its *cover*. Three parallel fillings make a code when their
covers together meet every need, so fillings are grouped by cover and only groups are combined.

Everything a filling adds to the counts is one long integer, its *profile*, with a 32-bit lane for
each count. Adding or scaling profiles then updates all 184 counts of a line at once.
"""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import combinations
from struct import Struct
from typing import NamedTuple

from game.core.errors import IllegalMoveError, Refusal
from game.core.kept import kept
from game.core.model import CELLS, CELLS_OF, COLOURS, LINES, MOVES, Colours, Given, Move, parts_of
from game.core.view import View, check_view

ANY_COLOUR = (1 << len(COLOURS)) - 1
# For each line of LINES, the indices in CELLS of its cells.
PLACES = tuple(tuple(CELLS.index(cell) for cell in CELLS_OF[line]) for line in LINES)
HUES = 6  # colours, by number
COLUMN_LINES, ROW_LINES = (0, 1, 2), (3, 4, 5)
TRIOS = tuple(combinations(range(HUES), 3))  # the colours that a question can name
ANSWERS = 8  # to a question: bit i is set if the i-th colour named is in the line

_LANE = 32
_PRESENCE_LANE = 3 * HUES
_ANSWER_LANE = _PRESENCE_LANE + HUES
_LANES = Struct(f"<{_ANSWER_LANE + len(TRIOS) * ANSWERS}I")

# Moves by number: questions come first, line by line, then guesses, cell by cell. In an answer's
# number, bit i is set if the i-th colour named by the move was found.
QUESTIONS = range(len(LINES) * len(TRIOS))
GUESSES = range(QUESTIONS.stop, QUESTIONS.stop + len(CELLS) * HUES)


def bits_of(colours: Colours) -> int:
    return sum(1 << COLOURS.index(colour) for colour in colours)


class Knowledge(NamedTuple):
    """What a view says about the code, as bit sets of colours: bit 0 is red, bit 5 is white.

    A code fits if each cell has a colour it is allowed, and each line all those it needs.
    """

    allowed: tuple[int, ...] = (ANY_COLOUR,) * len(CELLS)
    needs: tuple[int, ...] = (0,) * len(LINES)

    @staticmethod
    @kept  # a player may ask for the odds of every move
    def of(view: View) -> Knowledge:
        check_view(view)
        known = Knowledge()
        for given in view.givens:
            known = known.with_tile(given)
        for move, answer in view.turns:
            known = known.after(move, answer)
        return known

    def after(self, move: Move, answer: Colours) -> Knowledge:
        place, colours = parts_of(move)
        if place in LINES:
            return self._with_answer(LINES.index(place), bits_of(colours), bits_of(answer))
        return self.with_tile(Given(place, colours, bool(answer)))

    def with_tile(self, given: Given) -> Knowledge:
        allowed, colour = list(self.allowed), bits_of(given.colour)
        if given.place in LINES:
            return self._with_answer(
                LINES.index(given.place), colour, colour if given.present else 0
            )
        allowed[CELLS.index(given.place)] &= colour if given.present else ~colour
        return Knowledge(tuple(allowed), self.needs)

    def _with_answer(self, line: int, named: int, found: int) -> Knowledge:
        allowed, needs = list(self.allowed), list(self.needs)
        needs[line] |= found
        is_full = needs[line].bit_count() == len(PLACES[line])
        room = needs[line] if is_full else ANY_COLOUR
        for place in PLACES[line]:
            allowed[place] &= room & ~(named & ~found)
        return Knowledge(tuple(allowed), tuple(needs))


class Tally(NamedTuple):
    """How many codes fit: in all, and with each thing that can be asked about."""

    codes: int
    cells: tuple[int, ...]  # [cell * HUES + colour]: the cell has the colour
    lines: tuple[int, ...]  # [line * HUES + colour]: the line holds the colour
    answers: tuple[int, ...]  # [(line * len(TRIOS) + trio) * ANSWERS + answer]

    def at(self, place: int) -> tuple[int, ...]:
        """The count of each colour in one cell."""
        return self.cells[place * HUES : (place + 1) * HUES]


class _Group(NamedTuple):
    """The fillings of one line that have the same cover."""

    cover: int
    fillings: bytes  # each is three base-6 digits, the line's first cell lowest
    profile: int  # their sum


@lru_cache(maxsize=64)
def tally(known: Knowledge) -> Tally:
    columns = list(_count_parallel(known, COLUMN_LINES, ROW_LINES))
    rows = list(_count_parallel(known, ROW_LINES, COLUMN_LINES))
    cells: tuple[int, ...] = ()
    lines: tuple[int, ...] = ()
    answers: tuple[int, ...] = ()
    for counts in rows:
        cells += counts[:_PRESENCE_LANE]
    for counts in columns + rows:
        lines += counts[_PRESENCE_LANE:_ANSWER_LANE]
        answers += counts[_ANSWER_LANE:]
    return Tally(sum(cells[:HUES]), cells, lines, answers)


def blocks(known: Knowledge) -> Iterator[tuple[bytes, bytes, bytes]]:
    """The codes that fit, each once: any choice of one filling per row from a block is a code."""
    wanted, (top, middle, bottom) = _group_parallel(known, ROW_LINES, COLUMN_LINES)
    for first in top:
        for second in middle:
            missing = wanted & ~(first.cover | second.cover)
            for cover, fillings, _ in bottom:
                if cover & missing == missing:
                    yield first.fillings, second.fillings, fillings


def _count_parallel(
    known: Knowledge, lines: tuple[int, ...], crossing: tuple[int, ...]
) -> Iterator[tuple[int, ...]]:
    """The counts of each of three parallel lines."""
    wanted, groups = _group_parallel(known, lines, crossing)
    for index, own in enumerate(groups):
        gaps = _gaps(wanted, groups[index - 1], groups[index - 2]).items()
        total = 0
        for cover, _, profile in own:
            total += profile * sum([ways for gap, ways in gaps if gap & cover == gap])
        yield _LANES.unpack(total.to_bytes(_LANES.size, "little"))


def _gaps(wanted: int, first: list[_Group], second: list[_Group]) -> dict[int, int]:
    """For each set of needs that two lines can leave to the third, in how many ways they do."""
    gaps: dict[int, int] = {}
    for cover, fillings, _ in first:
        rest, ways = wanted & ~cover, len(fillings)
        for other_cover, other_fillings, _ in second:
            gap = rest & ~other_cover
            gaps[gap] = gaps.get(gap, 0) + ways * len(other_fillings)
    return gaps


def _group_parallel(
    known: Knowledge, lines: tuple[int, ...], crossing: tuple[int, ...]
) -> tuple[int, list[list[_Group]]]:
    """The cover that a code must reach, and the groups of each of three parallel lines."""
    allowed, needs = known
    wanted = needs[crossing[0]] | needs[crossing[1]] << HUES | needs[crossing[2]] << 2 * HUES
    groups = []
    for line in lines:
        a, b, c = PLACES[line]
        groups.append(_group(allowed[a], allowed[b], allowed[c], needs[line], wanted))
    return wanted, groups


@lru_cache(maxsize=128)
def _group(first: int, second: int, third: int, need: int, wanted: int) -> list[_Group]:
    fillings: dict[int, list[int]] = {}
    for filling, cover in _fillings(first, second, third, need):
        fillings.setdefault(cover & wanted, []).append(filling)
    return [
        _Group(cover, bytes(group), sum(map(_profile, group))) for cover, group in fillings.items()
    ]


@lru_cache(maxsize=128)
def _fillings(first: int, second: int, third: int, need: int) -> list[tuple[int, int]]:
    """Each way to fill a line from the colours allowed, with the needs that it could meet."""
    return [
        (a + HUES * (b + HUES * c), 1 << a | 1 << b + HUES | 1 << c + 2 * HUES)
        for a in _members(first)
        for b in _members(second)
        for c in _members(third)
        if not need & ~(1 << a | 1 << b | 1 << c)
    ]


@cache
def _members(colours: int) -> tuple[int, ...]:
    return tuple(colour for colour in range(HUES) if colours >> colour & 1)


@cache
def _profile(filling: int) -> int:
    colours = [filling // HUES**place % HUES for place in range(3)]
    cells = sum(1 << _LANE * (place * HUES + colour) for place, colour in enumerate(colours))
    return cells + _presence_profile(frozenset(colours))


@cache
def _presence_profile(present: frozenset[int]) -> int:
    lanes = [_PRESENCE_LANE + colour for colour in present]
    for index, (a, b, c) in enumerate(TRIOS):
        answer = (a in present) + 2 * (b in present) + 4 * (c in present)
        lanes.append(_ANSWER_LANE + index * ANSWERS + answer)
    return sum(1 << _LANE * lane for lane in lanes)


def to_parts(number: int) -> tuple[int, tuple[int, ...]]:
    """The line or the cell that a move is about, and the colours that it names."""
    if number in QUESTIONS:
        line, trio = divmod(number, len(TRIOS))
        return line, TRIOS[trio]
    place, colour = divmod(number - GUESSES.start, HUES)
    return place, (colour,)


def from_parts(where: int, colours: tuple[int, ...]) -> int:
    """The inverse of `to_parts`; the colours may come in any order."""
    if len(colours) == 1:
        return GUESSES.start + where * HUES + colours[0]
    return where * len(TRIOS) + TRIOS.index(tuple(sorted(colours)))


def move_of(number: int) -> Move:
    return MOVES[number]


def number_of(move: Move) -> int:
    place, colours = parts_of(move)
    places = LINES if place in LINES else CELLS
    return from_parts(places.index(place), tuple(map(COLOURS.index, colours)))


def answer_of(number: int, answer: int) -> Colours:
    _, colours = to_parts(number)
    return "".join(COLOURS[colour] for bit, colour in enumerate(colours) if answer >> bit & 1)


def split(counts: Tally, number: int) -> tuple[int, ...]:
    """How many codes give each answer to a move."""
    if number in QUESTIONS:
        return counts.answers[number * ANSWERS : (number + 1) * ANSWERS]
    right = counts.cells[number - GUESSES.start]
    return counts.codes - right, right


def points_paid(counts: Tally, number: int) -> int:
    """For how many of the codes a move costs a point."""
    return counts.codes if number in QUESTIONS else split(counts, number)[0]


def knowledge_of(view: View) -> Knowledge:
    """What a view says. Raises a Refusal if its answers contradict each other."""
    known = Knowledge.of(view)
    if not tally(known).codes:
        raise Refusal("view.impossible", "no code gives all of these answers")
    return known


def knowledge_to_move(view: View) -> Knowledge:
    """What a view says, when a move is wanted. It also refuses a round that is solved."""
    check_view(view)
    if view.solved:
        raise IllegalMoveError("move.over", "the round is over: all nine tiles are placed")
    return knowledge_of(view)
