from random import Random
from statistics import fmean, stdev
from typing import get_args

import pytest

from game import Code, Guess, Round, View, count_codes, legal_moves, possible
from game.ai.advice import Mistake
from game.ai.lessons import LESSONS, grade, lesson_for
from game.ai.pupil import Marks, pupil
from game.ai.review import judge
from game.slices import finish
from tests.positions import level_round, play_out, views_in

EXERCISES = {f"{name}-{n}": e for name, each in LESSONS.items() for n, e in enumerate(each, 1)}


def test_the_lessons_rules_alone_average_under_9_2():
    chance = Random(13)
    scores = [play_out(pupil, Round(Code.draw(chance.randrange))).view.score for _ in range(500)]
    assert fmean(scores) + 3 * stdev(scores) / len(scores) ** 0.5 < 9.2


def test_the_rules_are_what_master_mostly_does():
    fresh, needed = [], []
    for played in (level_round("master", seed) for seed in range(60)):
        lines = [move.line for move, _ in played.view.turns if not isinstance(move, Guess)][:6]
        fresh.append(len(set(lines)) / len(lines))
        for view, (move, _) in zip(views_in(played), played.view.turns, strict=True):
            if isinstance(move, Guess) and len(possible(view)[move.cell]) > 1:
                needs = Marks.of(view.board).needs
                needed.append(any(move.colour in needs[line] for line in move.cell))
    assert fmean(fresh) > 0.9
    assert fmean(needed) > 0.75


@pytest.mark.parametrize("name", EXERCISES)
def test_each_answer_is_one_that_a_review_calls_good(name):
    exercise = EXERCISES[name]
    assert count_codes(exercise.view) > 1
    for move in exercise.answers:
        assert finish(judge(exercise.view, move)).mistake is None, move


@pytest.mark.parametrize("name", EXERCISES)
def test_a_lesson_faults_just_the_moves_that_a_review_does(name):
    exercise = EXERCISES[name]
    for move in legal_moves(exercise.view)[::9]:
        graded = finish(grade(exercise, [move]))
        assert graded.mistake == finish(judge(exercise.view, move)).mistake
        is_asked = exercise.any_good_move or move in exercise.answers
        assert graded.passed == (is_asked and not graded.mistake)


@pytest.mark.parametrize("name", [name for name in EXERCISES if "-line" in name or "place" in name])
def test_what_is_taught_as_certain_is_certain(name):
    (guess,) = EXERCISES[name].answers
    assert possible(EXERCISES[name].view)[guess.cell] == guess.colour


@pytest.mark.parametrize("name", EXERCISES)
def test_the_pupil_bets_or_asks_as_the_exercise_does(name):
    exercise = EXERCISES[name]
    move = pupil(exercise.view)
    assert type(move) is type(exercise.answers[0])
    assert not isinstance(move, Guess) or move in exercise.answers


def test_every_mistake_has_its_lesson():
    late = EXERCISES["last-tiles-1"].view
    taught = {lesson_for(mistake, view) for mistake in get_args(Mistake) for view in (View(), late)}
    assert taught == set(LESSONS)
