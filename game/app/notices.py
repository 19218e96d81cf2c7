"""Banners about the device: updates, and storage that fails or may be cleared."""

from typing import NamedTuple

from game.app import routes
from game.app.actions import unprompted
from game.app.effects import ApplyUpdate, KeepStorage, Write
from game.app.state import State
from game.app.world import World
from game.stats import activity
from game.storage.repository import Repository
from game.ui.markup import Markup
from game.ui.widgets import actions, banner, button, icon_button

_WEEK = 6 * 24 * 3600  # seconds from its first day to its last: Safari may clear storage after one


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
    """The computer's files could not be downloaded, or now have been."""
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
    """Close a banner. Like any message, it also closes the toast."""
    if what == "set-aside":
        return state.do(Write(Repository.acknowledge))
    if what == "backup":
        return state.with_settings(state.settings._replace(backed_up=world.now()))
    if what == "unsaved":
        return state.put(state.get(Device)._replace(warned=True))
    return state


def rearmed(state: State, world: World) -> State:
    """Once saving works again, its next failure is news."""
    device = state.get(Device)
    healed = device.warned and world.reader.can_save
    return state.put(device._replace(warned=False)) if healed else state


def _dismiss(state: State, what: str) -> Markup:
    return icon_button("dismiss", "close", state.t("nav.close"), data_value=what)


def update_offer(state: State, world: World) -> list[Markup]:
    """Taking an update reloads the page, so it is not offered while anything is unsaved."""
    if not (state.get(Device).update_ready and world.reader.can_save):
        return []
    return [banner(state.t("notice.update"), button("update", state.t("notice.update-button")))]


def _backup_is_due(state: State, world: World) -> bool:
    stale = abs(world.now() - state.settings.backed_up) > _WEEK
    at_risk = world.reader.can_save and not state.get(Device).storage_kept
    return stale and at_risk and activity.spans(world.reader, _WEEK)


def backup_reminder(state: State, world: World) -> list[Markup]:
    """Once there is a week of play to lose, with whatever else this browser can do about it."""
    if not _backup_is_due(state, world):
        return []
    t, abilities = state.t, world.abilities()
    text, other = t("notice.backup"), None
    if abilities.ios_browser:
        text, other = t("notice.install"), button("install", t("notice.install-button"))
    elif abilities.prompts_to_keep:
        text, other = f"{text} {t('keep.note')}", button("keep-storage", t("keep.button"))
    return [
        banner(
            text, _dismiss(state, "backup"), actions(other, button("export", t("backup.export")))
        )
    ]


def _moving_in(state: State, world: World) -> list[Markup]:
    """On an iOS home screen or in a Mac's Dock, the game starts without the browser's games."""
    if state.settings.backed_up or not world.abilities().apple_app or world.reader.any_round():
        return []
    paste = button("paste-backup", state.t("transfer.paste"))
    return [banner(state.t("notice.moving-in"), _dismiss(state, "backup"), actions(paste))]


def banners(state: State, world: World) -> list[Markup]:
    """Those above the screen."""
    t, shown, screen = state.t, [], state.screen
    if not world.reader.can_save and not state.get(Device).warned:
        full = not world.reader.blocked and not isinstance(state.page, routes.Delete)
        room = actions(button("delete", t("delete.room"))) if full else None
        text = t("notice.unsaved") if world.reader.blocked else t("notice.full")
        shown.append(banner(text, _dismiss(state, "unsaved"), room, warning=True))
    if isinstance(state.page, routes.Home | routes.Record) and (
        causes := world.reader.unreadable()
    ):
        text = " ".join(t(f"refused.{cause}") for cause in sorted(set(causes)))
        shown.append(banner(text, _dismiss(state, "set-aside"), warning=True))
    if isinstance(state.page, routes.Home):
        shown += _moving_in(state, world)
    if screen in ("round-over", "game-over"):
        shown += update_offer(state, world)
    return shown
