"""What is suggested after lopsided games."""

import pytest

from game.match.seats import Player
from game.stats.handicap import even_out, unaided_score

PLAIN = Player(), Player()


def handicaps(players):
    return [(player.shown, player.head_start) for player in players]


@pytest.mark.parametrize(
    ("games", "wanted"),
    [
        ([(10, 14)] * 3, [(0, 0), (4, 0)]),
        ([(9, 26)] * 3, [(0, 0), (6, 5)]),
        ([(0, 90)] * 3, [(0, 0), (6, 9)]),
        ([(10, 14)] * 2, [(0, 0), (0, 0)]),
        ([(10, 11)] * 5, [(0, 0), (0, 0)]),
        ([(10, 9), (10, 30), (10, 30)], [(0, 0), (0, 0)]),
        ([(10, 10)] * 5 + [(10, 30)] * 9, [(0, 0), (0, 0)]),
    ],
)
def test_suggestions(games, wanted):
    suggested = even_out(PLAIN, games)
    assert handicaps(suggested) == wanted
    assert even_out(suggested, games) == suggested


def test_a_handicap_that_has_been_outgrown_is_taken_back():
    games = [(10, unaided_score(6, 5))] * 3
    assert even_out((Player(), Player(shown=5)), games) == PLAIN


def test_everybody_is_brought_level_with_the_best_by_points_if_cubes_cannot_be_shown():
    suggested = even_out((*PLAIN, Player()), [(13, 10, 16)] * 3, cubes=False)
    assert handicaps(suggested) == [(0, 3), (0, 0), (0, 6)]
