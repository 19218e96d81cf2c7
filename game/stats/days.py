"""The results and the streak of the daily rounds."""

from contextlib import suppress
from datetime import date

from game.match.dates import Daily, day_number
from game.stats.figures import DayResult, Streak
from game.stats.streaks import Run, runs_of, streak_on
from game.storage.archive import STREAK
from game.storage.backend import StorageError
from game.storage.checksum import seal, unseal
from game.storage.fields import TIME_LIMIT, Unreadable, items, whole
from game.storage.ids import DAILY
from game.storage.repository import Repository
from game.storage.summary import Result

_LATEST_RUNS = 8  # noted besides the longest: enough to outlast days played on a wrong clock


def results(repository: Repository) -> dict[date, DayResult]:
    """Every day that was begun, oldest first."""
    return {
        date.fromisoformat(daily.day): DayResult(
            result.score if result else None,
            result is not None,
            daily.on_time,
            bool(result and result.helped),
            daily.par,
        )
        for daily, result in _days(repository)
    }


def streak(repository: Repository, today: date, utc_offset: int | None = None) -> Streak:
    """With `utc_offset`, a date lost to a flight is forgiven even before today's is played."""
    runs = _noted_runs(repository) or _count_runs(repository)
    found = streak_on(runs, day_number(today), utc_offset)
    tried = repository.load(DAILY + today.isoformat()) if found.current else None
    lost = tried and tried.over and not tried.round.view.solved  # and there is no second try
    return found._replace(current=0) if lost else found


def _days(repository: Repository) -> list[tuple[Daily, Result | None]]:
    outlines = sorted(repository.outlines(DAILY), key=lambda entry: entry[0].id)
    return [(o.daily, o.results[0] if o.results else None) for o, _ in outlines if o.daily]


def _count_runs(repository: Repository) -> list[Run]:
    """Read every daily round, and note the outcome so that the next start-up need not."""
    runs = runs_of(
        (day_number(date.fromisoformat(daily.day)), daily.utc_offset)
        for daily, result in _days(repository)
        if daily.on_time and result and result.score is not None
    )
    if runs:
        runs = sorted({max(runs, key=lambda run: run.length), *runs[-_LATEST_RUNS:]})
    if runs and repository.can_save:
        with suppress(StorageError):
            repository.shelf.storage.set(STREAK, seal({"runs": runs}))
    return runs


def _noted_runs(repository: Repository) -> list[Run]:
    if repository.can_save:
        with suppress(StorageError, Unreadable):
            noted = unseal(repository.shelf.storage.get(STREAK) or "").get("runs")
            return [
                Run(*(whole(part, TIME_LIMIT, -TIME_LIMIT) for part in items(run, 3, 3)))
                for run in items(noted, _LATEST_RUNS + 1)
            ]
    return []
