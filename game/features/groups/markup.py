"""A group's page. Beside its table stands what its reader can do: play, hand in, host or send."""

from collections.abc import Sequence
from datetime import date

from game.ui import codebox, listing
from game.ui.i18n import Words
from game.ui.icons import icon
from game.ui.listing import Listed
from game.ui.markup import Child, Markup, el, join
from game.ui.places import Row, table_of_places
from game.ui.sending import length_warning, own_name_field, send_buttons
from game.ui.widgets import (
    actions,
    bar,
    button,
    confirm,
    field,
    form_dialog,
    heading,
    icon_button,
    list_pager,
    screen,
    sheet,
)

Front = tuple[Markup | None, ...]
NO_BUTTON = el("span")  # keeps the cell of a row that cannot be watched


def page(t: Words, title: str, front: Front, table: Child, *, deletable: bool) -> Markup:
    delete = icon_button("delete-table", "trash", t("delete-table.title")) if deletable else None
    parts = el("div.group", el("div.group-front", front), table)
    return screen("ranking", bar(t, el("p", el("bdi", title)), delete), parts, look="wide")


def _somebody_else(t: Words) -> Markup:
    return button("next-player", icon("people"), t("next-player.title"), look="link")


def invitation(
    t: Words,
    headline: str,
    *,
    puzzle: bool,
    form: tuple[str, str] | None,
    pupil: str | None,
    begun: bool,
    opens: date | None,
    hand_in: str,
    may_host: bool,
) -> Front:
    """`form` is a name to ask for, and its error. `pupil` has given one and is playing.

    `opens` is a day that has yet to begin here. `hand_in` is a link with earlier pupils' results.
    """
    label = t(
        "invite.continue-as" if pupil else "invite.continue" if begun else "invite.play", name=pupil
    )
    return (
        codebox.draw_closed(),
        heading(headline, look="headline"),
        el("p", t("invite.about-puzzle" if puzzle else "invite.about")),
        own_name_field(t, *form) if form else None,
        el("p.pill", t("invite.tomorrow", date=t.date(opens)))
        if opens
        else actions(confirm(label)),
        actions(hand_in_buttons(t, "link", hand_in, "plain")) if hand_in else None,
        None if pupil is None else _somebody_else(t),
        button("claim-host", t("claim-host.button"), look="link") if may_host else None,
        None if puzzle else button("tutorial", icon("help"), t("invite.guided"), look="link"),
    )


def hand_in(t: Words, link: str, names: str) -> Front:
    return (
        heading(t("hand-in.title"), look="headline"),
        el("p", t("hand-in.as", name=names)),
        actions(hand_in_buttons(t, "link", link, "main", "confirm")),
        _somebody_else(t),
    )


def next_player(t: Words, name: str, error: str, playing: str) -> Markup:
    ends = playing and t("next-player.ends", name=playing)
    parts = el("p.note", t("next-player.text"), " ", ends), own_name_field(t, name, error)
    return form_dialog(t, "next-player", t("next-player.title"), t("invite.play"), parts)


def pass_on(t: Words, link: str, name: Markup | None, place: str) -> Front:
    send = send_buttons(t, "link", t("duel.send"), link=link, look="main", action="confirm")
    headline = heading(place or t("group.pass-on"), look="headline")
    return headline, el("p", t("group.pass-on-text")), actions(name, send)


def host_desk(
    t: Words, link: str, results: str, name: Markup | None, label: str, limit: int
) -> Front:
    """`link` invites. `results` is the link with the table, once there is one.

    `limit` is the most letters in the label.
    """
    example = t("host.label-example")
    box = field("label", t("host.label"), label, maxlength=limit, placeholder=example)
    send = length_warning(t, results), send_buttons(t, "results", t("host.send-results"))
    return (
        heading(t("host.title"), look="headline"),
        None if results else el("p", t("host.text")),
        el("div.send-name", box),
        name,
        actions(button("qr", icon("qr"), t("host.qr"), look="main")),
        actions(send_buttons(t, "link", t("duel.send"), link=link, action="confirm")),
        actions(send) if results else None,
    )


def more(t: Words, again: str, warning: str) -> Front:
    """`again` is the key of the offer to play the code here, if there is one."""
    collect = button("ask-link", icon("plus"), t("group.collect"), look="link")
    links = el("div.group-links", collect, button("play", t(again), look="link") if again else None)
    return links, el("p.error", warning) if warning else None


def hand_in_buttons(t: Words, what: str, link: str, look: str, action: str = "") -> Markup:
    """A pupil's way to the teacher. The QR code is one tap away, for a class with no chat."""
    send = send_buttons(t, what, t("hand-in.button"), link=link, look=look, action=action)
    return join(send, icon_button("qr", "qr", t("qr.title")))


def results(t: Words, rows: Sequence[Row], *, puzzle: bool, watching: bool) -> Markup:
    keys = ("ranking.time", "ranking.faults") if puzzle else ("figures.mistakes", "ranking.points")
    moves = [el("span.spoken", t("moves.title"))] if watching else []
    notes = ["ranking.puzzle-note"] if puzzle else ["ranking.code-note", "figures.mistakes-note"]
    return el(
        "section.results",
        el("h2", t("group.count", count=len(rows))),
        table_of_places(t, rows, [*map(t, keys), *moves]),
        el("p.note", " ".join(map(t, notes))),
    )


def tables_screen(t: Words, shown: Sequence[Listed], total: int, page: int) -> Markup:
    listed = el("section.card", listing.rows(shown), list_pager(t, total, page))
    return sheet(
        t, "tables", t("tables.title"), listed if total else el("p.note", t("tables.none"))
    )
