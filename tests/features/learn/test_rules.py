"""The question mark opens the rules of the game in hand."""

import pytest

from tests.visitor import Visitor


def invited(mode):
    """A newcomer who has opened the link of somebody's daily."""
    link = over(mode).work().link
    tab = Visitor(seed=5).open_link(link.partition("#")[2]).work()
    assert tab.screen == "ranking"
    return tab


def over(mode):
    tab = Visitor().tap(mode).work()
    return tab.give_up()


def in_circle(kind):
    tab = Visitor().tap("friends").tap("new-circle").type("circle", "Family").type("name", "Ann")
    return tab.tap("confirm").tap("show-daily", kind)


PUZZLE = {
    "being made": lambda: Visitor().tap("puzzle"),
    "board": lambda: Visitor().tap("puzzle").work(),
    "result": lambda: over("puzzle"),
    "settings over it": lambda: Visitor().tap("puzzle").work().tap("settings"),
    "calendar": lambda: Visitor().tap("calendar", "puzzle"),
    "ladder": lambda: Visitor().tap("ladder"),
    "settings over the ladder": lambda: Visitor().tap("ladder").tap("settings"),
    "record": lambda: Visitor().tap("puzzle-record"),
    "chapter": lambda: Visitor().tap("solo").tap("lesson", "census"),
    "invitation": lambda: invited("puzzle"),
    "circle": lambda: in_circle("puzzle"),
}
CODE = {
    "home": Visitor,
    "board": lambda: Visitor().tap("daily"),
    "result": lambda: over("daily"),
    "calendar": lambda: Visitor().tap("calendar", "daily"),
    "lesson over a puzzle": lambda: Visitor().tap("puzzle").work().tap("lesson", "bet"),
    "invitation": lambda: invited("daily"),
    "circle": lambda: in_circle("code"),
}


@pytest.mark.parametrize(
    ("rules", "page"),
    [*(("puzzle-rules", page) for page in PUZZLE), *(("rules", page) for page in CODE)],
)
def test_it_opens_those_of_the_page_and_leads_back(rules, page):
    tab = (CODE if rules == "rules" else PUZZLE)[page]()
    trail = tab.state.trail
    assert tab.tap("rules").state.front == rules
    assert tab.tap("back").state.trail == trail


def test_only_a_codes_invitation_offers_the_guided_round():
    assert "tutorial" not in dict(invited("puzzle").controls())
    tab = invited("daily")
    assert "tutorial" in dict(tab.controls())
    daily = tab.tap("confirm").state.playing.id
    assert "tutorial" in dict(tab.controls())
    assert tab.tap("tutorial").solve().tap("confirm").state.playing.id == daily
