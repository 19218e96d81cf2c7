"""Home. What Python adds once it is running goes in fixed slots or at the end, so nothing moves."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from game.features.home.games import Game, game_list
from game.match.table import Sheet
from game.modes import MODES
from game.modes.group import GROUP
from game.modes.mode import Mode
from game.modes.tutorial import TUTORIAL
from game.ui import codebox
from game.ui.frame import scored
from game.ui.i18n import Words
from game.ui.icons import icon, mode_icon
from game.ui.markup import Child, Markup, classed, el
from game.ui.widgets import button, heading, icon_button, screen

# The modes that have a button here, by its look.
_WAYS_IN = {
    "broad": ["pass-and-play"],
    "tile": ["solo", "computer", "duel"],
    "link": ["ladder", "real-box", "devious"],
}


class Today(NamedTuple):
    """How a dated mode stands."""

    sheet: Sheet | None = None  # today's round, if it has been begun
    streak: int = 0


class Visit(NamedTuple):
    """What home knows of this player. The defaults are a newcomer's."""

    games: Sequence[Game] = ()  # under way
    resume: Game | None = None
    finished: Game | None = None  # the game whose result was last seen
    learned: bool = False
    today: Mapping[Mode, Today] = {}
    reminders: Child = None


def _tile(action: str, picture: Markup, title: str, note: Child, look: str, **more: Any) -> Markup:
    words = el("span.words", el("strong", title), " ", note)
    return button(action, el("span.picture", picture), words, look=look, **more)


def _result(t: Words, game: Game) -> Markup:
    note = el("small", f"{game.title} · {game.began}")
    return _tile("open", icon("crown"), t("home.result"), note, "offer.quiet", value=game.id)


def _offer(t: Words, visit: Visit) -> Markup:
    """The one thing that this player most likely came for, unless that is today's round."""
    if game := visit.resume:
        note = el("small", f"{game.status} · {game.title}")
        return _tile("confirm", icon("play"), t("home.resume"), note, "offer.main")
    if visit.finished:
        return _result(t, visit.finished)
    if visit.learned:
        note = el("small", t("record.note"))
        return _tile("record", icon("chart"), t("record.title"), note, "offer.quiet")
    note, picture = el("small", t("home.learn-note")), mode_icon(TUTORIAL)
    return _tile(TUTORIAL.button, picture, t("home.learn"), note, "offer.main", data_newcomer=True)


def _daily(t: Words, mode: Mode, today: Today, *, learned: bool) -> Markup:
    sheet, name = today.sheet, f"mode.{mode.name}"
    if sheet is None:
        state = t("home.new") if learned else t(f"{name}-note")
    elif not sheet.over:
        state = t("home.begun")
    else:
        state = t("home.gave-up") if sheet.gave_up else f"✓ {scored(t, mode, sheet.view.score)}"
    streak = t("home.streak", count=today.streak) if today.streak else ""
    note = (
        el(classed("small", fresh=learned and sheet is None), state, data_dated=True),
        " ",
        el("small.streak", streak, data_dated=True),
    )
    return _tile(mode.button, mode_icon(mode), t(name), note, "mode.dated")


def _mode(t: Words, mode: Mode, look: str) -> Markup:
    name = f"mode.{mode.name}"
    if look == "link":
        return button(mode.button, mode_icon(mode), t(name), look="link")
    note = el("small", t(f"{name}-note"))
    return _tile(mode.button, mode_icon(mode), t(name), note, f"mode.{look}")


def _modes(t: Words, kind: str) -> list[Markup]:
    return [_mode(t, MODES[name], kind) for name in _WAYS_IN[kind]]


def home(t: Words, visit: Visit | None = None) -> Markup:
    visit = visit or Visit()
    top = el(
        "header.bar",
        button("rules", icon("help"), t("nav.rules"), look="link"),
        el("div.bar-title"),
        icon_button("record", "chart", t("record.title")),
        icon_button("settings", "settings", t("settings.title")),
    )
    name = heading(t("app.name"), look="brand", translate="no")
    hero = el("div.hero", codebox.emblem(), el("div", name, el("p", t("app.tagline"))))
    dailies = (
        _daily(t, mode, visit.today.get(mode, Today()), learned=visit.learned)
        for mode in MODES.values()
        if mode.dated
    )
    more = (
        button("learn", mode_icon(TUTORIAL), t("learn.title"), look="link"),
        _modes(t, "link"),
        button("friends", mode_icon(GROUP), t("friends.title"), look="link"),
        button("ask-link", icon("link"), t("paste.open"), look="link"),
    )
    modes = el(
        "div.modes",
        _offer(t, visit),
        _modes(t, "broad"),
        el("div.today", dailies),
        el("div.tiles", _modes(t, "tile")),
        el("nav.more", more, aria_label=t("home.more")),
    )
    later = el(
        "div.later",
        visit.reminders,
        game_list(t, visit.games) if visit.games else None,
        _result(t, visit.finished) if visit.finished and visit.resume else None,
    )
    return screen("home", top, el("div.front", hero, modes), later, look="home")
