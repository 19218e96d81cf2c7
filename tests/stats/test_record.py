from dataclasses import replace

import pytest

from game.core.model import CELLS, Guess
from game.match.match import Match
from game.match.seats import Player
from game.match.table import PastRound
from game.modes import AGAINST_COMPUTER, DAILY_CODE, DEVIOUS, DUEL, PASS_AND_PLAY, SOLO
from game.stats import people, record
from game.stats.figures import Record
from game.stats.record import Choice
from game.storage.backend import MemoryStorage
from game.storage.merge import branch
from game.storage.settings import Renaming, Settings
from tests.repositories import open_repository
from tests.samples import NOW, TODAY, daily_round, fill, game, solo, solve

ANN, BOB, CY = Player("Ann"), Player("Bob"), Player("Cy")


def device(*matches):
    repository = open_repository(MemoryStorage())
    for match in matches:
        repository.save(match)
    return repository


def summary(*matches, key=None, mode=None, settings=None):
    return record.summarise(device(*matches), TODAY, None, Choice(key, mode, settings))


def alone(name, score, match_id=None, now=NOW):
    return solve(solo(match_id or f"s{score}", now=now).with_player(0, Player(name)), score, now)


def shared(players, *scores, match_id="shared", now=NOW):
    """The scores go to the seats in order."""
    return game(Match(match_id, PASS_AND_PLAY, now, players, len(players) - 1), *scores)


def tallies(found):
    return [([rival.name for rival in r.rivals], r.wins, r.draws) for r in found.rivalries]


def test_an_empty_record():
    assert summary(solo()) == Record()


def test_all_rounds_are_listed_but_only_ours_that_were_solved_are_averaged():
    today = daily_round(TODAY, TODAY, NOW, 0)
    result = summary(
        solve(today._replace(daily=today.daily._replace(par=9)), 7, NOW + 30),
        solo().give_up(NOW + 20),
        game(Match("bot", AGAINST_COMPUTER, NOW, (ANN, Player()), level="easy"), 10, 15),
    )
    assert tuple(past._replace(moves="") for past in result.rounds) == (
        PastRound(today.id, 0, DAILY_CODE, 0, "", NOW + 30, 7, 9, False),
        PastRound("solo1", 0, SOLO, 0, "", NOW + 20, None, None, False),
        PastRound("bot", 1, AGAINST_COMPUTER, 1, "easy", NOW + 2, 15, None, False),
        PastRound("bot", 0, AGAINST_COMPUTER, 0, "Ann", NOW + 1, 10, None, False),
    )
    assert (result.played, result.mean, result.distribution) == (3, 8.5, {7: 1, 10: 1})
    assert result.streaks == ((DAILY_CODE, (1, 1)),)


def test_a_childs_scores_stay_out_of_your_average():
    matches = (
        alone("", 8),
        shared((Player(), Player()), 9, 21),
        shared((ANN, BOB), 10, 20, match_id="b"),
    )
    assert {who.key: summary(*matches, key=who.key).mean for who in summary(*matches).people} == {
        "": 8,
        people.guest(0): 9,
        people.guest(1): 21,
        "ann": 10,
        "bob": 20,
    }
    assert summary(*matches).mean == 8


def test_help_shown_cubes_second_tries_and_the_devious_coder_do_not_count():
    helped, shown = alone("", 2), solo("shown")._replace(rounds=()).with_player(0, Player(shown=3))
    shown = shown.deal(lambda limit: limit - 1)
    for cell, colour in zip(CELLS, shown.round.code.cubes, strict=True):
        if cell not in shown.round.view.placed:
            shown = shown.play(Guess(cell, colour), NOW)
    matches = [
        alone("", 9),
        helped.with_round(replace(helped.round, helped=True)),
        shown,
        branch(solve(daily_round(TODAY, TODAY, NOW, 0), 0)),
        alone("", 14)._replace(mode=DEVIOUS),
    ]
    result = summary(*matches)
    assert {past.left_out: past.score for past in result.rounds} == {
        None: 9,
        "helped": 2,
        "shown": 0,
        "again": 0,
        "mode": 14,
    }
    assert (result.played, len(result.counted), result.mean) == (5, 1, 9)
    assert summary(*matches, mode=DEVIOUS).mean == 14
    assert summary(*matches, mode=DUEL) == result


