"""No id occurs twice in a page."""

import re
from collections import Counter

import pytest

from game.ui.i18n import words
from game.ui.widgets import dialog, field, page, screen
from tests.tour import FEATURES, tour


def repeated(markup):
    return [name for name, n in Counter(re.findall(r' id="([^"]+)"', markup)).items() if n > 1]


def test_a_dialog_takes_the_ids_that_it_shares_with_the_screen():
    t, name = words("en"), field("name", "Name", "", error="Too long")
    markup = page(t, screen("home", name), dialog=dialog(t, "menu", "Menu", name))
    assert not repeated(markup)
    assert 'id="field-name"' in markup.partition('class="overlay"')[2]


@pytest.mark.parametrize("feature", FEATURES)
def test_no_screen_of_the_tour_repeats_an_id(feature):
    for name, markups in tour(feature, "en", ["tall", "desk"]):
        assert not any(map(repeated, markups.values())), name
