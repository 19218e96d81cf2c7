"""The past games that a handicap is judged from."""

from game.match.handicap import Game, evened, unaided
from game.match.seats import Players, clean_name, name_key
from game.modes.mode import Mode
from game.stats.people import Names
from game.storage.reader import Reader

_KEPT = 100  # games

History = list[dict[object, float]]  # what each player would have scored unaided; latest first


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
        who = [_who(mode, match.level, seat, p.name) for seat, p in enumerate(names.seated(match))]
        for first in range(0, len(match.rounds) - seats + 1, seats):
            rounds = match.rounds[first : first + seats]
            scores = {who[r.seat]: unaided(r.score, r.shown) for r in rounds if r.score is not None}
            if len(scores) == seats:
                games.append((rounds[-1].ended, match.started, first, scores))
    games.sort(key=lambda game: game[:-1], reverse=True)
    return [game[-1] for game in games[:_KEPT]]


def suggested(past: History, mode: Mode, level: str, players: Players) -> Players:
    """`players`, with the handicaps that their games together call for. The computer has none."""
    who = [_who(mode, level, seat, clean_name(p.name)) for seat, p in enumerate(players)]
    games: list[Game] = [[game[one] for one in who] for game in past if game.keys() >= set(who)]
    pairs = enumerate(zip(players, evened(players, games, cubes=mode.holds_code), strict=True))
    return tuple(new if mode.role(seat).here else old for seat, (old, new) in pairs)
