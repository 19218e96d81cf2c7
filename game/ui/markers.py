"""Each player's marker: a letter or two, the same on every screen."""

from collections.abc import Sequence
from unicodedata import normalize

from game.match.seats import symbols
from game.match.table import Table
from game.ui.i18n import Words
from game.ui.markup import Markup, el
from game.ui.words.phrases import player


def initials(names: Sequence[str]) -> list[str]:
    """Names that begin alike add their second letter, else their last, else their seat."""
    spelt = [symbols(normalize("NFC", name)) or [""] for name in names]
    firsts = ["".join(symbols(letters[0].upper())[:1]) for letters in spelt]
    pairs = list(zip(firsts, spelt, strict=True))
    ways = (
        firsts,
        [first + "".join(letters[1:2]).lower() for first, letters in pairs],
        [first + letters[-1].lower() for first, letters in pairs],
        [f"{first}{seat}" for seat, first in enumerate(firsts, 1)],
    )

    def told_apart(seat: int) -> str:
        alike = [other for other, first in enumerate(firsts) if first == firsts[seat]]
        return next(way[seat] for way in ways if len({way[s] for s in alike}) == len(alike))

    return list(map(told_apart, range(len(names))))


def initials_at(t: Words, table: Table) -> list[str]:
    return initials([player(t, table, seat) for seat in range(len(table.players))])


def marker(letters: str) -> Markup:
    """A name always goes with it, so a screen reader passes it by."""
    return el("span.marker", letters, aria_hidden=True)
