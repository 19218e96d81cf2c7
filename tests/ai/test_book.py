"""The book of dailies keeps its promises, by a solver that shares no code with its search."""

from datetime import timedelta
from hashlib import sha256

import pytest

from game.ai.puzzles import make_puzzle
from game.core.puzzle import Puzzle
from game.core.puzzle_names import BOOK_BEGINS, BOOK_DAYS, PuzzleName
from game.slices import finish
from tools import check_puzzles
from tools.puzzle_promises import standard_form
from training.dailies.__main__ import BOOK
from training.dailies.hints import FACES


def name_of_day(offset):
    return PuzzleName.daily(BOOK_BEGINS + timedelta(offset))


def test_the_book_is_the_one_that_the_names_stand_for():
    assert len(BOOK.read_text("ascii").splitlines()) == BOOK_DAYS > 366
    assert sha256(BOOK.read_text("ascii").encode()).hexdigest().startswith("6c5f6324d725ec09")


def test_every_day_earns_its_place_and_so_does_the_week_in_which_it_comes_round_again():
    days = [check_puzzles.check_day(name_of_day(offset)) for offset in range(BOOK_DAYS + 7)]
    check_puzzles.check_run(days)


@pytest.mark.parametrize("offset", range(0, BOOK_DAYS, 61))
def test_each_lap_turns_and_recolours_a_puzzle_and_keeps_its_weekday_and_twists(offset):
    names = [name_of_day(offset + lap * BOOK_DAYS) for lap in range(FACES + 1)]
    first, second, *_ = puzzles = [finish(make_puzzle(name)) for name in names]
    assert len(set(puzzles)) == len(names)
    assert len({(name.day.weekday(), name.twists) for name in names}) == 1
    forms = (standard_form([[*map(str, deal)] for deal in each.deals]) for each in (first, second))
    assert len(set(forms)) == 1
    check_puzzles.check_day(names[-1])


@pytest.mark.parametrize("name", ["2027-01-14.v2", "2027-01-16.v2"])
def test_the_check_refuses_a_daily_of_generator_2(name):
    with pytest.raises(AssertionError):
        check_puzzles.check_day(PuzzleName.parse(name))


def test_the_check_refuses_days_that_open_alike():
    week = [check_puzzles.check_day(name_of_day(offset)) for offset in range(7)]
    with pytest.raises(AssertionError):
        check_puzzles.check_run([day._replace(opening="only-place") for day in week])


def test_every_page_is_in_the_notation_of_a_save():
    for page in BOOK.read_text("ascii").splitlines():
        assert str(Puzzle.parse(page)) == page
