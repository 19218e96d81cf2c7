"""A person's record, worked out from the saves each time it is opened."""

from collections import Counter
from collections.abc import Iterable, Iterator
from datetime import date
from operator import attrgetter
from typing import NamedTuple

from game.match.past import PastRound
from game.modes import MODES
from game.modes.mode import Mode
from game.stats import days
from game.stats.figures import EVERYONE, Person, Record
from game.stats.people import Names, guest, owner, person
from game.stats.rivalries import Seated, rivalries
from game.storage.ids import root_of
from game.storage.reader import Reader
from game.storage.settings import Settings
from game.storage.summary import Summary


class Choice(NamedTuple):
    key: str | None = None  # a person's, or EVERYONE
    mode: Mode | None = None  # one that they have never played stands for all
    settings: Settings | None = None  # in place of the stored ones, for a name just changed


def summarise(
    reader: Reader, today: date, utc_offset: int | None = None, choice: Choice | None = None
) -> Record:
    key, mode, settings = choice or Choice()
    settings = settings or reader.settings()
    matches = sorted(reader.summaries(), key=attrgetter("started"))
    names = Names(settings.renamings, owner(settings, matches))
    played = _seated(matches, names)
    people = _people(played)
    if not people:
        return Record()
    chosen = _chosen(people, played, key)
    theirs = [match for match in played if chosen is None or chosen.key in match.keys]
    modes = {match.summary.mode for match in theirs}
    mode = mode if mode in modes else None
    theirs = [match for match in theirs if match.summary.mode is mode] if mode else theirs
    found = Record(people, chosen, tuple(m for m in MODES.values() if m in modes), mode)
    dated = (m for m in found.modes if m.dated and mode in (None, m))
    found = found._replace(
        streaks=tuple((m, days.streak(reader, m, today, utc_offset)) for m in dated)
    )
    return _of_one(found, theirs, chosen) if chosen else _of_everyone(found, theirs)


def _chosen(people: tuple[Person, ...], played: list[Seated], key: str | None) -> Person | None:
    """Unless told otherwise, this device's own player. With none, everyone."""
    if key == EVERYONE and len(people) > 1:
        return None
    usual = people[0] if len(people) == 1 or _own_key(played) is not None else None
    return next((somebody for somebody in people if somebody.key == key), usual)


def _of_one(found: Record, matches: list[Seated], chosen: Person) -> Record:
    rounds = _newest_first(_listed(matches, chosen.key))
    reasons = [past.left_out for past in rounds]
    counts = (None, "mode") if found.mode else (None,)
    counted = tuple(past for past, why in zip(rounds, reasons, strict=True) if why in counts)
    scores = Counter(past.score for past in counted if past.score is not None)
    return found._replace(
        rounds=rounds,
        played=len(rounds) - reasons.count("rival"),
        counted=counted,
        mean=sum(scores.elements()) / len(counted) if counted else None,
        distribution=dict(sorted(scores.items())),
        rivalries=rivalries(matches, chosen.key),
    )


def _of_everyone(found: Record, matches: list[Seated]) -> Record:
    by_key: dict[str, list[Seated]] = {}
    for match in matches:
        for key in set(match.keys):
            by_key.setdefault(key, []).append(match)
    each = {who: _of_one(found, by_key[who.key], who) for who in found.people if who.key in by_key}
    return found._replace(
        rounds=_newest_first(past for match in matches for past in match.rounds),
        totals=tuple((who, one.played, one.mean) for who, one in each.items()),
        seated={match.summary.id: match.people for match in matches},
    )


def _newest_first(rounds: Iterable[PastRound]) -> tuple[PastRound, ...]:
    return tuple(sorted(rounds, key=attrgetter("ended"))[::-1])


def _own_key(played: list[Seated]) -> str | None:
    return next((m.keys[0] for m in reversed(played) if m.summary.is_own), None)


def _new_rounds(matches: list[Summary]) -> Iterator[tuple[Summary, list[PastRound]]]:
    """Each match's rounds, less those that it shares with a copy from before they parted."""
    branched = {root_of(match.id) for match in matches if "." in match.id}
    seen: set[object] = set()
    for match in matches:
        if "." not in match.id and match.id not in branched:
            yield match, match.rounds
            continue
        root = root_of(match.id)
        marks = {(root, past.number, past.ended, past.moves): past for past in match.rounds}
        yield match, [past for mark, past in marks.items() if mark not in seen]
        seen.update(marks)


def _seated(matches: list[Summary], names: Names) -> list[Seated]:
    """Those with a finished round. Who sat where is worked out once for each table of players."""
    tables: dict[object, tuple[list[Person], list[str]]] = {}
    seated = []
    for match, rounds in _new_rounds(matches):
        table = match.mode, match.players, names.era(match.started)
        if (here := tables.get(table)) is None:
            people = [person(names.now(name, match.started)) for name in _names_here(match)]
            here = tables[table] = people, [somebody.key for somebody in people]
        if rounds:
            seated.append(Seated(match, rounds, *here))
    return seated


def _names_here(match: Summary) -> list[str]:
    if match.mode.shared:
        return [player.name or guest(seat) for seat, player in enumerate(match.players)]
    return [match.players[0].usual_name]


def _people(played: list[Seated]) -> tuple[Person, ...]:
    """The latest spelling of each name is the one shown."""
    latest: dict[str, Person] = {}
    for match in reversed(played):
        for somebody in match.people:
            latest.setdefault(somebody.key, somebody)
    own = _own_key(played)
    return tuple(sorted(latest.values(), key=lambda somebody: somebody.key != own))


def _listed(matches: list[Seated], key: str) -> Iterator[PastRound]:
    for match in matches:
        if len(match.keys) == 1:
            yield from match.rounds
        else:
            yield from (past for past in match.rounds if match.keys[past.seat] == key)
