"""The order of play. Rounds are counted from 0, across the games of a match."""

from typing import NamedTuple


class Order(NamedTuple):
    """In a game each seat hides a code for the next. Each game is opened by the next seat."""

    first_coder: int
    seats: int

    def coder(self, index: int) -> int:
        return (self.first_coder + index // self.seats + index) % self.seats

    def decoder(self, index: int) -> int:
        return (self.coder(index) + 1) % self.seats
