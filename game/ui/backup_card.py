"""The card that exports, imports and deletes games."""

from game.ui.i18n import Words
from game.ui.markup import Markup, el
from game.ui.widgets import actions, button, card, progress_bar


def backup_card(t: Words, *, importing: bool) -> Markup:
    picker = el(
        "input",
        type="file",
        accept=".json,.txt,application/json,text/plain",
        id="backup-file",
        hidden=True,
    )
    buttons = (
        actions(button("export", t("backup.export")), button("pick-file", t("backup.import"))),
        actions(
            button("copy-backup", t("transfer.copy")), button("paste-backup", t("transfer.paste"))
        ),
    )
    body = el("p.note", t("backup.text")), progress_bar(t) if importing else buttons, picker
    return card(t("backup.title"), body, button("delete", t("delete.title"), look="link"))
