"""Settings."""

from typing import Any, NamedTuple

from game.app import naming
from game.app.effects import IMPORT
from game.app.notices import Device
from game.app.page import Page
from game.app.state import Edit, State
from game.app.world import World
from game.match.seats import NAME_LIMIT, clean_name
from game.stats import people
from game.storage.settings import THEMES, Settings
from game.ui.backup_card import backup_card
from game.ui.i18n import LANGUAGES, Words
from game.ui.markup import Markup, el
from game.ui.widgets import actions, bar, button, card, heading, name_field, screen, switch

SWITCHES = ("sound", "vibration", "shortcuts")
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


def _keeping(t: Words, offers: Offers) -> Markup | None:
    if offers.install:
        ways = actions(button("install", t("notice.install-button")))
        return card(t("keep.title"), el("p.note", t("install.why")), ways)
    ask = actions(button("keep-storage", t("keep.button")))
    return card(t("keep.title"), el("p.note", t("keep.note")), ask) if offers.keep else None


def settings(
    t: Words, chosen: Settings, name: Markup, offers: Offers, *, importing: bool
) -> Markup:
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
        el("div.card", name, switches),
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


def _choose_language(state: State, world: World, language: str) -> State:
    return state.with_settings(state.settings._replace(language=language))


def _choose_theme(state: State, world: World, theme: str) -> State:
    return state.with_settings(state.settings._replace(theme=theme))


def _toggle_setting(state: State, world: World, setting: str) -> State:
    change: dict[str, Any] = {setting: not getattr(state.settings, setting)}
    return state.with_settings(state.settings._replace(**change)).cue("yes")


def _is_taken(world: World, edit: Edit | None) -> bool:
    if edit is None or edit.field != "name":
        return False
    return people.is_somebody_else(world.reader, edit.before.settings, clean_name(edit.text))


def _name_typed(state: State, world: World, edit: Edit) -> State:
    """Somebody else's name changes nothing. It may be the beginning of a longer one."""
    before = edit.before.settings
    name = before.name if _is_taken(world, edit) else clean_name(edit.text)
    named = people.with_own_name(world.reader, before, name, world.now())
    return state.with_settings(people.with_names_of(named, state.settings))


def _show(state: State, world: World) -> Markup:
    t, name = state.t, naming.in_field(state, state.settings.name)
    taken = t("settings.name-taken", name=name.strip()) if _is_taken(world, state.edit) else ""
    naming_field = (
        name_field(t("settings.name"), name, placeholder=t("setup.name-limit", count=NAME_LIMIT)),
        el("p.note", taken, role="status"),
    )
    abilities, kept = world.abilities(), state.get(Device).storage_kept
    offers = Offers(
        vibration=abilities.vibrates,
        install=abilities.ios_browser,
        keep=abilities.prompts_to_keep and not kept,
    )
    return settings(
        t, state.settings, el("div", naming_field), offers, importing=state.is_running(IMPORT)
    )


SETTINGS = Page(
    _show,
    {
        "language": _choose_language,
        "theme": _choose_theme,
        "toggle": _toggle_setting,
    },
    typed=_name_typed,
)
