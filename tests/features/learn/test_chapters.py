"""The chapters on puzzles, and the path as a whole."""

import pytest

from game.ai.lessons import LESSONS
from game.ai.prover import easiest_proof
from game.core.deduction import certain
from game.features.learn import steps as learning
from game.features.learn.chapters import ChapterProgress, positions
from tests.visitor import Parsed, Visitor


def proved(tab):
    """Place every tile that the exercise proves."""
    view = tab.state.get(ChapterProgress).view
    tiles = (f"{cell}={cube}" for cell, cube in certain(view).items() if cell not in view.placed)
    return tab.compose(*tiles).tap("confirm")


def marked(tab):
    return [e["data-value"] for e in Parsed(tab.markup).elements if "aria-current" in e]


@pytest.mark.parametrize("language", ["en", "fr", "de", "nl"])
def test_the_main_button_leads_along_the_whole_path_to_the_ladder(language):
    tab = Visitor(languages=[language]).tap("learn")
    assert marked(tab) == ["guided"]
    tab.tap("confirm").solve().tap("confirm")
    for step in learning.STEPS[1:]:
        assert learning.next_step(tab.state.settings) == step
        assert tab.state.page == learning.route_of(step)
        for _ in range(3):
            tab.tap("show-answer")
            (tab.tap("confirm").work() if step in LESSONS else proved(tab)).tap("confirm")
    assert tab.screen == "ladder"
    assert tab.tap("back").reloaded().text.count("✓") == len(learning.STEPS)
    assert len(marked(tab)) == 1 and tab.tap("confirm").screen == "ladder"


def test_the_lessons_keep_the_bits_that_were_released():
    settings = Visitor().state.settings._replace(learned=True, lessons=0b100011)
    done = [step for step in learning.STEPS if learning.is_done(settings, step)]
    assert done == ["guided", "crossing", "last-place", "last-tiles"]
    assert learning.next_step(settings) == "full-line"
    assert tuple(LESSONS) == learning.LESSONS


def test_the_techniques_are_in_order_of_grade():
    grades = [[easiest_proof(v).grade for v in positions(name)] for name in learning.TECHNIQUES]
    assert grades == [[1, 1, 1], [2, 2, 2], [3, 4, 4]]


def test_a_slip_is_told_why_and_a_lucky_one_does_not_pass():
    tab = Visitor().tap("lesson", "filled")
    assert "rule out green in A1" in tab.play("A1=g").text
    assert "together they fill A1 and B1" in tab.tap("show-answer").text
    for guess in ("A1=r", "A1=y"):
        assert "A1" not in tab.play(guess).state.get(ChapterProgress).view.placed
        assert "also allow" in tab.text
    assert "Yes!" in tab.play("B2=w").text


def test_show_me_reads_out_a_proof_and_leaves_the_tile_to_the_player():
    tab = Visitor().tap("lesson", "think-ahead").tap("show-answer")
    while "Show me" not in tab.text:
        tab.tap("show-answer")
    assert "B3" in tab.state.get(ChapterProgress).remarks[0].text and "Yes!" not in tab.text
    assert "Yes!" in tab.play("B3=b").text


def test_a_chapter_takes_no_questions():
    tab = Visitor().tap("lesson", "census").compose("A?roy")
    assert "point" not in tab.text and "confirm" not in dict(tab.controls())


@pytest.mark.parametrize("step", ["x", "guided"])
def test_a_lesson_that_does_not_exist_leads_home(step):
    assert Visitor().tap("lesson", step).screen == "home"
