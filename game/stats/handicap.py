"""The handicaps that would even out lopsided games, judged from the games played here."""

from collections.abc import Sequence

from game.match.seats import HEAD_START_LIMIT, SHOWN_LIMIT, Player, Players, clean_name, name_key
from game.modes.mode import Mode
from game.stats.people import Names
from game.storage.reader import Reader

CUBE = 0.08  # the share of a score that one shown cube saves: see docs/playing.md
FEWEST_GAMES, MOST_GAMES = 3, 5
_LOPSIDED = 2  # points a game
_KEPT = 100  # games

Game = Sequence[float]  # what each seat would have scored with no cubes shown
History = list[dict[object, float]]  # the same by player, for each game, the latest first


def unaided_score(score: int, shown: int) -> float:
    return score / (1 - CUBE * shown)


def _expected_score(score: float, player: Player) -> float:
    return score * (1 - CUBE * player.shown) - player.head_start


def _level_with(best: float, mean: float, player: Player, most: int) -> Player:
    """Cubes come first, since they also make the round easier. Points make up what they cannot."""
    shown = min(round((1 - best / mean) / CUBE), most) if mean else 0
    player = player._replace(shown=shown, head_start=0)
    rest = round(_expected_score(mean, player) - best) if shown == most else 0
    return player._replace(head_start=max(0, min(rest, HEAD_START_LIMIT)))


def even_out(players: Players, games: Sequence[Game], *, cubes: bool = True) -> Players:
    """`players`, with new handicaps if `games`, the latest first, would be lopsided with theirs.

    They are if one player is behind another in each of the last three, and well behind on average.
    """
    games = games[:MOST_GAMES]
    if len(games) < FEWEST_GAMES:
        return players
    means = [sum(scores) / len(games) for scores in zip(*games, strict=True)]
    expected = list(map(_expected_score, means, players))
    first, last = expected.index(min(expected)), expected.index(max(expected))
    nets = (list(map(_expected_score, game, players)) for game in games[:FEWEST_GAMES])
    if expected[last] - expected[first] < _LOPSIDED or any(n[last] <= n[first] for n in nets):
        return players
    pairs, most = zip(means, players, strict=True), SHOWN_LIMIT if cubes else 0
    return tuple(_level_with(min(means), mean, player, most) for mean, player in pairs)


def _who(mode: Mode, level: str, seat: int, name: str) -> object:
    """People who share a device go by their names, and without one by their seats."""
    if mode.shared:
        return name_key(name) or seat
    return level if mode.role(seat).computer else None, seat


def history(reader: Reader) -> History:
    """The games played here in which everybody found their code."""
    games, names = [], Names(reader.settings().renamings)
    for match in reader.summaries():
        mode, seats = match.mode, len(match.players)
        if not mode.takes_turns or mode.by_link:
            continue
        players = names.players_of(match)
        who = [_who(mode, match.level, seat, player.name) for seat, player in enumerate(players)]
        for first in range(0, len(match.rounds) - seats + 1, seats):
            rounds = match.rounds[first : first + seats]
            scores = {
                who[r.seat]: unaided_score(r.score, r.shown) for r in rounds if r.score is not None
            }
            if len(scores) == seats:
                games.append((max(r.ended for r in rounds), match.started, first, scores))
    games.sort(key=lambda game: game[:-1], reverse=True)
    return [game[-1] for game in games[:_KEPT]]


def suggest(past: History, mode: Mode, level: str, players: Players) -> Players:
    """`players`, with the handicaps that their games together call for. The computer has none."""
    who = [_who(mode, level, seat, clean_name(p.name)) for seat, p in enumerate(players)]
    games: list[Game] = [[game[one] for one in who] for game in past if game.keys() >= set(who)]
    pairs = enumerate(zip(players, even_out(players, games, cubes=mode.holds_code), strict=True))
    return tuple(new if mode.role(seat).here else old for seat, (old, new) in pairs)
