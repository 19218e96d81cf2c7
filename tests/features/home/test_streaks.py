"""What counts for a streak: a daily begins with its first move, and a missed day can be made up."""

import pytest

from game.app.navigation import Refresh
from game.modes import MODES
from game.stats import days
from game.storage import checksum
from game.storage.keys import STREAKS
from tests import puzzles
from tests.visitor import Visitor

DAY = 24 * 3600
pytestmark = pytest.mark.parametrize("mode", ["daily", "puzzle"])


def solve(tab):
    return puzzles.solve(tab.work()) if tab.state.playing.puzzle else tab.solve()


def streak(tab, mode):
    return days.streak(tab.world.reader, MODES[mode], tab.world.today, 0).current


def wait(tab, count=1):
    tab.now += count * DAY
    return tab.send(Refresh())


def played(mode, count, tab=None):
    """At home, on the day after so many were solved."""
    tab = tab or Visitor()
    for _ in range(count):
        wait(solve(tab.tap(mode)).tap("home"))
    return tab


def test_a_daily_that_was_only_opened_is_not_under_way(mode):
    tab = Visitor().tap(mode).work().tap("home")
    assert not {"confirm", "open", "ask-leave"} & set(dict(tab.controls()))
    assert "under way" not in tab.tap("calendar", mode).text
    wait(tab, 2).tap(mode)
    assert [match.daily.day for match in tab.world.reader.under_way()] == ["2026-12-22"]


@pytest.mark.parametrize("way_back", ["calendar", "open tab", "reload"])
def test_nor_does_it_count_days_later(mode, way_back):
    tab = played(mode, 1).tap(mode).work()
    if way_back == "calendar":
        wait(tab.tap("home"), 2).tap("calendar", mode).tap("play-day", "2026-12-21")
    else:
        tab.now += 2 * DAY
        tab = tab.reloaded() if way_back == "reload" else tab
    assert not solve(tab).state.playing.daily.on_time
    assert days.streak(tab.world.reader, MODES[mode], tab.world.today).best == 1


@pytest.mark.parametrize("today_first", [False, True])
def test_a_missed_day_is_made_up_the_next_day(mode, today_first):
    tab = wait(played(mode, 2))
    if today_first:
        solve(tab.tap(mode)).tap("home")
    assert "keep your streak of 2" in tab.text
    assert ("make-up", mode) in tab.tap("calendar", mode).controls()
    assert not solve(tab.tap("make-up", mode)).state.playing.daily.on_time
    assert "make-up" not in dict(tab.tap("home").controls())
    assert streak(solve(tab.tap(mode)) if not today_first else tab, mode) == 4
    assert "made up" in tab.tap("calendar", mode).text.partition("</table>")[0]
    assert tab.tap("home").markup.count('class="solved counts') == 3


@pytest.mark.parametrize(("between", "allowed"), [(5, False), (6, True)])
def test_only_one_day_in_seven(mode, between, allowed):
    tab = played(mode, between, solve(wait(played(mode, 1)).tap("make-up", mode)))
    assert ("make-up" in dict(wait(tab).controls())) == allowed
    solve(tab.tap("make-up", mode))
    assert streak(tab, mode) == (between + 3) * allowed


def test_two_missed_days_or_one_given_up_cannot_be_made_up(mode):
    assert "make-up" not in dict(wait(played(mode, 1), 2).controls())
    tab = played(mode, 1).tap(mode).work().give_up().tap("home")
    assert "make-up" not in dict(wait(tab).controls())


def test_the_released_cache_of_streaks_is_counted_again(mode):
    tab = played(mode, 2)
    tab.storage.set(STREAKS, checksum.encode({mode: [[21, 0, 1]]}))
    assert streak(tab.reloaded(), mode) == 2
