"""Scenes that other pages draw on the board."""

import pytest

from game import Move, View
from game.core.model import Given
from game.ui.board.scene import Scene, board
from game.ui.i18n import words
from tests.visitor import Parsed

CLUES = tuple(map(Given.parse, ("B+g", "B+r", "2-o", "A1+r", "C3-w")))


def elements(givens=CLUES, **scene):
    return Parsed(board(words("en"), Scene(View(givens=givens), **scene))).elements


def count(found, look):
    return sum(look in element.get("class", "").split() for element in found)


@pytest.mark.parametrize("clue", CLUES, ids=str)
def test_any_one_tile_can_be_lit_or_flown_in(clue):
    assert count(elements(evidence=(clue,)), "evidence") == 1
    assert [e["data-from"] for e in elements(arrived=(clue,)) if "data-from" in e] == [clue.colour]
    assert count(elements(arrived=(clue,)), "fresh") == 1


def test_suggested_moves_are_drawn_but_cannot_be_dragged():
    moves = Move.parse("B2=g"), Move.parse("C?roy")
    found = elements(suggested=moves, live=True)
    assert count(found, "suggested") == 2
    assert not any("data-drag" in e for e in found if "data-colour" not in e)


def test_a_board_without_questions_counts_tiles_and_slips():
    found = elements(questions=False, live=True)
    assert all("aria-disabled" in e for e in found if "data-line" in e or "data-bin" in e)
    corner = next(e for e in found if "data-score" in e)
    assert (corner["data-score"], corner["aria-label"]) == ("0", "1 of 9, no slips.")
    assert not any("asked" in e.get("aria-label", "") for e in found)


def test_every_bin_and_cell_is_named():
    found = elements()
    assert [e["data-bin"] for e in found if "data-bin" in e] == list("ABC123")
    assert count(found, "name") == 9


def test_a_tile_fades_once_its_colour_is_placed_in_its_line_or_the_line_is_full():
    def faded(*more):
        return count(elements(CLUES + tuple(map(Given.parse, more))), "spent")

    assert faded() == 0
    assert faded("B1+g") == 1
    assert faded("A2+y", "C2+y") == 0
    assert faded("A2+y", "C2+y", "B2+y") == 1
    assert count(elements(faded=CLUES[:3]), "spent") == 3