@pytest.mark.parametrize("spelling", ["zoé", "ZOÉ", "Zoe\u0301"])
def test_letter_case_and_the_way_an_accent_is_typed_make_no_new_person(spelling):
    result = summary(alone("Zoé", 8), alone(spelling, 10, now=NOW + 1))
    assert ([who.name for who in result.people], result.mean) == ([spelling], 9)


def test_unnamed_rounds_stay_with_the_first_name_given():
    matches = alone("", 6), alone("Ann", 8, now=NOW + 1), alone("Bob", 12, now=NOW + 2)
    settings = Settings(name="Bob")
    assert summary(*matches, settings=settings).mean == 12
    assert summary(*matches, key="ann", settings=settings).mean == 7
    assert summary(alone("", 6), settings=settings).person.name == "Bob"


def test_a_name_that_was_given_up_is_free_for_somebody_else():
    repository = device(alone("Ann", 8), alone("Ann", 14, now=NOW + 20), alone("Bob", 10))
    repository.save_settings(Settings(renamings=(Renaming("ann", "Bob", NOW + 10),)))
    means = [record.summarise(repository, TODAY, None, Choice(key)).mean for key in ("ann", "bob")]
    assert (means, people.known_names(repository)) == ([14, 9], ["Ann", "Bob"])


def test_rivalries_follow_people_from_seat_to_seat():
    pair = Match("a", PASS_AND_PLAY, NOW, (BOB, ANN._replace(head_start=2)), wins_needed=3)
    matches = (
        game(pair, 9, 10, None, None, 8),
        game(Match("b", PASS_AND_PLAY, NOW + 100, (ANN, BOB)), 8, 9),
        game(Match("c", AGAINST_COMPUTER, NOW, level="master"), None, 8),
        game(Match("d", AGAINST_COMPUTER, NOW + 100, (ANN, Player()), level="master"), 7, 8),
    )
    assert tallies(summary(*matches)) == [(["Bob"], (2, 0), 1), (["master"], (1, 1), 0)]
    assert tallies(summary(*matches, key="bob")) == [(["Ann"], (0, 2), 1)]


def test_among_three_only_a_sole_first_place_wins():
    result = summary(
        shared((ANN, BOB, CY), 8, 8, 9),
        shared((CY, ANN, BOB), 7, 8, 9, match_id="b", now=NOW + 9),
        shared((CY, ANN, BOB), 9, 8, match_id="unfinished"),
        key="ann",
    )
    assert (tallies(result), result.mean) == ([(["Cy", "Bob"], (0, 1, 0), 1)], 8)


def test_friends_are_told_apart_by_identity_and_go_by_their_name_in_the_latest_duel():
    def duel(number, friend):
        rounds = shared((ANN, BOB), 8, 9).rounds
        return Match(f"d{number}", DUEL, NOW + number, (ANN, friend), rounds=rounds)

    sam = Player("Sam", identity="aaaaaaaa")
    friends = sam._replace(renames=1), sam._replace(name="Sammy"), Player("Sam"), Player(), Player()
    found = tallies(summary(*(duel(number, friend) for number, friend in enumerate(friends))))
    assert found[0] == (["Sammy"], (2, 0), 0)
    assert sorted(names for names, *_ in found[1:]) == [[""], [""], ["Sam"]]


def test_the_summary_agrees_with_a_full_replay():
    repository = device()
    fill(repository, 300, seed=7)
    everybody = [
        record.summarise(repository, TODAY, None, Choice(who.key))
        for who in record.summarise(repository, TODAY).people
    ]
    rounds = [past for result in everybody for past in result.rounds]
    matches = {past.match_id: repository.load(past.match_id) for past in rounds}
    for past in rounds:
        sheet = matches[past.match_id].sheet(past.number)
        assert (past.seat, past.helped, past.score) == (sheet.decoder, sheet.helped, sheet.score)
    duels = [match.winners[0] for match in matches.values() if match.mode == DUEL]
    assert sum(r.wins[0] for r in everybody[0].rivalries if r.mode == DUEL) == duels.count(0) > 0
    assert len(rounds) == len(set(rounds)) == 300
    assert sorted(people.known_names(repository)) == sorted(each.person.name for each in everybody)


def test_a_record_begins_with_its_first_finished_round():
    repository = device(solo())
    assert not repository.any_round()
    fill(repository, 1, seed=8)
    assert repository.any_round()
