"""The end of a round: par, the celebration, and what is shared."""

import re
from zlib import crc32

import pytest

from game import decoder
from game.app.effects import Announce, Share
from game.app.navigation import refresh
from game.core.round import Round
from tests.family import FOUR, play_rounds, seated
from tests.links.people import Person
from tests.visitor import NOON, URL, Parsed, Visitor

DAY = 24 * 3600


def daily(over_par=0):
    tab = Visitor().tap("daily").work()
    return tab.solve(tab.state.playing.daily.par + over_par).work()


@pytest.mark.parametrize(
    ("margin", "verdict", "confetti"),
    [
        (-2, "points, 2 under par", True),
        (0, "points, level with par", False),
        (3, "points, 3 over par", False),
        (12, "points, 12 over par", False),
    ],
)
def test_the_celebration_fits_the_feat(margin, verdict, confetti):
    tab = daily(margin)
    assert verdict in tab.text
    assert tab.last(Announce).text.endswith(verdict)
    assert ('class="confetti"' in tab.markup) == confetti
    assert "computer’s score on this code" in tab.text


def test_the_code_stays_in_view():
    tab = Visitor().start_match().play("B?ogb").solve()
    elements = Parsed(tab.markup).elements
    assert "".join(e["data-tile"] for e in elements if "data-cell" in e) == "rgbygrwro"


def test_every_round_on_a_fixed_code_has_the_par_that_its_review_shows():
    tab = Visitor().start_match().solve(1).work()
    par = int(tab.text.partition("Par is ")[2].partition(":")[0])
    played, master = Round(tab.code), decoder("master", crc32(tab.code.cubes.encode()))
    while not played.view.solved:
        played = played.play(master(played.view))
    assert par == played.view.score
    assert 'class="confetti"' in tab.markup
    assert "par" not in Visitor().tap("devious").give_up().work().text.lower()


def test_a_helped_round_says_so_and_is_not_celebrated():
    tab = Visitor().tap("solo").tap("menu").tap("coach").tap("back").play("A?roy").solve().work()
    assert "under par" in tab.text
    assert "With help from the coach." in tab.text
    assert "confetti" not in tab.markup


def test_a_second_try_at_a_known_code_is_no_feat():
    tab = Person("Ann").tap("solo").solve(12)
    tab.open(tab.post("share-result")).tap("play").crack(0).work()
    assert "under par" in tab.text and "known beforehand" in tab.text
    assert "confetti" not in tab.markup
    assert "known beforehand" in tab.post("share-result")


def test_the_daily_result_leads_with_share_and_offers_the_other_daily():
    tab = daily()
    main = [e["data-action"] for e in Parsed(tab.markup).elements if e.get("class") == "main"]
    assert main == ["share-result"]
    assert "Streak 1" in tab.text
    assert "luck" not in tab.text.lower()
    assert "Next: today’s puzzle" in tab.text
    assert ("puzzle", "") in tab.controls()
    assert "…" not in tab.text


def test_the_time_to_the_next_code_runs_down_and_then_gives_way_to_it():
    tab = daily().tap("puzzle").work().give_up().tap("home").tap("daily")
    assert "Next code in 12\xa0h 0\xa0min" in tab.text
    tab.now += 11 * 3600 + 59 * 60 + 30
    assert "Next code in 1\xa0min" in tab.work().text
    tab.now += 30
    assert "Next code" not in tab.send(refresh).text
    assert "Next: today’s code" in tab.text
    assert tab.tap("daily").state.playing.daily.day == "2026-12-21"


@pytest.mark.parametrize(("shift", "minutes"), [(60, 660), (-60, 780)])
def test_the_time_to_midnight_allows_for_a_change_of_the_clocks(shift, minutes):
    world = Visitor().world._replace(utc_offset=lambda moment: shift * (moment > NOON + 3600))
    assert world.minutes_to_midnight == minutes


def test_the_shared_strip_has_a_symbol_for_each_move_and_no_colour_or_place():
    tab = Visitor().start_match().play("B?ogb", "B2=r", "B2=g").solve().work()
    sentence, strip, link = tab.tap("share-result").last(Share).text.split("\n")
    assert sentence.startswith("Nine Cubes. Pass and play: cracked for 2 points. Par is ")
    assert strip == "❔❌" + "✅" * 9
    assert link.startswith(URL)


def test_a_past_day_is_shared_as_played_later():
    tab = Visitor().tap("calendar").tap("play-day", "2026-12-19").solve().work()
    assert "Played on a later day." in tab.tap("share-result").last(Share).text
    assert "later day" not in daily().tap("share-result").last(Share).text


@pytest.mark.parametrize(("margin", "mark"), [(-1, "▼"), (0, ""), (1, "▲")])
def test_the_calendar_marks_under_and_over_par(margin, mark):
    markup = daily(margin).tap("confirm").markup
    assert "".join(sign for sign in markup.partition("</table>")[0] if sign in "▼▲") == mark


def headline(tab):
    return re.search("<h1.*?>(.*?)</h1>", tab.markup)[1].replace("\xa0", " ")


def decoded(tab, cost):
    """The next round at a table, up to its result. A `cost` of None gives up."""
    tab.tap("shuffle").tap("confirm").tap("confirm")
    return tab.give_up() if cost is None else tab.solve(cost)


@pytest.mark.parametrize(
    ("costs", "expected"),
    [
        ([5], "Ben cracked it for 5 points"),
        ([5, 3], "Cleo leads by 2 points"),
        ([5, 5], "Ben and Cleo share the lead"),
        ([None, 5], "Cleo leads"),
        ([None, None], "Cleo gave up"),
        ([5, 3, 4, 2], "Ann wins by 1 point!"),
        ([5, 3, 4, 3], "It’s a draw"),
    ],
)
def test_at_a_table_the_headline_says_who_leads_and_by_how_much(costs, expected):
    tab = play_rounds(seated("Ann", "Ben", "Cleo", "Dev").tap("confirm"), *costs[:-1])
    assert headline(decoded(tab, costs[-1])) == expected


@pytest.mark.parametrize(("players", "said"), [(2, "Both gave up."), (3, "Everybody gave up.")])
def test_a_draw_in_which_all_gave_up_singles_nobody_out(players, said):
    tab = play_rounds(seated(*FOUR[:players]).tap("confirm"), *[None] * (players - 1))
    assert headline(decoded(tab, None)) == "It’s a draw"
    assert said in tab.text and "Ann gave up" not in tab.text


def test_a_match_is_told_in_games_and_not_by_its_last_margin():
    tab = play_rounds(seated(*FOUR[:2]).tap("length", "2").tap("confirm"), 1, 5)
    tab = play_rounds(tab.tap("confirm"), 3, 2)
    assert headline(tab) == "Ben wins the match!"
    assert "2\xa0games to 0." in tab.text
    assert "1\xa0point" not in tab.text and "single point" not in tab.text


def test_a_hand_over_gives_no_place_to_a_player_who_gave_up():
    tab = play_rounds(seated(*FOUR).tap("confirm"), None).tap("shuffle").tap("confirm")
    assert re.findall('class="position">(.*?)<', tab.markup) == ["–", "", "", ""]


@pytest.mark.parametrize(("last", "said"), [(0, "Ben cannot be caught"), (2, "cannot catch Ben")])
def test_a_later_head_start_can_still_catch_the_leader(last, said):
    tab = seated(*FOUR).helping(1, head_start=3).helping(0, head_start=last).tap("confirm")
    assert said in play_rounds(tab, 1).tap("shuffle").tap("confirm").text
