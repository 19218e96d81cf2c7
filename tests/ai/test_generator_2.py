"""The puzzles of generator 2 keep their promises, by a solver that shares no code with it."""

from datetime import timedelta
from functools import cache
from hashlib import sha256

import pytest

from game.ai.prover import easiest_path, key_step
from game.ai.puzzles import make_puzzle
from game.ai.puzzles.turning import relabel
from game.ai.puzzles.v2_endings import read_shelf
from game.core.puzzle import Puzzle, lesson_puzzles, view_of
from game.core.puzzle_names import LADDER_TWISTS, LEVELS, TWISTS_BEGIN, V2_TWISTS, PuzzleName
from game.slices import finish
from tools.puzzle_promises import builds, check, solve, standard_form, tiles_needing
from training.ending_book import BOOK, fill_shelf, shelves

DAYS = [PuzzleName.parse(f"{TWISTS_BEGIN + timedelta(n)}.v2") for n in range(0, 3650, 173)]
RUNGS = [PuzzleName(level, 7, twist or "plain") for level in LEVELS for twist in LADDER_TWISTS]


@cache
def made(name):
    return finish(make_puzzle(name))


@pytest.mark.parametrize("name", DAYS + RUNGS, ids=str)
def test_a_puzzle_has_its_grade_its_twists_and_its_shape(name):
    tiles = check(name, made(name))
    assert builds(tiles)
    assert Puzzle.parse(str(made(name))) == made(name)
    assert bool(made(name).opening.twists) == bool(name.twists)


@pytest.mark.parametrize("name", DAYS + RUNGS, ids=str)
def test_no_hint_takes_more_than_six_sentences_and_the_key_is_at_the_grade(name):
    assert all(len(proof.told) <= 6 for _, proof in easiest_path(made(name)))
    assert key_step(made(name))[1].grade == name.grade


@pytest.mark.parametrize("name", RUNGS, ids=str)
def test_it_keeps_its_grade_with_all_its_clues_at_once(name):
    on_paper = made(name)._replace(deals=(sum(made(name).deals, ()),))
    assert max(tile.grade for tile in solve(on_paper)) == name.grade


def test_every_shelf_of_the_book_has_endings_and_none_twice():
    for shelf in shelves():
        entries = read_shelf(*shelf)
        assert 0 < len(set(entries)) == len(entries)


def test_the_book_is_the_one_that_the_names_stand_for():
    text = BOOK.read_text("ascii")
    assert sha256(text.encode()).hexdigest().startswith("72a567420968092c")
    assert fill_shelf((), 2) in text


def test_no_two_days_are_alike_but_a_mirror_image_is():
    deals = [[[*map(str, deal)] for deal in made(name).deals] for name in DAYS]
    assert len({standard_form(each) for each in deals}) == len(DAYS)
    images = dict(zip("ABC123roygbw", "321ABCoygbwr", strict=True))
    for each in deals[:7]:
        mirrored = [[str(relabel(clue, images)) for clue in deal] for deal in each]
        assert standard_form(mirrored) == standard_form(each)


@pytest.mark.parametrize("kind", V2_TWISTS)
def test_a_teaching_puzzle_is_small_and_its_first_step_needs_its_twist(kind):
    for puzzle in lesson_puzzles(kind):
        tiles = solve(puzzle)
        assert len(tiles) <= 4 and max(tile.grade for tile in tiles) <= 2
        assert {clue.kind for clue in view_of(puzzle.deals[0]).twists} == {kind}
        assert tiles_needing((kind,), puzzle, tiles[:1])
