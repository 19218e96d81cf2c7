"""Asking whose a backup is, before this browser takes its identity."""

from functools import partial

from game.app import routes
from game.app.effects import IMPORT, SlowWrite
from game.app.messages import Event, Message, acts
from game.app.page import Page
from game.app.state import State
from game.app.world import World
from game.features.backup.merging import merging
from game.links.players import newcomer
from game.match.seats import clean_name, name_key
from game.slices import Sliced
from game.storage import guests
from game.storage.backup import Backup
from game.storage.circles import CIRCLES
from game.storage.repository import Repository
from game.storage.settings import Settings
from game.ui.markup import Markup
from game.ui.widgets import button, question
from game.ui.words.link_phrases import friend_name, marked_name

_SHORT = 10  # characters of a name, which leave room for its mark


def is_in_doubt(mine: Settings, theirs: Settings) -> bool:
    """A browser that nobody has used yet can only be the backup's owner's."""
    return bool((mine.identities or mine.name) and {*theirs.identities} - {*mine.identities})


class Ask(Event):
    backup: Backup

    def apply(self, state: State, world: World) -> State:
        return state.go(routes.WhoseBackup()).put(self)


class Merge(SlowWrite):
    key = IMPORT
    backup: Backup
    guest: str  # its owner's name, unless that is this player

    def perform(self, repository: Repository) -> Sliced[Message]:
        backup, saves = self.backup, []
        if not self.guest:  # it may have been taken for somebody else's before
            copies = repository.lines().keys() & {guests.guest_id(backup, s) for s in backup.saves}
            repository.delete(copies)
            return (yield from merging(repository, backup))
        for save in backup.saves:
            yield 0
            if guest := guests.as_guest(backup, save, self.guest):
                saves.append(guest)
        games = Backup(Settings(), saves, [], [], backup.unreadable)
        return (yield from merging(repository, games))


def _asked(state: State) -> tuple[Backup, str]:
    """The backup, and its owner's name, or else that in a circle, told apart from this player's."""
    asked = state.find(Ask)
    assert asked is not None
    t, owner = state.t, newcomer(asked.backup.settings)
    circles = (kind.read(line) for kind, line in asked.backup.records if kind is CIRCLES)
    known = owner, *(member.player for circle in circles for member in circle.members)
    owner = next((p for p in known if p.name and p.identity == owner.identity), owner)
    if name_key(owner.name) == name_key(state.settings.name):
        return asked.backup, marked_name(t, owner._replace(name=clean_name(owner.name, _SHORT)))
    return asked.backup, friend_name(t, owner)


def _answer(state: State, world: World, _: str, *, mine: bool) -> State:
    backup, name = _asked(state)
    return state.close_dialog().do(Merge(backup, "" if mine else name))


def _show(state: State, world: World) -> Markup:
    other = button("not-me", state.t("whose-backup.other"))
    return question(state.t, "whose-backup", other=other, name=_asked(state)[1])


WHOSE = Page(
    _show,
    {"confirm": acts(partial(_answer, mine=True)), "not-me": acts(partial(_answer, mine=False))},
    keeps=(Ask,),
)
