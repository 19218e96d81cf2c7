"""Sets of codes as bit sets: an integer with one bit for each code that fits."""

from functools import cache, lru_cache
from itertools import chain, product, starmap

from game.core.tally import GUESSES, HUES, PLACES, QUESTIONS, Knowledge, blocks, tally, to_parts


class CodeSets:
    """For each thing that can be asked about, the set of listed codes in which it is true."""

    def __init__(self, known: Knowledge) -> None:
        fillings = bytes(chain.from_iterable(chain.from_iterable(starmap(product, blocks(known)))))
        rows = [fillings[row::3] for row in range(3)]
        counts = tally(known)
        self.all_codes = (1 << counts.codes) - 1
        self.cells = [
            int(rows[index // (3 * HUES)].translate(_digits(index % (3 * HUES))), 2) if count else 0
            for index, count in enumerate(counts.cells)
        ]
        self.lines = [
            self.cells[a * HUES + hue] | self.cells[b * HUES + hue] | self.cells[c * HUES + hue]
            for a, b, c in PLACES
            for hue in range(HUES)
        ]
        self._facts = self.cells + self.lines

    def parts(self, number: int) -> list[int]:
        """The sets of codes that give each answer to a move, in the order of the answers."""
        if number not in QUESTIONS:
            right = self.cells[number - GUESSES.start]
            return [self.all_codes ^ right, right]
        line, colours = to_parts(number)
        parts = [self.all_codes]
        for colour in colours:
            present = self.lines[line * HUES + colour]
            parts = [part & ~present for part in parts] + [part & present for part in parts]
        return parts

    def count(self, codes: int) -> list[int]:
        """The `cells` and then the `lines` of the tally of a set of codes."""
        return [(codes & fact).bit_count() for fact in self._facts]


@lru_cache(maxsize=4)
def code_sets(known: Knowledge) -> CodeSets:
    return CodeSets(known)


@cache
def _digits(index: int) -> bytes:
    """Translates a row's fillings to binary digits: 1 where a given cell has a given colour."""
    place, colour = divmod(index, HUES)
    return bytes(b"01"[filling // HUES**place % HUES == colour] for filling in range(256))
