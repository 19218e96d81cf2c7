"""The handicaps that would even out some lopsided games."""

from collections.abc import Sequence

from game.match.seats import HEAD_START_LIMIT, SHOWN_LIMIT, Player, Players

CUBE = 0.08  # the share of a score that one shown cube saves: see docs/playing.md
FEWEST_GAMES, MOST_GAMES = 3, 5
_LOPSIDED = 2  # points a game

Game = Sequence[float]  # what each seat would have scored with no cubes shown


def unaided(score: int, shown: int) -> float:
    return score / (1 - CUBE * shown)


def _expected(score: float, player: Player) -> float:
    return score * (1 - CUBE * player.shown) - player.head_start


def _level_with(best: float, mean: float, player: Player, most: int) -> Player:
    """Cubes come first, since they also make the round easier. Points make up what they cannot."""
    shown = min(round((1 - best / mean) / CUBE), most) if mean else 0
    player = player._replace(shown=shown, head_start=0)
    rest = round(_expected(mean, player) - best) if shown == most else 0
    return player._replace(head_start=max(0, min(rest, HEAD_START_LIMIT)))


def evened(players: Players, games: Sequence[Game], *, cubes: bool = True) -> Players:
    """`players`, with new handicaps if `games`, the latest first, would be lopsided with theirs.

    They are if one player is behind another in each of the last three, and well behind on average.
    """
    games = games[:MOST_GAMES]
    if len(games) < FEWEST_GAMES:
        return players
    means = [sum(scores) / len(games) for scores in zip(*games, strict=True)]
    expected = list(map(_expected, means, players))
    first, last = expected.index(min(expected)), expected.index(max(expected))
    nets = (list(map(_expected, game, players)) for game in games[:FEWEST_GAMES])
    if expected[last] - expected[first] < _LOPSIDED or any(n[last] <= n[first] for n in nets):
        return players
    pairs, most = zip(means, players, strict=True), SHOWN_LIMIT if cubes else 0
    return tuple(_level_with(min(means), mean, player, most) for mean, player in pairs)
