"""Home. What Python adds once it is running goes in fixed slots or at the end, so nothing moves."""

from collections.abc import Mapping, Sequence

from game.match.table import Table
from game.modes import MODES
from game.modes.mode import Mode
from game.modes.tutorial import TUTORIAL
from game.ui import codebox
from game.ui.i18n import Words
from game.ui.icons import icon, mode_icon
from game.ui.markup import Child, Markup, classed, el
from game.ui.phrases import about, player
from game.ui.screens.frame import mode_title
from game.ui.widgets import button, heading, icon_button, screen


def _tile(action: str, picture: Markup, title: str, note: str, look: str = "mode") -> Markup:
    words = el("span.words", el("strong", title), " ", el("small", note))
    return button(action, el("span.picture", picture), words, look=look)


def _status(t: Words, table: Table) -> str:
    if table.stage == "waiting":
        return t("turn.waiting")
    if table.over:
        return t("duel.send-result" if table.stage == "game-over" else "round.result")
    return about(t, "turn", table, table.coder if table.stage == "code" else table.decoder)


def _game_title(t: Words, table: Table) -> str:
    if table.players[1].name:
        return t("home.versus", name=player(t, table, 0), rival=player(t, table, 1))
    return mode_title(t, table)


def _game(t: Words, table: Table) -> Markup:
    title = _game_title(t, table)
    words = el("span.words", el("strong", title), " ", el("small", _status(t, table)))
    return el(
        "li",
        button("open", mode_icon(table.mode), words, value=table.id, look="row"),
        icon_button("ask-leave", "close", t("home.leave", game=title), data_value=table.id),
    )


def _offer(t: Words, resume: Table | None, learned: bool) -> Markup:
    if resume:
        note = f"{_status(t, resume)} · {_game_title(t, resume)}"
        return _tile("confirm", icon("play"), t("home.resume"), note, "offer.main")
    if learned:
        return _tile("record", icon("chart"), t("record.title"), t("record.note"), "offer.quiet")
    return _tile(
        TUTORIAL.button, mode_icon(TUTORIAL), t("home.learn"), t("home.learn-note"), "offer.main"
    )


def home(
    t: Words,
    games: Sequence[Table] = (),
    *,
    resume: Table | None = None,
    learned: bool = False,
    notes: Mapping[Mode, str] | None = None,
    reminders: Child = None,
) -> Markup:
    def tile(mode: Mode) -> Markup:
        note = (notes or {}).get(mode) or t(f"mode.{mode.name}-note")
        broad = mode.home == "broad"
        look = classed("mode", broad=broad, main=broad and learned and not resume)
        return _tile(mode.button, mode_icon(mode), t(f"mode.{mode.name}"), note, look)

    def link(mode: Mode) -> Markup:
        return button(mode.button, mode_icon(mode), t(f"mode.{mode.name}"), look="link")

    top = el(
        "header.bar",
        button("rules", icon("help"), t("nav.rules"), look="link"),
        el("div.bar-title"),
        icon_button("record", "chart", t("record.title")),
        icon_button("settings", "settings", t("settings.title")),
    )
    name = heading(t("app.name"), look="brand", translate="no")
    hero = el("div.hero", codebox.emblem(), el("div", name, el("p", t("app.tagline"))))
    modes = el(
        "div.modes",
        _offer(t, resume, learned),
        (tile(mode) for mode in MODES.values() if mode.home in ("broad", "tile")),
        el(
            "div.more",
            (link(mode) for mode in MODES.values() if mode.home == "link"),
            button("ask-link", icon("link"), t("paste.open"), look="link"),
        ),
    )
    under_way = None
    if games:
        rows = el("ul.rows", (_game(t, table) for table in games))
        under_way = el("section.card", el("h2", t("home.games")), rows)
    later = el("div.later", reminders, under_way)
    return screen("home", top, el("div.front", hero, modes), later, look="home")
