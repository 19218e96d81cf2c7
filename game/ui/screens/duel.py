"""Sending a duel's link."""

from game.match.table import Table
from game.ui import codebox
from game.ui.i18n import Words
from game.ui.icons import icon
from game.ui.link_fields import copy_and_qr, sender
from game.ui.markup import Markup, el, join
from game.ui.screens.frame import pause
from game.ui.widgets import actions, button, confirm, dialog, heading


def waiting(t: Words, table: Table, url: str, name: str, *, settling: bool) -> Markup:
    kind = "reply" if any(sheet.over for sheet in table.sheets) else "invite"
    return pause(
        t,
        table,
        codebox.closed(),
        heading(t(f"duel.{kind}"), look="headline"),
        el("p", t(f"duel.{kind}-text")),
        sender(t, name, url, copy_and_qr(t)),
        actions(confirm(t("duel.send"), settling=settling), button("ask-link", t("duel.answer"))),
    )


def last_link(t: Words, url: str, name: str, *, owed: bool) -> Markup:
    look = "main" if owed else "plain"
    return join(
        el("p", t("duel.result-text")),
        sender(t, name, url, copy_and_qr(t)),
        actions(button("share-link", icon("share"), t("duel.send-result"), look=look)),
    )


def challenge_dialog(t: Words, url: str, name: str, *, settling: bool) -> Markup:
    return dialog(
        t,
        "challenge-link",
        t("duel.another"),
        el("p", t("duel.another-text")),
        sender(t, name, url, copy_and_qr(t)),
        actions(confirm(t("duel.send"), settling=settling)),
    )
