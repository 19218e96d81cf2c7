"""Scenes that other pages draw on the board."""

import random
from itertools import combinations

import pytest

from game import Move, View
from game.core.givens import Given
from game.ui.board.scene import Scene, board
from game.ui.board.track import Marker, Standing, track
from game.ui.geometry import Geometry
from game.ui.i18n import words
from tests.visitor import Parsed

CLUES = tuple(map(Given.parse, ("B+g", "B+r", "2-o", "A1+r", "C3-w")))


def elements(**scene):
    return Parsed(board(words("en"), Geometry(False), Scene(View(givens=CLUES), **scene))).elements


def count(found, look):
    return sum(look in element.get("class", "").split() for element in found)


@pytest.mark.parametrize("clue", CLUES, ids=str)
def test_any_one_tile_can_be_lit_or_flown_in(clue):
    assert count(elements(evidence=(clue,)), "evidence") == 1
    assert [e["data-from"] for e in elements(arrived=(clue,)) if "data-from" in e] == [clue.colour]


def test_suggested_moves_are_drawn_but_cannot_be_dragged():
    moves = Move.parse("B2=g"), Move.parse("C?roy")
    found = elements(suggested=moves, live=True)
    assert count(found, "suggested") == 2
    assert not any("data-drag" in e for e in found if "data-cell" in e)


def test_a_board_without_questions_has_no_track_and_counts_slips():
    found = elements(questions=False, live=True)
    assert not count(found, "track")
    assert all("aria-disabled" in e for e in found if "data-line" in e)
    assert [e["aria-label"] for e in found if "data-score" in e] == ["0 slips."]


def test_no_marker_covers_another_or_a_number_or_leaves_the_track():
    chance = random.Random(1)
    for _ in range(100):
        scores = [chance.choice([None, 0, 8, 9, 19, 20, 45]) for _ in range(5)]
        standing = Standing(others=tuple(map(Marker, "ABCDE", scores)))
        found = Parsed(track(words("en"), Geometry(False), standing, 8)).elements
        pins = [e for e in found if e.get("class") == "pin"]
        lefts, side = [float(pin["x"]) for pin in pins], float(pins[0]["width"])
        assert len(pins) == 5 and min(lefts) >= 0 and max(lefts) + side <= 360
        assert all(abs(one - other) >= side for one, other in combinations(lefts, 2))
    pawn = next(e for e in found if e.get("class") == "pawn")
    number = next(e for e in found if e.get("class") == "milestone")
    assert float(pawn["cy"]) + float(pawn["r"]) <= float(number["y"]) - 5
