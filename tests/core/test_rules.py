"""The rules of a round. This file also runs in Pyodide, so it imports no other test code."""

from functools import reduce
from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game import Code, Move, Round, count_codes, decoder
from game.core.errors import IllegalMoveError

COLOURS = "roygbw"
LINES = "ABC123"
CELLS = [column + row for row in "123" for column in "ABC"]
QUESTIONS = [f"{line}?{''.join(three)}" for line in LINES for three in combinations(COLOURS, 3)]
GUESSES = [f"{cell}={colour}" for cell in CELLS for colour in COLOURS]
SHEET = Code.parse("rgb/ygr/wro")

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=60)
codes = st.text(COLOURS, min_size=9, max_size=9).map(Code)
scripts = st.lists(st.sampled_from(QUESTIONS) | st.sampled_from(GUESSES), max_size=25)


def play(code, *texts):
    return reduce(Round.play, map(Move.parse, texts), Round(code))


def play_legal(code, texts):
    round_ = Round(code)
    for text in texts:
        if not round_.view.solved and text[:2] not in round_.view.board.found:
            round_ = round_.play(Move.parse(text))
    return round_


def answers(round_):
    return [str(turn.answer) for turn in round_.view.turns]


def solution(code):
    return [f"{cell}={cube}" for cell, cube in zip(CELLS, code.cubes, strict=True)]


def refusal_of(round_, text):
    try:
        round_.play(Move.parse(text))
    except IllegalMoveError as error:
        return error.cause, str(error), error.facts
    return None


def test_the_worked_example():
    round_ = play(SHEET, "B?ogb", "2?ryg", "B2=r", "B2=g")
    assert answers(round_) == ["g", "ryg", "", "g"]
    assert round_.view.score == 3


def test_the_sheets_own_example():
    view = play(SHEET, "B?rgb", "2?ryg", "B2=g").view
    assert (view.board.arrows["B"], view.board.arrows["2"]) == ("rg", "ryg")
    assert view.board.found == {"B2": "g"}
    assert view.score == 2


@pytest.mark.parametrize("other", ["rgb/yrg/wgo", "rgb/gyr/wro"])
def test_the_sheets_guess_is_a_bet_and_not_a_proof(other):
    assert play(Code.parse(other), "B?rgb", "2?ryg").view == play(SHEET, "B?rgb", "2?ryg").view
    assert Code.parse(other).at("B2") != "g"


def test_the_public_example():
    before = Round(Code.parse("rgb/ygr/wro"))
    view = before.play(Move.parse("B?ogb")).view
    turn = view.turns[-1]
    assert before.view.turns == ()
    assert (view.score, view.solved) == (1, False)
    assert (str(turn.move), str(turn.answer)) == ("B?ogb", "g")
    assert count_codes(view) == 1726272
    assert str(decoder("master", seed=1)(view)) in QUESTIONS + GUESSES


@seeded
@given(codes, st.sampled_from(QUESTIONS))
def test_a_question_costs_a_point_and_sorts_its_colours(code, text):
    line, asked = text.split("?")
    present = {cube for cell, cube in zip(CELLS, code.cubes, strict=True) if line in cell}
    view = play(code, text).view
    assert view.score == 1
    assert view.board.arrows[line] == "".join(c for c in asked if c in present)
    assert view.board.bins[line] == "".join(c for c in asked if c not in present)


@seeded
@given(codes, st.sampled_from(CELLS))
def test_only_the_right_guess_is_free(code, cell):
    cube = code.cubes[CELLS.index(cell)]
    for colour in COLOURS:
        view = play(code, f"{cell}={colour}").view
        expected = (0, {cell: cube}, "") if colour == cube else (1, {}, colour)
        assert (view.score, view.board.found, view.board.misses[cell]) == expected


@seeded
@given(codes, scripts)
def test_any_round_can_be_finished_and_scores_its_moves_less_nine(code, script):
    view = play_legal(code, script + solution(code)).view
    assert view.solved
    assert view.score == len(view.turns) - 9
    assert "".join(view.board.found[cell] for cell in CELLS) == code.cubes


def test_the_round_ends_with_the_ninth_tile():
    assert not play(SHEET, *solution(SHEET)[:8]).view.solved
    assert refusal_of(play(SHEET, *solution(SHEET)), "A?roy")[0] == "move.over"


def test_an_answer_does_not_say_how_often_or_where():
    rows = ["rrr", "rbb", "bbr"]
    assert len({play(Code.parse(f"{row}/www/www"), "1?roy").view for row in rows}) == 1


def test_an_answer_includes_cells_already_found():
    assert answers(play(SHEET, "A1=r", "1?roy")) == ["r", "r"]


def test_repeats_are_legal_and_cost_their_point():
    view = play(SHEET, "B?ogb", "B?bgo", "A1=w", "A1=w").view
    assert view.score == 4
    assert view.repeats(Move.parse("B?ogb"))
    assert not view.repeats(Move.parse("A?ogb"))


@pytest.mark.parametrize("colour", COLOURS)
def test_a_guess_on_a_found_cell_is_illegal(colour):
    with pytest.raises(ValueError, match="B2 is already found"):
        play(SHEET, "B2=g", f"B2={colour}")


def test_text_is_not_a_move():
    with pytest.raises(IllegalMoveError, match="expected a Move"):
        Round(SHEET).play("B?ogb")


@seeded
@given(codes, codes, scripts)
def test_codes_that_gave_the_same_answers_cannot_be_told_apart(code, other, script):
    other = Code(other.cubes[:4] + code.cubes[4:8] + COLOURS.replace(code.cubes[8], "")[0])
    alike = [t for t in script if Move.parse(t).answer(code) == Move.parse(t).answer(other)]
    one, two = play_legal(code, alike), play_legal(other, alike)
    assert code != other
    assert one.view == two.view
    assert (hash(one.view), one.view.board) == (hash(two.view), two.view.board)
    assert (repr(one), vars(one.view)) == (repr(two), vars(two.view))
    assert [refusal_of(one, text) for text in GUESSES] == [refusal_of(two, t) for t in GUESSES]


def test_errors_do_not_give_the_code_away():
    one, two = (play(Code.parse(text), "B2=g") for text in ("rgb/ygr/wro", "www/wgw/www"))
    assert refusal_of(one, "B2=r") == refusal_of(two, "B2=r") is not None
