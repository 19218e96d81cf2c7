"""The lessons on cracking a code, as a player meets them."""

import pytest

from game import Question, legal_moves, possible
from game.ai.lessons import LESSONS
from game.ai.review import judge
from game.core.model import CELLS_OF
from game.slices import finish
from tests.visitor import Visitor


def tried(tab, *moves):
    return tab.compose(*moves).tap("confirm").work()


def at_exercise(lesson, number):
    tab = Visitor().tap("lesson", lesson)
    for exercise in LESSONS[lesson][: number - 1]:
        tried(tab, str(exercise.answers[0])).tap("confirm")
    return tab


@pytest.mark.parametrize("language", ["en", "fr", "de", "nl"])
def test_the_lessons_follow_one_another_and_are_remembered(language):
    tab = Visitor(languages=[language]).tap("learn").tap("step", "crossing")
    for exercise in (exercise for each in LESSONS.values() for exercise in each):
        tried(tab, str(exercise.answers[-1])).tap("confirm")
    assert "First clues" in tab.text or language != "en"
    assert tab.tap("back").screen == "learn"
    assert tab.reloaded().text.count("✓") == len(LESSONS) == 6


@pytest.mark.parametrize(
    ("lesson", "number", "move", "why"),
    [
        ("crossing", 1, "B1=g", "Row 1 has no green"),
        ("crossing", 1, "A?roy", "Look for a tile that is certain"),
        ("crossing", 1, "A1=r", "% chance. Look for a tile that is certain"),
        ("crossing", 2, "B?roy", "A good move too, but not the one asked for"),
        ("opening", 1, "A1=r", "Red in A1 has a 17% chance. A question tells you more"),
        ("opening", 2, "1?roy", "already answers that question"),
        ("opening", 2, "1?rog", "little doubt about red and orange in row 1"),
        ("opening", 2, "A?roy", "Orange cannot be in A1, so asking about it tells less"),
        ("opening", 3, "A?ryw", "Column A has been asked already"),
        ("last-tiles", 1, "2?ryg", "A question always costs a point"),
    ],
)
def test_a_wrong_answer_is_told_why_and_is_free(lesson, number, move, why):
    tab = tried(at_exercise(lesson, number), move)
    assert why in tab.text and "Yes!" not in tab.text
    assert "Yes!" in tab.tap("show-answer").tap("confirm").work().text


def test_an_open_task_takes_any_move_that_a_review_calls_good():
    assert "Yes!" in tried(at_exercise("bet", 2), "2?roy").text


@pytest.mark.parametrize("moves", [("A1=r", "B2=g"), ("B2=g", "A1=r")])
def test_a_blind_guess_does_not_pass_beside_the_answer(moves):
    tab = tried(at_exercise("full-line", 3), *moves)
    assert "Yes!" not in tab.text and "Red in A1 has a" in tab.text


def test_a_lesson_from_elsewhere_leads_back_there_and_can_be_taken_again():
    tab = Visitor().tap("record")
    for _ in range(2):
        tab.tap("lesson", "opening")
        for _ in range(3):
            assert "Yes!" not in tab.text
            tab.tap("show-answer").tap("confirm").work().tap("confirm")
        assert tab.screen == "record"


@pytest.mark.parametrize(("second", "passes"), [("B3=w", False), ("B3=b", True)])
def test_tiles_laid_together_are_judged_with_those_before_them_in_place(second, passes):
    tab = tried(at_exercise("last-tiles", 3), "A3=w", second)
    assert ("Yes!" in tab.text) == passes
    assert passes or "A3 is already white" in tab.text


@pytest.mark.parametrize("number", [2, 3])
def test_the_opening_never_praises_what_it_warns_of(number):
    exercise, tab = LESSONS["opening"][number - 1], at_exercise("opening", number)
    view, fitting = exercise.view, possible(exercise.view)
    asked = {tile.place for tile in view.givens}
    worst_answer = max(finish(judge(view, move)).loss for move in exercise.answers)
    for move in (move for move in legal_moves(view)[::3] if isinstance(move, Question)):
        fits = all(c in fitting[cell] for c in move.colours for cell in CELLS_OF[move.line])
        if move.line in asked or not fits:
            assert "good move" not in tried(tab, str(move)).text and "Yes!" not in tab.text
            assert finish(judge(view, move)).loss > worst_answer


def test_a_certain_tile_is_explained_to_the_end():
    tab = tried(at_exercise("full-line", 2), "B2=b")
    assert "together they fill B2 and C2" in tab.text and "nowhere else" not in tab.text
