"""The record, worked out from the saves each time it is opened."""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from datetime import date
from operator import attrgetter

from game.match.order import Order
from game.match.standings import winners
from game.modes.mode import Mode
from game.stats import days
from game.stats.figures import USUAL_PAR, PastRound, Record, Rivalry
from game.storage.backend import StorageError
from game.storage.repository import Repository
from game.storage.summary import Outline, skim

TREND_POINTS = 30

_Names = tuple[str, str]


def summarise(repository: Repository, today: date, utc_offset: int | None = None) -> Record:
    played = [outline for outline, _ in repository.outlines() if outline.results]
    played.sort(key=lambda outline: outline.results[-1].ended)
    rounds = sorted(_rounds(played), key=attrgetter("ended"))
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
        days.streak(repository, today, utc_offset),
        _rivalries(played),
    )


def has_rounds(repository: Repository) -> bool:
    """Whether a finished round is stored. Quick enough for start-up, unlike `summarise`."""
    try:
        return any(
            '"mode":"tutorial"' not in line for line in repository.shelf.lines_with('"end":')
        )
    except StorageError:
        return False


def spans(repository: Repository, seconds: int) -> bool:
    """Whether two rounds ended that far apart. It reads only until it has found them."""
    shelf, ends = repository.shelf, list[int]()
    with suppress(StorageError):
        for outline in filter(
            None, (shelf.aside.attempt(skim, s) for s in shelf.lines_with('"end":'))
        ):
            if outline.mode.recorded and outline.results:
                ends += [result.ended for result in outline.results]
                ends = [min(ends), max(ends)]
                if ends[1] - ends[0] >= seconds:
                    return True
    return False


def _names(outline: Outline) -> _Names:
    first, second = outline.players
    return first.name, outline.level if outline.mode.has_level else second.name


def _rounds(outlines: list[Outline]) -> Iterator[PastRound]:
    for outline in outlines:
        names, par = _names(outline), outline.daily.par if outline.daily else None
        for leg, (score, ended, helped) in enumerate(outline.results):
            seat = Order(outline.first_coder, len(outline.players)).decoder(leg)
            yield PastRound(
                outline.id, leg, outline.mode, seat, names[seat], ended, score, par, helped
            )


def _averaged_down(values: list[float]) -> tuple[float, ...]:
    points = min(len(values), TREND_POINTS)
    spans = (
        values[point * len(values) // points : (point + 1) * len(values) // points]
        for point in range(points)
    )
    return tuple(sum(span) / len(span) for span in spans)


def _rivalries(outlines: list[Outline]) -> tuple[Rivalry, ...]:
    """Two people at one device may swap seats. In other modes seat 0 is "me", by any name."""
    tallies: dict[tuple[Mode, object], tuple[_Names, list[int | None]]] = {}
    for outline in reversed(outlines):
        if outline.mode.takes_turns and len(outline.results) > 1:
            names, shared = _names(outline), outline.mode.shared
            pair = frozenset(names) if shared else names[1]
            shown, games = tallies.setdefault((outline.mode, pair), (names, []))
            swapped = shared and names != shown
            scores = [result.score for result in outline.results]
            for seat in winners(outline.first_coder, outline.players, scores):
                games.append(None if seat is None else seat ^ swapped)
    rivalries = (
        Rivalry(mode, names, (games.count(0), games.count(1)), games.count(None))
        for (mode, _), (names, games) in tallies.items()
    )
    return tuple(sorted(rivalries, key=lambda rivalry: -sum(rivalry.wins) - rivalry.draws))
