"""Time passes in an open tab: no screen takes a past day for today."""

from datetime import date
from pathlib import Path

import pytest

from game.app.effects import Share
from game.app.navigation import refresh
from game.modes import MODES
from game.stats import days
from tests.visitor import Parsed, Visitor

DAY = 24 * 3600
DAILY = MODES["daily"]


def next_day(tab):
    tab.now += DAY
    return tab.send(refresh)


def streak(tab):
    return days.streak(tab.world.reader, DAILY, tab.world.today, 0)


def with_a_streak_of_two():
    tab = Visitor()
    for _ in range(2):
        next_day(tab.tap("daily").solve().tap("home"))
    return tab


def marked_as_today(tab):
    return [e.get("data-value") for e in Parsed(tab.markup).elements if "aria-current" in e]


def test_an_open_board_keeps_its_own_date_and_the_button_leads_to_the_new_day():
    tab = next_day(Visitor().tap("daily").play("A?roy"))
    assert "20 December 2026" in tab.text
    assert "today" not in tab.text.lower()
    assert "20 December 2026" in tab.tap("home").text
    assert "21 December 2026" in tab.tap("daily").text
    assert tab.state.view.turns == ()


def test_an_open_result_no_longer_waits_for_midnight():
    tab = Visitor().tap("puzzle").work().give_up().tap("daily").solve()
    assert "Next code" in tab.text
    assert "Next code" not in next_day(tab).text
    assert "20 December 2026" in tab.text
    assert "20 December 2026" in tab.tap("share-result").last(Share).text
    assert "later" not in tab.last(Share).text


def test_an_open_home_offers_the_new_code():
    tab = Visitor().tap("daily").solve(3).tap("home")
    assert "3 points" in tab.text
    assert "3 points" not in next_day(tab).text


def test_an_open_calendar_moves_on_and_into_the_new_month():
    tab = Visitor()
    tab.now += 10 * DAY
    assert marked_as_today(tab.tap("calendar")) == ["2026-12-30"]
    assert marked_as_today(next_day(tab)) == ["2026-12-31"]
    assert marked_as_today(next_day(tab)) == ["2027-01-01"]


@pytest.mark.parametrize("page", ["home", "record", "calendar"])
def test_an_open_page_shows_what_a_new_tab_would(page):
    tab = with_a_streak_of_two().tap(page).work()
    before = tab.text
    assert before != next_day(tab).work().text == tab.reloaded().work().text


def test_giving_up_todays_only_try_ends_the_streak_on_every_screen():
    tab = with_a_streak_of_two()
    assert "Streak 2" in tab.text
    assert streak(tab.tap("daily").play("A?roy")) == (2, 2)
    tab.give_up()
    assert streak(tab) == (0, 2)
    assert "Streak" not in tab.text
    assert "Streak 2" not in tab.tap("home").text
    for page in ("calendar", "record"):
        assert "Streak 2" not in tab.tap("home").tap(page).work().text


def test_giving_up_a_past_day_or_leaving_todays_does_not():
    tab = with_a_streak_of_two().tap("calendar").tap("play-day", "2026-12-05").give_up()
    assert streak(tab) == (2, 2)
    tab.tap("daily").play("A?roy").tap("home").tap("ask-leave", "daily-2026-12-22").tap("confirm")
    assert streak(tab.tap("daily").solve()) == (3, 3)


def test_the_app_deals_the_released_codes_and_seeds_their_pars_as_it_did():
    """tests/ai/test_released.py replays all the pars."""
    pins = Path(__file__).parents[2] / "fixtures" / "released-pars.txt"
    for line in pins.read_text("ascii").splitlines()[1:]:
        day, number, code, par = line.split()
        tab = Visitor()
        tab.now += (date.fromisoformat(day) - tab.world.today).days * DAY
        assert str(tab.tap("daily").code) == code
        if int(number) % 30 == 1:
            assert tab.work().state.playing.daily.par == int(par)
