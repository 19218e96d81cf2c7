"""How far the player has come with puzzles: the ladder, and their record."""

from collections.abc import Sequence
from typing import NamedTuple

from game.core.puzzle_names import LADDER_TWISTS, PuzzleName
from game.core.twists import TWISTS
from game.match.table import PastRound
from game.ui import puzzle_words
from game.ui.i18n import Words
from game.ui.icons import icon
from game.ui.markup import Markup, classes, el
from game.ui.puzzle_words import clock
from game.ui.widgets import (
    bar,
    button,
    card,
    choice,
    figure,
    heading,
    list_of,
    list_row,
    screen,
    sheet,
)

_RUNGS_SHOWN = 3  # behind the next one


def _rung(t: Words, name: PuzzleName, past: PastRound) -> Markup:
    outcome = t("game.gave-up") if past.score is None else t("slips", count=past.score)
    said = ", ".join([outcome, t("record.helped")] if past.helped else [outcome])
    return button(
        "rung",
        str(name.rung),
        el("span", "★", aria_hidden=True) if past.flawless else None,
        el("span.spoken", f" ({puzzle_words.title(t, name)}: {said})"),
        value=str(name),
        look=classes("rung", solved=past.score is not None),
    )


def _level(t: Words, following: PuzzleName, finished: dict[int, PastRound]) -> Markup:
    grade = following.level
    level, label = puzzle_words.level(t, grade), puzzle_words.rung(t, following)
    behind = range(max(1, following.rung - _RUNGS_SHOWN), following.rung)
    solved = sum(past.score is not None for past in finished.values())
    stars = sum(past.flawless for past in finished.values())
    return el(
        "section.card.level",
        el("div.level-top", el("h2", level), el("span.grade", "●" * grade, aria_hidden=True)),
        el("p.note", t("puzzle.climbed", count=solved, stars=stars))
        if solved
        else el("p.note", t(f"puzzle.level.{grade}-note")),
        el(
            "div.rungs",
            (_rung(t, following._replace(rung=n), finished[n]) for n in behind),
            button(
                "rung", label, el("span.spoken", f" ({level})"), value=str(following), look="main"
            ),
        ),
    )


def ladder_screen(t: Words, twist: str, levels: dict[PuzzleName, dict[int, PastRound]]) -> Markup:
    """`levels` has the next rung of each level, and with it those that are over."""
    options = [(kind, t(f"twist.{kind or 'plain'}")) for kind in LADDER_TWISTS]
    body = (
        choice("twist", t("puzzle.twist"), options, twist),
        el("p.twist-note", t(f"twist.{twist or 'plain'}-note")),
        el("div.levels", (_level(t, *level) for level in levels.items())),
        button("paper", t("paper.title"), value=f"{twist or 'plain'}:1:1"),
    )
    top = bar(t, heading(t("mode.ladder")))
    return screen("ladder", top, el("div.column", body), look="sheet.ladder")


MASTERY = 3  # flawless solves with a twist


class PuzzleRecord(NamedTuple):
    played: int  # solved or given up
    solved: int
    flawless: int
    times: Sequence[Sequence[int]]  # of the solved dailies, for each weekday from Monday
    twists: Sequence[int]  # the flawless solves with each of `TWISTS`


def _median(times: Sequence[int]) -> int:
    """The lower one. `statistics` would add 40 KB to every first visit."""
    return sorted(times)[(len(times) - 1) // 2]


def _totals(t: Words, record: PuzzleRecord) -> Markup:
    share = 100 * record.flawless // record.played  # rounded down, so that 100% means every one
    figures = (
        figure(t.number(record.solved), t("puzzle-record.solved")),
        figure(t("puzzle-record.percent", share=share), t("puzzle-record.flawless")),
    )
    note = t("puzzle-record.flawless-note", flawless=record.flawless, played=record.played)
    return el("section.card", el("dl.figures", figures), el("p.note", note))


def _times(t: Words, record: PuzzleRecord) -> Markup:
    longest = max(_median(times) for times in record.times if times)

    def row(weekday: str, times: Sequence[int]) -> Markup:
        best, usual = (min(times), _median(times)) if times else (0, 0)
        length = el("rect", width=f"{100 * usual // longest}%", height="100%", rx=4)
        cells = (el("td", clock(seconds) if seconds else "–") for seconds in (usual, best))
        return el("tr", el("th", weekday, el("svg", length, aria_hidden=True), scope="row"), cells)

    columns = (el("th", t(f"puzzle-record.{key}"), scope="col") for key in ("usual", "best"))
    rows = map(row, t("date.weekdays").split(","), record.times)
    table = el("table.weekdays", el("thead", el("tr", el("td"), columns)), el("tbody", rows))
    return card(t("puzzle-record.times"), table)


def _twists(t: Words, record: PuzzleRecord) -> Markup:
    def row(kind: str, count: int) -> Markup:
        stars = min(count, MASTERY)
        said = t("puzzle-record.mastered" if stars == MASTERY else "puzzle-record.towards", n=count)
        missing = el("span", "★" * (MASTERY - stars))
        shown = el("span.twist-stars", "★" * stars, missing, aria_hidden=True)
        action = "twist" if kind in LADDER_TWISTS else "lesson"
        return list_row(action, None, t(f"twist.{kind}"), said, shown, icon("next"), value=kind)

    mastered = sum(count >= MASTERY for count in record.twists)
    title = t("puzzle-record.twists", mastered=mastered, total=len(TWISTS))
    rows = list_of(map(row, TWISTS, record.twists))
    return card(title, el("p.note", t("puzzle-record.twists-note")), rows)


def record_screen(t: Words, record: PuzzleRecord) -> Markup:
    cards = (
        _totals(t, record) if record.played else el("p", t("puzzle-record.empty")),
        _times(t, record) if any(record.times) else None,
        _twists(t, record),
    )
    return sheet(t, "puzzle-record", t("puzzle-record.title"), cards)
