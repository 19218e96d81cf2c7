"""Home's markup. What Python fills in once it is running has room kept for it, so nothing moves."""

from collections.abc import Mapping
from typing import NamedTuple

from game.features.home import MORE_MODES
from game.features.home.today import Today, daily_card
from game.modes import MODES
from game.modes.mode import Mode
from game.ui import codebox
from game.ui.i18n import Words
from game.ui.icons import icon, mode_icon
from game.ui.markup import Child, Markup, classes, el
from game.ui.widgets import button, caption, heading, icon_button, screen

_FIRST = "pass-and-play"
_ANY_TIME = ("solo", "computer")


class Visit(NamedTuple):
    """What home knows of this player. The defaults are a newcomer's."""

    is_new: bool = True
    today: Mapping[Mode, Today] = {}
    games: Child = None  # those under way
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


def home(t: Words, visit: Visit | None = None) -> Markup:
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
    any_time = *(MODES[name] for name in _ANY_TIME), *MORE_MODES
    ways = el(
        "div.ways",
        _first(t, MODES[_FIRST]),
        (daily_card(t, mode, visit.today.get(mode, Today())) for mode in dailies),
        el("div.quiet-row", (_quiet(t, mode) for mode in any_time)),
        _doors(t, visit),
    )
    front = el("div.front", el("div.opening", hero, visit.games), ways)
    return screen(
        "home", el("div.first-screen", top, front), el("div.later", visit.reminders), look="home"
    )
