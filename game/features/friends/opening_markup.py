"""Opening links: the paste box, and what a chat with several games in it held."""

from collections.abc import Sequence
from typing import NamedTuple

from game.ui.i18n import Words
from game.ui.markup import Markup, el
from game.ui.widgets import actions, button, confirm, dialog


class Listed(NamedTuple):
    """A game in a list, and the control that opens it."""

    icon: Markup
    title: str
    note: str
    action: str
    value: str


def rows(games: Sequence[Listed]) -> Markup:
    def row(game: Listed) -> Markup:
        words = el("span.words", el("strong", game.title), " ", el("small", game.note))
        return button(game.action, game.icon, words, value=game.value, look="row")

    return el("ul.rows", (el("li", row(game)) for game in games))


def paste(t: Words, text: str, error: str) -> Markup:
    box = el(
        "textarea",
        text,
        id="field-pasted",
        rows=3,
        data_field="pasted",
        data_enter="confirm",
        autocomplete="off",
        spellcheck="false",
        autofocus=True,
        aria_invalid=bool(error) or None,
        aria_describedby="error-pasted" if error else None,
    )
    problem = el("p.error", error, id="error-pasted") if error else None
    field = el("div.field", el("label", el("span", t("paste.label")), box), problem)
    return dialog(t, "paste", t("paste.open"), field, actions(confirm(t("paste.button"))))


def reading(t: Words) -> Markup:
    return dialog(t, "reading", t("paste.reading"), el("progress", aria_label=t("paste.reading")))


def found(t: Words, summary: str, games: Sequence[Listed]) -> Markup:
    return dialog(t, "found", t("paste.found"), el("p", summary), rows(games))
