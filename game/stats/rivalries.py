"""Who has won how often, among the same players."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from game.match.past import PastRound
from game.match.seats import name_key
from game.match.standings import winners
from game.stats.figures import Person, Rivalry
from game.storage.summary import Summary

_winners = lru_cache(maxsize=4096)(winners)  # the same scores come up again and again


class Seated(NamedTuple):
    """A match, and who was here for it."""

    summary: Summary
    rounds: list[PastRound]  # those that no other copy of it has listed
    people: list[Person]  # by seat: all of them if it was shared, else only the first
    keys: list[str]  # theirs


def rivalries(matches: Sequence[Seated], key: str) -> tuple[Rivalry, ...]:
    """Those of the person with this key, given their matches, oldest first."""
    tables: dict[object, list[Seated]] = {}
    for match in matches:
        if match.summary.mode.takes_turns and len(set(match.keys)) == len(match.keys):
            tables.setdefault(_table(match), []).append(match)
    found = (_rivalry(table, key) for table in reversed(tables.values()))
    return tuple(sorted(filter(_games, found), key=_games, reverse=True))


def _games(rivalry: Rivalry) -> int:
    return sum(rivalry.wins) + rivalry.draws


def _table(match: Seated) -> object:
    """What games among the same players have in common. A friend may have no name or identity."""
    summary = match.summary
    if len(match.keys) > 1:
        return frozenset(match.keys)
    friend = summary.players[1]
    return summary.mode, summary.level or friend.identity or name_key(friend.name) or summary.id


def _rivalry(table: list[Seated], key: str) -> Rivalry:
    wins = Counter[str | None]()
    rival = ":rival"  # the one who is not here
    for match in table:
        summary, seats = match.summary, [*match.keys, rival]
        scores = tuple([past.score for past in summary.rounds])
        games = _winners(summary.first_coder, summary.players, scores)
        known = match.rounds[0].number // len(summary.players)  # from another copy
        for seat in games[known:]:
            wins[None if seat is None else seats[seat]] += 1
    latest = table[-1]
    rivals = [somebody for somebody in latest.people if somebody.key != key]
    friends = [match.summary.players[1] for match in reversed(table)]
    friend = next((player for player in friends if player.name), friends[0])
    if not rivals:
        rivals = [Person(rival, latest.summary.level or friend.name)]
    counts = wins[key], *(wins[somebody.key] for somebody in rivals)
    mode = latest.summary.mode
    return Rivalry(mode, tuple(rivals), counts, wins[None], friend if mode.by_link else None)
