"""A list of duels, tables, circles or weeks."""

from collections.abc import Sequence
from typing import NamedTuple

from game.ui.markup import Markup
from game.ui.widgets import list_of, list_row


class Listed(NamedTuple):
    """A game in a list, and the control that opens it."""

    icon: Markup
    title: str
    note: str
    action: str
    value: str


def rows(games: Sequence[Listed]) -> Markup:
    return list_of(
        list_row(game.action, game.icon, game.title, game.note, value=game.value) for game in games
    )
