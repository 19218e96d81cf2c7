"""The rules of a puzzle, and its names."""

from datetime import date, timedelta
from hashlib import sha256
from itertools import product

import pytest

from game import Code, Move, Round
from game.core.errors import IllegalMoveError, NotationError
from game.core.puzzle import Dealer, Puzzle
from game.core.puzzle_names import CYCLE, TWISTS_BEGIN, V2_TWISTS, PuzzleName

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


@pytest.mark.parametrize(
    "text",
    [
        "2027-03-02",
        "1.1",
        "4.999999",
        "9999-12-31",
        "9999-12-31.v2",
        "2026-12-28.v2",
        "2027-01-11.b1",
        "9999-12-31.b1",
        "4.99999.mixed",
        "1.1.neighbours",
        "4.99999.plain",
    ],
)
def test_a_name_survives_text_and_number(text):
    name = PuzzleName.parse(text)
    assert (str(name), PuzzleName.from_number(name.number)) == (text, name)
    assert name.number < 2**25


@pytest.mark.parametrize(
    "text",
    [
        "",
        "0.1",
        "5.1",
        "1.0",
        "1.01",
        "1.1000000",
        "20270302",
        "2026-12-27.v2",
        "2027-01-10.b1",
        "1.1.b1",
        "2027-03-02.",
        "2027-03-02.v3",
        "1.1.v2",
        "1.100000.apart",
        "١.١",
    ],
)
def test_other_text_is_no_name(text):
    with pytest.raises(NotationError):
        PuzzleName.parse(text)


@pytest.mark.parametrize(
    "number", [-7, 0, 1, 13, 15, 6, 8 * 63 + 6, 8_000_001, 8 * date.max.toordinal() + 8]
)
def test_other_numbers_are_no_name(number):
    with pytest.raises(NotationError):
        PuzzleName.from_number(number)


def test_each_date_takes_the_latest_edition_that_had_begun():
    days = date(2026, 12, 27), date(2026, 12, 28), date(2027, 1, 10), date(2027, 1, 11)
    names = [PuzzleName.daily(day) for day in days]
    assert [*map(str, names)] == ["2026-12-27", "2026-12-28.v2", "2027-01-10.v2", "2027-01-11.b1"]
    assert names[-1].number == 8 * days[-1].toordinal() + 7


def test_each_week_has_each_twist_in_a_new_order_between_a_plain_day_and_a_mix():
    days = [PuzzleName.daily(TWISTS_BEGIN + timedelta(n)).twists for n in range(2 * CYCLE)]
    weeks = [days[start : start + 7] for start in range(0, len(days), 7)]
    for monday, *middle, sunday in weeks:
        assert not monday and sorted(middle) == sorted(zip(V2_TWISTS)) and len(sunday) in (2, 3)
    assert len({tuple(week[1:6]) for week in weeks[:20]}) == len({week[6] for week in weeks}) == 20
    assert days[:CYCLE] == days[CYCLE:]


def test_names_keep_their_numbers_and_their_twists():
    days = [PuzzleName.daily(TWISTS_BEGIN + timedelta(n)) for n in range(-7, 364)]
    days = [name._replace(twist="v2") if name.in_book else name for name in days]
    ladders = ("", "plain", "neighbours", "counts", "variety", "census", "apart", "mixed")
    rungs = [PuzzleName(*rung) for rung in product((1, 2, 3, 4), range(1, 21), ladders)]
    facts = [(str(name), name.number, name.grade, name.twists) for name in days + rungs]
    assert sha256(repr(facts).encode()).hexdigest().startswith("40b908ab2dd77ca5")
    assert all(PuzzleName.from_number(name.number) == name for name in days + rungs)
