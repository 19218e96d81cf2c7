"""Drawing the next screen ahead of its tap."""

import pytest

from tests.features.real_box.helpers import at_the_box
from tests.visitor import Visitor

READY = {
    "question": lambda: Visitor().start_match().compose("B?ogb"),
    "guess": lambda: Visitor().tap("daily").work().compose("B2=g"),
    "puzzle": lambda: Visitor().tap("puzzle").work().compose("B2=g"),
    "lid": lambda: Visitor().tap("pass-and-play").tap("confirm").tap("shuffle"),
    "answer": lambda: at_the_box().play("B?ogb"),
}


@pytest.mark.parametrize("ready", READY.values(), ids=READY)
def test_it_draws_what_the_tap_will_and_changes_nothing(ready):
    tab = ready()
    state, stored = tab.state, dict(tab.storage.items)
    markup = tab.app.rehearse()
    assert (tab.state, tab.storage.items, tab.app.render()) == (state, stored, tab.markup)
    assert markup == tab.tap("confirm").markup


def test_a_result_is_not_drawn_before_it_is_saved():
    tab = Visitor().tap("solo")
    tab.compose(*(f"{c}{r}={tab.code.at(c + r)}" for c in "ABC" for r in "123"))
    assert tab.app.rehearse() is None
