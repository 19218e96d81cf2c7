"""The settings screen."""

from typing import NamedTuple

from game.match.seats import NAME_LIMIT
from game.storage.settings import THEMES, Settings
from game.ui.i18n import LANGUAGES, Words
from game.ui.markup import Markup, el
from game.ui.widgets import actions, button, card, name_field, sheet, switch

_SWITCHES = ("sound", "vibration", "shortcuts")


_KEYS = (
    ("1 – 6", "colours"),
    ("A B C", "columns"),
    ("7 8 9", "rows"),
    ("← ↑ → ↓", "arrows"),
    ("T", "type"),
    ("P", "pencil"),
    ("H", "hint"),
    ("W", "what-if"),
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


def _keep_card(t: Words, offers: Offers) -> Markup | None:
    if offers.install:
        ways = actions(button("install", t("notice.install-button")))
        return card(t("keep.title"), el("p.note", t("install.why")), ways)
    ask = actions(button("keep-storage", t("keep.button")))
    return card(t("keep.title"), el("p.note", t("keep.note")), ask) if offers.keep else None


def settings(
    t: Words, chosen: Settings, name: str, taken: str, offers: Offers, backups: Markup
) -> Markup:
    switches = (
        switch("toggle", t(f"settings.{key}"), getattr(chosen, key), value=key)
        for key in _SWITCHES
        if offers.vibration or key != "vibration"
    )
    keys = (
        el("div", el("dt", el("kbd", key, translate="no")), el("dd", t(f"keys.{meaning}")))
        for key, meaning in _KEYS
    )
    box = name_field(t("settings.name"), name, placeholder=t("setup.name-limit", count=NAME_LIMIT))
    cards = (
        _languages(t),
        _themes(t, chosen.theme),
        el("div.card", el("div", box, el("p.note", taken, role="status")), switches),
        backups,
        _keep_card(t, offers),
        card(t("keys.title"), el("dl.keys", keys), el("p.note", t("keys.text"))),
        el(
            "p.note",
            t("settings.privacy"),
            " ",
            el("a", t("settings.licences"), href="licences.txt"),
        ),
    )
    return sheet(t, "settings", t("settings.title"), cards)
