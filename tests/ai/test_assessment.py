import pytest

from game import Code, Guess, Move, Question, Round, View, decoder
from game.ai.devious import worst_code
from game.ai.hints import master_round, master_round_against_devious
from game.ai.lessons import lesson_for
from game.ai.review import assess, judge, review, sum_up
from game.core.model import Given
from game.slices import finish
from tests.ai.habits import HABITS, lessons_named
from tests.positions import SOLUTION, careless_round, level_round, play_out, view_of

CODE = Code.parse(SOLUTION)
SHOWN = (Given("A1", "r", True), Given("B2", "g", True), Given("C3", "o", True))
KINDS_OF = {  # the move played, and the better one
    "bet-was-cheaper": (Question, Guess),
    "too-early": (Guess, Question),
    "mostly-settled": (Question, Question),
    "weak-question": (Question, Question),
    "weak-bet": (Guess, Guess),
}


@pytest.mark.parametrize("mistake", HABITS)
def test_a_player_with_one_habit_is_told_that_habit(mistake):
    named = lessons_named(HABITS[mistake], 8)
    assert len(named) >= 3
    assert set(named) == {mistake}


def test_master_is_told_no_lesson():
    for seed in range(12):
        assessment = finish(assess(level_round("master", seed).view))
        assert (assessment.lost, assessment.lesson, assessment.example) == (0, None, None)


def test_a_question_with_one_code_left_is_the_lesson():
    view = finish(master_round(CODE, 1))
    last = view.turns[-1]
    view = view.before(len(view.turns) - 1)
    for move in (Move.parse("A?roy"), last.move):
        view = view.after(move, move.answer(CODE))
    assessment = finish(assess(view))
    assert (assessment.lesson, assessment.example) == ("already-known", len(view.turns) - 2)
    assert assessment.lost == assessment.marks[-2] == 1


@pytest.mark.parametrize("seed", range(6))
def test_the_figures_add_up(seed):
    view = careless_round(seed).view
    reviewed = finish(review(view))
    summary = sum_up(view, reviewed)
    assert summary.expected + summary.lost - summary.luck == view.score
    small = sum(verdict.loss for verdict in reviewed.verdicts if not verdict.mark)
    assert abs(summary.lost - sum(summary.marks) - small) <= 0.25
    assert sum(summary.marks) <= summary.lost
    for mark, verdict in zip(summary.marks, reviewed.verdicts, strict=True):
        assert abs(mark - verdict.loss) <= 0.25
        assert verdict.better or not mark


@pytest.mark.parametrize("seed", range(15))
def test_a_try_is_priced_as_the_move_would_be_and_named_for_its_better_move(seed):
    view = careless_round(seed).view
    reviewed = finish(review(view))
    marks = sum_up(view, reviewed).marks
    for index, (verdict, (move, _)) in enumerate(zip(reviewed.verdicts, view.turns, strict=True)):
        tried = finish(judge(view.before(index), move))
        assert (tried.loss, tried.better, tried.mistake) == (verdict.loss, *verdict[3:])
        assert tried.mark == marks[index]
        if verdict.mistake in KINDS_OF:
            assert (type(move), type(verdict.better.move)) == KINDS_OF[verdict.mistake]
            assert index < 6 or lesson_for(verdict.mistake, view.before(index)) != "opening"


def test_masters_round_is_the_one_that_it_plays():
    assert finish(master_round(CODE, 7)) == play_out(decoder("master", 7), Round(CODE)).view


def test_shown_cubes_are_neither_skill_nor_luck():
    view = finish(master_round(CODE, 7, SHOWN))
    assessment = finish(assess(view))
    assert view.givens == SHOWN and view.solved
    assert (assessment.lost, assessment.lesson) == (0, None)
    assert assessment.expected <= finish(assess(View())).expected - 1.5


def test_against_the_devious_coder_a_bet_is_judged_by_the_answer_it_will_get():
    view, bet = view_of("B?rgb 2?ryg 1?oyw", code="bgb/wgw/rgr"), Move.parse("B2=g")
    assert not bet.answer(worst_code(view, bet))
    assert finish(judge(view, bet)).mistake is None
    assert finish(judge(view, bet, devious=True)).mistake == "too-early"


def test_master_loses_nothing_against_the_devious_coder():
    view = finish(master_round_against_devious())
    for index, (move, answer) in enumerate(view.turns):
        assert answer == move.answer(worst_code(view.before(index), move))
    assert finish(assess(view, devious=True)).lost == 0
