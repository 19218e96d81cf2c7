"""The buttons, fields, lists and frames that every screen is made of, and the page around them."""

import re
from collections.abc import Callable, Iterable, Sequence
from datetime import date
from functools import lru_cache
from typing import TypeVar

from game.match.seats import NAME_LIMIT
from game.ui.i18n import Words
from game.ui.icons import icon
from game.ui.markup import Attribute, Child, Markup, classes, el, join, strip_attribute
from game.ui.tiles import SPRITE

PAGE = 10  # rows

DayOf = Callable[[int], date]  # gives the local date of a Unix time
_Row = TypeVar("_Row")


def button(
    action: str, *label: Child, value: str | None = None, look: str = "plain", **more: Attribute
) -> Markup:
    return el(f"button.{look}", label, type="button", data_action=action, data_value=value, **more)


@lru_cache(maxsize=64)
def icon_button(action: str, picture: str, label: str, **more: Attribute) -> Markup:
    attributes = {"type": "button", "data_action": action, **more}
    return el("button.round", icon(picture), aria_label=label, title=label, **attributes)


def confirm(label: Child, *, ready: bool = True, look: str = "main") -> Markup:
    """The one main button."""
    look = classes(look, idle=not ready)
    return button("confirm", label, look=look, aria_disabled=not ready or None)


def switch(
    action: str, label: str, on: bool, *, value: str | None = None, note: str = ""
) -> Markup:
    text = el("span", label, el("small", " ", note) if note else None)
    knob = el("span.knob", aria_hidden=True)
    return button(action, text, knob, value=value, look="switch", role="switch", aria_checked=on)


def choice(action: str, title: str, options: Iterable[tuple[str, str]], chosen: str) -> Markup:
    """A row of buttons, one of them pressed. `options` are (value, label)."""
    buttons = (
        button(action, label, value=value, look="option", aria_pressed=value == chosen)
        for value, label in options
    )
    return el("fieldset.choice", el("legend", title), el("div.options", buttons))


def field(name: str, label: str, text: str, *, error: str = "", **more: Attribute) -> Markup:
    """A line of text. Its `data_enter`, if given, is the action of the Enter key."""
    return _field("input", name, label, error, type="text", value=text, dir="auto", **more)


def name_field(label: str, text: str, *, error: str = "", **more: Attribute) -> Markup:
    """The field for the player's own name."""
    return field("name", label, text, error=error, maxlength=NAME_LIMIT, **more)


def text_area(name: str, label: str, text: str, error: str, **more: Attribute) -> Markup:
    """A box to paste into. Wrapping a backup's one long line would take a phone up to a minute."""
    return _field("textarea", name, label, error, text, rows=3, wrap="off", autofocus=True, **more)


def _field(tag: str, name: str, label: str, error: str, /, *text: str, **more: Attribute) -> Markup:
    box = el(
        tag,
        text,
        id=f"field-{name}",
        data_field=name,
        autocomplete="off",
        spellcheck="false",
        aria_invalid=bool(error) or None,
        aria_describedby=f"error-{name}" if error else None,
        **more,
    )
    problem = el("p.error", error, id=f"error-{name}") if error else None
    return el("div.field", el("label", el("span", label), box), problem)


def heading(*text: Child, look: str = "title", **more: Attribute) -> Markup:
    """A screen's title, which takes the focus when the screen opens."""
    return el(f"h1.{look}", text, tabindex=-1, **more)


def bar(t: Words, title: Child, *tools: Child, leave: str = "back") -> Markup:
    """The top of a screen: the way out, a title, and the rules."""
    return el(
        "header.bar",
        icon_button(leave, leave, t(f"nav.{leave}")),
        el("div.bar-title", title),
        icon_button("rules", "help", t("nav.rules")),
        tools,
    )


def titles(title: Child, subtitle: Child = None) -> Markup:
    """For a `bar`: a title, with a line under it."""
    return join(heading(title), paragraph(subtitle) if subtitle else None)


def screen(name: str, *children: Child, look: str = "sheet", **more: Attribute) -> Markup:
    return el(f"main.screen.{look}", children, id=f"screen-{name}", data_screen=name, **more)


def sheet(t: Words, name: str, title: str, *cards: Child) -> Markup:
    """A screen that is a title over a column of cards."""
    return screen(name, bar(t, heading(title)), el("div.column", cards))


def paragraph(*text: Child) -> Markup:
    return el("p", text)


def small_print(text: str) -> Markup | None:
    return el("p.note", text) if text else None


def actions(*buttons: Child) -> Markup:
    return el("div.actions", buttons)


def card(title: str, *children: Child) -> Markup:
    return el("section.card", el("h2", title), children)


def figure(value: str, label: str) -> Markup:
    """A number with its caption."""
    return el("div.figure", el("dt", label), el("dd", value))


def caption(title: Child, note: Child = None, *more: Child) -> Markup:
    """The words of a large button: a bold title, with small print under it."""
    return el("span.words", el("strong", title), " ", el("small", note) if note else None, more)


def list_row(
    action: str,
    picture: Child,
    title: Child,
    note: Child = None,
    *after: Child,
    value: str | None = None,
    look: str = "row",
    **more: Attribute,
) -> Markup:
    """A button that is one line of a list or a menu. With a `note`, its title is bold."""
    words = title if note is None else caption(title, note)
    return button(action, picture, words, after, value=value, look=look, **more)


