"""The results and the streak of a daily. Years of saves are read only if a cache is lost.

A streak is a run of dailies that were solved on their own day, or made up the day after.
"""

from collections.abc import Iterable
from contextlib import suppress
from datetime import date, timedelta
from typing import NamedTuple

from game.match.dates import Daily, dated_id, day_number
from game.match.table import PastRound
from game.modes import MODES
from game.modes.mode import Mode
from game.stats.figures import DayResult, Streak
from game.storage import checksum
from game.storage.fields import TIME_LIMIT, Unreadable, items, whole
from game.storage.keys import STREAKS
from game.storage.reader import Reader
from game.storage.repository import NewDaily, Repository
from game.storage.save_format import Summary

# A long flight can swallow a whole date. One missed day is forgiven when the clock has been put
# forward by at least this many minutes since the last round.
LONG_FLIGHT = 6 * 60
MAKE_UP_EVERY = 7  # days: only one in so many can be made up
_LATEST_RUNS = 8  # cached besides the longest: enough to outlast days played on a wrong clock

Results = dict[date, DayResult]


class Run(NamedTuple):
    """Days in a row that count for a streak."""

    last: int  # the number of its last day
    utc_offset: int  # where that day was played
    length: int
    made_up: int = -MAKE_UP_EVERY  # the latest day that was made up, in this run or an earlier one

    def reaches(self, day: int, utc_offset: int | None) -> bool:
        """Whether the run is unbroken on `day`. After a clock is set back, that may precede it."""
        flew = utc_offset is not None and utc_offset - self.utc_offset >= LONG_FLIGHT
        return day <= self.last + (2 if flew else 1)

    def can_make_up(self, day: int) -> bool:
        return day == self.last + 1 and day - self.made_up >= MAKE_UP_EVERY


def _solved_days(saves: Iterable[Summary | None]) -> list[tuple[int, int, bool]]:
    """Those that may count, in order: the number, the offset from UTC, and if it was late."""
    return sorted(
        (day_number(daily.date), daily.utc_offset, not daily.on_time)
        for save in saves
        if save and (daily := save.daily) and save.rounds and save.rounds[0].score is not None
        if daily.on_time or daily.begun_next_day(save.started)
    )


def _count_runs(
    saves: Iterable[Summary | None], earlier: Iterable[Run] = ()
) -> tuple[list[Run], set[int]]:
    """The runs, oldest first, and the days in them that were made up."""
    runs = list(earlier)
    made_up = set()
    for day, utc_offset, late in _solved_days(saves):
        before = runs[-1] if runs else Run(day, utc_offset, 0)
        if late and not before.can_make_up(day):
            continue
        if late:
            made_up.add(day)
        length = runs.pop().length if runs and before.reaches(day, utc_offset) else 0
        runs.append(Run(day, utc_offset, length + 1, day if late else before.made_up))
    return runs, made_up


def _measure_streak(runs: list[Run], waiting: set[int], last: int) -> int:
    """The streak's length at day `last`. Days that are `waiting` neither break it nor add to it."""
    lengths, total = {run.last: run.length for run in runs}, 0
    while last in lengths or last in waiting:
        total += lengths.get(last, 0)
        last -= lengths.get(last, 1)
    return total


def results(reader: Reader, mode: Mode, day: date) -> Results:
    """The result of every day that was begun in the month of `day`."""
    first = day.replace(day=1)
    saves = known = _month(reader, mode, first)
    # Whether a late day was made up depends on the week before it, and on nothing earlier.
    while any(late and n < day_number(first) + MAKE_UP_EVERY for n, _, late in _solved_days(known)):
        first = (first - timedelta(1)).replace(day=1)
        if not (earlier := _month(reader, mode, first)):
            break
        known = earlier + known
    return _results(reader, saves, _count_runs(known)[1])


def _month(reader: Reader, mode: Mode, first: date) -> list[Summary]:
    series = dated_id(mode, first).removesuffix("01")
    return sorted(reader.summaries(series), key=lambda save: save.id)


def week(reader: Reader, mode: Mode, today: date) -> Results:
    """The results from Monday to today."""
    days = (today - timedelta(back) for back in range(today.weekday(), -1, -1))
    saves = [save for day in days if (save := reader.summary(dated_id(mode, day)))]
    return _results(reader, saves, {run.made_up for run in _runs(reader, mode)} if saves else set())


def streak(reader: Reader, mode: Mode, today: date, utc_offset: int | None = None) -> Streak:
    """The current and best streak. `utc_offset` forgives a flight before today's is played."""
    runs, number = _runs(reader, mode), day_number(today)
    current = next((run.length for run in runs if run.reaches(number, utc_offset)), 0)
    if runs and (waiting := _days_waiting(reader, mode)):
        current = max(current, _measure_streak(runs, {*waiting, number}, number))
    best = max([current, *(run.length for run in runs)])
    return Streak(0 if current and _is_given_up(reader, mode, today) else current, best)


