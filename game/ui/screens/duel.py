"""Sending a duel's link."""

from game.match.table import Table
from game.ui import codebox
from game.ui.i18n import Words
from game.ui.icons import icon
from game.ui.markup import Markup, el, join
from game.ui.screens.frame import pause
from game.ui.screens.setup import name_field
from game.ui.sending import copy_button
from game.ui.widgets import actions, button, confirm, field, heading, icon_button


def _link(t: Words, url: str) -> Markup:
    box = field("link", t("duel.link"), url, readonly=True, data_link=True)
    return el("div.inline", box, copy_button(t, "link"), icon_button("qr", "qr", t("qr.title")))


def waiting(t: Words, table: Table, url: str, name: str, *, settling: bool) -> Markup:
    reply = any(sheet.over for sheet in table.sheets)
    return pause(
        t,
        table,
        codebox.closed(),
        heading(t("duel.reply" if reply else "duel.invite"), look="headline"),
        el("p", t("duel.reply-text" if reply else "duel.invite-text")),
        name_field(t, "name", t("settings.name"), name),
        _link(t, url),
        actions(confirm(t("duel.send"), settling=settling), button("ask-link", t("duel.answer"))),
    )


def last_link(t: Words, url: str, *, owed: bool) -> Markup:
    look = "main" if owed else "plain"
    send = button("share-link", icon("share"), t("duel.send-result"), look=look)
    return join(el("p", t("duel.result-text")), _link(t, url), actions(send))
