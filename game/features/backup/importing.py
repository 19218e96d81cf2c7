"""Importing a backup: checking it, asking whose it is, merging it, and saying what came of it."""

from functools import partial

from game.app.actions import Bound, bind
from game.app.effects import SlowWrite
from game.app.feature import forget_derived
from game.app.page import Page
from game.app.state import State
from game.app.world import World
from game.core.errors import Refusal
from game.features.backup import IMPORT, PLAYERS, REPORTS, WhoseBackupDialog
from game.links.players import newcomer
from game.match.seats import clean_name, name_key
from game.slices import Sliced, between
from game.stats import people
from game.storage.backup import Backup, Restored, as_guest, guest_id, read_backup, restore_backup
from game.storage.repository import Repository
from game.storage.settings import Settings
from game.ui.markup import Markup
from game.ui.phrases import friend_name, name_with_mark
from game.ui.widgets import button, question

_SHORT = 10  # characters of a name, which leave room for its mark


def import_backup(data: bytes, repository: Repository) -> Sliced[Bound]:
    """Check the whole file before anything is merged."""
    try:
        backup = yield from between(0.0, 0.8, read_backup(data, repository.kinds()))
    except Refusal as refusal:
        return bind(_report_refusal, refusal)
    if _is_in_doubt(repository.settings(), backup.settings):
        return bind(_ask_whose, backup)
    return (yield from between(0.8, 1.0, _merge(repository, backup)))


def _report_refusal(state: State, world: World, refusal: Refusal) -> State:
    return state.notify(f"{state.explain(refusal)} {state.t('backup.untouched')}")


def _merge(repository: Repository, backup: Backup) -> Sliced[Bound]:
    before = repository.settings()
    restored = yield from restore_backup(repository, backup)
    repository.save_settings(people.follow_imported_renaming(repository, before))
    return bind(_report_import, restored)


def _report_import(state: State, world: World, restored: Restored) -> State:
    t, games = state.t, restored.added + restored.updated
    told = (
        t("backup.imported", count=games) if games else "",
        *(report(t, restored.records) for report in REPORTS),
        t("backup.kept", count=restored.unreadable) if restored.unreadable else "",
    )
    text = " ".join(filter(None, told)) or t("backup.same")
    waiting = "" if world.reader.can_save else f" {t('backup.waiting')}"
    return forget_derived(state).notify(text + waiting)


def _is_in_doubt(mine: Settings, theirs: Settings) -> bool:
    """A browser that nobody has used yet can only be the backup's owner's."""
    return bool((mine.identities or mine.name) and {*theirs.identities} - {*mine.identities})


def _ask_whose(state: State, world: World, backup: Backup) -> State:
    return state.go(WhoseBackupDialog()).put(backup)


def _merge_as(backup: Backup, guest: str, repository: Repository) -> Sliced[Bound]:
    """`guest` is the name of its owner, unless that is this player."""
    saves = []
    if not guest:  # it may have been taken for somebody else's before
        copies = repository.lines().keys() & {guest_id(backup, s) for s in backup.saves}
        repository.delete(copies)
        return (yield from _merge(repository, backup))
    for save in backup.saves:
        yield 0
        if theirs := as_guest(backup, save, guest):
            saves.append(theirs)
    games = Backup(Settings(), saves, [], [], backup.unreadable)
    return (yield from _merge(repository, games))


def _backup_in_doubt(state: State) -> tuple[Backup, str]:
    """The backup, and its owner's name, or else that in a record, told apart from this player's."""
    backup = state.require(Backup)
    t, owner = state.t, newcomer(backup.settings)
    known = owner, *(player for find in PLAYERS for player in find(backup))
    owner = next((p for p in known if p.name and p.identity == owner.identity), owner)
    if name_key(owner.name) == name_key(state.settings.name):
        return backup, name_with_mark(t, owner._replace(name=clean_name(owner.name, _SHORT)))
    return backup, friend_name(t, owner)


def _answer(state: State, world: World, *, mine: bool) -> State:
    backup, name = _backup_in_doubt(state)
    return state.close_dialog().do(
        SlowWrite(IMPORT, partial(_merge_as, backup, "" if mine else name))
    )


def _ask(state: State, world: World) -> Markup:
    other = button("not-me", state.t("whose-backup.other"))
    return question(state.t, "whose-backup", other=other, name=_backup_in_doubt(state)[1])


WHOSE = Page(
    _ask,
    {"confirm": bind(_answer, mine=True), "not-me": bind(_answer, mine=False)},
    keeps=(Backup,),
)
