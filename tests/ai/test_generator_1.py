"""The puzzles of generator 1 keep their promises, by a solver that shares no code with it."""

from datetime import date
from functools import cache
from itertools import groupby

import pytest

from game.ai.prover import easiest_proof
from game.ai.puzzles import make_puzzle
from game.core.puzzle import Dealer, Puzzle
from game.core.puzzle_names import LESSONS, LEVELS, PuzzleName
from game.core.round import Round
from game.slices import finish
from tests.ai.proof_checker import check_proof
from tools.puzzle_promises import check, solve

DAYS = [PuzzleName(0, date(2027, 1, 4).toordinal() + n) for n in range(0, 3650, 131)]
RUNGS = [PuzzleName(level, rung) for level in LEVELS for rung in range(1, 7)]


@cache
def made(name):
    return finish(make_puzzle(name))


def proofs_of(name):
    puzzle = made(name)
    played = Round.of(puzzle.code, (), Dealer(puzzle))
    while not played.over:
        proof = easiest_proof(played.view)
        yield played.view, proof
        played = played.play(proof.guess)
    assert played.score == 0


@pytest.mark.parametrize("name", DAYS + RUNGS, ids=str)
def test_a_puzzle_is_never_stuck_and_is_at_its_grade(name):
    check(name, made(name))
    assert Puzzle.parse(str(made(name))) == made(name)


@pytest.mark.parametrize("name", DAYS + RUNGS, ids=str)
def test_each_hint_holds_and_none_is_harder_than_the_puzzle(name):
    for view, proof in proofs_of(name):
        check_proof(view, proof, True)
        assert proof.grade <= name.grade and len(proof.told) <= 6


def test_clues_never_come_in_a_heap():
    for name in DAYS:
        first, *later = map(len, made(name).deals)
        assert first <= 7 and max(later) <= 4


def test_from_wednesday_on_giveaways_do_not_drag_and_the_best_step_is_seldom_first():
    graded = [
        [tile.grade for tile in solve(made(name))] for name in DAYS if name.day.weekday() >= 2
    ]
    for grades in graded:
        assert all(len(list(run)) <= 3 for grade, run in groupby(grades) if grade == 1)
    hard = [grades for grades in graded if max(grades) > 2]
    assert sum(grades[0] == max(grades) for grades in hard) < len(hard) / 3


def test_the_solver_notices_a_missing_clue():
    puzzle = made(DAYS[0])
    with pytest.raises(AssertionError, match="stuck"):
        solve(puzzle._replace(deals=puzzle.deals[1:]))


@pytest.mark.parametrize(
    ("name", "kind", "fills"),
    [
        ("1.1", "only-place", 0),
        ("1.2", "only-place", 0),
        ("1.3", "only-colour", 0),
        ("2.1", "fill", 1),
        ("3.1", "fill", 2),
        ("3.2", "fill", 2),
        ("4.1", "what-if-not", 0),
    ],
)
def test_a_lesson_is_short_and_opens_with_its_technique(name, kind, fills):
    name = PuzzleName.parse(name)
    proofs = [proof for _, proof in proofs_of(name)]
    kinds = [step.kind for step in proofs[0].steps]
    assert name.lesson in LESSONS[name.level] and len(proofs) <= 6
    assert kind in kinds and kinds.count("fill") == fills


def test_the_generator_yields_between_tries():
    assert len(list(make_puzzle(PuzzleName.parse("2026-12-27")))) > 20
