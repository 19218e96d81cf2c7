"""The top of a group's table and its link, as a round's result shows them."""

from collections.abc import Sequence
from typing import NamedTuple

from game.ui.i18n import Words
from game.ui.icons import icon
from game.ui.link_fields import sender
from game.ui.markup import Markup, el
from game.ui.places import Row, table_of_places
from game.ui.widgets import button, icon_button

_TOP_ROWS = 3  # on a result, besides the player's own


class Results(NamedTuple):
    title: str  # of what is played
    rows: Sequence[Row]
    puzzle: bool


class Sending(NamedTuple):
    url: str
    name: str | None  # None where the round's player has a name of their own
    carried: int  # how many results the link holds
    limit: int


def placed(rows: Sequence[Row]) -> int:
    return sum(row.place is not None for row in rows)


def ranking(t: Words, results: Results) -> Markup:
    """The whole table."""
    watching = any(row.more for row in results.rows)
    columns = [t("ranking.slips")] if results.puzzle else [t("ranking.skill"), t("ranking.points")]
    moves = [el("span.spoken", t("moves.title"))] if watching else []
    return table_of_places(t, results.rows, [*columns, *moves])


def on_result(t: Words, results: Results, sending: Sending, about: str) -> Markup:
    """For a round's result: the top of the table, the name, the link and the way to the rest."""
    rows = results.rows
    if len(rows) < 2:
        more = icon_button("ranking", "qr", t("group.alone"), data_value=about)
        return sender(t, sending.name, sending.url, more)
    top = [row._replace(more=None) for at, row in enumerate(rows) if at < _TOP_ROWS or row.current]
    place = next((f"{row.place}/{placed(rows)}" for row in rows if row.current and row.place), "")
    label = " ".join(filter(None, (place, t("group.all"))))
    more = button("ranking", icon("moves"), place, value=about, aria_label=label, title=label)
    table = ranking(t, results._replace(rows=top))
    return el("div.on-result", table, sender(t, sending.name, sending.url, more))
