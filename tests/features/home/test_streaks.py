"""What counts for a streak: when a daily begins, a day left unfinished, and a day made up."""

import pytest

from game.app.navigation import refresh
from game.features.backup.files import import_file
from game.modes import MODES
from game.stats import days
from game.storage import backup, checksum
from game.storage.keys import STREAKS
from tests import puzzles
from tests.visitor import NOON, Visitor

DAY = 24 * 3600
pytestmark = pytest.mark.parametrize("mode", ["daily", "puzzle"])


def solve(tab):
    return puzzles.solve(tab.work()) if tab.state.playing.puzzle else tab.solve()


def streak(tab, mode):
    return days.streak(tab.world.reader, MODES[mode], tab.world.today, 0).current


def wait(tab, count=1):
    tab.now += count * DAY
    return tab.send(refresh)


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


def at_23_59(mode):
    return Visitor(now=NOON + DAY // 2 - 60).tap(mode).work()


def next_morning(tab, mode):
    """The same try, in a new tab."""
    morning = Visitor(tab.storage, now=NOON + DAY - 3600)
    return morning.tap("calendar", mode).tap("play-day", "2026-12-20")


def open_cell(tab):
    return next(cell for cell in ("A1", "B2", "C3", "A3") if cell not in tab.state.view.placed)


DEEDS = {
    "a mark": lambda tab: tab.tap("pencil").tap("colour", "r").tap("cell", open_cell(tab)),
    "a mark rubbed out": lambda tab: DEEDS["a mark"](tab).tap("cell", open_cell(tab)),
    "a tile laid out": lambda tab: tab.compose(f"{open_cell(tab)}=r"),
    "a colour in hand": lambda tab: tab.tap("colour", "r"),
    "a line": lambda tab: tab.tap("line", "A"),
}


@pytest.mark.parametrize("deed", DEEDS)
def test_anything_done_on_the_board_begins_it(mode, deed):
    tab = DEEDS[deed](at_23_59(mode)).tap("home")
    assert "Resume" in tab.text
    tab = solve(next_morning(tab, mode).tap("clear"))
    assert streak(tab, mode) == 1 and "Too late" not in tab.text


def test_a_look_at_the_menu_does_not(mode):
    tab = at_23_59(mode).tap("menu").tap("back").tap("home")
    assert "Too late" in solve(next_morning(tab, mode)).text


@pytest.mark.parametrize("told", [True, False], ids=["by the clock", "by a tap"])
def test_having_it_in_view_at_midnight_begins_it(mode, told):
    tab = at_23_59(mode)
    hidden = tab.reloaded()
    tab.now = hidden.now = tab.now + 120
    hidden.in_view = False
    hidden.send(refresh)
    tab.send(refresh) if told else tab.tap("menu")
    assert streak(solve(next_morning(tab, mode)), mode) == 1


@pytest.mark.parametrize(("hidden", "seconds"), [(True, 120), (False, 8 * 3600)])
def test_a_board_that_was_hidden_or_asleep_at_midnight_says_that_it_is_late(mode, hidden, seconds):
    tab = at_23_59(mode)
    if hidden:
        tab.app.hide()
    tab.now += seconds
    assert "no longer counts for the streak" in tab.send(refresh).text
    assert "Too late" in solve(tab).text


def test_a_typed_move_does_not_backdate_it(mode):
    tab = at_23_59(mode).resize("desk")
    tab.now += DAY
    tab.type("move", f"{open_cell(tab)}=r")
    assert not tab.tap("play-typed").state.playing.daily.on_time


def test_that_it_was_begun_goes_into_a_backup(mode):
    here, there = at_23_59(mode).tap("home"), at_23_59(mode).tap("colour", "r")
    here.send(import_file, backup.export(there.world.reader, there.now).encode()).work()
    assert streak(solve(next_morning(here, mode)), mode) == 1


def half_done(tab, action, value=""):
    tab.tap(action, value).work()
    return (puzzles.place_one(tab) if tab.state.playing.puzzle else tab.play("A?roy")).tap("home")


@pytest.mark.parametrize("begun", ["on its day", "to make it up"])
def test_a_day_left_unfinished_has_one_row_and_holds_the_streak(mode, begun):
    tab = played(mode, 2)
    tab = (
        wait(half_done(tab, mode))
        if begun == "on its day"
        else half_done(wait(tab), "make-up", mode)
    )
    assert tab.markup.count('class="row"') == 1 and "Resume" in tab.text and "Streak 2" in tab.text
    assert "Make up" not in tab.text + tab.tap("calendar", mode).text
    assert "Streak 2 " in tab.text
    assert "Make up" not in solve(tab.tap(mode)).text
    assert streak(wait(tab), mode) == 3
    assert streak(solve(tab.tap("open", f"{mode}-2026-12-22")), mode) == 4


@pytest.mark.parametrize("first", [22, 23])
def test_unfinished_days_can_be_finished_in_any_order(mode, first):
    tab = wait(half_done(wait(half_done(played(mode, 2), mode)), mode))
    assert streak(tab, mode) == 2
    assert streak(solve(tab.tap("open", f"{mode}-2026-12-{first}")), mode) == 3
    assert streak(solve(tab.tap("open", f"{mode}-2026-12-{45 - first}")), mode) == 4


def test_they_hold_it_only_until_one_is_abandoned_or_a_day_is_missed(mode):
    tab = wait(half_done(played(mode, 2), mode))
    later = Visitor(tab.storage, now=tab.now + DAY)
    assert streak(later, mode) == 0
    tab.tap("ask-leave", f"{mode}-2026-12-22").tap("confirm")
    assert streak(tab, mode) == 0 and "Today only" not in tab.text


def test_a_board_says_that_it_is_late_after_a_reload_or_a_missed_make_up(mode):
    tab = at_23_59(mode)
    tab.now += 120
    assert "no longer counts for the streak" in tab.reloaded().text
    tab = played(mode, 1).tap(mode).work()
    assert "Play it today to make it up" in wait(tab).text
    assert "no longer counts for the streak" in wait(tab).text
