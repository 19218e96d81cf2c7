"""A list of duels, tables, circles or weeks."""

from collections.abc import Sequence
from typing import NamedTuple

from game.ui.i18n import Words
from game.ui.markup import Child, Markup, el
from game.ui.widgets import actions, card, list_of, list_row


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


def kind_of_game(t: Words, name: str, listed: list[Listed], start: Child) -> Markup:
    """A card on the Friends page: what it is until there is one, and then those that there are."""
    about = rows(listed) if listed else el("p.note", t(f"friends.{name}-text"))
    return card(t(f"friends.{name}"), about, actions(start))
