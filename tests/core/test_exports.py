"""The names that bots are written against."""

import pytest

import game
from game import (
    Code,
    Guess,
    Move,
    Question,
    Round,
    View,
    legal_moves,
    odds,
    possible,
    probabilities,
)
from game.core.errors import Refusal
from tests.positions import GUESSES, QUESTIONS, careless_views, solved_view, view_of

RELEASED = {"Code", "Move", "Round", "count_codes", "decoder"}
FOR_BOTS = {"View", "Question", "Guess", "legal_moves", "possible", "probabilities", "odds"}


def test_the_names_are_exported():
    assert set(game.__all__) == RELEASED | FOR_BOTS
    assert all(callable(getattr(game, name)) for name in game.__all__)


CODE, QUESTION = Code.parse("rgb/ygr/wro"), Move.parse("B?ogb")
CALLS = [
    (Code, "rgbygrwro"),
    (Code.parse, "rgb/ygr/wro"),
    (CODE.at, "B2"),
    (Move.parse, "B?ogb"),
    (Question, "B", "ogb"),
    (Guess, "B2", "g"),
    (lambda code, view, move: Round(code, view).play(move), CODE, View(), QUESTION),
    (lambda code, move: Round.of(code, [move]), CODE, QUESTION),
    (lambda move: game.count_codes(View().after(move, "g")), QUESTION),
    (game.decoder, "easy", 1),
    (game.decoder("easy"), View()),
    (odds, View(), QUESTION),
    *((count, View()) for count in (game.count_codes, legal_moves, possible, probabilities)),
]


@pytest.mark.parametrize("wrong", [None, 1.5, "2?rgb!", b"rgb", [1, 2, 3], Round(CODE)])
def test_a_wrong_argument_is_refused_with_a_message(wrong):
    for function, *right in CALLS:
        function(*right)
        for place in range(len(right)):
            with pytest.raises(Refusal, match=r"\w \w"):
                function(*right[:place], wrong, *right[place + 1 :])


def test_a_move_given_as_text_is_told_how_to_parse_it():
    with pytest.raises(ValueError, match=r"Move\.parse"):
        odds(View(), "B?ogb")


def test_moves_can_be_built_from_their_parts():
    assert Question("B", "bgo") == Move.parse("B?ogb")
    assert Guess("B2", "g") == Move.parse("B2=g")


def test_every_move_is_legal_at_the_start_and_none_at_the_end():
    assert list(legal_moves(View())) == QUESTIONS + GUESSES
    assert legal_moves(solved_view()) == ()


def test_the_legal_moves_are_those_that_the_rules_accept():
    for view in careless_views(2):
        legal = legal_moves(view)
        for move in QUESTIONS + GUESSES:
            if move in legal:
                view.check(move)
            else:
                with pytest.raises(ValueError, match="already found"):
                    view.check(move)


def test_the_counts_agree_with_each_other():
    view = view_of("B?ogb 2?ryg B2=r")
    chances, answers = probabilities(view)["B2"], odds(view, Guess("B2", "g"))
    assert "".join(chances) == possible(view)["B2"] == "yg"
    assert sum(answers.values()) == game.count_codes(view)
    assert chances["g"] == answers["g"] / game.count_codes(view)
