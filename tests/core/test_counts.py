from collections import Counter
from random import Random

import pytest

from game import Code, Move, count_codes
from game.core.counts import odds, possible, probabilities
from game.core.model import CELLS, CODE_COUNT, COLOURS
from game.core.tally import GUESSES, move_of, number_of
from game.core.view import View
from tests.positions import (
    MOVES,
    SOLUTION,
    careless_round,
    careless_views,
    codes_answering,
    codes_with,
    fitting,
    impossible_view,
    listed,
    solved_view,
    view_of,
    views_in,
)


def test_known_counts():
    assert count_codes(View()) == CODE_COUNT
    assert count_codes(view_of("B?ogb")) == 1_726_272
    assert count_codes(solved_view()) == 1


def test_contradictory_answers_fit_no_code():
    assert count_codes(impossible_view()) == 0
    assert possible(impossible_view()) == dict.fromkeys(CELLS, "")


def test_a_line_cannot_hold_four_colours():
    view = view_of("1?rgb").after(Move.parse("1?oyw"), "o")
    assert count_codes(view) == 0


def test_a_repeated_move_changes_nothing():
    assert probabilities(view_of("B?ogb A1=w B?ogb A1=w")) == probabilities(view_of("B?ogb A1=w"))


def test_a_solved_view_spells_its_code():
    assert "".join(possible(solved_view()).values()) == Code.parse(SOLUTION).cubes


@pytest.mark.parametrize("seed", range(4))
def test_counts_and_odds_agree_with_all_ten_million_codes(seed):
    rng = Random(seed)
    for view in views_in(careless_round(seed))[1:17:2]:
        codes = fitting(view)
        total = codes.bit_count()
        assert count_codes(view) == total
        for cell, chances in probabilities(view).items():
            counts = {c: (codes & codes_with(cell, c)).bit_count() for c in COLOURS}
            assert chances == {c: count / total for c, count in counts.items() if count}
            assert possible(view)[cell] == "".join(c for c in COLOURS if counts[c])
        move = rng.choice(MOVES)
        assert sum(odds(view, move).values()) == total
        for answer, count in odds(view, move).items():
            assert codes_answering(codes, move, answer).bit_count() == count


def test_the_odds_of_every_move_agree_with_the_coder():
    views = [view for view in careless_views(6) if 10 <= count_codes(view) <= 150]
    assert len(views) >= 8
    for view in views[:8]:
        codes = list(listed(fitting(view)))
        for move in MOVES:
            assert odds(view, move) == Counter(map(move.answer, codes))


def test_boards_crowded_with_needs_are_counted_exactly():
    view = view_of("A?roy B?roy C?roy 1?roy 2?roy 3?roy", code="roy/oyr/yro")
    assert count_codes(view) == fitting(view).bit_count() == 12  # the Latin squares of order 3


def test_moves_and_their_numbers_match_one_to_one():
    assert [move_of(number) for number in range(GUESSES.stop)] == MOVES
    assert [number_of(move) for move in MOVES] == list(range(GUESSES.stop))
