"""Every stored game, as it is offered for deleting."""

from operator import attrgetter

from game.stats.figures import StoredGame
from game.storage.ids import series_of
from game.storage.reader import Reader

_SHARES = (10, 2)  # a tenth, and a half


def stored(reader: Reader) -> list[StoredGame]:
    """The most recently played first."""
    under_way = {match.id for match in reader.under_way()}
    games = (
        StoredGame(
            match.id,
            match.mode,
            match.players,
            match.rounds[-1].ended if match.rounds else match.started,
            tuple(match.rounds),
            match.id in under_way,
        )
        for match in reader.summaries()
    )
    return sorted(games, key=attrgetter("played"), reverse=True)


def up_to(games: list[StoredGame], moment: int) -> list[StoredGame]:
    """Games under way are spared, as are those that a calendar or the ladder rests on."""
    old = (game for game in games if game.played <= moment and not game.under_way)
    return [game for game in old if "-" not in game.id or not series_of(game.id)]


def offers(games: list[StoredGame]) -> dict[int, int]:
    """How many rounds would go with the oldest games, by the moment of the last of them."""
    spare = up_to(games, games[0].played)[::-1] if games else []
    moments = [spare[len(spare) // share - 1].played for share in _SHARES if len(spare) >= share]
    rounds = {m: sum(len(game.rounds) for game in spare if game.played <= m) for m in moments}
    return {moment: count for moment, count in rounds.items() if count}
