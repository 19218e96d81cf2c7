import json
import random
from datetime import date, timedelta

import pytest

from game import Move
from game.match.dates import FIRST_DAY, dated_id, day_number
from game.modes import DAILY_CODE
from game.stats import days
from game.stats.figures import DayResult
from tests.repositories import open_repository
from tests.samples import DAY, NOW, TODAY, code_for, daily_round, play, solve
from tests.storage.faults import FaultyStorage, fixture

LOS_ANGELES, LONDON, SYDNEY = -480, 0, 660


@pytest.fixture
def storage():
    return FaultyStorage()


@pytest.fixture
def repository(storage):
    return open_repository(storage)


def day(offset):
    return TODAY + timedelta(days=offset)


def begin(offset, utc_offset=LONDON):
    return daily_round(day(offset), day(offset), NOW + offset * DAY, utc_offset)


def solve_days(repository, *offsets, utc_offset=LONDON):
    for offset in offsets:
        repository.save(solve(begin(offset, utc_offset)))
        days.cache_streaks(repository)


@pytest.mark.parametrize("sample", json.loads(fixture("daily.json")), ids=lambda s: s["day"])
def test_codes_and_numbers_are_pinned(sample):
    when = date.fromisoformat(sample["day"])
    assert (str(code_for(when)), day_number(when)) == (sample["code"], sample["number"])


def test_each_day_has_the_next_number_and_a_code_of_its_own():
    days = [FIRST_DAY + timedelta(days=n) for n in range(500)]
    assert date(2028, 2, 29) in days
    assert [day_number(when) for when in days] == list(range(1, 501))
    assert len({code_for(when) for when in days}) == 500


def test_results_tell_solved_given_up_late_and_unfinished_days_apart(repository):
    solved = solve(begin(-3), score=7)
    repository.save(solved)
    repository.save(solved._replace(daily=solved.daily._replace(par=9)))
    repository.save(begin(-2).give_up(NOW))
    repository.save(solve(daily_round(day(-1), TODAY, NOW, LONDON)))
    repository.save(begin(-5))
    repository.save(begin(0).play(Move.parse("A?roy"), NOW))
    assert days.results(repository, DAILY_CODE, TODAY) == {
        day(-3): DayResult(7, True, True, False, 9),
        day(-2): DayResult(None, True, True, False, None),
        day(-1): DayResult(10, True, False, False, None),
        day(0): DayResult(None, False, True, False, None),
    }
    assert days.streak(repository, DAILY_CODE, TODAY) == (0, 1)


@pytest.mark.parametrize("seed", range(8))
def test_streaks_kept_up_day_by_day_and_single_months_agree_with_a_count_of_all(repository, seed):
    chance = random.Random(seed)
    offsets = sorted(range(100), key=lambda offset: offset + chance.choice([0] * 8 + [1.5, 9]))
    for offset in offsets:
        late = chance.choice([0] * 5 + [1, 1, 3])
        zone = chance.choice([LONDON] * 6 + [600])
        begun = daily_round(day(offset), day(offset + late), NOW + (offset + late) * DAY, zone)
        match = begun.give_up(NOW) if chance.random() < 0.08 else solve(begun)
        for version in match, match._replace(daily=match.daily._replace(par=9)):
            repository.save(version)
            days.cache_streaks(repository)
            assert days._runs(repository, DAILY_CODE) == days._runs_to_cache(repository, DAILY_CODE)
    months = [days.results(repository, DAILY_CODE, day(offset)) for offset in range(0, 120, 15)]
    made_up = {day_number(when) for m in months for when, result in m.items() if result.made_up}
    assert made_up == days._count_runs(repository.summaries("daily-"))[1] != set()


def test_a_streak_lasts_until_a_whole_day_is_missed(repository):
    assert days.streak(repository, DAILY_CODE, TODAY) == (0, 0)
    solve_days(repository, -6, -5, -4, -2, -1)
    assert [days.streak(repository, DAILY_CODE, day(n)) for n in (-1, 0, 1)] == [
        (2, 3),
        (2, 3),
        (0, 3),
    ]


def test_the_best_streak_is_remembered_after_many_short_ones(repository):
    solve_days(repository, -50, -49, -48, *range(-40, 1, 2))
    assert days.streak(repository, DAILY_CODE, TODAY) == (1, 3)


def test_a_round_finished_after_midnight_counts_for_its_own_day(repository):
    repository.save(begin(-1))
    solve_days(repository, -2, 0)
    repository.save(solve(repository.load(dated_id(DAILY_CODE, day(-1))), now=NOW))
    assert days.streak(repository, DAILY_CODE, TODAY) == (3, 3)


def test_a_date_lost_in_flight_is_forgiven(repository):
    solve_days(repository, -3, -2, utc_offset=LOS_ANGELES)
    assert days.streak(repository, DAILY_CODE, TODAY, LOS_ANGELES + 60) == (0, 2)
    assert days.streak(repository, DAILY_CODE, TODAY, SYDNEY) == (2, 2)
    assert days.streak(repository, DAILY_CODE, day(1), SYDNEY) == (0, 2)
    solve_days(repository, 0, utc_offset=SYDNEY)
    assert days.streak(repository, DAILY_CODE, TODAY) == (3, 3)


def test_a_clock_that_goes_back_keeps_the_streak(repository):
    solve_days(repository, -1, 0, utc_offset=SYDNEY)
    assert (
        days.streak(repository, DAILY_CODE, day(-1), LOS_ANGELES)
        == days.streak(repository, DAILY_CODE, day(-9))
        == (2, 2)
    )


def test_a_day_played_on_a_clock_far_ahead_does_not_hide_the_streak(repository):
    solve_days(repository, -2, 400, -1)
    assert days.streak(repository, DAILY_CODE, TODAY) == (2, 2)


@pytest.mark.parametrize(
    "first",
    [solve(begin(0)), begin(0).give_up(NOW), play(begin(0), "B?ogb")._replace(left=True)],
)
@pytest.mark.parametrize("later", [0, 60])
def test_there_is_no_second_try(storage, repository, first, later):
    repository.save(first)
    open_repository(storage).save(solve(daily_round(TODAY, TODAY, NOW + later, LONDON), score=0))
    assert repository.load(first.id) == first


def test_a_try_made_while_storage_was_blocked_does_not_replace_the_first(storage, repository):
    repository.save(solve(begin(0), score=12))
    storage.blocked = True
    blind = open_repository(storage)
    blind.save(solve(daily_round(TODAY, TODAY, NOW + 60, LONDON), score=0))
    assert days.streak(blind, DAILY_CODE, TODAY) == (1, 1)
    storage.blocked = False
    blind.catch_up()
    assert days.results(blind, DAILY_CODE, TODAY)[TODAY].score == 12
    assert [match.mode.name for match in blind.copies(dated_id(DAILY_CODE, TODAY))] == [
        "daily",
        "solo",
    ]
