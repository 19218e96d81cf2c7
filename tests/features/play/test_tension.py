"""The stakes, the show of an answer, and the ending, in the sheet's order of play."""

import pytest

from game.app.effects import Announce, Fly, Share, Sound, Suspense
from tests.family import FOUR, play_rounds, seated, to_board
from tests.race import attribute, racing, right, take_board
from tests.visitor import Visitor


def chasing(score, *others):
    """On the board of whoever decodes after Ben, who has this score."""
    return to_board(play_rounds(seated("Ann", "Ben", *others).tap("confirm"), score))


def test_each_stake_is_said_when_it_holds_and_no_sooner():
    tab, said = chasing(3), []
    for line in "ABC1":
        said.append([key for key in ("One more point", "Last chance", "wins") if key in tab.text])
        assert attribute(tab, "winner") is None
        tab.play(f"{line}?roy")
    assert said == [[], [], ["One more point"], ["Last chance"]]
    assert (attribute(tab, "winner"), tab.last(Announce).text) == ("1", "Ben wins!")
    assert attribute(tab.reloaded(), "winner") == "1"
    assert (tab.solve().screen, tab.standings) == ("game-over", ["3", "4"])


def test_a_game_is_not_decided_while_somebody_has_yet_to_play():
    tab = chasing(0, "Cleo").play("A?roy")
    assert "Cleo cannot catch Ben." in tab.text and "see-code" not in dict(tab.controls())
    assert attribute(tab, "winner") is None


def test_a_draw_is_decided_once_the_last_player_can_only_share_it():
    tab = to_board(play_rounds(seated(*FOUR[:3]).tap("confirm"), 1, 1))
    assert attribute(tab, "winner") is None
    assert attribute(tab.play("A?roy"), "winner") == "draw" and "It’s a draw." in tab.text


def test_a_head_start_can_decide_a_game_on_every_screen_before_its_second_round():
    tab = to_board(seated("Ann", "Ben").helping(1, head_start=2).tap("confirm")).solve(1)
    assert "Ben wins!" in tab.text
    seen = {tab.screen: attribute(tab, "winner")}
    for taps in ("confirm",), ("shuffle", "confirm"), ("confirm",):
        for action in taps:
            tab.tap(action)
        seen[tab.screen] = attribute(tab, "winner")
    assert seen == dict.fromkeys(("round-over", "code", "handover", "decode"), "1")


def test_a_racer_who_is_ahead_is_told_when_the_win_is_in_sight():
    tab = take_board(racing().play("A?roy"))
    assert "no miss" not in tab.compose(*right(tab, 5)).tap("confirm").text
    assert "3\xa0tiles with no miss win the game." in tab.play(*right(tab, 1)).text
    level = racing()
    level.compose(*right(level, 8)).tap("confirm")
    assert "1\xa0tile with no miss gives at least a draw." in level.text


def test_a_racer_is_told_of_a_rival_who_could_win_after_one_more_point():
    tab = take_board(racing().play("A?roy"))
    tab = take_board(tab.compose(*right(tab, 7)).tap("confirm").play("A?roy"))
    assert "One more point, and Ann could win with 2\xa0tiles." in tab.text
    assert "2\xa0tiles with no miss win the game." in take_board(tab.play("B?roy")).text


def test_the_last_player_who_has_not_given_up_only_has_to_finish():
    for tab in chasing(None), take_board(racing().give_up()):
        assert "Any score wins" in tab.text and attribute(tab, "winner") is None


def test_a_questions_tiles_land_one_by_one_each_with_its_sound():
    tab = Visitor().tap("pass-and-play").tap("setup-sound").tap("confirm").hide().tap("confirm")
    flight, (times, names) = tab.play("B?ogb").last(Fly), zip(*tab.last(Sound).cues, strict=True)
    assert (flight.colours, names) == ("ogb", ("absent", "found", "absent"))
    assert times[2] - times[1] == pytest.approx(times[1] - times[0]) == flight.gap >= 0.25


def test_only_a_real_bet_holds_a_beat_and_it_is_saved_first():
    tab = Visitor().start_match().play("A?ygb", "1?oyw", "3?ygb")
    for guess, is_bet in ("A2=y", False), ("A1=g", False), ("B2=g", True), ("C3=r", True):
        shows = [e for e in tab.play(guess).state.effects if isinstance(e, Fly | Suspense)]
        assert [type(show) for show in shows] == [Suspense if is_bet else Fly]
        assert tab.reloaded().state.view == tab.state.view
    assert tab.solve().last(Suspense).seconds < 3.5


def test_with_reduced_motion_there_is_no_show_to_wait_for():
    tab = Visitor().tap("pass-and-play").tap("setup-sound").tap("confirm").hide().tap("confirm")
    tab.app.world = tab.world._replace(reduced_motion=lambda: True)
    assert tab.play("B2=g").last(Sound).cues == ((0, "yes"),)
    assert not any(isinstance(effect, Suspense) for effect in tab.solve().effects)


def test_the_ending_has_every_code_and_the_tally_that_the_record_has():
    tab = play_rounds(seated("Ann", "Ben").tap("confirm"), 2, 3)
    for costs in (4, 4), (1, 5):
        play_rounds(tab.tap("confirm"), *costs)
    assert tab.markup.count('aria-label="The code.') == 2
    assert "Overall: Ann, 0\xa0wins. Ben, 2\xa0wins. 1 draw." in tab.work().text
    assert "Ben leads 2–0 overall" in tab.text
    others = seated("ben", "Cleo", tab=tab.tap("home")).tap("confirm")
    assert "Overall: ben, 1\xa0win. Cleo, 0\xa0wins." in play_rounds(others, 3, 1).work().text
    assert " 0 – 2 " in tab.tap("record").tap("person", "ann").text


def test_only_a_first_game_offers_the_other_order():
    tab = play_rounds(seated("Ann", "Ben").tap("confirm"), 2, 3).work()
    assert "Rematch as a race" in tab.text
    match = tab.tap("race").state.playing
    assert (match.race, match.first_coder, tab.reloaded().state.settings.race) == (True, 1, True)
    take_board(tab.hide().hide().solve()).solve().work()
    assert tab.screen == "game-over" and not {"race", "one-at-a-time"} & set(dict(tab.controls()))


def test_the_ending_shares_the_best_round_that_was_played_here():
    tab = play_rounds(seated("Ann", "Ben").tap("confirm"), 2, 3)
    text = tab.tap("share-result").last(Share).text
    friend = Visitor(seed=9).open_link(text.partition("#")[2]).work().tap("confirm")
    assert "cracked for 2 points" in text and friend.code == tab.state.playing.rounds[0].code
