"""A message that is misspelt or malformed raises. It never does nothing."""

import pytest

from game.app.routes import Ranking
from game.features.play.board import Hand
from game.features.table.setup import SetLength
from tests.visitor import Visitor


@pytest.mark.parametrize("action", ["sollo", "shuffle"])
def test_an_action_that_the_page_does_not_have_raises(action):
    with pytest.raises(LookupError, match=action):
        Visitor().tap(action)


@pytest.mark.parametrize(
    ("values", "named"), [((), {}), (("a", "b", "c"), {}), (("a",), {"abuot": "b"})]
)
def test_a_message_takes_just_its_fields(values, named):
    with pytest.raises(TypeError, match="Ranking takes"):
        Ranking(*values, **named)


def test_messages_are_values_read_from_a_control_by_their_types():
    assert SetLength.read("3") == SetLength(wins=3) != SetLength(2)
    assert Ranking.read("id:0") == Ranking("id", 0)
    assert {Ranking("id"), Ranking("id", -1), Ranking.read("id")} == {Ranking("id")}
    with pytest.raises(ValueError, match="three"):
        SetLength.read("three")


def test_a_page_drops_its_own_state_when_it_closes():
    tab = Visitor().tap("solo").tap("colour", "r").tap("rules")
    assert tab.state.get(Hand).draft.colours == "r"
    assert tab.tap("home").state.find(Hand) is None
