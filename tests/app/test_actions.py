"""An action that is misspelt or malformed raises. It never does nothing."""

import pytest

from game.features.groups import RankingScreen
from game.features.play.hand import Hand
from tests.visitor import Visitor


@pytest.mark.parametrize("action", ["sollo", "shuffle"])
def test_an_action_that_the_page_does_not_have_raises(action):
    with pytest.raises(LookupError, match=action):
        Visitor().tap(action)


@pytest.mark.parametrize(
    ("values", "named"), [((), {}), (("a", "b", "c"), {}), (("a",), {"abuot": "b"})]
)
def test_a_route_takes_just_its_fields(values, named):
    with pytest.raises(TypeError, match="RankingScreen takes"):
        RankingScreen(*values, **named)


def test_a_route_is_read_from_a_control_by_its_types():
    assert RankingScreen.read("id:0") == RankingScreen("id", 0)
    assert {RankingScreen("id"), RankingScreen("id", -1), RankingScreen.read("id")} == {
        RankingScreen("id")
    }


def test_an_argument_of_the_wrong_type_raises():
    tab = Visitor().tap("pass-and-play")
    assert tab.tap("length", "3").state.settings.wins == 3
    with pytest.raises(ValueError, match="three"):
        tab.tap("length", "three")


def test_a_page_drops_its_own_state_when_it_closes():
    tab = Visitor().tap("solo").tap("colour", "r").tap("rules")
    assert tab.state.get(Hand).draft.colours == "r"
    assert tab.tap("home").state.find(Hand) is None
