"""The buttons and dialogs with which every screen sends a text or a link.

Their controls and pages are in game/app/sharing.py.
"""

from collections.abc import Sequence

from game.links.envelope import MESSAGE_LIMIT
from game.match.seats import NAME_LIMIT
from game.ui import widgets
from game.ui.i18n import Words
from game.ui.icons import icon
from game.ui.markup import Markup, el, join
from game.ui.widgets import actions, button, confirm, dialog, field, icon_button

_LONG_LINK = MESSAGE_LIMIT - 100  # a few words go with it
_MOST_WRAPPED = 5000  # characters; a backup would take a phone up to a minute


def send_buttons(
    t: Words, what: str, label: str, *, link: str = "", look: str = "plain", action: str = ""
) -> Markup:
    """Share, and "⋯" for the other ways to send, to go in a row of `actions`.

    Their controls come from `sharing.controls(what, ...)`. `action` renames Share's.
    """
    return join(
        length_warning(t, link),
        button(action or f"share-{what}", icon("share"), label, look=look),
        icon_button(f"more-{what}", "more", t("send.more")),
        el("input", type="text", value=link, data_link=True, hidden=True) if link else None,
    )


def length_warning(t: Words, link: str) -> Markup | None:
    text = t("send.long", length=len(link), limit=MESSAGE_LIMIT)
    return el("p.error.send-warning", text) if len(link) > _LONG_LINK else None


def name_field(t: Words, name: str) -> Markup:
    """The name that goes into a link. It stands wherever that link can be sent."""
    return el("div.send-name", field("name", t("link.name"), name, maxlength=NAME_LIMIT))


def more_dialog(t: Words, link: str) -> Markup:
    """Some share sheets cannot copy, so Copy has a button of its own."""
    copy = button("copy-link", icon("copy"), t("copy.button"))
    qr = button("qr", icon("qr"), t("qr.title"))
    box = field("sent-link", t("duel.link"), link, readonly=True)
    return dialog(t, "more-ways", t("send.more"), box, actions(copy, qr))


def sent_dialog(t: Words) -> Markup:
    answers = actions(button("back", t("send.not-yet")), confirm(t("send.yes")))
    return dialog(t, "was-it-sent", t("send.question"), answers)


def copy_dialog(t: Words, text: str) -> Markup:
    title, wrap = t("copy.title"), "off" if len(text) > _MOST_WRAPPED else None
    box = el("textarea", text, readonly=True, rows=5, wrap=wrap, aria_label=title, autofocus=True)
    return dialog(t, "copy", title, box, actions(confirm(t("copy.done"))))


def qr_dialog(t: Words, rows: Sequence[str]) -> Markup:
    """`rows` are the code's modules, quiet zone included: "1" is dark."""
    squares = "".join(
        f"M{x} {y}h1v1h-1z"
        for y, row in enumerate(rows)
        for x, dark in enumerate(row)
        if dark == "1"
    )
    side = len(rows) or 1
    picture = el(
        "svg.qr",
        el("rect", width=side, height=side, fill="#fff"),
        el("path", d=squares, fill="#000"),
        viewBox=f"0 0 {side} {side}",
        role="img",
        aria_label=t("qr.title"),
    )
    return dialog(t, "qr", t("qr.title"), picture, el("p", t("qr.text")))


def own_name_field(t: Words, text: str, error: str) -> Markup:
    return widgets.name_field(t("link.name"), text, error=error, data_enter="confirm")
