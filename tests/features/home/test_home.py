"""Home: its ways in, today's news for a returning player, and the games under way."""

import re

from game.storage import save_format
from tests.visitor import Parsed, Visitor

DAY = 24 * 3600


def main_buttons(tab):
    elements = Parsed(tab.markup).elements
    return [e["data-action"] for e in elements if "main" in e.get("class", "").split()]


def test_home_has_nine_ways_in_and_one_of_them_leads():
    tab = Visitor()
    assert main_buttons(tab) == ["pass-and-play"]
    assert [action for action, _ in tab.controls() if action != "calendar"] == [
        *("rules", "record", "settings"),
        *("pass-and-play", "daily", "puzzle"),
        *("solo", "computer", "challenge", "real-box"),
        *("learn", "friends"),
    ]
    assert {("calendar", "daily"), ("calendar", "puzzle")} <= set(tab.controls())
    assert "New? Start here" in tab.text
    assert "New? Start here" not in tab.tap("solo").solve().tap("home").text


def test_the_devious_coder_is_an_opponent_under_computer():
    tab = Visitor().tap("computer").tap("level", "easy").tap("level", "devious")
    assert "length" not in dict(tab.controls())
    assert tab.tap("confirm").state.playing.mode.name == "devious"
    assert tab.tap("home").tap("computer").tap("confirm").state.playing.level == "easy"


def test_a_returning_player_sees_how_today_stands():
    def today(tab):
        return re.search(r'data-action="daily".*?</button>', tab.tap("home").markup)[0]

    tab = Visitor().tap("solo").solve()
    assert "New today" in today(tab)
    assert "0 of 9 placed" in today(tab.tap("daily").play("A?roy"))
    assert "✓ 3 points" in today(tab.tap("daily").solve(2))
    tab.now += DAY
    assert "New today" in today(tab)
    assert "Streak 1" in today(tab)
    assert "Given up" in today(tab.tap("daily").give_up())
    assert "Streak" not in today(tab)


def test_a_finished_games_result_and_rematch_are_reached_again_from_home():
    tab = Visitor().start_match().solve().tap("confirm").hide().tap("confirm").solve(1)
    finished = tab.state.playing.id
    later = Visitor(tab.storage, seed=4)
    assert ("open", finished) in later.controls()
    assert ("open", finished) in later.tap("solo").play("A?roy").tap("home").controls()
    assert "Player 2 wins" in later.tap("open", finished).text
    assert later.tap("confirm").screen == "code"


def test_two_games_under_way_never_look_alike():
    tab = Visitor().tap("solo").play("A?roy")
    for wait in (0, 0, 600):
        tab.now += wait
        tab.tap("home").tap("solo").tap("confirm").play("A?roy")
    assert tab.tap("home").markup.count('<button class="row"') == 2
    assert "+2" in tab.text
    dialog = tab.tap("games").markup.partition('class="overlay"')[2]
    rows = re.findall(r'<button class="row".*?</button>', dialog)
    assert len({" ".join(Parsed(row).texts) for row in rows}) == len(rows) == 4


def test_home_reads_no_save_from_before_this_week(monkeypatch):
    tab = Visitor()
    for _ in range(11):
        tab.tap("daily").solve().tap("home")
        tab.now += DAY
    later = Visitor(tab.storage)
    later.now = tab.now
    read, summarise = [], save_format.read_summary
    monkeypatch.setattr(
        save_format, "read_summary", lambda line: read.append(summarise(line)) or read[-1]
    )
    monkeypatch.setattr(later.repository, "any_round", lambda: False)  # it stops at the first
    assert "Streak 11" in later.tap("home").text
    assert {save.id for save in read} == {f"daily-2026-12-{day}" for day in (28, 29, 30)}
