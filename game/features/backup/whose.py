"""Asking whose a backup is, before this browser takes its identity."""

from functools import partial

from game.app.actions import Bound, bind
from game.app.effects import IMPORT, SlowWrite
from game.app.page import Page
from game.app.state import State
from game.app.world import World
from game.features.backup import PLAYERS, WhoseBackupDialog
from game.features.backup.merging import merging
from game.links.players import newcomer
from game.match.seats import clean_name, name_key
from game.slices import Sliced
from game.storage.backup import Backup, as_guest, guest_id
from game.storage.repository import Repository
from game.storage.settings import Settings
from game.ui.markup import Markup
from game.ui.widgets import button, question
from game.ui.words.link_phrases import friend_name, marked_name

_SHORT = 10  # characters of a name, which leave room for its mark


def is_in_doubt(mine: Settings, theirs: Settings) -> bool:
    """A browser that nobody has used yet can only be the backup's owner's."""
    return bool((mine.identities or mine.name) and {*theirs.identities} - {*mine.identities})


def ask_whose(state: State, world: World, backup: Backup) -> State:
    return state.go(WhoseBackupDialog()).put(backup)


def _merge(backup: Backup, guest: str, repository: Repository) -> Sliced[Bound]:
    """`guest` is the name of its owner, unless that is this player."""
    saves = []
    if not guest:  # it may have been taken for somebody else's before
        copies = repository.lines().keys() & {guest_id(backup, s) for s in backup.saves}
        repository.delete(copies)
        return (yield from merging(repository, backup))
    for save in backup.saves:
        yield 0
        if theirs := as_guest(backup, save, guest):
            saves.append(theirs)
    games = Backup(Settings(), saves, [], [], backup.unreadable)
    return (yield from merging(repository, games))


def _asked(state: State) -> tuple[Backup, str]:
    """The backup, and its owner's name, or else that in a circle, told apart from this player's."""
    backup = state.find(Backup)
    assert backup is not None
    t, owner = state.t, newcomer(backup.settings)
    known = owner, *(player for find in PLAYERS for player in find(backup))
    owner = next((p for p in known if p.name and p.identity == owner.identity), owner)
    if name_key(owner.name) == name_key(state.settings.name):
        return backup, marked_name(t, owner._replace(name=clean_name(owner.name, _SHORT)))
    return backup, friend_name(t, owner)


def _answer(state: State, world: World, *, mine: bool) -> State:
    backup, name = _asked(state)
    return state.close_dialog().do(SlowWrite(IMPORT, partial(_merge, backup, "" if mine else name)))


def _show(state: State, world: World) -> Markup:
    other = button("not-me", state.t("whose-backup.other"))
    return question(state.t, "whose-backup", other=other, name=_asked(state)[1])


WHOSE = Page(
    _show,
    {"confirm": bind(_answer, mine=True), "not-me": bind(_answer, mine=False)},
    keeps=(Backup,),
)
