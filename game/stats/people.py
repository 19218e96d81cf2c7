"""The people who play at this device. Names tell them apart, whatever the letter case."""

from bisect import bisect_left
from collections.abc import Iterable, Sequence
from operator import attrgetter

from game.match.match import Match
from game.match.seats import Player, Players, clean_name, name_key
from game.match.table import Table
from game.stats.figures import Person
from game.storage.reader import Reader
from game.storage.save_format import Summary
from game.storage.settings import RENAMINGS_LIMIT, Renaming, Seat, Settings


def guest(seat: int) -> str:
    """The key of somebody unnamed in a shared game. No name begins with a space."""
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
        """`owner`, a name of today, has played the unnamed rounds that were not shared."""
        self._renamings, self._owner = renamings, owner
        self._times = sorted(renaming.until for renaming in renamings)

    def era(self, started: int) -> int:
        """A number that is the same for matches that have been through the same renamings."""
        return bisect_left(self._times, started)

    def now(self, name: str, started: int) -> str:
        name = name if is_guest(name) else clean_name(name)
        for old, new, until, _ in self._renamings:
            name = new if started <= until and name_key(name) == name_key(old) else name
        return name or self._owner

    def players_of(self, match: Match | Summary) -> Players:
        """A match's players, with those at this device under the names that they have today."""

        def today(seat: int, player: Player) -> Player:
            if not match.mode.role(seat).here:
                return player
            unnamed = guest(seat) if match.mode.shared else ""
            name = self.now(player.usual_name or unnamed, match.started)
            return player._replace(name="" if is_guest(name) else name)

        return tuple(today(seat, player) for seat, player in enumerate(match.players))


def owner(settings: Settings, matches: Iterable[Summary]) -> str:
    """Today's name of whoever first gave one for themselves at this device."""
    in_order = sorted(matches, key=attrgetter("started"))
    first = next((m for m in in_order if m.players[0].usual_name and m.is_own), None)
    return Names(settings.renamings).players_of(first)[0].name if first else settings.name


def are_distinct(players: Players) -> bool:
    named = [name_key(player.name) for player in players if player.name]
    return len(set(named)) == len(named)


def table_of(settings: Settings, match: Match) -> Table:
    """A match for any screen. Two of its players who have been merged keep their old names."""
    if not (settings.renamings and match.mode.shared):
        return match.table
    players = Names(settings.renamings).players_of(match)
    return match.table._replace(players=players) if are_distinct(players) else match.table


def known_names(reader: Reader, settings: Settings | None = None) -> list[str]:
    """The names of those who have played here, most recent first. It reads no archived save."""
    renamings = (settings or reader.settings()).renamings
    names = Names(renamings)
    uses = [*reader.index().names.items(), *((old, until) for old, _, until, _ in renamings)]
    latest: dict[str, str] = {}
    for used, started in sorted(uses, key=lambda use: -use[1]):
        name = names.now(used, started)
        latest.setdefault(name_key(name), name)
    return list(latest.values())


def _rename_seats(settings: Settings, old: str, new: str) -> Settings:
    """Set-up remembers the first seat of that name as `new`, and the help that goes with it."""

    def rename_first(seats: Sequence[Seat]) -> tuple[Seat, ...]:
        first = next((s for s in seats if s.name and name_key(s.name) == name_key(old)), None)
        at = seats.index(first) if first else -1
        return tuple(s._replace(name=new) if n == at else s for n, s in enumerate(seats))

    return settings._replace(seats=rename_first(settings.seats), helps=rename_first(settings.helps))


def rename(reader: Reader, settings: Settings, who: Person, new: str, now: int) -> Settings:
    """The one way to change a name. Giving somebody that of another person merges the two."""
    starts = reader.index().names.values() if who.name else (m.started for m in reader.summaries())
    own = name_key(settings.name) == who.key
    renaming = Renaming(who.name or who.key, new, max([now, *starts]), own)
    return _rename_seats(settings, renaming.old, new)._replace(
        renamings=(*settings.renamings, renaming)[-RENAMINGS_LIMIT:],
        name=new if own else settings.name,
    )


def _own_name(reader: Reader, settings: Settings) -> str:
    """The name of this device's player. If they have emptied it, their earlier one."""
    emptied = settings.renames and not settings.name
    return owner(settings, reader.summaries()) if emptied else settings.name


def is_somebody_else(reader: Reader, settings: Settings, name: str) -> bool:
    """Whether this device's player has a record under one name, and `name` has another."""
    keys = name_key(_own_name(reader, settings)), name_key(name)
    return keys[0] != keys[1] and set(keys) <= set(map(name_key, known_names(reader, settings)))


def with_own_name(reader: Reader, settings: Settings, name: str, now: int) -> Settings:
    """Rename this device's player. It merges nobody: only the record does, after asking."""
    old, played = _own_name(reader, settings), set(map(name_key, known_names(reader, settings)))
    is_free = name_key(name) not in played - {name_key(old)}
    if name_key(old) in played and name not in ("", old) and is_free:
        settings = rename(reader, settings._replace(name=old), person(old), name, now)
    return settings._replace(name=name)


def follow_imported_renaming(reader: Reader, before: Settings) -> Settings:
    """The settings after an import, in which this device's player may have been renamed."""
    settings = reader.settings()
    new = [each for each in settings.renamings if each.own and each not in before.renamings]
    left = {name_key(each.old) for each in new} - {name_key(each.new) for each in new[-1:]}
    if before.name and name_key(before.name) in left:
        return rename(reader, settings, person(before.name), new[-1].new, 0)
    return settings


def with_names_of(named: Settings, settings: Settings) -> Settings:
    """`settings`, with all that naming somebody can change taken from `named`."""
    fields = ("name", "seats", "helps", "renamings")
    return settings._replace(**{field: getattr(named, field) for field in fields})


def last_renaming(settings: Settings, key: str) -> Renaming | None:
    """The latest renaming that gave this person a name, or merged somebody into them."""
    return next((r for r in reversed(settings.renamings) if name_key(r.new) == key), None)


def undo_renaming(reader: Reader, settings: Settings, renaming: Renaming) -> Settings:
    """Undo a renaming. Set-up goes back too, unless the new name has played since the old one."""
    old, new = renaming.old, renaming.new
    uses = reader.index().names.items()
    old_use, new_use = (
        max((started for used, started in uses if name_key(used) == name_key(name)), default=0)
        for name in (old, new)
    )
    if old_use and old_use >= new_use:
        settings = _rename_seats(settings, new, old)
    kept = tuple(other for other in settings.renamings if other != renaming)
    name = old if renaming.own and settings.name == new else settings.name
    return settings._replace(renamings=kept, name=name)
