"""Banners about storage that fails, cannot be read, or may be cleared."""

from game.app.notices import Device, close_button
from game.app.routes import HomeScreen
from game.app.state import State
from game.app.world import World
from game.features.backup import DeleteScreen
from game.features.record import RecordScreen
from game.stats import days
from game.ui.markup import Markup
from game.ui.widgets import actions, banner, button

_WEEK = 6 * 24 * 3600  # seconds from its first day to its last: Safari may clear storage after one


def _backup_is_due(state: State, world: World) -> bool:
    stale = abs(world.now() - state.settings.backed_up) > _WEEK
    at_risk = world.reader.can_save and not state.get(Device).storage_kept
    return stale and at_risk and days.spans(world.reader, _WEEK)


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
            text,
            close_button(state, "backup"),
            actions(other, button("export", t("backup.export"))),
        )
    ]


def _offer_to_move_in(state: State, world: World) -> list[Markup]:
    """On an iOS home screen or in a Mac's Dock, the game starts without the browser's games."""
    if state.settings.backed_up or not world.abilities().apple_app or world.reader.any_round():
        return []
    paste = button("paste-backup", state.t("transfer.paste"))
    return [banner(state.t("notice.moving-in"), close_button(state, "backup"), actions(paste))]


def banners(state: State, world: World) -> list[Markup]:
    t, shown = state.t, []
    if not world.reader.can_save and not state.get(Device).warned:
        full = not world.reader.blocked and not isinstance(state.page, DeleteScreen)
        room = actions(button("delete", t("delete.room"))) if full else None
        text = t("notice.unsaved") if world.reader.blocked else t("notice.full")
        shown.append(banner(text, close_button(state, "unsaved"), room, warning=True))
    if isinstance(state.page, HomeScreen | RecordScreen) and (causes := world.reader.unreadable()):
        text = " ".join(t(f"refused.{cause}") for cause in sorted(set(causes)))
        shown.append(banner(text, close_button(state, "set-aside"), warning=True))
    if isinstance(state.page, HomeScreen):
        shown += _offer_to_move_in(state, world)
    return shown
