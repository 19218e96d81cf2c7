"""The computer plays as it did in the first release, since friends compare their daily pars.

The fixtures were recorded from that release. They are never recorded again.
"""

from pathlib import Path

import pytest

from game import Code, Round, decoder
from tests.positions import play_out


def recorded(name):
    lines = (Path(__file__).parents[1] / "fixtures" / name).read_text("ascii").splitlines()
    return [line.split() for line in lines if not line.startswith("#")]


def replayed(level, seed, code):
    return play_out(decoder(level, int(seed)), Round(Code.parse(code))).view


@pytest.mark.parametrize("wanted", ["easy", "normal", "master"])
def test_whole_games_are_the_same_move_for_move(wanted):
    games = [game for game in recorded("released-games.txt") if game[0] == wanted]
    assert len(games) == 30
    for level, seed, code, score, *moves in games:
        view = replayed(level, seed, code)
        assert [str(turn.move) for turn in view.turns] == moves, (seed, code)
        assert view.score == int(score)


def test_a_year_of_daily_pars_is_the_same():
    days = recorded("released-pars.txt")
    assert len(days) == 366
    pars = {day: replayed("master", number, code).score for day, number, code, _ in days}
    assert pars == {day: int(par) for day, _, _, par in days}
