"""Chance that is the same on every machine and in every release."""

from collections.abc import Sequence
from typing import TypeVar

from game.hashing import hashed

_Item = TypeVar("_Item")
_MULTIPLIER, _INCREMENT, _MODULUS = 6364136223846793005, 1442695040888963407, 2**64


class Dice:
    """A linear congruential generator that starts from the SHA-256 of a text."""

    def __init__(self, seed: str) -> None:
        self._state = hashed(seed) >> 192  # its first 64 bits

    def randrange(self, limit: int) -> int:
        self._state = (self._state * _MULTIPLIER + _INCREMENT) % _MODULUS
        return (self._state >> 32) % limit

    def choose(self, items: Sequence[_Item]) -> _Item:
        return items[self.randrange(len(items))]

    def sample(self, items: Sequence[_Item], count: int) -> list[_Item]:
        """So many of the items, or all if there are fewer, in the order they were drawn."""
        left = list(items)
        return [left.pop(self.randrange(len(left))) for _ in range(min(count, len(left)))]

    def shuffled(self, items: Sequence[_Item]) -> list[_Item]:
        return self.sample(items, len(items))
