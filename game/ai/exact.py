"""Arithmetic and chance that give the same result on every platform and in every release.

The daily par is Master's score, and a puzzle is made from its name, so every device must make the
same choices. They therefore rest on integers alone: no `random`, no `hash()` and no sums of floats.
"""

from collections.abc import Sequence
from functools import cache, lru_cache
from typing import TypeVar

from game.hashing import hash_text

_Item = TypeVar("_Item")

BIT = 1 << 16  # one bit of information
POINT = 1 << 16  # one point of the score

_WORD = (1 << 64) - 1
_PRECISION = 40  # bits kept while squaring
_MULTIPLIER, _INCREMENT, _MODULUS = 6364136223846793005, 1442695040888963407, 2**64  # of Dice


@lru_cache(maxsize=4096)
def log2(count: int) -> int:
    """The logarithm of a positive count in units of 1/BIT, found bit by bit by squaring."""
    result = count.bit_length() - 1
    mantissa = count << _PRECISION >> result
    for _ in range(BIT.bit_length() - 1):
        mantissa = mantissa * mantissa >> _PRECISION
        carry = mantissa >> _PRECISION + 1
        result, mantissa = 2 * result + carry, mantissa >> carry
    return result


@lru_cache(maxsize=4096)
def bits_to_name(count: int) -> int:
    """The information needed to single out each of `count` codes, added up over them all."""
    return count and count * log2(count)


@cache
def entropy_terms(steps: int) -> tuple[int, ...]:
    """-p log2 p in units of 1/BIT, for p = 0, 1/steps, 2/steps … 1."""
    return tuple((step * log2(steps) - bits_to_name(step)) // steps for step in range(steps + 1))


def scramble(*numbers: int) -> int:
    """A 64-bit hash: each number in turn is added to the state and mixed as in SplitMix64."""
    state = 0
    for number in numbers:
        state = state + number + 0x9E3779B97F4A7C15 & _WORD
        state = (state ^ state >> 30) * 0xBF58476D1CE4E5B9 & _WORD
        state = (state ^ state >> 27) * 0x94D049BB133111EB & _WORD
        state ^= state >> 31
    return state


def pick(items: Sequence[_Item], *salt: int) -> _Item:
    """One of the items, as if at random, decided by the salt."""
    return items[scramble(*salt) % len(items)]


class Dice:
    """A linear congruential generator that starts from the SHA-256 of a text."""

    def __init__(self, seed: str) -> None:
        self._state = hash_text(seed) >> 192  # its first 64 bits

    def randrange(self, limit: int) -> int:
        self._state = (self._state * _MULTIPLIER + _INCREMENT) % _MODULUS
        return (self._state >> 32) % limit

    def choose(self, items: Sequence[_Item]) -> _Item:
        return items[self.randrange(len(items))]

    def sample(self, items: Sequence[_Item], count: int) -> list[_Item]:
        """So many of the items, or all if there are fewer, in the order they were drawn."""
        left = list(items)
        return [left.pop(self.randrange(len(left))) for _ in range(min(count, len(left)))]

    def shuffle(self, items: Sequence[_Item]) -> list[_Item]:
        return self.sample(items, len(items))
