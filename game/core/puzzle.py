"""A puzzle: a code, and the clues that are dealt as it is solved."""

from __future__ import annotations

from typing import NamedTuple

from game.core.givens import Given
from game.core.model import Code

Deal = tuple[Given, ...]  # clues that arrive together


class Puzzle(NamedTuple):
    """The first deal is on the board from the start. Each other comes when no cell is certain."""

    code: Code
    deals: tuple[Deal, ...]


def write_deals(deals: tuple[Deal, ...]) -> str:
    return "/".join(" ".join(map(str, deal)) for deal in deals)


def read_deals(text: str) -> tuple[Deal, ...]:
    """The inverse of `write_deals`, as in "B+g 1-g 3-g/A+r A1-r"."""
    return tuple(tuple(map(Given.parse, deal.split(" "))) for deal in text.split("/"))