def streak_to_save(reader: Reader, mode: Mode, today: date, utc_offset: int) -> int:
    """The length of the streak that beginning yesterday's daily today would mend, or else 0."""
    yesterday, runs = today - timedelta(1), _runs(reader, mode)
    run = next((run for run in runs if run.can_make_up(day_number(yesterday))), None)
    is_broken = run and not run.reaches(day_number(today), utc_offset)
    if run is None or not is_broken or _is_given_up(reader, mode, today):
        return 0
    missed = dated_id(mode, yesterday)
    if ((match := reader.load(missed)) and match.begun) or missed in reader.settings().spent_days:
        return 0
    return _measure_streak(runs, _days_waiting(reader, mode), run.last)


def _days_waiting(reader: Reader, mode: Mode) -> set[int]:
    """The numbers of the days that are under way, and will count once they are solved."""
    return {
        day_number(match.daily.date)
        for match in reader.under_way()
        if match.mode is mode and match.daily and match.begun
        if would_count(reader, mode, match.daily, match.started)
    }


def would_count(reader: Reader, mode: Mode, daily: Daily, started: int) -> bool:
    """Whether a try counts for the streak once it is solved."""
    if daily.on_time or not daily.begun_next_day(started):
        return daily.on_time
    day = day_number(daily.date)
    return any(run.can_make_up(day) or run.made_up == day for run in _runs(reader, mode))


def cache_streaks(repository: Repository) -> None:
    """Store changed streaks, so that the next start-up need not read every day."""
    new = repository.take_new_daily()
    if repository.take_miss(STREAKS):
        runs = {
            name: (new and _runs_after(new, repository, mode)) or _runs_to_cache(repository, mode)
            for name, mode in MODES.items()
            if mode.dated
        }
        repository.cache(STREAKS, checksum.encode(runs))


def _runs_after(new: NewDaily, reader: Reader, mode: Mode) -> list[Run]:
    """The runs to cache if they follow from the last ones, as they do on a usual day. Or none."""
    runs, before, after = _read_runs(new.streaks, mode), [new.before], [new.after]
    if not runs or new.after.mode is not mode or _solved_days(before) == _solved_days(after):
        return runs or []
    daily = new.after.daily
    if not daily or day_number(daily.date) <= runs[-1].last:
        return []
    next_day = reader.summary(dated_id(mode, daily.date + timedelta(1)))  # it may now be made up
    return _worth_caching(_count_runs([new.after, next_day], runs)[0])


def _is_given_up(reader: Reader, mode: Mode, day: date) -> bool:
    save = reader.summary(dated_id(mode, day))
    return bool(save and save.rounds and save.rounds[0].score is None)


def _results(reader: Reader, saves: list[Summary], made_up: set[int]) -> Results:
    found = {}
    for save in saves:
        daily, past = save.daily, save.rounds[0] if save.rounds else None
        if daily and (past or ((match := reader.load(save.id)) and match.begun)):
            found[daily.date] = DayResult(
                past.score if past else None,
                past is not None,
                daily.on_time,
                bool(past and past.helped),
                daily.par,
                day_number(daily.date) in made_up,
            )
    return found


def _worth_caching(runs: list[Run]) -> list[Run]:
    """The longest run and the latest ones."""
    return runs and sorted({max(runs, key=lambda run: run.length), *runs[-_LATEST_RUNS:]})


def _runs_to_cache(reader: Reader, mode: Mode) -> list[Run]:
    """Counted from every save."""
    return _worth_caching(_count_runs(reader.summaries(f"{mode.name}-"))[0])


def _read_runs(cache: str, mode: Mode) -> list[Run] | None:
    with suppress(Unreadable):
        return [
            Run(*(whole(part, TIME_LIMIT, -TIME_LIMIT) for part in items(run, 4, 4)))
            for run in items(checksum.decode(cache).get(mode.name), _LATEST_RUNS + 1)
        ]
    return None


def _runs(reader: Reader, mode: Mode) -> list[Run]:
    """The runs from the cache, or else from the saves if it is missing or in an older form."""
    cached = _read_runs(reader.read_cache(STREAKS) or "", mode) if reader.can_save else None
    if cached is not None:
        return cached
    runs = _runs_to_cache(reader, mode)
    if runs:
        reader.note_miss(STREAKS)
    return runs


def spans(reader: Reader, seconds: int) -> bool:
    """Whether two rounds ended that far apart. It reads only until it has found them."""
    ends: list[int] = []

    def far_from_another(past: PastRound) -> bool:
        ends[:] = min([*ends, past.ended]), max([*ends, past.ended])
        return ends[1] - ends[0] >= seconds

    return reader.any_round(far_from_another)
