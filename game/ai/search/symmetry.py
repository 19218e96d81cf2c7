"""The 72 x 720 ways to turn the board and rename the colours, and a position's standard form."""

from functools import cache
from itertools import permutations, product
from struct import Struct
from typing import NamedTuple

from game.ai.exact import pick, scramble
from game.core.tally import HUES, QUESTIONS, Tally, from_parts, to_parts

# A colour's *pattern* has a bit for each cell that may have it, then one for each line that must.
Form = tuple[int, ...]  # the six patterns of a position, sorted

_CELLS, _LINES, _TURNS = 9, 6, 72
_IMAGES = Struct(f"<{_TURNS}H")


class Symmetry(NamedTuple):
    """For each cell, line and colour of the standard form, which one it is on the real board."""

    cells: tuple[int, ...]
    lines: tuple[int, ...]
    colours: tuple[int, ...]

    def to_board(self, number: int) -> int:
        where, colours = to_parts(number)
        places = self.lines if number in QUESTIONS else self.cells
        return from_parts(places[where], tuple(self.colours[colour] for colour in colours))

    def to_form(self, number: int) -> int:
        where, colours = to_parts(number)
        places = self.lines if number in QUESTIONS else self.cells
        return from_parts(places.index(where), tuple(map(self.colours.index, colours)))


def standardise(counts: Tally, seed: int = 0) -> tuple[Form, Symmetry]:
    """The form shared by all mirror images of a position, and a way back from it.

    Where the position is itself symmetric there are several ways back; the seed picks one.
    """
    turned = list(zip(*(_images(counts, colour) for colour in range(HUES)), strict=True))
    forms = list(map(sorted, turned))
    form = min(forms)
    turn = pick([turn for turn, other in enumerate(forms) if other == form], seed, counts.codes)
    patterns = turned[turn]
    colours = sorted(range(HUES), key=lambda hue: (patterns[hue], scramble(seed, turn, hue)))
    return tuple(form), Symmetry(*_turns()[turn], tuple(colours))


def _images(counts: Tally, colour: int) -> tuple[int, ...]:
    """A colour's pattern under each turn of the board."""
    facts = [count > 0 for count in counts.cells[colour::HUES]]
    facts += [count == counts.codes for count in counts.lines[colour::HUES]]
    packed = sum([images for images, fact in zip(_bit_images(), facts, strict=True) if fact])
    return _IMAGES.unpack(packed.to_bytes(_IMAGES.size, "little"))


@cache
def _bit_images() -> list[int]:
    """For each bit of a pattern, where every turn takes it, packed in 16-bit lanes."""
    sources = [(*cells, *(_CELLS + line for line in lines)) for cells, lines in _turns()]
    return [
        int.from_bytes(_IMAGES.pack(*(1 << source.index(bit) for source in sources)), "little")
        for bit in range(_CELLS + _LINES)
    ]


@cache
def _turns() -> list[tuple[tuple[int, ...], tuple[int, ...]]]:
    """The cells and lines of each symmetry of the board."""
    turns = []
    for xs, ys in product(permutations(range(3)), repeat=2):
        rows = tuple(3 + y for y in ys)
        turns.append((tuple(3 * y + x for y in ys for x in xs), xs + rows))
        turns.append((tuple(3 * y + x for x in xs for y in ys), rows + xs))
    return turns
