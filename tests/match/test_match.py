import pytest

from game.core.errors import IllegalMoveError
from game.core.model import Code, Move
from game.core.round import Round
from game.core.sources import Adversary
from game.match.match import Match
from game.match.seats import Player
from game.modes import DUEL, PASS_AND_PLAY
from tests.samples import NOW, SHEET, game, play, solo, solve

PAIR = Match("pair", PASS_AND_PLAY, NOW, first_coder=0)


def test_two_people_go_through_every_stage_in_order():
    steps = {"code": lambda match: match.hide(SHEET), "decode": solve}
    match, seen = PAIR, []
    for _ in range(8):
        seen.append((match.stage, match.table.coder))
        match = steps.get(match.stage, Match.go_on)(match)
    round_ = ["code", "handover", "decode", "round-over"]
    assert seen == [(stage, 0) for stage in round_] + [
        (stage, 1) for stage in (*round_[:-1], "game-over")
    ]
    assert match.stage == "game-over"


def test_a_solo_round_needs_no_handover_and_is_the_whole_match():
    assert solo().stage == "decode"
    finished = solve(solo())
    assert (finished.stage, finished.over, finished.winners) == ("round-over", True, ())


@pytest.mark.parametrize(
    ("scores", "winner"),
    [((8, 9), 1), ((9, 8), 0), ((8, 8), None), ((None, 30), 0), ((None, None), None)],
)
def test_the_lower_score_wins_and_giving_up_loses(scores, winner):
    match = game(PAIR, *scores)
    assert match.winners == (winner,)
    assert match.over


def test_a_head_start_comes_off_the_score():
    match = game(PAIR.with_player(0, Player("Kid", head_start=3)), 8)
    assert match.go_on().hide(SHEET).table.to_beat == 11
    assert [game(match, score).winners for score in (10, 11, 12)] == [(0,), (None,), (1,)]


def test_a_longer_match_alternates_the_opener_and_ignores_draws():
    match = game(PAIR._replace(wins_needed=2), 8, 9, 7, 7)
    assert (match.winners, match.over) == ((1, None), False)
    match = game(match, 5, 6)
    assert [match.order.decoder(index) for index in range(6)] == [1, 0, 0, 1, 1, 0]
    assert (match.winners, match.over) == ((1, None, 1), True)


def test_the_table_is_the_same_for_two_codes_until_the_lid_is_off():
    one, two = (
        play(PAIR.hide(code).go_on(), "B?ogb") for code in (SHEET, Code.parse("wgw/www/www"))
    )
    assert one.table == two.table
    assert one.give_up(NOW).table.sheets[0].code == SHEET


@pytest.mark.parametrize(
    "act",
    [
        lambda: PAIR.go_on(),
        lambda: PAIR.hide(SHEET).hide(SHEET),
        lambda: PAIR.hide(SHEET).play(Move.parse("B2=g"), NOW),
        lambda: solo().give_up(NOW).play(Move.parse("B2=g"), NOW),
        lambda: solve(solo()).give_up(NOW),
        lambda: game(PAIR, 8, 9).go_on().go_on().hide(SHEET),
        lambda: PAIR._replace(mode=DUEL).hide(SHEET).play(Move.parse("B2=g"), NOW),
    ],
)
def test_nothing_is_done_out_of_turn(act):
    with pytest.raises(IllegalMoveError, match="stage"):
        act()


def test_a_code_may_be_swapped_only_for_one_that_fits():
    view, fitting, move = (
        solo("solo1", "B?ogb").round.view,
        Code.parse("wgw/www/www"),
        Move.parse("A?roy"),
    )
    assert Round(SHEET, view, Adversary(lambda *_: fitting)).play(move).code == fitting
    with pytest.raises(IllegalMoveError, match="contradicts"):
        Round(SHEET, view, Adversary(lambda *_: Code.parse("www/www/www"))).play(move)
