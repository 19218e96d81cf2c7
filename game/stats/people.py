"""The people who play at this device. Names tell them apart, whatever the letter case."""

from bisect import bisect_left
from collections.abc import Sequence
from unicodedata import normalize

from game.match.seats import clean_name
from game.stats.figures import Person
from game.storage.reader import Reader
from game.storage.settings import RENAMINGS_LIMIT, Renaming, Settings


def guest(seat: int) -> str:
    """Stands for somebody unnamed in a shared game. No name begins with a space."""
    return f" {seat + 1}"


def is_guest(name: str) -> bool:
    return name[:1] == " " and name[1:].isdecimal()


def key_of(name: str) -> str:
    """What all the spellings of a name have in common."""
    return name.lower() if name.isascii() else normalize("NFC", name).casefold()


def person(name: str) -> Person:
    if is_guest(name):
        return Person(name, "", int(name) - 1)
    return Person(key_of(name), name)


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
            name = new if key_of(name) == key_of(old) else name
        return name


def known(reader: Reader) -> list[str]:
    """The names of those who have played here, most recent first. It reads no archived save."""
    renamings = reader.settings().renamings
    names = Names(renamings)
    uses = [*reader.index().names.items(), *((old, until) for old, _, until, _ in renamings)]
    latest: dict[str, str] = {}
    for used, started in sorted(uses, key=lambda use: -use[1]):
        name = names.now(used, started)
        latest.setdefault(key_of(name), name)
    return list(latest.values())


def renamed(settings: Settings, renaming: Renaming) -> Settings:
    """Giving somebody the name of another person merges the two."""

    def new(name: str) -> str:
        return renaming.new if key_of(name) == key_of(renaming.old) else name

    first, second = (name and new(name) for name in settings.names)
    return settings._replace(
        renamings=(*settings.renamings, renaming)[-RENAMINGS_LIMIT:],
        name=new(settings.name),
        names=(first, second),
        seats=tuple(seat._replace(name=seat.name and new(seat.name)) for seat in settings.seats),
    )


def last_renaming(settings: Settings, key: str) -> Renaming | None:
    """The latest that gave this person a name, or merged somebody into them."""
    return next((r for r in reversed(settings.renamings) if key_of(r.new) == key), None)


def unrenamed(settings: Settings, renaming: Renaming) -> Settings:
    kept = tuple(other for other in settings.renamings if other != renaming)
    name = renaming.old if renaming.own and settings.name == renaming.new else settings.name
    return settings._replace(renamings=kept, name=name)
