"""The search for the book of dailies, and its measure of a step."""

import pytest

from game.core.deduction import Reasoner
from game.core.marks import cells_of, marks_in, names_of
from game.core.model import CELLS
from game.core.puzzle import Puzzle
from game.core.twists import parse_clue
from tools.puzzle_solver import Board
from training.dailies.__main__ import BOOK
from training.dailies.briefs import briefs
from training.dailies.choice import choose
from training.dailies.drafts import Draft
from training.dailies.hints import is_fair_in_every_lap
from training.dailies.passes import Passes


def position(text):
    clues = [parse_clue(clue) for clue in text.split()]
    unplaced = [clue for clue in clues if not (str(clue)[:2] in CELLS and "+" in str(clue))]
    return Passes().plus_all(unplaced), Reasoner(clues).settled


@pytest.mark.parametrize(
    ("clues", "count", "cells"),
    [
        ("A+r 1-r 2-r", 1, "A3"),
        ("A:r2 A+b A1=A2", 1, "A1 A2 A3"),  # the matched pair has to be the two reds
        ("2+r 2+b 2+g r|b", 1, "B2"),
        ("*:r2 1-r 2-r A-r", 1, "B3 C3"),
        ("B+y 2-y 1+w y|w", 2, "B3"),
        ("C3+r A1+g B1+g C1+g A+w B+o B+y 3#2", 3, "A2"),
    ],
)
def test_the_search_and_the_independent_solver_count_the_same_passes(clues, count, cells):
    passes, placed = position(clues)
    found, marks = passes.step(placed)
    assert (found, set(names_of(cells_of(marks)))) == (count, set(cells.split()))
    assert Board(clues.split()).passes() == (count, set(cells.split()) if count < 3 else set())


def test_a_census_that_adds_up_line_by_line_needs_no_what_if():
    passes, placed = position("A2+w B2+w A3+w B1+b C1+g 3+r 3+o 2-r *:r2")
    assert not passes.step(placed)[1] and not passes.needs_what_if(placed)
    passes, placed = position("A2+w B2+w A3+w 1+g C+g A1-g 2-g B+b 3+r")
    assert passes.needs_what_if(placed)


def test_a_puzzle_is_left_out_if_a_hint_rules_a_colour_out_twice():
    clues = "*:b2 A-b B1-b C+o C+r C+w/*:o2 1+o 2+o 3-w/*:y2 1+r 1+w A+o"
    left_out, taken = map(Puzzle.parse, (clues, BOOK.read_text("ascii").splitlines()[3]))
    drafts = (Draft(each.deals, placed=marks_in(each.code)) for each in (left_out, taken))
    assert [*map(is_fair_in_every_lap, drafts)] == [False, True]


@pytest.mark.parametrize("offset", [0, 4])
def test_the_search_writes_the_same_page_again(offset):
    assert str(choose([*briefs()][offset])) == BOOK.read_text("ascii").splitlines()[offset]
