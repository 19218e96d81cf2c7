"""The buttons and dialogs for sending a text. Some share sheets cannot copy, so Copy is its own."""

from collections.abc import Sequence

from game.ui.i18n import Words
from game.ui.icons import icon
from game.ui.markup import Markup, el, join
from game.ui.widgets import actions, button, confirm, dialog, icon_button


def send_buttons(t: Words, what: str, label: str, *, look: str = "plain") -> Markup:
    """For a row of actions. Their controls come from `sharing.controls(what, ...)`."""
    return join(button(f"share-{what}", icon("share"), label, look=look), copy_button(t, what))


def copy_button(t: Words, what: str) -> Markup:
    return icon_button(f"copy-{what}", "copy", t("copy.button"))


def copy_dialog(t: Words, text: str) -> Markup:
    box = el("textarea", text, readonly=True, rows=5, aria_label=t("copy.title"), autofocus=True)
    done = actions(confirm(t("copy.done")))
    return dialog(t, "copy", t("copy.title"), el("p", t("copy.text")), box, done)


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
