"""The order of play in a race, and when a game is decided, against the rules' own words."""

import random
from itertools import product

import pytest

from game.core.errors import IllegalMoveError
from game.core.model import CELLS, Guess, Move
from game.match.match import Match
from game.match.seats import Player
from game.match.table import winners
from game.modes import PASS_AND_PLAY
from game.storage import save_format
from game.storage.merge import includes
from tests.samples import NOW, SHEET, game, play

RACE = Match("race", PASS_AND_PLAY, NOW, first_coder=0, race=True)
RIGHT = [f"{cell}={SHEET.at(cell)}" for cell in CELLS]


def hidden(match):
    while match.stage == "code":
        match = match.hide(SHEET)
    return match


def test_all_hide_first_and_nobody_is_handed_the_device():
    match = RACE._replace(players=(Player(),) * 3)
    for coder in range(3):
        assert (match.stage, match.table.coder) == ("code", coder)
        with pytest.raises(IllegalMoveError):
            play(match, "A?roy")
        match = match.hide(SHEET)
    assert (match.stage, match.decoder) == ("decode", 1)


def test_a_right_guess_keeps_the_turn_and_a_paid_point_passes_it():
    match, movers = hidden(RACE), []
    for move in "A1=r", "A?roy", "B2=g", "B1=g", "C1=r", "C1=r", "A?roy":
        match = play(match, move)
        movers.append(match.decoder)
    assert movers == [1, 0, 0, 0, 1, 0, 1]


def test_a_head_start_is_so_many_more_turns():
    match, movers = hidden(RACE.with_player(0, Player(head_start=2))), []
    for _ in range(5):
        movers.append(match.decoder)
        match = play(match, "A?roy")
    assert movers == [0, 0, 1, 0, 1]


def step(match, rng):
    if match.stage != "decode":
        return match.hide(SHEET) if match.stage == "code" else match.go_on()
    if (roll := rng.random()) < 0.01:
        return match.give_up(NOW)
    cell = next(cell for cell in CELLS if cell not in match.round.view.placed)
    return match.play(Move.parse("A?roy") if roll < 0.25 else Guess(cell, SHEET.at(cell)), NOW)


def outcomes(match):
    """Every way in which the game in play can still end, by trying each kind of score."""
    seats, table = len(match.players), match.table
    opener = len(match.rounds) - len(table.sheets)
    scores = [
        [sheet.score] if sheet.over else [None, sheet.view.score, 99] for sheet in table.sheets
    ]
    scores += [[None, 0, 99]] * (seats - len(scores))
    first = match.order.coder(opener)
    return {winners(first, match.players, ending)[0] for ending in product(*scores)}


@pytest.mark.parametrize("race", [True, False])
@pytest.mark.parametrize("seed", range(12))
def test_any_match_keeps_to_the_rules(seed, race):
    rng = random.Random(seed)
    players = tuple(Player(head_start=rng.choice([0, 0, 1, 2])) for _ in range(2 + seed % 3))
    match = RACE._replace(players=players, wins_needed=1 + seed % 2, race=race)
    while not match.over:
        before, match = match, step(match, rng)
        table, ways = match.table, outcomes(match)
        assert (table.decided, table.winner) == ((True, *ways) if len(ways) == 1 else (False, None))
        assert includes(match, before)
        if race and match.stage == "decode":
            open_ = [sheet for sheet in table.sheets if not sheet.over]
            assert match.decoder == min(open_, key=table.net).decoder
            assert save_format.read(save_format.write(match)) == match
    assert match.table.winner == match.winners[-1]


def test_the_scores_are_those_of_the_sheets_order():
    for scores in (3, 5), (5, 3), (4, 4):
        match = hidden(RACE)
        while not match.over:
            cost = scores[match.current] - match.round.view.score
            match = play(match, "A?roy") if cost else play(match, *RIGHT)
        assert match.winners == game(RACE._replace(race=False), *scores).winners


def test_a_race_does_not_continue_a_game_in_the_other_order():
    assert not includes(RACE.hide(SHEET), RACE._replace(race=False).hide(SHEET))
