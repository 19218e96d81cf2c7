"""The record's page for puzzles: the flawless share, times by weekday, and twists mastered."""

from collections.abc import Sequence
from typing import NamedTuple

from game.app.navigation import opens
from game.app.page import Page
from game.app.state import State
from game.app.world import World
from game.core.puzzle_names import LADDER_TWISTS, PuzzleName
from game.core.twists import TWISTS
from game.features.puzzles import LadderScreen
from game.match.table import PastRound
from game.modes.puzzle import DAILY_PUZZLE, LADDER, name_of
from game.storage.ids import root_of
from game.storage.reader import Reader
from game.ui.i18n import Words
from game.ui.icons import icon
from game.ui.markup import Markup, el
from game.ui.puzzle_words import clock
from game.ui.widgets import bar, card, figure, heading, list_of, list_row, screen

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


def _first_tries(reader: Reader) -> list[tuple[PuzzleName, PastRound]]:
    return [
        (name_of(match.variant), match.rounds[0])
        for mode in (DAILY_PUZZLE, LADDER)
        for match in reader.summaries(f"{mode.name}-")
        if match.rounds and match.id == root_of(match.id)
    ]


def puzzle_record(reader: Reader) -> PuzzleRecord:
    tries = _first_tries(reader)
    solved = [(name, past) for name, past in tries if past.score is not None]
    flawless = [name.twists for name, past in solved if past.flawless]
    times: list[list[int]] = [[] for _ in range(7)]
    for name, past in solved:
        if name.day and past.seconds:
            times[name.day.weekday()].append(past.seconds)
    twists = [sum(kind in kinds for kinds in flawless) for kind in TWISTS]
    return PuzzleRecord(len(tries), len(solved), len(flawless), times, twists)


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


def _show(state: State, world: World) -> Markup:
    t, record = state.t, puzzle_record(world.reader)
    cards = (
        _totals(t, record) if record.played else el("p", t("puzzle-record.empty")),
        _times(t, record) if any(record.times) else None,
        _twists(t, record),
    )
    top = bar(t, heading(t("puzzle-record.title")))
    return screen("puzzle-record", top, el("div.column", cards))


RECORD = Page(
    _show,
    {"twist": opens(LadderScreen)},
    about_puzzle=lambda *_: True,
)
