"""A list of duels, tables, circles or weeks."""

from collections.abc import Sequence
from typing import NamedTuple

from game.ui.markup import Markup, el
from game.ui.widgets import button


class Listed(NamedTuple):
    """A game in a list, and the control that opens it."""

    icon: Markup
    title: str
    note: str
    action: str
    value: str


def rows(games: Sequence[Listed]) -> Markup:
    def row(game: Listed) -> Markup:
        words = el("span.words", el("strong", game.title), " ", el("small", game.note))
        return button(game.action, game.icon, words, value=game.value, look="row")

    return el("ul.rows", (el("li", row(game)) for game in games))
