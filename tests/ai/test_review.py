from functools import cache
from statistics import fmean

import pytest

from game import Move, count_codes
from game.ai.review import CLEARLY_BETTER, review
from game.core.model import CODE_COUNT
from game.core.view import View
from game.slices import finish
from tests.ai.test_hints import assert_true
from tests.positions import careless_round, impossible_view, level_round, solved_view, view_of


@cache
def reviewed(view):
    return finish(review(view))


@pytest.mark.parametrize("view", [solved_view(), *(careless_round(s).view for s in range(6))])
def test_the_score_is_expected_plus_loss_minus_luck(view):
    expected, verdicts = reviewed(view)
    assert expected + sum(v.loss - v.luck for v in verdicts) == pytest.approx(view.score)
    assert all(verdict.loss >= 0 for verdict in verdicts)
    after = [count_codes(view.before(index + 1)) for index in range(len(view.turns))]
    assert [verdict.codes for verdict in verdicts] == after


def test_a_better_move_is_named_only_for_a_clear_loss_and_its_reason_is_true():
    named = 0
    for view in (careless_round(seed).view for seed in range(6)):
        for index, verdict in enumerate(reviewed(view).verdicts):
            assert (verdict.better is not None) == (verdict.loss >= CLEARLY_BETTER)
            if verdict.better:
                assert verdict.better.move != view.turns[index].move
                view.before(index).check(verdict.better.move)
                assert_true(verdict.better, view.before(index))
                named += 1
    assert named > 10


def test_master_loses_nothing_and_its_luck_evens_out():
    reviews = [reviewed(level_round("master", seed).view) for seed in range(60)]
    verdicts = [verdict for each in reviews for verdict in each.verdicts]
    assert not any(verdict.better for verdict in verdicts)
    assert sum(verdict.loss for verdict in verdicts) / len(reviews) < 0.01
    assert abs(fmean(sum(v.luck for v in each.verdicts) for each in reviews)) < 0.3
    assert 8.3 < reviews[0].expected < 8.5


def test_luck_averages_nothing_over_the_answers_to_a_move():
    view, move = view_of("B?ogb 1?ryg"), Move.parse("C?rbw")
    afters = [view.after(move, answer) for answer in ("", "r", "b", "w", "rb", "rw", "bw", "rbw")]
    verdicts = [reviewed(after).verdicts[-1] for after in afters]
    assert len({verdict.loss for verdict in verdicts}) == 1
    assert max(verdict.luck for verdict in verdicts) > 0.2
    assert abs(sum(v.luck * v.codes for v in verdicts)) / count_codes(view) < 0.04


def test_a_repeat_loses_its_whole_point_however_often():
    verdicts = reviewed(view_of("B?ogb " * 300)).verdicts
    assert {(verdict.loss, verdict.luck) for verdict in verdicts[1:]} == {(1, 0)}


def test_a_wild_guess_that_lands_is_a_poor_move_with_good_luck():
    (verdict,) = reviewed(view_of("A1=r")).verdicts
    assert verdict.codes == CODE_COUNT // 6
    assert verdict.loss > 0.3
    assert verdict.luck > 1


def test_a_round_given_up_at_once_has_no_verdicts():
    assert reviewed(View()).verdicts == ()


def test_progress_rises_from_zero_towards_one():
    progress = list(review(careless_round(0).view))
    assert progress == sorted(progress)
    assert progress[0] == 0
    assert 0.9 < progress[-1] <= 1


def test_contradictory_answers_are_refused():
    with pytest.raises(ValueError, match="no code gives"):
        finish(review(impossible_view()))
