"""Typed moves: whatever has one meaning is accepted, and otherwise the real cause is named."""

from random import Random

import pytest

from game.core.errors import NotationError
from game.core.model import MOVES
from game.core.typed import read_moves

WORDS = {"red": "r", "Green": "g", "blue": "b", "Weiß": "w", "or": ""}


def read(text):
    return " ".join(map(str, read_moves(text, WORDS)))


@pytest.mark.parametrize(
    "text",
    [
        *("B?ogb", " b?GOB ", "B? ogb", "B ? o g b", "B\u202f?ogb", "B\u00a0? o, g, b", "B？ogb"),
        *("Ｂ？ｏｇｂ", "B\u3000？ｏ、ｇ、ｂ。", "B؟ogb", "В?оgb", "\u200eB?o\u200bgb", "B??ogb"),
        *("B ogb", "B: o-g-b", "B ogb?", "¿B ogb?", "“B?ogb”.", "B?o/g/b\n", "bogb"),
        *("ogb?B", "o g b B", "gob B?"),
    ],
)
def test_a_question(text):
    assert read(text) == "B?ogb"


@pytest.mark.parametrize(
    "text",
    [
        *("B2=g", "B2 = g", "b 2 = G", "Ｂ２＝ｇ", "B٢=g", "B2 g", "b2g", "B2:g", "B2==g", "2B=g"),
        *("B2=g?", "B2?g", "B2 = green", "(B2=g)", "g=B2", "green B2"),
    ],
)
def test_a_guess(text):
    assert read(text) == "B2=g"


@pytest.mark.parametrize(
    "text",
    ["A1=b B2=g", "A1=b, B2=g", "A1 = b ; B2 = g", "A1=b，B2=g", "a1bb2g", "A1 blue, B2 green"],
)
def test_several_guesses(text):
    assert read(text) == "A1=b B2=g"


@pytest.mark.parametrize(
    ("text", "moves"),
    [
        ("2? red, green or blue", "2?rgb"),
        ("2? or b", "2?rob"),
        ("A1=WEISS", "A1=w"),
        ("A?roy B?roy", "A?roy B?roy"),
        ("A? r o y, B2 = g", "A?roy B2=g"),
    ],
)
def test_words_and_mixtures(text, moves):
    assert read(text) == moves


@pytest.mark.parametrize(
    ("text", "cause", "named"),
    [
        ("", "shape", ""),
        ("hello", "shape", "hello"),
        ("ogb", "shape", "ogb"),
        ("2bg", "shape", "2bg"),
        ("r b 2", "shape", "rb2"),
        ("B ? o g x", "colour", "x"),
        ("B？ o g", "three-colours", None),
        ("B? o g b w", "three-colours", None),
        ("B o o g", "three-colours", None),
        ("D ? ogb", "line", "D"),
        ("B4 = g", "cell", "B4"),
        ("A1 = r, D2 = g", "cell", "D2"),
        ("A1 = r g, B2 = g", "one-colour", None),
        ("B2 =", "one-colour", None),
    ],
)
def test_the_real_cause_is_named(text, cause, named):
    with pytest.raises(NotationError) as caught:
        read(text)
    assert (caught.value.cause, caught.value.facts.get("text")) == (f"move.{cause}", named)


def test_every_move_is_read_however_it_is_spaced():
    rng = Random(1)
    for move in MOVES:
        gaps = ("", "", " ", "\u202f", "\u00a0", "\t")
        assert read_moves("".join(c + rng.choice(gaps) for c in str(move))) == [move]


def test_any_text_gives_moves_or_a_notation_error():
    rng, outcomes = Random(2), set()
    for _ in range(3000):
        text = "".join(rng.choices("AB12?=rgb  ,x？²\ud800\0", k=rng.randrange(9)))
        try:
            outcomes.add(bool(read_moves(text, WORDS)))
        except NotationError:
            outcomes.add(None)
    assert outcomes == {True, None}
