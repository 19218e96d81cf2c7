"""Settings."""

from typing import Any

from game.app.messages import Message
from game.app.notices import Device
from game.app.page import Page
from game.app.pages import backup, naming, transfer
from game.app.state import State
from game.app.world import World
from game.ui.markup import Markup
from game.ui.screens.settings import Offers, settings


class ChooseLanguage(Message):
    language: str

    def apply(self, state: State, world: World) -> State:
        return state.with_settings(state.settings._replace(language=self.language))


class ChooseTheme(Message):
    theme: str

    def apply(self, state: State, world: World) -> State:
        return state.with_settings(state.settings._replace(theme=self.theme))


class Toggle(Message):
    setting: str

    def apply(self, state: State, world: World) -> State:
        change: dict[str, Any] = {self.setting: not getattr(state.settings, self.setting)}
        return state.with_settings(state.settings._replace(**change)).cue("yes")


def _show(state: State, world: World) -> Markup:
    name = state.typed.get("name", state.settings.name)
    abilities, kept = world.abilities(), state.get(Device).storage_kept
    offers = Offers(
        vibration=abilities.vibrates,
        install=abilities.ios_browser,
        keep=abilities.prompts_to_keep and not kept,
    )
    return settings(state.t, state.settings, name, offers, importing=backup.importing(state))


SETTINGS = Page(
    _show,
    {
        "language": ChooseLanguage,
        "theme": ChooseTheme,
        "toggle": Toggle,
        **transfer.COPYING,
        **backup.CONTROLS,
    },
    typed=naming.typed,
)
