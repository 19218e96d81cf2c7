"""Settings."""

from typing import Any

from game.app import naming
from game.app.notices import Device
from game.app.page import Page
from game.app.state import Edit, State
from game.app.world import World
from game.features import backup
from game.features.settings.markup import Offers, settings
from game.match.seats import clean_name
from game.stats import people
from game.ui.markup import Markup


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


def _type_name(state: State, world: World, edit: Edit) -> State:
    """Somebody else's name changes nothing. It may be the beginning of a longer one."""
    before = edit.before.settings
    name = before.name if _is_taken(world, edit) else clean_name(edit.text)
    named = people.with_own_name(world.reader, before, name, world.now())
    return state.with_settings(people.with_names_of(named, state.settings))


def _show(state: State, world: World) -> Markup:
    t, name = state.t, naming.in_field(state, state.settings.name)
    taken = t("settings.name-taken", name=name.strip()) if _is_taken(world, state.edit) else ""
    abilities, kept = world.abilities(), state.get(Device).storage_kept
    offers = Offers(
        vibration=abilities.vibrates,
        install=abilities.ios_browser,
        keep=abilities.prompts_to_keep and not kept,
    )
    return settings(t, state.settings, name, taken, offers, backup.show_card(state))


SETTINGS = Page(
    _show,
    {
        "language": _choose_language,
        "theme": _choose_theme,
        "toggle": _toggle_setting,
    },
    typed=_type_name,
)
