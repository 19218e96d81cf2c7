"""Reading and writing codes and moves. This file also runs in Pyodide, so it stands alone."""

from itertools import permutations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game import Code, Move
from game.core.errors import IllegalMoveError, NotationError

COLOURS = "roygbw"

seeded = settings(derandomize=True, database=None, deadline=None, max_examples=100)


@seeded
@given(st.integers(0, 6**9 - 1))
def test_a_code_survives_its_text_and_its_number(number):
    code = Code.from_number(number)
    assert Code.parse(str(code)) == code
    assert code.number == number


def test_a_code_is_written_row_by_row():
    code = Code.parse("rgb/ygr/wro")
    assert [code.at(cell) for cell in ("A1", "C1", "A2", "B3")] == ["r", "b", "y", "r"]


def test_every_move_has_one_written_form():
    questions = [
        f"{line}?{''.join(three)}" for line in "ABC123" for three in permutations(COLOURS, 3)
    ]
    guesses = [f"{column}{row}={c}" for column in "ABC" for row in "123" for c in COLOURS]
    moves = {Move.parse(text) for text in questions + guesses}
    assert len(moves) == len(set(map(str, moves))) == 6 * 20 + 9 * 6
    assert all(Move.parse(str(move)) == move for move in moves)


@pytest.mark.parametrize(
    ("kind", "text", "written"),
    [
        (Code, " RGB/ygr/Wro\n", "rgb/ygr/wro"),
        (Move, "\tb?BGO ", "B?ogb"),
        (Move, "2?gyr", "2?ryg"),
        (Move, " b2=G\n", "B2=g"),
    ],
)
def test_reading_ignores_case_and_surrounding_space(kind, text, written):
    assert str(kind.parse(text)) == written


@pytest.mark.parametrize(
    ("kind", "text", "cause"),
    [
        (Code, "", "code.shape"),
        (Code, "rgbygrwro", "code.shape"),
        (Code, "rgby/gr/wro", "code.shape"),
        (Code, "rgb/ygr/wro/", "code.shape"),
        (Code, "rgb/ygr/wrx", "move.colour"),
        (Move, "", "move.shape"),
        (Move, "B2g", "move.shape"),
        (Move, "?ogb", "move.line"),
        (Move, "D?ogb", "move.line"),
        (Move, "AB?ogb", "move.line"),
        (Move, "B?og", "move.three-colours"),
        (Move, "B?ogg", "move.three-colours"),
        (Move, "B?ogbw", "move.three-colours"),
        (Move, "B?ogx", "move.colour"),
        (Move, "B4=g", "move.cell"),
        (Move, "2B=g", "move.cell"),
        (Move, "B2=", "move.one-colour"),
        (Move, "B2=ro", "move.one-colour"),
        (Move, "B2=x", "move.colour"),
    ],
)
def test_malformed_text_is_refused_with_its_cause(kind, text, cause):
    with pytest.raises(NotationError) as refusal:
        kind.parse(text)
    assert refusal.value.cause == cause
    assert isinstance(refusal.value, ValueError)
    assert not isinstance(refusal.value, IllegalMoveError)


@pytest.mark.parametrize("text", ["r" * 9999, "B?" + "r" * 9999, "B" * 9999 + "=g"], ids=len)
@pytest.mark.parametrize("kind", [Code, Move])
def test_a_message_quotes_only_the_start_of_long_text(kind, text):
    with pytest.raises(NotationError) as refusal:
        kind.parse(text)
    assert len(str(refusal.value)) < 120


@seeded
@given(st.sampled_from(["rgb/ygr/wro", "B?ogb", "B2=g"]), st.integers(0, 11), st.text(max_size=2))
def test_altered_text_is_refused_or_read_as_something_writable(text, place, letters):
    kind = Code if "/" in text else Move
    try:
        read = kind.parse(text[:place] + letters + text[place + 1 :])
    except NotationError as refusal:
        assert str(refusal)
    else:
        assert kind.parse(str(read)) == read
