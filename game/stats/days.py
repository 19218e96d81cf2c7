"""The results and the streak of a dated mode."""

from contextlib import suppress
from datetime import date

from game.match.dates import Daily, dated_id, day_number
from game.match.past import PastRound
from game.modes import MODES
from game.modes.mode import Mode
from game.stats.figures import DayResult, Streak
from game.stats.streaks import Run, runs_of, streak_on
from game.storage import checksum
from game.storage.fields import TIME_LIMIT, Unreadable, items, whole
from game.storage.keys import STREAKS
from game.storage.reader import Reader
from game.storage.repository import Repository

_LATEST_RUNS = 8  # cached besides the longest: enough to outlast days played on a wrong clock


def results(reader: Reader, mode: Mode) -> dict[date, DayResult]:
    """Every day that was begun, oldest first."""
    return {
        date.fromisoformat(daily.day): DayResult(
            past.score if past else None,
            past is not None,
            daily.on_time,
            bool(past and past.helped),
            daily.par,
        )
        for daily, past in _days(reader, mode)
    }


def streak(reader: Reader, mode: Mode, today: date, utc_offset: int | None = None) -> Streak:
    """With `utc_offset`, a date lost to a flight is forgiven even before today's is played."""
    runs = _cached_runs(reader, mode)
    if runs is None:
        runs = _count_runs(reader, mode)
        if runs:
            reader.note_miss(STREAKS)
    found = streak_on(runs, day_number(today), utc_offset)
    tried = reader.load(dated_id(mode, today)) if found.current else None
    lost = tried and tried.over and not tried.round.view.solved  # and there is no second try
    return found._replace(current=0) if lost else found


def cache_streaks(repository: Repository) -> None:
    """If they have changed, store them, so that the next start-up need not read every day."""
    if repository.take_miss(STREAKS):
        runs = {name: _count_runs(repository, mode) for name, mode in MODES.items() if mode.dated}
        repository.cache(STREAKS, checksum.encode(runs))


def _days(reader: Reader, mode: Mode) -> list[tuple[Daily, PastRound | None]]:
    matches = sorted(reader.summaries(f"{mode.name}-"), key=lambda match: match.id)
    return [(m.daily, m.rounds[0] if m.rounds else None) for m in matches if m.daily]


def _count_runs(reader: Reader, mode: Mode) -> list[Run]:
    runs = runs_of(
        (day_number(date.fromisoformat(daily.day)), daily.utc_offset)
        for daily, past in _days(reader, mode)
        if daily.on_time and past and past.score is not None
    )
    return runs and sorted({max(runs, key=lambda run: run.length), *runs[-_LATEST_RUNS:]})


def _cached_runs(reader: Reader, mode: Mode) -> list[Run] | None:
    if reader.can_save:
        with suppress(Unreadable):
            cached = checksum.decode(reader.cached(STREAKS) or "").get(mode.name)
            return [
                Run(*(whole(part, TIME_LIMIT, -TIME_LIMIT) for part in items(run, 3, 3)))
                for run in items(cached, _LATEST_RUNS + 1)
            ]
    return None
