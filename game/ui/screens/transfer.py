"""Sharing, copying and pasting a backup, and the steps to the iOS home screen."""

from game.ui.i18n import Words
from game.ui.icons import icon
from game.ui.markup import Child, Markup, el
from game.ui.widgets import actions, bar, button, confirm, dialog, heading, screen


def copy_backup(t: Words, look: str = "plain") -> Markup:
    return button("copy-backup", icon("copy"), t("transfer.copy"), look=look)


def exported(t: Words, name: str, *, can_share: bool) -> Markup:
    """A page is never told whether its download was saved."""
    share = button("share-file", icon("share"), t("transfer.share")) if can_share else None
    return dialog(
        t,
        "exported",
        t("transfer.title"),
        el("p", t("transfer.asked")),
        el("p.file-name", name, translate="no"),
        el("p", t("transfer.not-there")),
        actions(share, copy_backup(t)),
    )


def paste(t: Words, text: str, error: str) -> Markup:
    box = el(
        "textarea",
        text,
        id="field-backup",
        data_field="backup",
        rows=3,
        spellcheck="false",
        autofocus=True,
        aria_invalid=bool(error) or None,
        aria_describedby="error-backup" if error else None,
    )
    return dialog(
        t,
        "paste-backup",
        t("transfer.paste"),
        el("label", el("span", t("transfer.paste-label")), box),
        el("div", el("p.error", error, id="error-backup") if error else None),
        actions(confirm(t("backup.import"))),
    )


def _step(text: str, *more: Child) -> Markup:
    return el("li.card", el("div", el("p", text), more))


def install(t: Words) -> Markup:
    steps = (
        _step(t("install.copy"), actions(copy_backup(t, "main"))),
        _step(t("install.add"), el("p.gesture", icon("share"), icon("next"), icon("install"))),
        _step(t("install.paste", button=t("transfer.paste"))),
    )
    column = el(
        "div.column",
        el("p", t("install.why")),
        el("ol.steps", steps),
        el("p.note", t("install.links")),
    )
    return screen("install", bar(t, heading(t("install.title"))), column)
