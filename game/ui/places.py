"""A table of players, best first."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from game.ui.i18n import Words
from game.ui.icons import icon
from game.ui.markup import Child, Markup, classed, el


class Row(NamedTuple):
    name: str
    place: int | None  # None: still to play
    points: int | None  # None: still to play, or gave up
    notes: Sequence[str] = ()
    marker: Child = None
    more: Child = None  # after the points
    crowned: bool = False
    current: bool = False  # whose turn it is


def _row(t: Words, row: Row) -> Markup:
    place: Child = "" if row.place is None else str(row.place)
    if row.crowned:
        place = icon("crown"), el("span.spoken", place)
    notes = el("small", " · ".join(row.notes)) if row.notes else None
    points = "" if row.points is None else str(row.points)
    return el(
        classed("tr", winner=row.crowned, current=row.current),
        el("td.position", place),
        el("th", el("div.who", row.marker, el("p", el("bdi", row.name), " ", notes)), scope="row"),
        el("td.points", "–" if row.points is None else t.number(row.points)),
        el("td.extra", row.more) if row.more else None,
        data_standing=None if row.place is None else points,
    )


def table_of_places(t: Words, rows: Iterable[Row]) -> Markup:
    """Equal places stay in the order given, and those who are still to play come last."""
    ranked = sorted(rows, key=lambda row: (row.place is None, row.place))
    body = el("tbody", (_row(t, row) for row in ranked))
    return el("table.places", el("caption.spoken", t("standings.columns")), body)
