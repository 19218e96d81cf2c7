"""Settings, and backups."""

from typing import NamedTuple

from game.storage.settings import THEMES, Settings
from game.ui.i18n import LANGUAGES, Words
from game.ui.markup import Markup, el
from game.ui.screens.backup import backup_card
from game.ui.screens.setup import name_field
from game.ui.screens.transfer import copy_backup
from game.ui.widgets import actions, bar, button, card, heading, screen, switch

SWITCHES = ("sound", "vibration", "shortcuts")
_KEYS = (
    ("1 – 6", "colours"),
    ("A B C", "columns"),
    ("7 8 9", "rows"),
    ("← ↑ → ↓", "arrows"),
    ("T", "type"),
    ("P", "pencil"),
    ("H", "hint"),
    ("U", "undo"),
)


class Offers(NamedTuple):
    """What only some devices are shown."""

    vibration: bool
    install: bool
    keep: bool


def _languages(t: Words) -> Markup:
    buttons = (
        button(
            "language",
            language.name,
            value=code,
            look="option",
            lang=code,
            translate="no",
            aria_pressed=code == t.language,
        )
        for code, language in LANGUAGES.items()
    )
    return card(t("settings.language"), el("div.options.two", buttons))


def _themes(t: Words, chosen: str) -> Markup:
    buttons = (
        button(
            "theme",
            t(f"theme.{theme or 'system'}"),
            value=theme,
            look="option",
            aria_pressed=theme == chosen,
        )
        for theme in THEMES
    )
    return card(t("theme.title"), el("div.options.three", buttons))


def _keeping(t: Words, offers: Offers) -> Markup | None:
    if offers.install:
        ways = actions(button("install", t("notice.install-button")), copy_backup(t))
        return card(t("keep.title"), el("p.note", t("install.why")), ways)
    ask = actions(button("keep-storage", t("keep.button")))
    return card(t("keep.title"), el("p.note", t("keep.note")), ask) if offers.keep else None


def settings(t: Words, chosen: Settings, name: str, offers: Offers, *, importing: bool) -> Markup:
    switches = (
        switch("toggle", t(f"settings.{key}"), getattr(chosen, key), value=key)
        for key in SWITCHES
        if offers.vibration or key != "vibration"
    )
    keys = (
        el("div", el("dt", el("kbd", key, translate="no")), el("dd", t(f"keys.{meaning}")))
        for key, meaning in _KEYS
    )
    column = el(
        "div.column",
        _languages(t),
        _themes(t, chosen.theme),
        el("div.card", name_field(t, "name", t("settings.name"), name), switches),
        backup_card(t, importing=importing),
        _keeping(t, offers),
        card(t("keys.title"), el("dl.keys", keys), el("p.note", t("keys.text"))),
        el(
            "p.note",
            t("settings.privacy"),
            " ",
            el("a", t("settings.licences"), href="licences.txt"),
        ),
    )
    return screen("settings", bar(t, heading(t("settings.title"))), column)
