from collections import Counter
from typing import get_args

import pytest

from game import Move, count_codes, decoder
from game.ai.advice import Reason
from game.ai.hints import hint
from game.ai.players import think
from game.core.counts import odds, possible, probabilities
from game.core.model import CELLS_OF, COLOURS, Question
from game.thinking import finish
from tests.positions import careless_views, solved_view, view_of


def assert_true(advice, view):
    """Check a reason against the counts, as `Reason` defines it."""
    move, board = advice.move, view.board
    assert advice.codes == count_codes(view)
    assert isinstance(move, Question) == (advice.reason in ("fresh", "split"))
    if isinstance(move, Question):
        asked = {turn.move.line for turn in view.turns if isinstance(turn.move, Question)}
        assert (advice.reason == "fresh") == (move.line not in asked)
        assert advice.at_most == max(odds(view, move).values()) < advice.codes
        return
    chances = probabilities(view)[move.cell]
    assert advice.chance == chances[move.colour]
    if advice.reason in ("likely", "gamble"):
        assert advice.chance < 1
        assert (advice.reason == "likely") == (advice.chance == max(chances.values()))
        return
    assert advice.chance == 1
    if advice.reason in ("crossing", "only-place"):
        assert move.colour in board.arrows[advice.line]
        homes = [cell for cell in CELLS_OF[advice.line] if move.colour in possible(view)[cell]]
        assert homes == [move.cell]
    if advice.reason == "crossing":
        across = {line for cell in CELLS_OF[advice.line] for line in cell} - set(move.cell)
        assert sorted(advice.others) == sorted(across)
        assert all(move.colour in board.bins[line] for line in advice.others)
    if advice.reason == "only-colour":
        out = board.bins[move.cell[0]] + board.bins[move.cell[1]] + board.misses[move.cell]
        assert set(COLOURS) - set(out) == {move.colour}


def test_every_reason_is_true():
    seen = Counter()
    for index, view in enumerate(careless_views(25)):
        thoughts = [think("easy", index, view)]
        if index % 4 == 0:
            thoughts.append(hint(view))
        for advice in map(finish, thoughts):
            assert_true(advice, view)
            seen[advice.reason] += 1
    assert set(seen) == set(get_args(Reason)) - {"certain"}  # too rare to meet by chance


def test_a_certain_cell_with_no_short_proof_is_still_found():
    # Without green at A1, both A2 and B1 are green, and B2 would have to be red and yellow.
    view = view_of("A?ogb 1?ogb 2?row B?oyb A3=g C1=g C2=r B3=y", code="gyw/rbw/www")
    advice = finish(hint(view))
    assert (advice.move, advice.reason) == (Move.parse("A1=g"), "certain")
    assert_true(advice, view)


def test_a_certain_cell_comes_before_anything_else():
    checked = 0
    for view in careless_views(5):
        open_cells = [c for cell, c in possible(view).items() if cell not in view.board.found]
        if any(len(colours) == 1 for colours in open_cells):
            assert finish(hint(view)).chance == 1
            checked += 1
    assert checked > 20


def test_the_simplest_proof_wins():
    view = view_of("A?ogb A1=y A1=w B?ogb 1?gow 3?gyb", code="rbb/ygr/wro")
    assert possible(view)["A1"] == "r"
    advice = finish(hint(view))
    assert (advice.move, advice.reason) == (Move.parse("B2=g"), "crossing")
    assert (advice.line, advice.others) == ("B", ("1", "3"))


def test_the_hint_is_masters_move():
    for view in careless_views(1):
        assert finish(hint(view)).move == decoder("master", 0)(view)


def test_a_solved_round_has_no_hint():
    with pytest.raises(ValueError, match="the round is over"):
        finish(hint(solved_view()))
