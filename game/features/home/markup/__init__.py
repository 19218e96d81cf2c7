"""Home's markup. What Python fills in once it is running has room kept for it, so nothing moves."""

from collections.abc import Iterable, Mapping, Sequence
from datetime import date, timedelta
from typing import NamedTuple

from game.core.model import CELLS
from game.match.table import Sheet
from game.modes import MODES
from game.modes.mode import Mode
from game.stats.figures import DayResult
from game.ui import codebox
from game.ui.frame import format_score
from game.ui.i18n import Words
from game.ui.icons import icon, mode_icon
from game.ui.markup import Child, Markup, classes, el
from game.ui.tiles import tile
from game.ui.widgets import button, caption, dialog, heading, icon_button, list_row, screen

_PITCH, _TILE = 30, 26  # in a picture 100 wide
_ON_HOME = 2  # rows of games
_FIRST = "pass-and-play"
_ANY_TIME = ("solo", "computer")


class WaitingRow(NamedTuple):
    action: str
    value: str
    picture: Markup
    title: str
    note: str
    began: str = ""  # only a game under way has it
    dated: bool = False  # its words hold only for today


def _waiting_row(t: Words, row: WaitingRow, *, leave: bool, timed: bool = False) -> Markup:
    resume = row.action == "confirm"
    title = t("home.resume-game", game=row.title) if resume else row.title
    began = el("small", row.began) if timed and row.began else None
    words = caption(title, row.note, " ", began)
    label = t("home.leave", game=row.title)
    return el(
        "li",
        list_row(row.action, row.picture, words, value=None if resume else row.value),
        icon_button("ask-leave", "close", label, data_value=row.value)
        if leave and row.began
        else None,
        data_dated=row.dated,
    )


def _under_way(t: Words, rows: Sequence[WaitingRow]) -> Markup | None:
    """The first two rows, and a button for any others."""
    others = len(rows[_ON_HOME:])
    shown = el("ul.rows", (_waiting_row(t, row, leave=not others) for row in rows[:_ON_HOME]))
    label = f"+{others}: {t('home.games')}"
    more = button("games", f"+{others}", look="link", aria_label=label) if others else None
    return el("section.under-way", shown, more, aria_label=t("home.games")) if rows else None


def all_games(t: Words, rows: Sequence[WaitingRow]) -> Markup:
    shown = el("ul.rows", (_waiting_row(t, row, leave=True, timed=True) for row in rows))
    return dialog(t, "games", t("home.games"), shown)


class Today(NamedTuple):
    """How a daily stands. The defaults are for the page that is built without a date."""

    day: date | None = None
    sheet: Sheet | None = None  # today's round, once it is begun
    twist: str = ""
    spent: bool = False  # today's scored try was deleted
    week: Mapping[date, DayResult] = {}
    streak: int = 0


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


def _daily_card(t: Words, mode: Mode, today: Today) -> Markup:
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


class Visit(NamedTuple):
    """What home knows of this player. The defaults are a newcomer's."""

    is_new: bool = True
    today: Mapping[Mode, Today] = {}
    games: Sequence[WaitingRow] = ()
    notes: Mapping[str, str] = {}  # by door
    reminders: Child = None


def _words(title: str, note: str, *, personal: bool = False) -> Markup:
    """A `personal` note is hidden from a returning player until it is known."""
    return caption(title, None, el("small", note, data_newcomer=personal))


def _first(t: Words, mode: Mode) -> Markup:
    words = _words(t(f"mode.{mode.name}"), t(f"mode.{mode.name}-note"))
    return button(mode.button, mode_icon(mode), words, look="main.first-way")


def _quiet(t: Words, mode: Mode) -> Markup:
    return button(mode.button, mode_icon(mode), t(f"mode.{mode.name}"), look="any-time")


def _doors(t: Words, visit: Visit) -> Markup:
    lesson = t("home.learn-note") if visit.is_new else visit.notes.get("learn", "")
    learn = icon("bulb"), _words(t("learn.title"), lesson, personal=True)
    news = visit.notes.get("friends") or t("home.friends-note")
    friends = icon("people"), _words(t("friends.title"), news, personal=True)
    return el(
        "div.home-doors",
        button("learn", learn, look=classes("plain", inviting=visit.is_new)),
        button("friends", friends),
    )


def home(t: Words, more_modes: Iterable[Mode], visit: Visit | None = None) -> Markup:
    """`more_modes` join the row of those that can be played at any time."""
    visit = visit or Visit()
    top = el(
        "header.bar",
        el("div.bar-title", heading(t("app.name"), look="brand", translate="no")),
        icon_button("rules", "help", t("nav.rules")),
        icon_button("record", "chart", t("record.title")),
        icon_button("settings", "settings", t("settings.title")),
    )
    hero = el(
        "div.hero", el("div", codebox.emblem(), el("p", t("app.tagline"))), data_newcomer=True
    )
    dailies = (mode for mode in MODES.values() if mode.dated)
    any_time = *(MODES[name] for name in _ANY_TIME), *more_modes
    ways = el(
        "div.ways",
        _first(t, MODES[_FIRST]),
        (_daily_card(t, mode, visit.today.get(mode, Today())) for mode in dailies),
        el("div.quiet-row", (_quiet(t, mode) for mode in any_time)),
        _doors(t, visit),
    )
    front = el("div.front", el("div.opening", hero, _under_way(t, visit.games)), ways)
    return screen(
        "home", el("div.first-screen", top, front), el("div.later", visit.reminders), look="home"
    )
