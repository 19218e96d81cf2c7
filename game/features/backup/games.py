"""The stored games, as they are offered for deleting."""

from game.storage.ids import series_of
from game.storage.reader import Reader
from game.storage.save_format import Summary

_SHARES = (10, 2)  # a tenth, and a half


def last_played(game: Summary) -> int:
    return game.rounds[-1].ended if game.rounds else game.started


def newest_first(reader: Reader) -> list[Summary]:
    return sorted(reader.summaries(), key=last_played, reverse=True)


def up_to(reader: Reader, moment: int) -> list[Summary]:
    """Those that can go in bulk, last played no later than a Unix time."""
    return [game for game in _spare(reader) if last_played(game) <= moment]


def offers(reader: Reader) -> dict[int, int]:
    """How many rounds would go with the oldest games, by the time of the last of them."""
    spare = _spare(reader)
    moments = [last_played(spare[-(len(spare) // n)]) for n in _SHARES if len(spare) >= n]
    rounds = {m: sum(len(game.rounds) for game in spare if last_played(game) <= m) for m in moments}
    return {moment: count for moment, count in rounds.items() if count}


def _spare(reader: Reader) -> list[Summary]:
    """All but the games under way, and those that a calendar or the ladder rests on."""
    under_way = {match.id for match in reader.under_way()}
    return [g for g in newest_first(reader) if g.id not in under_way and not series_of(g.id)]
