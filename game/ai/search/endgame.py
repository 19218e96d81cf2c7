"""Perfect play once few codes are left, by searching every sequence of moves that could be best."""

from functools import lru_cache

from game.ai.search.code_sets import code_sets
from game.core.tally import GUESSES, QUESTIONS, Knowledge

ENDGAME_CODES = 10  # the search is exact at any size; up to here it is also quick


class Endgame:
    """Prices are totals: the points paid, added up over every code in a set."""

    def __init__(self, known: Knowledge) -> None:
        self._sets = code_sets(known)
        self._totals: dict[int, int] = {}
        self._questions: dict[frozenset[int], int] = {}
        self._guesses = {
            right: number
            for number, right in zip(GUESSES, self._sets.cells, strict=True)
            if right not in (0, self._sets.all_codes)
        }

    def best(self) -> int:
        """A move with the lowest total. At least two codes must fit."""
        return self._search(self._sets.all_codes)[1]

    def total_after(self, number: int) -> int:
        """The total if this move comes next, and perfect play follows."""
        parts = self._sets.parts(number)
        paying = self._sets.all_codes if number in QUESTIONS else parts[0]
        return paying.bit_count() + sum(map(self._total, parts))

    def _total(self, codes: int) -> int:
        size = codes.bit_count()
        if size <= 2:
            return size // 2
        if codes not in self._totals:
            self._totals[codes] = self._search(codes)[0]
        return self._totals[codes]

    def _search(self, codes: int) -> tuple[int, int]:
        """The lowest total and its move. In any set, all codes but one cost a point or more."""
        size = codes.bit_count()
        best = self._best_guess(codes, size)
        if best[0] <= size:
            return best
        for partition, number in self._distinct_questions().items():
            parts = [part & codes for part in partition if part & codes]
            if len(parts) > 1 and 2 * size - len(parts) < best[0]:
                total = size + sum(map(self._total, parts))
                if total < best[0]:
                    best = total, number
        return best

    def _best_guess(self, codes: int, size: int) -> tuple[int, int]:
        best = size * size, GUESSES.start
        options = {codes & ~right: number for right, number in self._guesses.items()}
        for wrong in sorted(options, key=int.bit_count):
            misses = wrong.bit_count()
            if misses == size or misses + size - 2 >= best[0]:
                break
            if misses:
                total = misses + self._total(wrong) + self._total(codes ^ wrong)
                if total < best[0]:
                    best = total, options[wrong]
        return best

    def _distinct_questions(self) -> dict[frozenset[int], int]:
        """One question for each way of splitting the codes. Most endgames never need them."""
        if not self._questions:
            self._questions = {frozenset(self._sets.parts(n)): n for n in QUESTIONS}
        return self._questions


@lru_cache(maxsize=4)
def endgame(known: Knowledge) -> Endgame:
    return Endgame(known)
