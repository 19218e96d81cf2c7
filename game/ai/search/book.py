"""The opening book: searched moves, stored once for all the mirror images of a position."""

from bisect import bisect_left
from functools import cache

from game.ai.data_files import read_data
from game.ai.exact import scramble
from game.ai.search.symmetry import Form, standardise
from game.core.tally import Tally, split

BOOK_FILE = "book.bin"  # sorted entries: a form's key, then its move's number in one byte
KEY_SIZE = 4
_ENTRY_SIZE = KEY_SIZE + 1


def key_of(form: Form) -> bytes:
    return scramble(*form).to_bytes(8, "big")[:KEY_SIZE]


def look_up(counts: Tally, seed: int) -> int | None:
    """The book's move, if it has one. The seed picks among that move's mirror images."""
    form, symmetry = standardise(counts, seed)
    key, book = key_of(form), _entries()
    starts = range(0, len(book), _ENTRY_SIZE)
    start = _ENTRY_SIZE * bisect_left(starts, key, key=lambda at: book[at : at + KEY_SIZE])
    if book[start : start + KEY_SIZE] != key:
        return None
    number = symmetry.to_board(book[start + KEY_SIZE])
    # Another position can have the same key by chance, so the move may be a waste there.
    return number if max(split(counts, number)) < counts.codes else None


@cache
def _entries() -> bytes:
    return read_data(BOOK_FILE)
