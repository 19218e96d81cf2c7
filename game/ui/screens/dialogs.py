"""Dialogs. The ones that ask before something is lost make going back the easy way out."""

from collections.abc import Sequence

from game.core.view import View
from game.match.table import Table
from game.ui import handicap
from game.ui.i18n import Words
from game.ui.icons import icon
from game.ui.markup import Child, Markup, el
from game.ui.screens.moves import move_list
from game.ui.standings import has_news, table_of_game
from game.ui.widgets import actions, button, confirm, dialog, switch


def menu(t: Words, table: Table) -> Markup:
    decoding = table.stage == "decode" and table.mode.role(table.decoder).here
    decoding &= table.mode.recorded  # the guided round has a Skip button instead
    coach = None
    if decoding:
        on = table.players[table.decoder].coach
        coach = switch("coach", t("coach.name"), on, note=t("coach.note"))
    answered = table.mode.by_link and len(table.sheets) > 1 and table.sheets[0].decoder == 1
    entered = [str(sheet.number) for sheet in table.correctable]
    rows = (
        button("entries", icon("pencil"), t("entry.menu"), value=entered[-1], look="row")
        if entered
        else None,
        button("standings", icon("crown"), t("standings.title"), look="row")
        if has_news(table) and table.stage != "game-over"
        else None,
        button("calendar", icon("calendar"), t("daily.calendar"), look="row")
        if table.daily
        else None,
        button("challenge-link", icon("link"), t("duel.another"), look="row") if answered else None,
        button("settings", icon("settings"), t("settings.title"), look="row"),
        button("home", icon("home"), t("menu.home"), look="row"),
        button("give-up", icon("warning"), t("give-up.button"), look="row") if decoding else None,
    )
    return dialog(t, "menu", t("nav.menu"), coach, rows)


def standings(t: Words, table: Table) -> Markup:
    why = "" if table.sheets and table.sheets[-1].over else handicap.head_starts(t, table)
    note = el("p.note", why) if why else None
    return dialog(t, "standings", t("standings.title"), table_of_game(t, table), note)


def moves(t: Words, view: View, answer: str, typing: Child) -> Markup:
    latest = el("p.say", answer)
    return dialog(t, "moves", t("moves.title"), move_list(t, view), latest, typing)


def question(
    t: Words, name: str, *, settling: bool, other: Child = None, more: Sequence[str] = ()
) -> Markup:
    """Ask before a step that is hard to take back. `more` are the keys of further sentences."""
    buttons = (
        other or button("back", t("nav.cancel")),
        confirm(t(f"{name}.button"), settling=settling),
    )
    text = " ".join(map(t, (f"{name}.text", *more)))
    return dialog(t, name, t(f"{name}.title"), el("p", text), actions(buttons))


def give_up(t: Words, table: Table, *, settling: bool) -> Markup:
    follows = {
        "give-up.code": table.mode.holds_code,
        "give-up.loses": table.mode.takes_turns or table.mode.from_link,
        "give-up.streak": table.daily and table.daily.on_time,
    }
    return question(t, "give-up", settling=settling, more=[key for key in follows if follows[key]])
