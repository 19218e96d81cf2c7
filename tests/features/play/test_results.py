"""The end of a round: par, the celebration, and what is shared."""

from zlib import crc32

import pytest

from game import decoder
from game.app.effects import Announce, Share
from game.app.navigation import Refresh
from game.core.round import Round
from tests.links.people import Person
from tests.visitor import NOON, URL, Parsed, Visitor

DAY = 24 * 3600


def daily(over_par=0):
    tab = Visitor().tap("daily").work()
    return tab.solve(tab.state.playing.daily.par + over_par).work()


@pytest.mark.parametrize(
    ("margin", "verdict", "confetti"),
    [
        (-2, "Two under par: you beat Master.", True),
        (0, "Level with par: you matched Master.", False),
        (3, "Three over par.", False),
        (12, "12 over par.", False),
    ],
)
def test_the_celebration_fits_the_feat(margin, verdict, confetti):
    tab = daily(margin)
    assert verdict in tab.text
    assert tab.last(Announce).text.endswith(verdict)
    assert ('class="confetti"' in tab.markup) == confetti
    assert "one try by Master" in tab.text


def test_the_finished_board_stays_in_view():
    tab = Visitor().start_match().play("B?ogb").solve()
    elements = Parsed(tab.markup).elements
    assert "".join(e["data-tile"] for e in elements if "data-cell" in e) == "rgbygrwro"
    assert [e["data-absent"] for e in elements if e.get("data-line") == "B"] == ["ob"]


def test_every_round_on_a_fixed_code_has_the_par_that_its_review_shows():
    tab = Visitor().start_match().solve(1).work()
    par = int(tab.text.partition("Par is ")[2].partition(":")[0])
    played, master = Round(tab.code), decoder("master", crc32(tab.code.cubes.encode()))
    while not played.view.solved:
        played = played.play(master(played.view))
    assert par == played.view.score
    assert "under par: Player 2 beat Master." in tab.text
    assert "par" not in Visitor().tap("devious").give_up().work().text.lower()


def test_a_helped_round_says_so_and_does_not_claim_to_beat_master():
    tab = Visitor().tap("solo").tap("menu").tap("coach").tap("back").play("A?roy").solve().work()
    assert "under par." in tab.text
    assert "With help from the coach." in tab.text
    assert "beat Master" not in tab.text
    assert "confetti" not in tab.markup
    assert "luck" not in tab.text


def test_a_second_try_at_a_known_code_is_no_feat():
    tab = Person("Ann").tap("solo").solve(12)
    tab.open(tab.post("share-result")).tap("play").crack(0).work()
    assert "under par." in tab.text and "known beforehand" in tab.text
    assert "beat Master" not in tab.text and "luck" not in tab.text and "confetti" not in tab.markup
    assert "known beforehand" in tab.post("share-result")


def test_the_daily_result_leads_with_share_and_shows_streak_skill_and_luck():
    tab = daily()
    main = [e["data-action"] for e in Parsed(tab.markup).elements if e.get("class") == "main"]
    assert main == ["share-result"]
    assert all(label in tab.text for label in ("Streak", "Lost to decisions", "luck"))
    assert "…" not in tab.text


def test_the_time_to_the_next_code_runs_down_and_then_gives_way_to_it():
    tab = daily()
    assert "Next code in 12\xa0h 0\xa0min" in tab.text
    tab.now += 11 * 3600 + 59 * 60 + 30
    assert "Next code in 1\xa0min" in tab.work().text
    tab.now += 30
    assert "Next code" not in tab.send(Refresh()).text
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
