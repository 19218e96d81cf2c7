"""Banners about the device: updates, and storage that fails or may be cleared."""

from typing import NamedTuple

from game.app.effects import Acknowledge, ApplyUpdate
from game.app.messages import Event, Message
from game.app.state import State
from game.app.world import World
from game.ui.markup import Markup
from game.ui.widgets import banner, button, icon_button

_REMIND_AFTER = 6 * 24 * 3600  # seconds: Safari may clear storage after seven days away


class Device(NamedTuple):
    update_ready: bool = False
    storage_kept: bool = False  # the browser has promised not to clear it
    warned: bool = False  # that saving fails, and the warning was closed


class StorageKept(Event):
    def apply(self, state: State, world: World) -> State:
        return state.put(state.get(Device)._replace(storage_kept=True))


class UpdateReady(Event):
    def apply(self, state: State, world: World) -> State:
        return state.put(state.get(Device)._replace(update_ready=True))


class TakeUpdate(Message):
    def apply(self, state: State, world: World) -> State:
        return state.do(ApplyUpdate())


class Dismiss(Message):
    """Close a banner. Like any message, it also closes the toast."""

    what: str

    def apply(self, state: State, world: World) -> State:
        if self.what == "set-aside":
            return state.do(Acknowledge())
        if self.what == "backup":
            return state.with_settings(state.settings._replace(backed_up=world.now()))
        if self.what == "unsaved":
            return state.put(state.get(Device)._replace(warned=True))
        return state


def rearmed(state: State, world: World) -> State:
    """Once saving works again, its next failure is news."""
    device = state.get(Device)
    healed = device.warned and world.saved.can_save
    return state.put(device._replace(warned=False)) if healed else state


def _dismiss(state: State, what: str) -> Markup:
    return icon_button("dismiss", "close", state.t("nav.close"), data_value=what)


def update_offer(state: State, world: World) -> list[Markup]:
    """Taking an update reloads the page, so it is not offered while anything is unsaved."""
    if not (state.get(Device).update_ready and world.saved.can_save):
        return []
    return [banner(state.t("notice.update"), button("update", state.t("notice.update-button")))]


def backup_reminder(state: State, world: World) -> list[Markup]:
    stale = abs(world.now() - state.settings.backed_up) > _REMIND_AFTER
    if not stale or state.get(Device).storage_kept or not world.saved.can_save:
        return []
    export = button("export", state.t("backup.export"))
    return [banner(state.t("notice.backup"), export, _dismiss(state, "backup"))]


def banners(state: State, world: World) -> list[Markup]:
    """Those above the screen."""
    t, shown, screen = state.t, [], state.screen
    if not world.saved.can_save and not state.get(Device).warned:
        shown.append(banner(t("notice.unsaved"), _dismiss(state, "unsaved"), warning=True))
    if screen in ("home", "record") and (causes := world.saved.set_aside()):
        text = " ".join(t(f"refused.{cause}") for cause in sorted(set(causes)))
        shown.append(banner(text, _dismiss(state, "set-aside"), warning=True))
    if screen in ("round-over", "game-over"):
        shown += update_offer(state, world)
    return shown
