from game.match.match import Match
from game.match.past import PastRound
from game.match.seats import Player
from game.modes.computer import AGAINST_COMPUTER
from game.modes.daily import DAILY_CODE
from game.modes.duel import DUEL
from game.modes.pass_and_play import PASS_AND_PLAY
from game.modes.solo import SOLO
from game.stats import record
from game.stats.figures import USUAL_PAR, Record, Rivalry
from game.storage.backend import MemoryStorage
from game.storage.repository import Repository
from tests.samples import NOW, TODAY, daily_round, fill, game, solo, solve

ANN, BOB = Player("Ann"), Player("Bob")


def summary(*matches):
    repository = Repository(MemoryStorage())
    for match in matches:
        repository.save(match)
    return record.summarise(repository, TODAY)


def test_an_empty_record():
    assert summary(solo()) == Record((), None, {}, (), (0, 0), ())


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
    assert (result.mean, result.distribution) == (8.5, {7: 1, 10: 1})
    assert (result.trend, result.streak) == ((10 - USUAL_PAR, -2), (1, 1))


def test_rivalries_follow_people_from_seat_to_seat():
    pair = Match("a", PASS_AND_PLAY, NOW, (BOB, ANN._replace(head_start=2)), wins_needed=3)
    result = summary(
        game(pair, 9, 10, None, None, 8),
        game(Match("b", PASS_AND_PLAY, NOW + 100, (ANN, BOB)), 8, 9),
        game(Match("c", AGAINST_COMPUTER, NOW, level="master"), None, 8),
        game(Match("d", AGAINST_COMPUTER, NOW + 100, (ANN, Player()), level="master"), 7, 8),
    )
    assert result.rivalries == (
        Rivalry(PASS_AND_PLAY, ("Ann", "Bob"), (2, 0), 1),
        Rivalry(AGAINST_COMPUTER, ("Ann", "master"), (1, 1), 0),
    )


def test_the_summary_agrees_with_a_full_replay():
    repository = Repository(MemoryStorage())
    fill(repository, 300, seed=7)
    result = record.summarise(repository, TODAY)
    matches = {past.match_id: repository.load(past.match_id) for past in result.rounds}
    for past in result.rounds:
        sheet = matches[past.match_id].sheet(past.number)
        assert (past.seat, past.helped) == (sheet.decoder, sheet.helped)
        assert past.score == (None if sheet.gave_up else sheet.view.score)
    duels = [match.winners[0] for match in matches.values() if match.mode == DUEL]
    assert sum(r.wins[0] for r in result.rivalries if r.mode == DUEL) == duels.count(0) > 0
    assert len(result.rounds) == 300
    assert len(result.trend) == record.TREND_POINTS


def test_a_record_begins_with_its_first_finished_round():
    repository = Repository(MemoryStorage())
    assert not record.has_rounds(repository)
    fill(repository, 1, seed=8)
    assert record.has_rounds(repository)
