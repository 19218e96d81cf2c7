"""One code for many friends: the invitation, the results, and the list of groups."""

from collections.abc import Sequence
from datetime import date

from game.features.friends import opening_markup as opening
from game.features.friends.opening_markup import Listed
from game.features.play.result.group_markup import Results, Sending, placed, ranking
from game.modes.group import HOST
from game.ui import codebox
from game.ui.i18n import Words
from game.ui.icons import icon, mode_icon
from game.ui.link_fields import copy_and_qr, copy_button, sender
from game.ui.markup import Child, Markup, el
from game.ui.places import Row
from game.ui.widgets import actions, bar, button, card, confirm, heading, screen


def _screen(t: Words, results: Results, front: Child, *notes: Child) -> Markup:
    table = None
    if results.rows:
        skill = None if results.puzzle else el("p.note", t("ranking.skill-note"))
        title = t("group.count", count=len(results.rows))
        table = el("section.results", el("h2", title), ranking(t, results), skill, notes)
    parts = el("div.group", el("div.group-front", front), table)
    return screen("ranking", bar(t, el("p", results.title)), parts, look="wide")


def _dare(t: Words, results: Results, host: str) -> str:
    best = next((row for row in results.rows if row.place), None)
    if best is None or best.points is None:
        hidden = t("invite.hidden", name=host) if host else t("invite.code")
        return t("invite.puzzle") if results.puzzle else hidden
    key = "invite.slips" if results.puzzle else "invite.points"
    return t(key, name=str(best.name), count=best.points)


def invitation(t: Words, results: Results, host: str, *, begun: bool, opens: date | None) -> Markup:
    """`opens` is a day that has yet to begin here."""
    play = actions(confirm(t("invite.continue" if begun else "invite.play")))
    front = (
        codebox.closed(),
        heading(_dare(t, results, host), look="headline"),
        el("p", t("invite.about-puzzle" if results.puzzle else "invite.about")),
        el("p.pill", t("invite.tomorrow", date=t.date(opens))) if opens else play,
        button("guided", icon("help"), t("home.learn-note"), look="link"),
    )
    return _screen(t, results, front, el("p.note", t("invite.locked")))


def _limit(t: Words, results: Results, sending: Sending) -> Markup:
    if sending.carried < len(results.rows):
        return el("p.error", t("group.over-limit", count=sending.carried))
    return el("p.note", t("group.limit", count=sending.limit))


def _place(t: Words, rows: Sequence[Row]) -> str:
    """Where this device's one player stands, if there is anybody to compare with."""
    own = [row for row in rows if row.current and row.place]
    if len(own) != 1 or own[0].points is None or placed(rows) < 2:
        return ""
    return t("group.place", place=own[0].place, total=placed(rows))


def played(t: Words, results: Results, sending: Sending, again: str) -> Markup:
    """`again` is the key of the offer to play the code once more, if there is one."""
    front = (
        heading(_place(t, results.rows) or t("group.pass-on"), look="headline"),
        el("p", t("group.pass-on-text")),
        sender(t, sending.name, sending.url, copy_and_qr(t)),
        actions(confirm(t("duel.send")), button("ask-link", t("group.collect"))),
        button("play", t(again), look="link") if again else None,
    )
    return _screen(t, results, front, _limit(t, results, sending))


def hosted(t: Words, results: Results, sending: Sending, again: str) -> Markup:
    front = (
        heading(t("host.title"), look="headline"),
        el("p", t("host.text")),
        actions(button("qr", icon("qr"), t("host.qr"), look="main")),
        sender(t, sending.name, sending.url, copy_button(t, "link")),
        actions(
            confirm(t("duel.send"), look="plain"),
            button("ask-link", t("group.collect")),
        ),
        button("play", t(again), look="link") if again else None,
    )
    return _screen(t, results, front, _limit(t, results, sending))


def groups(t: Words, games: Sequence[Listed]) -> Markup:
    start = card(
        t("mode.host"),
        el("p", t("groups.text")),
        actions(button(HOST.button, mode_icon(HOST), t("groups.host"), look="main")),
        actions(button("ask-link", icon("link"), t("paste.open"))),
    )
    latest = card(t("groups.latest"), opening.rows(games)) if games else None
    return screen("groups", bar(t, heading(t("groups.title"))), el("div.column", start, latest))
