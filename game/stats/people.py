"""The people who play at this device. Names tell them apart, whatever the letter case."""

from bisect import bisect_left
from collections.abc import Sequence

from game.match.match import Match
from game.match.seats import Player, Players, clean_name, name_key
from game.stats.figures import Person
from game.storage.reader import Reader
from game.storage.settings import RENAMINGS_LIMIT, Renaming, Settings


def guest(seat: int) -> str:
    """Stands for somebody unnamed in a shared game. No name begins with a space."""
    return f" {seat + 1}"


def is_guest(name: str) -> bool:
    return name[:1] == " " and name[1:].isdecimal()


def person(name: str) -> Person:
    if is_guest(name):
        return Person(name, "", int(name) - 1)
    return Person(name_key(name), name)


class Names:
    """What each name in a save is now, after renaming and merging."""

    def __init__(self, renamings: Sequence[Renaming], owner: str = "") -> None:
        """`owner` is taken to have played the unnamed rounds that were not shared."""
        self._renamings, self._owner = renamings, owner
        self._times = sorted(renaming.until for renaming in renamings)

    def era(self, started: int) -> int:
        """Matches of the same era have been through the same renamings."""
        return bisect_left(self._times, started)

    def now(self, name: str, started: int) -> str:
        name = name if is_guest(name) else clean_name(name)
        renamings = [renaming for renaming in self._renamings if started <= renaming.until]
        if not name and all(renaming.old for renaming in renamings):
            name = self._owner
        for old, new, *_ in renamings:
            name = new if name_key(name) == name_key(old) else name
        return name


def known(reader: Reader) -> list[str]:
    """The names of those who have played here, most recent first. It reads no archived save."""
    renamings = reader.settings().renamings
    names = Names(renamings)
    uses = [*reader.index().names.items(), *((old, until) for old, _, until, _ in renamings)]
    latest: dict[str, str] = {}
    for used, started in sorted(uses, key=lambda use: -use[1]):
        name = names.now(used, started)
        latest.setdefault(name_key(name), name)
    return list(latest.values())


def seated_now(reader: Reader, match: Match) -> Players:
    """A match's players, with those at this device under the names that they have today."""
    names = Names(reader.settings().renamings)

    def today(seat: int, player: Player) -> Player:
        if not match.mode.role(seat).here:
            return player
        unnamed = guest(seat) if match.mode.shared else ""
        name = names.now(player.name or unnamed, match.started)
        return player._replace(name="" if is_guest(name) else name)

    return tuple(today(seat, player) for seat, player in enumerate(match.players))


def _with_seats_renamed(settings: Settings, old: str, new: str) -> Settings:
    """Set-up remembers the first seat of that name as `new`."""

    def changed(names: Sequence[str]) -> list[str]:
        at = next(
            (at for at, name in enumerate(names) if name and name_key(name) == name_key(old)), -1
        )
        return [new if seat == at else name for seat, name in enumerate(names)]

    first, second = changed(settings.names)
    seats = zip(settings.seats, changed([seat.name for seat in settings.seats]), strict=True)
    return settings._replace(
        names=(first, second), seats=tuple(seat._replace(name=name) for seat, name in seats)
    )


def renamed(settings: Settings, renaming: Renaming) -> Settings:
    """Giving somebody the name of another person merges the two."""
    own = name_key(settings.name) == name_key(renaming.old)
    return _with_seats_renamed(settings, renaming.old, renaming.new)._replace(
        renamings=(*settings.renamings, renaming)[-RENAMINGS_LIMIT:],
        name=renaming.new if own else settings.name,
    )


def last_renaming(settings: Settings, key: str) -> Renaming | None:
    """The latest that gave this person a name, or merged somebody into them."""
    return next((r for r in reversed(settings.renamings) if name_key(r.new) == key), None)


def unrenamed(reader: Reader, settings: Settings, renaming: Renaming) -> Settings:
    """Undo a renaming. Set-up goes back too, unless the new name has played since the old one."""
    old, new = renaming.old, renaming.new
    uses = reader.index().names.items()
    old_use, new_use = (
        max((started for used, started in uses if name_key(used) == name_key(name)), default=0)
        for name in (old, new)
    )
    if old_use and old_use >= new_use:
        settings = _with_seats_renamed(settings, new, old)
    kept = tuple(other for other in settings.renamings if other != renaming)
    name = old if renaming.own and settings.name == new else settings.name
    return settings._replace(renamings=kept, name=name)
