"""The game that is played before the snapshot is taken."""

import pytest

from game.app.warm_up import warm_up
from game.ui.board import cells, lines
from game.ui.i18n import LANGUAGES
from tests.visitor import Visitor


@pytest.mark.parametrize("language", LANGUAGES)
def test_it_leaves_the_empty_board_drawn_in_the_players_language(language):
    parts = cells.cell, lines.arrow, lines.bin_
    warm_up(language)
    drawn = [part.cache_info().misses for part in parts]
    assert Visitor(languages=[language]).tap("daily").screen == "decode"
    assert [part.cache_info().misses for part in parts] == drawn
