"""Banners about the device: updates, and storage that fails or may be cleared."""

from typing import NamedTuple

from game.app.actions import unprompted
from game.app.effects import ApplyUpdate, KeepStorage, Write
from game.app.feature import BANNERS
from game.app.state import State
from game.app.world import World
from game.storage.repository import Repository
from game.ui.markup import Markup
from game.ui.widgets import banner, button, icon_button


class Device(NamedTuple):
    update_ready: bool = False
    storage_kept: bool = False  # the browser has promised not to clear it
    warned: bool = False  # that saving fails, and the warning was closed


@unprompted
def note_storage_kept(state: State, world: World) -> State:
    return state.put(state.get(Device)._replace(storage_kept=True))


def ask_to_keep(state: State, world: World) -> State:
    return state.do(KeepStorage(explained=True))


@unprompted
def report_keeping(state: State, world: World, kept: bool) -> State:
    state = state.put(state.get(Device)._replace(storage_kept=kept))
    return state.notify(state.t("keep.granted") if kept else state.t("keep.refused"))


@unprompted
def report_data_missing(state: State, world: World, missing: bool) -> State:
    """The data files could not be downloaded, or now have been."""
    notice = state.t("notice.offline")
    if missing:
        return state.notify(notice)
    return state._replace(toast="") if state.toast == notice else state


@unprompted
def note_update(state: State, world: World) -> State:
    return state.put(state.get(Device)._replace(update_ready=True))


def take_update(state: State, world: World) -> State:
    return state.do(ApplyUpdate())


def dismiss(state: State, world: World, what: str) -> State:
    """Close a banner. Like any action, it also closes the toast."""
    if what == "set-aside":
        return state.do(Write(Repository.acknowledge))
    if what == "backup":
        return state.with_settings(state.settings._replace(backed_up=world.now()))
    if what == "unsaved":
        return state.put(state.get(Device)._replace(warned=True))
    return state


def rearm_warning(state: State, world: World) -> State:
    """Once saving works again, its next failure is news."""
    device = state.get(Device)
    healed = device.warned and world.reader.can_save
    return state.put(device._replace(warned=False)) if healed else state


def close_button(state: State, what: str) -> Markup:
    return icon_button("dismiss", "close", state.t("nav.close"), data_value=what)


def update_offer(state: State, world: World) -> list[Markup]:
    """Taking an update reloads the page, so it is not offered while anything is unsaved."""
    if not (state.get(Device).update_ready and world.reader.can_save):
        return []
    return [banner(state.t("notice.update"), button("update", state.t("notice.update-button")))]


def banners(state: State, world: World) -> list[Markup]:
    """Those above the screen."""
    shown = [banner for find in BANNERS for banner in find(state, world)]
    at_rest = state.screen in ("round-over", "game-over")
    return shown + update_offer(state, world) if at_rest else shown
