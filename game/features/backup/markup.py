"""The markup for exporting, importing and deleting."""

from collections.abc import Iterable, Sequence

from game.match.seats import Players
from game.match.table import PastRound
from game.modes.mode import Mode
from game.ui.i18n import Words
from game.ui.icons import icon
from game.ui.markup import Child, Markup, el
from game.ui.phrases import name_of, score_of
from game.ui.widgets import (
    actions,
    ask_to_delete,
    button,
    caption,
    card,
    confirm,
    dialog,
    form_dialog,
    paragraph,
    progress_bar,
    sheet,
    text_area,
)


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


def _copy(t: Words, look: str = "plain") -> Markup:
    return button("copy-backup", icon("copy"), t("transfer.copy"), look=look)


def export_dialog(t: Words, name: str, *, shares_files: bool, in_app: bool) -> Markup:
    """A page is never told whether its download was saved. Inside an app, the player is asked."""
    share = button("share-file", icon("share"), t("transfer.share")) if shares_files else None
    return dialog(
        t,
        "exported",
        t("transfer.title"),
        el("p", t("transfer.asked")),
        el("p.file-name", name, translate="no"),
        el("p", t("transfer.not-there")),
        actions(share, _copy(t), confirm(t("transfer.saved")) if in_app else None),
    )


def paste_dialog(t: Words, text: str, error: str) -> Markup:
    box = text_area("backup", t("transfer.paste-label"), text, error)
    return form_dialog(t, "paste-backup", t("transfer.paste"), t("backup.import"), box)


def _step(text: str, *more: Child) -> Markup:
    return el("li.card", el("div", el("p", text), more))


def install(t: Words) -> Markup:
    steps = (
        _step(t("install.copy"), actions(_copy(t, "main"))),
        _step(t("install.add"), el("p.gesture", icon("share"), icon("next"), icon("install"))),
        _step(t("install.paste", button=t("transfer.paste"))),
    )
    parts = (
        el("p", t("install.why")),
        el("ol.steps", steps),
        el("p.note", t("install.links")),
    )
    return sheet(t, "install", t("install.title"), parts)


def describe_game(
    t: Words, title: str, when: str, mode: Mode, players: Players, rounds: Sequence[PastRound]
) -> Markup:
    """With each player, and their score if they have just one."""
    several = len(rounds) > len(players)
    scores = {} if several else {past.seat: score_of(t, past) for past in rounds}
    facts: list[Child] = [when]
    for seat, player in enumerate(players):
        name = player.name or (name_of(t, mode, seat, "") if mode.takes_turns else "")
        if name or seat in scores:
            colon = t("delete.colon") if name and seat in scores else ""
            facts.append((el("bdi", name) if name else None, colon, scores.get(seat)))
    if several:
        facts.append(t("record.rounds", count=len(rounds)))
    return caption(el("bdi", title), None, el("small.facts", [(el("span", f), " ") for f in facts]))


def ask_about_game(t: Words, game: Markup, notes: Iterable[str]) -> Markup:
    what = el("p.doomed", game), [paragraph(note) for note in notes if note]
    return ask_to_delete(t, "delete-game", t("delete.ask-game"), what)
