"""A group's table of results."""

from collections.abc import Sequence
from typing import NamedTuple

from game.ui.i18n import Words
from game.ui.markup import Markup, classed, el
from game.ui.widgets import icon_button


class Row(NamedTuple):
    name: str
    place: int | None  # None for a try that does not count
    score: int | None  # None: given up
    skill: str  # the points lost to weaker moves, as text
    marks: tuple[str, ...]  # each is a key "ranking.<mark>"
    own: bool
    watch: str  # the value of its "watch" button; empty while that would spoil the code


def _row(t: Words, row: Row, *, puzzle: bool, watching: bool) -> Markup:
    marks = " · ".join(t(f"ranking.{mark}") for mark in row.marks)
    label = t("ranking.watch", name=row.name)
    return el(
        classed("tr", own=row.own),
        el(classed("td.place", first=row.place == 1), el("span", str(row.place or "–"))),
        el("th", el("bdi", row.name), el("small", " ", marks) if marks else None, scope="row"),
        el("td.score", "–" if row.score is None else t.number(row.score)),
        None if puzzle else el("td.skill", row.skill),
        el("td", icon_button("watch", "play", label, data_value=row.watch)) if watching else None,
        data_standing="" if row.score is None else str(row.score),
    )


def ranking(t: Words, rows: Sequence[Row], *, puzzle: bool) -> Markup:
    watching = any(row.watch for row in rows)
    head = el(
        "tr",
        el("th", el("span.spoken", t("ranking.place")), scope="col"),
        el("th", t("ranking.player"), scope="col"),
        el("th.score", t("ranking.slips" if puzzle else "ranking.points"), scope="col"),
        None if puzzle else el("th.skill", t("ranking.skill"), scope="col"),
        el("th", el("span.spoken", t("moves.title")), scope="col") if watching else None,
    )
    body = (_row(t, row, puzzle=puzzle, watching=watching) for row in rows)
    return el("table.ranking", el("thead", head), el("tbody", body), aria_label=t("group.results"))
