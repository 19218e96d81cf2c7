from collections import Counter
from typing import get_args

import pytest

from game import Move, count_codes, decoder
from game.ai.advice import Reason
from game.ai.devious import worst_code
from game.ai.hints import hint
from game.ai.players import think
from game.core.counts import odds, possible, probabilities
from game.core.model import CELLS_OF, COLOURS, LINES, Question
from game.slices import finish
from tests.positions import careless_views, solved_view, view_of


def needs(view, line, colour):
    placed = [view.board.found.get(cell) for cell in CELLS_OF[line]]
    return colour in view.board.arrows[line] and colour not in placed


def doubts(view, line):
    found = {}
    for trio in ("roy", "gbw"):
        answers = odds(view, Question(line, trio))
        for colour in trio:
            present = sum(codes for answer, codes in answers.items() if colour in answer)
            found[colour] = min(present, count_codes(view) - present)
    return found


def assert_true_of_question(advice, view):
    move, doubt = advice.move, doubts(view, advice.move.line)
    bets = [p for cell in probabilities(view).values() for p in cell.values() if p < 1]
    assert advice.at_most == max(odds(view, move).values()) < advice.codes
    assert advice.chance == max(bets)
    assert advice.timing == ("ask" if advice.chance < 2 / 3 else "ask-anyway")
    totals = [sum(doubts(view, line).values()) for line in LINES]
    assert advice.least_known == (sum(doubt.values()) == max(totals))
    assert (advice.reason == "opening") == (not any(view.tiles))
    assert set(advice.colours) <= set(move.colours)
    if advice.reason == "rest":
        assert set(advice.colours) == {colour for colour in COLOURS if doubt[colour]}
    if advice.reason == "doubtful":
        others = [doubt[colour] for colour in COLOURS if colour not in advice.colours]
        assert min(doubt[colour] for colour in advice.colours) >= max(others)
    if advice.reason == "locate":
        (cell,) = set(CELLS_OF[advice.line]) & set(CELLS_OF[move.line])
        for colour in advice.colours:
            assert needs(view, advice.line, colour) and colour in possible(view)[cell]


def assert_true_of_bet(advice, view):
    cell, colour, chances = advice.move.cell, advice.move.colour, probabilities(view)
    assert advice.timing == ("bet" if advice.chance >= 0.5 else "try")
    assert (advice.reason == "both-lines") == all(needs(view, line, colour) for line in cell)
    if advice.reason == "needed":
        assert needs(view, advice.line, colour) and advice.line in cell
        assert advice.chance == max(chances[c].get(colour, 0) for c in CELLS_OF[advice.line])
    if advice.reason == "two-left":
        assert advice.colours == possible(view)[cell] and len(advice.colours) == 2
    if advice.reason in ("likely", "gamble"):
        assert (advice.reason == "likely") == (advice.chance == max(chances[cell].values()))


def assert_true(advice, view):
    """Check a reason against the counts, as `Reason` defines it."""
    move, board = advice.move, view.board
    assert advice.codes == count_codes(view)
    assert set(advice.evidence) <= set(view.tiles)
    if isinstance(move, Question):
        assert_true_of_question(advice, view)
        return
    assert advice.chance == probabilities(view)[move.cell][move.colour]
    assert (advice.timing == "free") == (advice.chance == 1)
    if advice.chance < 1:
        assert_true_of_bet(advice, view)
        return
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


def test_against_the_devious_coder_a_hint_foretells_the_answer():
    timings = set()
    for view in careless_views(3):
        advice = finish(hint(view, devious=True))
        timings.add(advice.timing)
        if advice.timing in ("refused", "accepted"):
            answer = advice.move.answer(worst_code(view, advice.move))
            assert bool(answer) == (advice.timing == "accepted")
            assert advice.at_most == count_codes(view.after(advice.move, answer))
    assert {"refused", "ask-devious"} <= timings <= {"refused", "accepted", "ask-devious", "free"}
