"""A table of players, best first: of a game, of a group or of a circle's week."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from game.ui.i18n import Words
from game.ui.markup import Child, Markup, classes, el


class Row(NamedTuple):
    name: Child
    place: int | None  # None: still to play, or a try that does not count
    points: int | None  # None: still to play, or gave up
    notes: Sequence[str] = ()
    marker: Child = None
    more: Child = None  # after the points
    cells: Sequence[Child] = ()  # before the points
    written: str = ""  # the points as text, where a bare number will not do
    current: bool = False  # whose turn it is, or the reader's own row
    to_play: bool = False


def _row(t: Words, row: Row) -> Markup:
    place = "" if row.to_play else str(row.place or "–")
    notes = el("small", " · ".join(row.notes)) if row.notes else None
    points = "" if row.points is None else str(row.points)
    return el(
        classes("tr", current=row.current),
        el("td.position", place),
        el("th", el("div.who", row.marker, el("p", el("bdi", row.name), " ", notes)), scope="row"),
        (el("td.cell", cell) for cell in row.cells),
        el("td.points", row.written or ("–" if row.points is None else t.number(row.points))),
        el("td.extra", row.more) if row.more else None,
        data_standing=None if row.to_play else points,
    )


def table_of_places(t: Words, rows: Iterable[Row], columns: Sequence[Child] = ()) -> Markup:
    """`columns` are the headings of all that follows the name, if it needs any."""
    body = el("tbody", (_row(t, row) for row in rows))
    if not columns:
        return el("table.places", el("caption.spoken", t("standings.columns")), body)
    first = (el("span.spoken", t(key)) for key in ("ranking.place", "ranking.player"))
    head = el("tr", (el("th", column, scope="col") for column in (*first, *columns)))
    return el("table.places", el("thead", head), body, aria_label=t("group.results"))
