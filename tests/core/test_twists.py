"""Each kind of twist, and the exact solver, against all 6^9 codes."""

import subprocess
import sys
from random import Random

import pytest

from game.cli.files import ROOT
from game.core.deduction import Reasoner, certain, readings, settle
from game.core.errors import NotationError
from game.core.marks import each, marks_in
from game.core.model import CELLS, COLOURS, LINES, Code, Given
from game.core.puzzle import Puzzle, view_of
from game.core.puzzle_names import V2_TWISTS
from game.core.twists import TWISTS, clues_of, parse_clue
from tests.ai.brute_force import fitting
from tests.positions import codes_with
from tools.puzzle_solver import is_true

CODE = Code.parse("rbb/gbr/grw")


def board(text):
    return view_of(tuple(map(parse_clue, text.split())))


def twisted_board(seed):
    """True clues about a code of four colours: three twists, many arrows and a few other tiles."""
    rng = Random(seed)
    code = Code("".join(rng.choices(rng.sample(COLOURS, 4), k=9)))
    kinds = (V2_TWISTS[seed % 5], rng.choice(V2_TWISTS))
    named = set(code.cubes)
    true = [c for kind in kinds for c in clues_of(kind) if c.is_true_of(code)]
    twists = rng.sample([c for c in true if set(c.text) & set(COLOURS) <= named], 3)
    tiles = [Given(p, c, s) for p in LINES + CELLS for c in sorted(named) for s in (True, False)]
    chance = {(1, True): 0.5, (2, True): 0.3, (1, False): 0.2, (2, False): 0.05}
    tiles = [
        t for t in tiles if t.is_true_of(code) and rng.random() < chance[len(t.place), t.present]
    ]
    return view_of((*tiles, *dict.fromkeys(twists)))


def test_each_twist_has_its_own_number_and_its_name():
    assert sorted(TWISTS.values()) == [*range(len(TWISTS))]
    assert all(clues_of(kind)[0].kind == kind for kind in TWISTS)


@pytest.mark.parametrize(
    ("true", "false"),
    [
        ("B1=C1", "B1!C1"),
        ("C2!C3", "C2=C3"),
        ("B:b2", "B:b1"),
        ("1#2", "2#2"),
        ("*:r3", "*:r2"),
        ("*:y0", "*:w0"),
        ("b|w", "r|b"),
        ("r|r", "g|g"),
    ],
)
def test_a_clue_reads_as_in_the_rules(true, false):
    assert parse_clue(true).is_true_of(CODE) and not parse_clue(false).is_true_of(CODE)
    assert str(parse_clue(true)) == true


@pytest.mark.parametrize("kind", V2_TWISTS)  # those that the independent solver can read
def test_each_clue_is_true_of_the_codes_that_its_notation_says(kind):
    rng = Random(kind)
    for code in (Code("".join(rng.choices(COLOURS[:size], k=9))) for size in [2, 3, 6] * 12):
        cubes = dict(zip(CELLS, code.cubes, strict=True))
        assert all(clue.is_true_of(code) == is_true(clue.text, cubes) for clue in clues_of(kind))


@pytest.mark.parametrize("kind", TWISTS)
def test_findings_agree_with_any_code_that_fits_and_refuse_one_that_does_not(kind):
    rng = Random(kind)
    for size in [2, 3, 6] * 30:
        code = marks_in(Code("".join(rng.choices(COLOURS[:size], k=9))))
        clue = rng.choice(clues_of(kind))
        clues, settled = Reasoner([clue]), sum(rng.sample([*each(code)], rng.randrange(9)))
        if not clue.holds(code):
            assert "dead-end" in [finding.role for finding in clues.findings(code, code)]
            continue
        for _, role, marks, *_ in clues.findings(
            settle(code | rng.getrandbits(54), settled), settled
        ):
            assert role != "dead-end" and marks & code == (marks if role == "placement" else 0)


@pytest.mark.parametrize("text", ["A1=B2", "A1=A1", "B:b0", "B:b4", "2#4", "*:x1", "*:r10", "r|"])
def test_other_text_is_refused(text):
    with pytest.raises(NotationError):
        parse_clue(text)


@pytest.mark.parametrize("seed", range(15))
def test_the_certain_cells_are_those_of_all_codes(seed):
    view = twisted_board(seed)
    codes = fitting(view.clues)
    tiles = ((cell, colour) for cell in CELLS for colour in COLOURS)
    assert certain(view) == dict(tile for tile in tiles if codes & codes_with(*tile) == codes)


def test_a_count_lays_its_tile_on_the_arrow():
    assert board("B:b2 B+r").board.arrows["B"] == "rb"


def test_a_reading_takes_in_placed_tiles_and_reasons_no_further():
    left = readings(board("A1+r r|b A1!B1 3+r 3+g 3+y 2-w"))
    assert (left["B1"], left["A2"], left["B3"]) == ("oygw", "royg", COLOURS)


def test_clues_written_to_be_slow_are_refused():
    with pytest.raises(NotationError):
        Puzzle.parse("*:r2 *:o2 *:y1 *:g1 *:b1 *:w1")


def test_a_sixth_twist_is_picked_up_everywhere_and_changes_nothing_released():
    released = "ai/test_pinned_puzzles.py", "core/test_puzzle.py"
    files = [f"tests/{name}" for name in ("sixth_twist/checks.py", *released)]
    command = [sys.executable, "-m", "pytest", "-q", "-p", "tests.sixth_twist", *files]
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
