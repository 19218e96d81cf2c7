"""A daily's card on home: how today stands, and the week, which leads to the calendar."""

from collections.abc import Mapping
from datetime import date, timedelta
from typing import NamedTuple

from game.app.state import State
from game.app.world import World
from game.core.model import CELLS
from game.match.dates import dated_id
from game.match.table import Sheet
from game.modes.mode import Mode
from game.stats import days
from game.stats.figures import DayResult
from game.ui.frame import format_score
from game.ui.i18n import Words
from game.ui.icons import icon
from game.ui.markup import Markup, classes, el
from game.ui.tiles import tile
from game.ui.widgets import button
from game.ui.words import puzzle_words

_PITCH, _TILE = 30, 26  # in a picture 100 wide


class Today(NamedTuple):
    """How a daily stands. The defaults are for the page that is built without a date."""

    day: date | None = None
    sheet: Sheet | None = None  # today's round, once it is begun
    twist: str = ""
    spent: bool = False  # today's scored try was deleted
    week: Mapping[date, DayResult] = {}
    streak: int = 0


def today_of(state: State, world: World, mode: Mode) -> Today:
    day, reader = world.today, world.reader
    match = reader.load(dated_id(mode, day))
    puzzle = mode.puzzle_name(match.variant if match else mode.variant_of_day(day))
    return Today(
        day,
        match.sheet(0) if match and match.begun else None,
        puzzle_words.twist(state.t, puzzle) if puzzle else "",
        not match and dated_id(mode, day) in state.settings.spent_days,
        days.week(reader, mode, day),
        days.streak(reader, mode, day, world.offset_now).current,
    )


def _picture(mode: Mode, sheet: Sheet | None) -> Markup:
    """The tiles placed so far. Before the first move, the mode's sign lies over the empty cells."""
    found = sheet.view.board.found if sheet else {}
    middles = [(20 + index % 3 * _PITCH, 20 + index // 3 * _PITCH) for index in range(len(CELLS))]
    wells = "".join(f"M{x - 8} {y - 8}h16v16h-16z" for x, y in middles)
    tiles = [tile(found[c], *at, _TILE) for c, at in zip(CELLS, middles, strict=True) if c in found]
    sign = el("path.sign", d=mode.icon, transform="translate(20 20)scale(2.5)")
    drawing = el("path.wells", d=wells), el("g", tiles or sign, data_dated=True)
    return el("svg.today-picture", drawing, viewBox="0 0 100 100", aria_hidden=True)


def _standing(t: Words, mode: Mode, today: Today) -> str:
    sheet = today.sheet
    if sheet is None:
        return t("home.spent") if today.spent else today.twist or t("home.new")
    if sheet.gave_up:
        said = t("home.gave-up")
    elif sheet.over:
        said = f"✓ {format_score(t, mode, sheet.view.score)}"
    else:
        said = t("home.tiles", count=len(sheet.view.placed))
    return f"{said} · {today.twist}" if today.twist else said


def _week(t: Words, mode: Mode, today: Today) -> Markup:
    def dot(weekday: int, name: str) -> Markup:
        day = today.day and today.day + timedelta(weekday - today.day.weekday())
        result = today.week.get(day) if day else None
        solved, counts = result and result.score is not None, result and result.counts
        look = classes("i", solved=solved, counts=counts, now=day and day == today.day)
        return el(look, data_letter=name[0].upper())

    dots = (dot(*each) for each in enumerate(t("date.weekdays").split(",")))
    done = sum(result.score is not None for result in today.week.values())
    label = t("home.week", mode=t(f"mode.{mode.name}"), count=done)
    parts = el("span.dots", dots, data_dated=True), icon("calendar")
    return button(
        "calendar", parts, value=mode.name, look="this-week", aria_label=label, title=label
    )


def daily_card(t: Words, mode: Mode, today: Today) -> Markup:
    streak = t("home.streak", count=today.streak) if today.streak else ""
    is_new = today.sheet is None and not today.spent
    words = el(
        "span.words",
        el("strong", t(f"mode.{mode.name}")),
        " ",
        el("small.streak", streak, data_dated=True),
        " ",
        el("small", t(f"mode.{mode.name}-note")),
        " ",
        el(
            "small.standing.is-new" if is_new else "small.standing",
            _standing(t, mode, today),
            data_dated=True,
        ),
    )
    play = button(mode.button, _picture(mode, today.sheet), words, look="play-today")
    return el("div.daily-card", play, _week(t, mode, today))
