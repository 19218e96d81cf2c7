import math
from random import Random
from statistics import fmean

import pytest

from game import Move, decoder
from game.ai.devious import worst_code
from game.core.counts import odds
from game.core.model import Question
from game.core.view import View
from tests.positions import GUESSES, QUESTIONS, careless_views, impossible_view, played


def against_devious(player):
    view = View()
    while not view.solved:
        move = player(view)
        code = worst_code(view, move)
        view = view.after(move, move.answer(code))
    return view, code


def test_the_code_fits_every_answer_and_gives_the_worst_one():
    rng = Random(1)
    for view in careless_views(5):
        for move in rng.choice(QUESTIONS), rng.choice(GUESSES), decoder("normal")(view):
            code, counts = worst_code(view, move), odds(view, move)
            assert all(earlier.answer(code) == answer for earlier, answer in view.turns)
            if isinstance(move, Question):
                assert counts[move.answer(code)] == max(counts.values())
            elif len(counts) == 2:
                bits_kept = math.log2(counts[move.colour] / counts[""])
                assert bool(move.answer(code)) == (bits_kept > 2.7)


def test_the_last_code_replays_the_whole_round():
    view, code = against_devious(decoder("easy", 4))
    assert played(code, (turn.move for turn in view.turns)).view == view


def test_it_is_harder_than_chance_and_ends_on_varied_codes():
    rounds = [against_devious(decoder("master", seed)) for seed in range(12)]
    assert fmean(view.score for view, _ in rounds) > 9
    assert len({code for _, code in rounds}) == 12


def test_the_same_view_and_move_give_the_same_code():
    assert against_devious(decoder("normal", 2)) == against_devious(decoder("normal", 2))


def test_contradictory_answers_are_refused():
    with pytest.raises(ValueError, match="no code gives"):
        worst_code(impossible_view(), Move.parse("B?rgb"))
