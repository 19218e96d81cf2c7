"""A person's record and rivalries, worked out from the saves each time the page is opened."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from functools import lru_cache
from operator import attrgetter
from typing import NamedTuple

from game.match.seats import name_key
from game.match.table import PastRound, winners
from game.modes import MODES
from game.modes.mode import Mode
from game.stats import days
from game.stats.figures import EVERYONE, Person, Record, Rivalry, Tally
from game.stats.people import Names, guest, owner, person
from game.storage.ids import root_of
from game.storage.reader import Reader
from game.storage.save_format import Summary
from game.storage.settings import Settings

_winners = lru_cache(maxsize=4096)(winners)  # the same scores come up again and again
_RIVAL = ":rival"  # the key of the one who is not here


@dataclass(slots=True)  # thousands are made and read, which is quicker so than as named tuples
class Seated:
    """A match, and who was here for it."""

    summary: Summary
    rounds: list[PastRound]  # those that no other copy of it has listed
    people: list[Person]  # by seat: all of them if it was shared, else only the first
    keys: list[str]  # theirs


def rivalries(matches: Sequence[Seated], key: str) -> tuple[Rivalry, ...]:
    """The rivalries of the person with this key, given their matches, oldest first."""
    found = (_rivalry(table, key) for table in reversed(_tables(matches).values()))
    return tuple(sorted(filter(_games, found), key=_games, reverse=True))


def tally_of(reader: Reader, match_id: str) -> Tally | None:
    """All the games between the players of a match, its own included."""
    played = _read_matches(reader, reader.settings())
    match = next((match for match in played if match.summary.id == match_id), None)
    if match is None:
        return None
    table = _tables(other for other in played if match.keys[0] in other.keys).get(_table(match))
    wins = _wins(table or [])
    seats = [*match.keys, _RIVAL][: len(match.summary.players)]
    return Tally(tuple(wins[key] for key in seats), wins[None]) if table else None


def _tables(matches: Iterable[Seated]) -> dict[object, list[Seated]]:
    """The matches that have winners, by who played them."""
    tables: dict[object, list[Seated]] = {}
    for match in matches:
        if match.summary.mode.takes_turns and len(set(match.keys)) == len(match.keys):
            tables.setdefault(_table(match), []).append(match)
    return tables


def _games(rivalry: Rivalry) -> int:
    return sum(rivalry.wins) + rivalry.draws


def _table(match: Seated) -> object:
    """What games among the same players have in common. A friend may have no name or identity."""
    summary = match.summary
    if len(match.keys) > 1:
        return frozenset(match.keys)
    friend = summary.players[1]
    return summary.mode, summary.level or friend.identity or name_key(friend.name) or summary.id


def _wins(table: list[Seated]) -> dict[str | None, int]:
    """The games won, by each person's key. Those under None are the draws."""
    wins = defaultdict[str | None, int](int)
    for match in table:
        summary, seats = match.summary, [*match.keys, _RIVAL]
        scores = tuple([past.score for past in summary.rounds])
        games = _winners(summary.first_coder, summary.players, scores)
        known = match.rounds[0].number // len(summary.players)  # from another copy
        for seat in games[known:]:
            wins[None if seat is None else seats[seat]] += 1
    return wins


def _rivalry(table: list[Seated], key: str) -> Rivalry:
    wins, latest = _wins(table), table[-1]
    rivals = [somebody for somebody in latest.people if somebody.key != key]
    friends = (match.summary.players[1] for match in reversed(table))
    friend = next((player for player in friends if player.name), latest.summary.players[1])
    if not rivals:
        rivals = [Person(_RIVAL, latest.summary.level or friend.name)]
    counts = wins[key], *(wins[somebody.key] for somebody in rivals)
    mode = latest.summary.mode
    return Rivalry(mode, tuple(rivals), counts, wins[None], friend if mode.by_link else None)


class Choice(NamedTuple):
    key: str | None = None  # a person's, or EVERYONE
    mode: Mode | None = None  # one that they have never played stands for all
    settings: Settings | None = None  # in place of the stored ones, for a name just changed


def summarise(
    reader: Reader, today: date, utc_offset: int | None = None, choice: Choice | None = None
) -> Record:
    key, mode, settings = choice or Choice()
    played = _read_matches(reader, settings or reader.settings())
    people = _people(played)
    if not people:
        return Record()
    chosen = _choose(people, played, key)
    theirs = [match for match in played if chosen.key in match.keys] if chosen else played
    modes = {match.summary.mode for match in theirs}
    mode = mode if mode in modes else None
    theirs = [match for match in theirs if match.summary.mode is mode] if mode else theirs
    found = Record(people, chosen, tuple(m for m in MODES.values() if m in modes), mode)
    dated = (m for m in found.modes if m.dated and mode in (None, m))
    found = found._replace(
        streaks=tuple((m, days.streak(reader, m, today, utc_offset)) for m in dated)
    )
    return _of_one(found, theirs, chosen) if chosen else _of_everyone(found, theirs)


def _read_matches(reader: Reader, settings: Settings) -> list[Seated]:
    """Oldest first."""
    matches = sorted(reader.summaries(), key=attrgetter("started"))
    return _seat_people(matches, Names(settings.renamings, owner(settings, matches)))


def _choose(people: tuple[Person, ...], played: list[Seated], key: str | None) -> Person | None:
    """Unless told otherwise, this device's own player. With none, everyone."""
    if key == EVERYONE and len(people) > 1:
        return None
    usual = people[0] if len(people) == 1 or _own_key(played) is not None else None
    return next((somebody for somebody in people if somebody.key == key), usual)


def _of_one(found: Record, matches: list[Seated], chosen: Person) -> Record:
    rounds = _newest_first(_rounds_of(matches, chosen.key))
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


def _seat_people(matches: list[Summary], names: Names) -> list[Seated]:
    """The matches with a finished round. Who sat where is worked out once for the same players."""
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
    """Everybody who has played, this device's own player first, under their latest spelling."""
    latest: dict[str, Person] = {}
    for match in reversed(played):
        for somebody in match.people:
            latest.setdefault(somebody.key, somebody)
    own = _own_key(played)
    return tuple(sorted(latest.values(), key=lambda somebody: somebody.key != own))


def _rounds_of(matches: list[Seated], key: str) -> list[PastRound]:
    """The rounds in this person's record: at a shared device their own, elsewhere both sides'."""
    return [
        past
        for match in matches
        for past in match.rounds
        if len(match.keys) == 1 or match.keys[past.seat] == key
    ]
