"""The rules of a puzzle, and its names."""

from datetime import date

import pytest

from game import Code, Move, Round
from game.core.errors import IllegalMoveError, NotationError
from game.core.puzzle import Dealer, Puzzle
from game.core.puzzle_names import PuzzleName

SHOWN = "A1+r B1+g C1+b A2+y B2+g C2+r"
PUZZLE = Puzzle.parse(f"{SHOWN} A+w B+r/3+o")


def played(moves="", puzzle=PUZZLE):
    return Round.of(puzzle.code, map(Move.parse, moves.split()), Dealer(puzzle))


def test_clues_come_only_when_no_open_cell_is_certain():
    assert PUZZLE.code == Code.parse("rgb/ygr/wro")
    counts = [len(played(moves).view.givens) for moves in ("", "B3=r", "B3=r A3=w")]
    assert counts == [8, 8, 9]
    assert played("B3=r A3=w C3=o").score == 0


def test_a_right_tile_that_is_not_proved_is_a_slip_and_tells_nothing():
    other = Puzzle.parse(f"{SHOWN} A+w B+r/3+b")
    for move in ("C3=o", "C3=b", "A3=r"):
        view = played(move).view
        assert view == played(move, other).view
        assert (view.score, view.turns, view.board) == (1, (), played().view.board)


def test_playing_on_is_the_same_as_a_replay():
    moves, game = "C3=o B3=r C3=o A3=w C3=g C3=o", played()
    for move in moves.split():
        game = game.play(Move.parse(move))
    assert game == played(moves) and game.over and game.score == 3
    assert " ".join(map(str, game.view.moves)) == moves


@pytest.mark.parametrize("moves", ["A?roy", "A1=r", "A3=w A3=w"])
def test_questions_and_found_cells_are_refused(moves):
    with pytest.raises(IllegalMoveError):
        played(moves)


@pytest.mark.parametrize("dealer", [Dealer(PUZZLE), Dealer(None)])
def test_another_code_is_refused(dealer):
    with pytest.raises(IllegalMoveError):
        Round.of(Code.parse("rgb/ygr/wrb"), (), dealer)


@pytest.mark.parametrize(
    "rest", ["", " A+w B+r/", " A+w B+r/3+o 3-o", " A+w A+w B+r 3+o", " A+w B+r/C3+o"]
)
def test_clues_that_make_no_puzzle_are_refused(rest):
    with pytest.raises(NotationError):
        Puzzle.parse(SHOWN + rest)


@pytest.mark.parametrize("text", ["2027-03-02", "1.1", "4.999999", "9999-12-31"])
def test_a_name_survives_text_and_number(text):
    name = PuzzleName.parse(text)
    assert (str(name), PuzzleName.numbered(name.number)) == (text, name)
    assert name.number < 2**25


@pytest.mark.parametrize("text", ["", "0.1", "5.1", "1.0", "1.01", "1.1000000", "20270302", "١.١"])
def test_other_text_is_no_name(text):
    with pytest.raises(NotationError):
        PuzzleName.parse(text)


@pytest.mark.parametrize("number", [-7, 0, 1, 13, 8_000_001, 8 * date.max.toordinal() + 8])
def test_other_numbers_are_no_name(number):
    with pytest.raises(NotationError):
        PuzzleName.numbered(number)
