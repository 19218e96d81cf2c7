"""The record, worked out from the saves each time it is opened."""

from collections import Counter
from datetime import date
from operator import attrgetter

from game.match.past import PastRound
from game.match.standings import winners
from game.modes import MODES
from game.modes.mode import Mode
from game.stats import days
from game.stats.figures import USUAL_PAR, Record, Rivalry
from game.storage.saved import Saved
from game.storage.summary import Summary

TREND_POINTS = 30

_Names = tuple[str, str]


def summarise(saved: Saved, today: date, utc_offset: int | None = None) -> Record:
    played = [match for match in saved.summaries() if match.rounds]
    played.sort(key=lambda match: match.rounds[-1].ended)
    rounds = sorted((past for match in played for past in match.rounds), key=attrgetter("ended"))
    solved = [
        (past.score, USUAL_PAR if past.par is None else past.par)
        for past in rounds
        if past.score is not None and past.mode.role(past.seat).here and past.mode.averaged
    ]
    scores = [score for score, _ in solved]
    return Record(
        tuple(reversed(rounds)),
        sum(scores) / len(scores) if scores else None,
        dict(sorted(Counter(scores).items())),
        _averaged_down([score - par for score, par in solved]),
        days.streak(saved, next(mode for mode in MODES.values() if mode.dated), today, utc_offset),
        _rivalries(played),
    )


def has_rounds(saved: Saved) -> bool:
    """Whether a finished round is stored. Quick enough for start-up, unlike `summarise`."""
    return saved.any_round()


def spans(saved: Saved, seconds: int) -> bool:
    """Whether two rounds ended that far apart. It reads only until it has found them."""
    ends: list[int] = []

    def far_from_another(past: PastRound) -> bool:
        ends[:] = min([*ends, past.ended]), max([*ends, past.ended])
        return ends[1] - ends[0] >= seconds

    return saved.any_round(far_from_another)


def _names(match: Summary) -> _Names:
    first, second = match.players
    return first.name, match.level if match.mode.has_level else second.name


def _averaged_down(values: list[float]) -> tuple[float, ...]:
    points = min(len(values), TREND_POINTS)
    spans = (
        values[point * len(values) // points : (point + 1) * len(values) // points]
        for point in range(points)
    )
    return tuple(sum(span) / len(span) for span in spans)


def _rivalries(matches: list[Summary]) -> tuple[Rivalry, ...]:
    """Two people at one device may swap seats. In other modes seat 0 is "me", by any name."""
    tallies: dict[tuple[Mode, object], tuple[_Names, list[int | None]]] = {}
    for match in reversed(matches):
        if match.mode.takes_turns and len(match.rounds) > 1:
            names, shared = _names(match), match.mode.shared
            pair = frozenset(names) if shared else names[1]
            shown, games = tallies.setdefault((match.mode, pair), (names, []))
            swapped = shared and names != shown
            scores = [result.score for result in match.rounds]
            for seat in winners(match.first_coder, match.players, scores):
                games.append(None if seat is None else seat ^ swapped)
    rivalries = (
        Rivalry(mode, names, (games.count(0), games.count(1)), games.count(None))
        for (mode, _), (names, games) in tallies.items()
    )
    return tuple(sorted(rivalries, key=lambda rivalry: -sum(rivalry.wins) - rivalry.draws))
