"""An answer that cannot be true is traced to the fewest others, and entries can be corrected."""

import random
from itertools import combinations

import pytest

from game import Code, Move, View, count_codes, legal_moves
from game.core.errors import IllegalMoveError
from game.core.model import parts_of
from game.core.round import Round
from game.core.sources import PersonAtBox
from game.core.view import Turn
from game.features.real_box.contradictions import code_giving, find_contradiction
from game.features.real_box.corrections import correct_round


def turn(text):
    move, _, answer = text.partition(":")
    return Turn(Move.parse(move), answer)


def entered(*texts):
    played = Round.of(code_giving(()), source=PersonAtBox())
    for text in texts:
        played = played.play(*turn(text))
    return played


def random_turn(chance, view):
    move = chance.choice(legal_moves(view))
    return Turn(move, "".join(colour for colour in parts_of(move)[1] if chance.random() < 0.45))


@pytest.mark.parametrize(
    ("earlier", "new", "against"),
    [
        (["A?roy:r", "B?roy:"], "A1=r:r", ()),
        (["A?roy:r", "B?roy:"], "B1=r:r", (1,)),
        (["A?roy:roy", "1?gbw:"], "A?gbw:g", (0,)),
        (["1?roy:", "C?gbw:g", "2?roy:", "3?rgb:gb"], "A?rgw:r", (0, 2, 3)),
        (["1?roy:", "2?gbw:g"], "1?gbw:", (0,)),
    ],
)
def test_examples(earlier, new, against):
    assert find_contradiction(list(map(turn, earlier)), turn(new)) == against


def test_no_fewer_answers_contradict_it():
    """Against every smaller set, by exact counts."""
    chance, sizes = random.Random(1), set()
    for _ in range(12):
        view = View()
        while len(view.turns) < 13:
            new = random_turn(chance, view)
            against = find_contradiction(view.turns, new)
            assert bool(against) == (not count_codes(view.after(*new)))
            if not against:
                view = view.after(*new)
                continue
            sizes.add(len(against))
            assert not count_codes(View((*(view.turns[index] for index in against), new)))
            for fewer in combinations(view.turns, len(against) - 1):
                assert count_codes(View((*fewer, new)))
    assert sizes >= {1, 2, 3}


def test_a_correction_keeps_its_place_and_the_moves_after_it():
    played = correct_round(entered("A?roy:r", "B?roy:", "C1=g:"), 1, turn("B?gbw:g"), 5)
    assert played.view.turns == tuple(map(turn, ["A?roy:r", "B?gbw:g", "C1=g:"]))
    assert Round.of(played.code, played.view.moves).view == played.view
    assert correct_round(played, 0, None, 5).view.turns == played.view.turns[1:]


def test_later_guesses_on_a_cell_that_is_now_found_are_dropped():
    played = correct_round(entered("A1=r:", "A1=g:", "B?roy:o"), 0, turn("A1=r:r"), 5)
    assert played.view.turns == (turn("A1=r:r"), turn("B?roy:o"))


@pytest.mark.parametrize("wrong", ["A?roy:", "A1=g:"])
def test_a_correction_that_cannot_be_is_refused(wrong):
    with pytest.raises(IllegalMoveError):
        correct_round(entered("A1=r:r", "A?roy:r"), 1, turn(wrong), 5)


def test_a_correction_can_end_a_round_and_reopen_it():
    rights = [f"{column}{row}=r:r" for row in "123" for column in "ABC"]
    played = correct_round(entered(*rights[:8], "C3=r:", "C?roy:r"), 8, turn("C3=r:r"), 5)
    assert (played.code, played.score, played.ended) == (Code("r" * 9), 0, 5)
    reopened = correct_round(played, 3, None, 6)
    assert (reopened.over, reopened.ended) == (False, 0)