def list_of(rows: Iterable[Child], selector: str = "ul.rows") -> Markup:
    return el(selector, (el("li", row) for row in rows))


def pager(t: Words, action: str, title: Markup, back: object, on: object, key: str) -> Markup:
    """A title between two arrows, which send `back` and `on`. None turns an arrow off.

    The arrows' labels are the messages `<key>.back` and `<key>.next`.
    """

    def arrow(picture: str, to: object) -> Markup:
        sends: dict[str, Attribute] = (
            {"aria_disabled": True} if to is None else {"data_value": str(to)}
        )
        return icon_button(action, picture, t(f"{key}.{picture}"), **sends)

    return el("div.pager", arrow("back", back), title, arrow("next", on))


def page_of(rows: Sequence[_Row], page: int) -> Sequence[_Row]:
    """The part of a long list that is on a page, counted from 0."""
    start = _clamp_page(len(rows), page) * PAGE
    return rows[start : start + PAGE]


def list_pager(t: Words, rows: int, page: int) -> Markup | None:
    """The pager of a list with this many rows, if it has more than one page."""
    if rows <= PAGE:
        return None
    page, last = _clamp_page(rows, page), (rows - 1) // PAGE
    where = el("p", t("record.page", number=page + 1, total=last + 1))
    back, on = page - 1 if page else None, page + 1 if page < last else None
    return pager(t, "page", where, back, on, "record")


def _clamp_page(rows: int, page: int) -> int:
    """Keep to the pages that exist: rows may have been deleted since the page was chosen."""
    return max(min(page, (rows - 1) // PAGE), 0)


def progress_bar(t: Words) -> Markup:
    """A bar that the page fills while the computer works."""
    return el("progress.thinking", aria_label=t("computer.thinking"))


def waiting_bar(label: str) -> Markup:
    """For work whose length is not known."""
    return el("progress", aria_label=label)


def dialog(t: Words, name: str, title: str, *children: Child) -> Markup:
    """The contents of a dialog, which `page` puts in the `<dialog>` element."""
    top = el(
        "div.dialog-top",
        el("h2", title, id="dialog-title", tabindex=-1),
        icon_button("back", "close", t("nav.close")),
    )
    return el("div.dialog", top, children, id=f"dialog-{name}", data_dialog=name)


def banner(text: str, *buttons: Child, warning: bool = False) -> Markup:
    picture = icon("warning") if warning else None
    return el(classes("div.banner", warning=warning), picture, el("p", text), buttons)


def question(
    t: Words, key: str, *, other: Child = None, more: Sequence[str] = (), name: str = ""
) -> Markup:
    """Ask before a step that is hard to take back. `more` are the keys of further sentences.

    `name` is that of whom or what it is about, for those of its texts that give it.
    """
    buttons = other or button("back", t("nav.cancel")), confirm(t(f"{key}.button", name=name))
    text = " ".join(t(each, name=name) for each in (f"{key}.text", *more))
    return dialog(t, key, t(f"{key}.title", name=name), el("p", text), actions(buttons))


def form_dialog(t: Words, name: str, title: str, submit: str, *fields: Child) -> Markup:
    """A dialog that asks for some text. `submit` is the label of its main button."""
    return dialog(t, name, title, fields, actions(confirm(submit)))


def page(
    t: Words,
    screen: Markup,
    banners: Sequence[Markup] = (),
    dialog: Markup | None = None,
    toast: str = "",
    *,
    undoable: bool = False,
) -> Markup:
    """The whole page. Its parts keep their places, so that an update never moves the focus."""
    notices = el("section.notices", banners, aria_label=t("notice.title") if banners else None)
    message = el("div", _toast(t, toast, undoable=undoable) if toast else None)
    if not dialog:
        return join(SPRITE, el("div.page", notices, screen), el("dialog", id="modal"), message)
    screen = strip_attribute(screen, "data-action", "confirm")  # the dialog has the main button now
    for name in re.findall(r' id="([^"]+)"', dialog):  # and any field that both of them show
        screen = strip_attribute(screen, "id", name)
    return join(SPRITE, el("div.page", notices, screen), _modal(dialog, message), el("div"))


def _toast(t: Words, text: str, *, undoable: bool) -> Markup:
    undo = button("undo", t("tool.undo"), look="link") if undoable else None
    close = icon_button("dismiss", "close", t("nav.close"))
    return el("section.toast", el("p", text), undo, close, aria_label=t("notice.message"))


def _modal(dialog: Markup, message: Markup) -> Markup:
    """All outside an open `<dialog>` is inert, so the toast and a live region go inside it.

    A tap beside the dialog lands on a control, so that the double-tap guard can hold it.
    """
    beside = el("div.scrim", data_action="back")
    inside = beside, dialog, message, el("div.spoken", role="status", id="modal-announcer")
    return el("dialog.overlay", inside, id="modal", aria_labelledby="dialog-title")


def ask_to_delete(t: Words, name: str, title: str, *what: Child, yes: str = "") -> Markup:
    return dialog(
        t,
        name,
        title,
        what,
        el("p", t("delete.warning")),
        actions(button("export", t("delete.export")), button("back", t("delete.keep"))),
        actions(confirm(yes or t("delete.button"), look="main.danger")),
    )
