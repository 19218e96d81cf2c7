"""Home: one thing for a newcomer, today's news for a returning player, and every game under way."""

import re

from tests.visitor import Parsed, Visitor

DAY = 24 * 3600


def main_buttons(tab):
    elements = Parsed(tab.markup).elements
    return [e["data-action"] for e in elements if "main" in e.get("class", "").split()]


def test_a_newcomer_has_one_thing_to_do_and_every_mode_is_one_tap_away():
    tab = Visitor()
    assert main_buttons(tab) == ["tutorial"]
    actions = {action for action, _ in tab.controls()}
    assert actions >= {"pass-and-play", "solo", "computer", "daily", "challenge", "devious"}


def test_a_returning_player_sees_how_today_stands():
    def today(tab):
        return re.search(r'data-action="daily".*?</button>', tab.tap("home").markup)[0]

    tab = Visitor().tap("solo").solve()
    assert "New today" in today(tab)
    assert "Under way" in today(tab.tap("daily").play("A?roy"))
    assert "✓ 3 points" in today(tab.tap("daily").solve(2))
    tab.now += DAY
    assert "New today" in today(tab)
    assert "Streak: 1 day" in today(tab)
    assert "Given up" in today(tab.tap("daily").give_up())
    assert "Streak" not in today(tab)


def test_a_finished_games_result_and_rematch_are_reached_again_from_home():
    tab = Visitor().start_match().solve().tap("confirm").hide().tap("confirm").solve(1)
    finished = tab.tap("confirm").state.playing.id
    later = Visitor(tab.storage, seed=4)
    assert ("open", finished) in later.controls()
    assert ("open", finished) in later.tap("solo").play("A?roy").tap("home").controls()
    assert "Player 2 wins!" in later.tap("open", finished).text
    assert later.tap("confirm").screen == "code"


def test_two_games_under_way_never_look_alike():
    tab = Visitor().tap("solo").play("A?roy")
    for wait in (0, 0, 600):
        tab.now += wait
        tab.tap("home").tap("solo").tap("confirm").play("A?roy")
    rows = re.findall(r'<button class="row".*?</button>', tab.tap("home").markup)
    assert len({" ".join(Parsed(row).texts) for row in rows}) == len(rows) == 4
