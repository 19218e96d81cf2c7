"""The field for moves, in each language. tests/core/test_typed.py has the notation's variants."""

import pytest

from game.features.play.markup import TYPED_LIMIT
from tests.visitor import Visitor


def typed(text, language="en"):
    tab = Visitor(languages=[language]).start_match().key("start-typing")
    return " ".join(
        str(turn.move) for turn in tab.type("move", text).tap("play-typed").state.view.turns
    )


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("en", "B ? o g b"),
        ("en", "B？ogb"),
        ("en", "B? Orange, green or blue"),
        ("fr", "B\u202f?ogb"),
        ("fr", "B\u202f? orange, vert ou bleu"),
        ("de", "B? Orange, Grün und Blau"),
        ("nl", "B? oranje groen blue"),
    ],
)
def test_a_question(language, text):
    assert typed(text, language) == "B?ogb"


def test_nine_guesses_in_words_fit_the_field():
    text = (
        "A1 = red, B1 = green, C1 = blue, A2 = yellow, B2 = green, C2 = red, "
        "A3 = white, B3 = red, C3 = orange"
    )
    assert len(text) <= TYPED_LIMIT
    assert typed(text) == "A1=r B1=g C1=b A2=y B2=g C2=r A3=w B3=r C3=o"
