"""Givens are facts like any answer, but free."""

from random import Random

import pytest

from game import Code, Guess, Move, Round, View, count_codes, decoder, legal_moves, possible
from game.core.model import CELLS, COLOURS, LINES, Given
from tests.ai.brute_force import fitting
from tests.positions import SOLUTION, codes_with, play_out

EVERY_GIVEN = [
    Given(place, colour, present)
    for place in LINES + CELLS
    for colour in COLOURS
    for present in (True, False)
]


def given(text):
    return View(givens=tuple(map(Given.parse, text.split())))


def test_each_given_has_one_text():
    assert [Given.parse(str(each)) for each in EVERY_GIVEN] == EVERY_GIVEN


@pytest.mark.parametrize("text", ["", "B", "+g", "B+", "B=g", "D+g", "B4-g", "B+x", "B+gg"])
def test_other_text_is_refused(text):
    with pytest.raises(ValueError, match="a given is written like"):
        Given.parse(text)


def test_givens_lie_on_the_board_and_cost_nothing():
    view = given("B+g B-o B2+g A1-b")
    board = view.board
    assert (board.arrows["B"], board.bins["B"]) == ("g", "o")
    assert (board.found, board.misses["A1"]) == ({"B2": "g"}, "b")
    assert (view.score, view.placed) == (0, ("B2",))


def test_they_stay_as_moves_are_played_and_looked_back_on():
    start = given("B2+g")
    view = Round(Code.parse(SOLUTION), start).play(Move.parse("A?roy")).view
    assert (view.givens, view.score, view.before(0)) == (start.givens, 1, start)


def test_a_shown_cell_cannot_be_guessed():
    view = given("B2+g")
    assert Guess("B2", "g") not in legal_moves(view)
    with pytest.raises(ValueError, match="B2 is already found"):
        Round(Code.parse(SOLUTION), view).play(Guess("B2", "g"))


@pytest.mark.parametrize("seed", range(12))
def test_counts_agree_with_a_filter_over_all_codes(seed):
    rng = Random(seed)
    code = Code.draw(rng.randrange)
    true = [each for each in EVERY_GIVEN if each.is_true_of(code)]
    view = View(givens=tuple(rng.sample(true, 2 + 2 * seed)))
    codes = fitting(view.givens)
    assert codes >> code.number & 1
    assert count_codes(view) == codes.bit_count()
    assert possible(view) == {
        cell: "".join(colour for colour in COLOURS if codes & codes_with(cell, colour))
        for cell in CELLS
    }


def test_givens_that_contradict_each_other_leave_no_code():
    assert count_codes(given("B-g B2+g")) == 0


@pytest.mark.parametrize("level", ["easy", "normal", "master"])
def test_the_computer_finishes_a_round_that_starts_with_givens(level):
    start = Round(Code.parse(SOLUTION), given("A1+r B2+g C+o 3-b C1-w"))
    view = play_out(decoder(level, 1), start).view
    assert view.board.found == {cell: start.code.at(cell) for cell in CELLS}
