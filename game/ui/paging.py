"""Long lists of stored games, cut into pages."""

from collections.abc import Callable, Sequence
from datetime import date
from typing import TypeVar

from game.ui.i18n import Words
from game.ui.markup import Markup, el
from game.ui.widgets import icon_button

PAGE = 10  # rows

DayOf = Callable[[int], date]  # gives the local date of a Unix time
_Row = TypeVar("_Row")


def page_of(rows: Sequence[_Row], page: int) -> Sequence[_Row]:
    start = _within(len(rows), page) * PAGE
    return rows[start : start + PAGE]


def pager(t: Words, rows: int, page: int) -> Markup | None:
    pages, page = -(-rows // PAGE), _within(rows, page)

    def turn(picture: str, to: int) -> Markup:
        off = not 0 <= to < pages or None
        label = t(f"record.{picture}")
        return icon_button("page", picture, label, data_value=str(to), aria_disabled=off)

    where = el("p", t("record.page", number=page + 1, total=pages))
    return (
        el("div.pager", turn("back", page - 1), where, turn("next", page + 1))
        if pages > 1
        else None
    )


def _within(rows: int, page: int) -> int:
    """Rows may have been deleted since the page was chosen."""
    return max(min(page, (rows - 1) // PAGE), 0)
