"""Putting a move together by taps, and by keys."""

from itertools import permutations

import pytest

from game.app.keys import neighbour, shortcut
from game.core.model import CELLS, COLOURS, LINES
from game.ui.board.draft import Draft


def tapped(*taps):
    draft = Draft()
    for tap in taps:
        method = "colour" if tap in COLOURS else "line" if tap in LINES else "cell"
        draft = getattr(draft, f"tap_{method}")(tap)
    return [str(move) for move in draft.moves]


@pytest.mark.parametrize("taps", list(permutations("bgoB")))
def test_a_question_can_be_tapped_in_any_order(taps):
    assert tapped(*taps) == ["B?ogb"]


@pytest.mark.parametrize(
    ("taps", "moves"),
    [
        ("g B2", ["B2=g"]),
        ("B2 g", ["B2=g"]),
        ("g B2 A1 r w C3", ["B2=g", "A1=r", "C3=w"]),
        ("g B2 r A1 w B2", ["A1=r", "B2=w"]),  # laid again
        ("g B2 r A1 B2", ["A1=r"]),  # taken back
        ("r o y g A", ["A?oyg"]),  # a fourth colour pushes out the first
        ("r o y o A", []),  # a second tap puts a colour back
        ("r o y A A", []),
        ("r o y A 2", ["2?roy"]),
        ("g B2 r o y A", ["A?roy"]),  # a question drops the guesses
        ("g B2 r o", []),
        ("A g B2", ["B2=g"]),
    ],
)
def test_taps(taps, moves):
    assert tapped(*taps.split()) == moves


@pytest.mark.parametrize(
    ("key", "code", "action"),
    [
        ("1", "Digit1", ("colour", "r")),
        ("&", "Digit1", ("colour", "r")),  # AZERTY
        ("é", "Digit2", ("colour", "o")),
        ("ç", "Digit9", ("line", "3")),
        ("6", "Numpad6", ("colour", "w")),
        ("ArrowRight", "Numpad6", None),  # Num Lock off
        ("a", "KeyQ", ("line", "A")),  # AZERTY
        ("q", "KeyA", None),
        ("и", "KeyB", ("line", "B")),  # Cyrillic
        ("C", "KeyC", ("line", "C")),
        ("/", "Slash", None),
        ("F5", "F5", None),
    ],
)
def test_shortcuts_on_any_layout(key, code, action):
    assert shortcut(key, code) == action


def test_the_arrow_keys_reach_the_whole_board():
    reached, edge = set(), {"r"}
    while edge:
        reached |= edge
        keys = ("ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown")
        edge = {neighbour(place, key) for place in edge for key in keys} - reached
    assert reached == {*COLOURS, *LINES, *CELLS}
    assert neighbour("B2", "ArrowUp") == "B1"
    assert neighbour("A2", "ArrowLeft") == "2"
