"""Every certain cell and every impossible tile has a proof, and each sentence of it holds."""

from functools import cache
from random import Random

import pytest

from game.ai.prover import counterexample, easiest_proof, prove, rule_out
from game.core.counts import possible
from game.core.deduction import certain
from game.core.model import CELLS, COLOURS, LINES, Code, Given, Guess
from game.core.view import View
from game.features.play.explanations import sentences
from game.ui.i18n import LANGUAGES, words
from tests.ai.brute_force import fitting
from tests.ai.proof_checker import check_proof, claims
from tests.core.test_twists import twisted_board
from tests.positions import GUESSES, careless_views, impossible_view

BOARDS = {
    1: "B+g 1-g B3+r",
    2: "1+r 1+o 1+y A+g A3-g",
    3: "1+r 1+o 1+y A+r A+g A+b",
    4: "C1+w C2+w A3+w B3+w A+r 1+r B+g 2+b",
}


def board(text):
    return View(givens=tuple(map(Given.parse, text.split())))


@cache
def crowded_board(seed):
    """Many arrows and few bins, which is where the hard proofs are."""
    rng = Random(seed)
    code = Code.draw(rng.randrange)
    facts = [Given(p, c, s) for p in LINES + CELLS for c in COLOURS for s in (True, False)]
    true = [fact for fact in facts if fact.is_true_of(code)]
    return View(givens=tuple(f for f in true if rng.random() < (0.8 if is_arrow(f) else 0.08)))


def is_arrow(tile):
    return tile.present and tile.place in LINES


@cache
def settled(view):
    """Each guess that the view settles: whether it is right, and the proof."""
    colours, found = possible(view), []
    for guess in GUESSES:
        if guess.cell not in view.placed:
            proof, disproof = prove(view, guess), rule_out(view, guess)
            assert bool(proof) == (colours[guess.cell] == guess.colour)
            assert bool(disproof) == (guess.colour not in colours[guess.cell])
            found += [(bool(proof), each) for each in (proof, disproof) if each]
    return found


def test_each_sentence_follows_from_those_before_it():
    kinds = set()
    for view in [*map(crowded_board, range(40)), *careless_views(4)]:
        for is_right, proof in settled(view):
            check_proof(view, proof, is_right)
            kinds.update(step.kind for step in proof.steps)
    assert len(kinds) >= 15


@pytest.mark.parametrize("seed", range(6))
def test_the_tiles_that_matter_are_enough_among_all_codes(seed):
    hardest = sorted(settled(crowded_board(seed)), key=lambda pair: -len(pair[1].steps))
    for _, proof in hardest[:2]:
        codes = fitting(proof.tiles)
        for step in proof.steps:
            if not step.supposed:
                assert codes & fitting(claims(step)) == codes


@pytest.mark.parametrize(("grade", "text"), BOARDS.items())
def test_the_easiest_proof_has_the_lowest_grade(grade, text):
    proof = easiest_proof(board(text))
    assert proof.grade == grade
    check_proof(board(text), proof, True)


def test_the_checker_refuses_a_proof_with_any_step_left_out():
    view = board(BOARDS[4])
    proof = easiest_proof(view)
    for index in range(len(proof.steps)):
        with pytest.raises((AssertionError, IndexError)):
            steps = proof.steps[:index] + proof.steps[index + 1 :]
            check_proof(view, proof._replace(steps=steps), True)


@pytest.mark.parametrize("view", [View(), impossible_view(), board("B+g 1-g")])
def test_nothing_is_proved_where_nothing_is_certain(view):
    assert easiest_proof(view) is None
    assert prove(view, Guess("B2", "g")) is None
    assert rule_out(view, Guess("B2", "g")) is None


@pytest.mark.parametrize("view", [crowded_board(1), *map(twisted_board, range(5))])
def test_a_counterexample_fits_and_shows_no_certain_tile(view):
    codes, sure = fitting(view.clues), certain(view)
    for guess in GUESSES[::5]:
        tiles = [Given(each.cell, each.colour, True) for each in counterexample(view, guess)]
        if guess.cell in sure or not codes & fitting([Given(guess.cell, guess.colour, True)]):
            assert not tiles
        else:
            assert [t for t in tiles if t.place == guess.cell and t.colour != guess.colour]
            assert codes & fitting(tiles) and not {tile.place for tile in tiles} & set(sure)


def test_a_proof_reads_a_sentence_at_a_time():
    assert sentences(words("en"), easiest_proof(board(BOARDS[2]))) == [
        "Row 1 needs red, orange and yellow: together they fill A1, B1 and C1.",
        "That leaves no room for green in A1.",
        "A3 is not green: that is struck out.",
        "So the green of column A can only be in A2.",
    ]


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_sentence_names_its_cells_and_colours(language):
    t = words(language)
    for view in map(crowded_board, range(40)):
        for _, proof in settled(view):
            for step, text in zip(proof.steps, sentences(t, proof), strict=True):
                named = [*step.cells, *(t(f"colour.{colour}") for colour in step.colours)]
                assert all(word.lower() in text.lower() for word in named), text


def test_a_what_if_may_need_another_inside_it():
    view = board("2+y B+r C+g A+g A+o C+o 3+y 1+w 2+g B+o 3+o C+y")
    proof = rule_out(view, Guess("C1", "y")) or prove(view, Guess("C1", "y"))
    assert max(len(step.supposed) for step in proof.steps) == 2
    check_proof(view, proof, possible(view)["C1"] == "y")
