"""The list of the lessons, each with its rule."""

from collections.abc import Collection, Iterable

from game.ui.i18n import Words
from game.ui.markup import Markup, classed, el
from game.ui.widgets import bar, button, heading, screen


def _entry(t: Words, number: int, name: str, *, learned: bool) -> Markup:
    badge = el(classed("span.number", learned=learned), "✓" if learned else str(number))
    words = el("span.words", t(f"lessons.{name}"), " ", el("small", t(f"lessons.{name}-rule")))
    done = el("span.spoken", t("lessons.learned")) if learned else None
    shown = el("span", badge, aria_hidden=True), words, done
    return el("li", button("lesson", shown, value=name, look="plain.row"))


def lessons(t: Words, names: Iterable[str], learned: Collection[str]) -> Markup:
    entries = (_entry(t, n, name, learned=name in learned) for n, name in enumerate(names, 1))
    column = el("div.column", el("p.note", t("lessons.intro")), el("ul.lessons", entries))
    return screen("lessons", bar(t, heading(t("lessons.title"))), column)
