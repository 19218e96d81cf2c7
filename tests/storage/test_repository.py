import json
import random

import pytest

from game.match.dates import dated_id
from game.match.match import Match
from game.modes import DAILY_CODE, PASS_AND_PLAY, TUTORIAL
from game.stats import days
from game.storage import save_format
from game.storage.archive import shard_of
from game.storage.ids import is_id, new_id
from game.storage.settings import Settings
from tests.repositories import open_repository
from tests.samples import NOW, SHEET, TODAY, everyone, fill, game, play, solo, solve
from tests.storage.faults import FaultyStorage, fixture, mutated_text


@pytest.fixture
def storage():
    return FaultyStorage()


@pytest.fixture
def repository(storage):
    return open_repository(storage)


def ids(matches):
    return [match.id for match in matches]


def test_new_ids_are_valid_and_differ():
    randrange = random.Random(1).randrange
    assert len({new for _ in range(100) if is_id(new := new_id(randrange))}) == 100


def test_matches_under_way_come_back_most_recently_played_first(storage, repository):
    unhidden = Match("b", PASS_AND_PLAY, NOW)
    for match in (solo("a"), unhidden, solo("c"), solo("a", "B?ogb")):
        repository.save(match)
    assert open_repository(storage).under_way() == [solo("a", "B?ogb"), solo("c"), unhidden]
    assert repository.load("missing") is None


def test_a_finished_match_is_archived_and_can_be_saved_again(storage, repository):
    match = game(Match("pair", PASS_AND_PLAY, NOW), 8, 9).go_on()
    repository.save(match)
    repository.save(match.go_on())
    assert storage.items == {shard_of("pair"): save_format.write(match.go_on())}
    assert open_repository(storage).load("pair") == match.go_on()


def test_leaving_keeps_the_finished_rounds(repository):
    repository.save(game(Match("pair", PASS_AND_PLAY, NOW), 8).go_on().hide(SHEET))
    repository.leave("pair")
    repository.leave("missing")
    assert repository.under_way() == []
    assert [past.score for past in everyone(repository).rounds] == [8]


def test_the_tutorial_is_saved_but_not_listed_and_can_start_over(storage, repository):
    lesson = solo("lesson")._replace(mode=TUTORIAL)
    repository.save(solve(lesson))
    assert everyone(repository).rounds == ()
    repository.save(lesson)
    assert open_repository(storage).load("lesson") == lesson
    assert repository.under_way() == []


def test_an_unchanged_save_is_not_decoded_again(repository):
    match = solo("a", "B?ogb")
    repository.save(match)
    assert repository.load("a") is match


def test_moves_may_alternate_between_tabs(storage):
    tabs, moves = (
        (open_repository(storage), open_repository(storage)),
        ("A?roy", "B?roy", "C?roy", "1?roy"),
    )
    tabs[0].save(solo("a"))
    for turn, move in enumerate(moves):
        tabs[turn % 2].save(play(tabs[turn % 2].load("a"), move))
    assert tabs[0].load("a") == solo("a", *moves)


@pytest.mark.parametrize("writes", range(4))
def test_a_crash_while_archiving_loses_nothing_and_counts_nothing_twice(
    storage, repository, writes
):
    repository.save(solo("a"))
    storage.writes_left = writes
    repository.save(solve(solo("a")))
    after = open_repository(FaultyStorage(storage.items))
    after.repair()
    assert len(everyone(after).rounds) == min(writes, 1)
    assert after.load("a") == (solve(solo("a")) if writes else solo("a"))
    assert ids(after.under_way()) == ([] if writes else ["a"])
    assert ("game:a" in after.storage.items) == (not writes)


def test_with_storage_blocked_play_goes_on_and_is_written_later(storage):
    storage.blocked = True
    repository = open_repository(storage)
    assert not repository.can_save
    repository.save(solo("a", "B?ogb"))
    repository.save(solve(solo("b")))
    repository.save_settings(Settings(name="Sam"))
    repository.acknowledge()
    assert repository.under_way() == [repository.load("a")] == [solo("a", "B?ogb")]
    assert (repository.settings().name, repository.unreadable()) == ("Sam", [])
    assert (everyone(repository).mean, repository.any_round()) == (10, False)
    storage.blocked = False
    repository.catch_up()
    repository.load("a")
    assert repository.can_save
    later = open_repository(storage)
    assert (ids(later.under_way()), later.load("b").over) == (["a"], True)
    assert later.settings().name == "Sam"


def test_a_game_survives_storage_being_blocked_half_way(storage, repository):
    repository.save(solo("a"))
    repository.save(solo("a", "B?ogb"))
    storage.blocked = True
    assert repository.under_way() == [repository.load("a")] == [solo("a", "B?ogb")]
    assert not repository.can_save


def test_full_storage_is_reported_until_it_has_taken_everything(storage, repository):
    repository.save(solo("a"))
    storage.room = storage.size
    repository.save(solo("a", "B?ogb"))
    assert (repository.load("a"), repository.can_save) == (solo("a", "B?ogb"), False)
    storage.room = None
    repository.save(solo("a", "B?ogb", "B2=g"))
    assert (open_repository(storage).load("a"), repository.can_save) == (
        solo("a", "B?ogb", "B2=g"),
        True,
    )


@pytest.mark.parametrize(("theirs", "branches"), [(("B?ogb", "B2=g"), 0), (("A?roy",), 1)])
def test_a_held_back_write_never_overwrites_another_tab(storage, repository, theirs, branches):
    repository.save(solo("a"))
    storage.blocked = True
    repository.save(solo("a", "B?ogb"))
    storage.blocked = False
    open_repository(storage).save(solo("a", *theirs))
    repository.catch_up()
    assert repository.load("a") == solo("a", *theirs)
    mine = [match.rounds for match in open_repository(storage).under_way() if match.id != "a"]
    assert mine == [solo("a", "B?ogb").rounds] * branches


def test_settings_changed_while_blocked_keep_the_other_stored_ones(storage, repository):
    repository.save_settings(Settings(language="fr"))
    storage.blocked = True
    blind = open_repository(storage)
    blind.save_settings(blind.settings()._replace(sound=True))
    storage.blocked = False
    blind.catch_up()
    assert blind.settings() == repository.settings() == Settings(language="fr", sound=True)
    assert json.loads(storage.items["settings"])["language"] == "fr"


def test_an_identity_drawn_while_blocked_does_not_replace_the_stored_one(storage, repository):
    repository.save_settings(Settings(name="Ann", identities=("stored00",), renames=3, lessons=1))
    storage.blocked = True
    blind = open_repository(storage)
    blind.save_settings(Settings(name="Bea", identities=("drawn000",), renames=1, lessons=2))
    storage.blocked = False
    blind.catch_up()
    both = ("stored00", "drawn000")
    assert repository.settings() == Settings(name="Bea", identities=both, renames=4, lessons=3)


@pytest.mark.parametrize("everything", [False, True])
def test_a_held_move_does_not_bring_back_a_deleted_game(storage, repository, everything):
    repository.save(solo("a"))
    storage.room = storage.size
    repository.save(solo("a", "B?ogb"), solo("a"))
    repository.save(solo("never-stored"))
    other = open_repository(storage)
    other.clear(Settings()) if everything else other.delete({"a"})
    storage.room = None
    repository.repair()
    assert ids(open_repository(storage).under_way()) == ([] if everything else ["never-stored"])
    assert repository.can_save


@pytest.mark.parametrize(
    ("text", "cause"), [('{"id":"a", oops', "save.damaged"), ('{"v":5,"id":"a"}', "save.newer")]
)
@pytest.mark.parametrize("key", ["game:a", "settings", shard_of("a")])
def test_unreadable_data_is_reported_once_and_never_lost(storage, key, text, cause):
    storage.items[key] = text
    repository = open_repository(storage)
    assert repository.load("a") is None
    assert repository.unreadable() == [cause]
    assert storage.items == {key: text}
    repository.save(solve(solo("a")))
    repository.save_settings(Settings(sound=True))
    later = open_repository(storage)
    assert (later.load("a").over, later.settings().sound) == (True, True)
    assert later.unreadable() == [cause]
    later.acknowledge()
    assert (
        later.unreadable() == repository.unreadable() == open_repository(storage).unreadable() == []
    )
    assert text in storage.items.values()


def test_unreadable_data_is_not_overwritten_when_there_is_no_room_to_move_it(storage):
    storage.items["game:a"] = "x" * 500
    storage.room = storage.size
    repository = open_repository(storage)
    repository.save(solo("a"))
    assert (repository.load("a"), storage.items) == (solo("a"), {"game:a": "x" * 500})


def test_a_save_under_the_wrong_key_is_set_aside(storage, repository):
    storage.items["game:a"] = save_format.write(solo("b"))
    assert (repository.load("a"), repository.unreadable()) == (None, ["save.damaged"])


def test_the_sample_storage_opens():
    repository = open_repository(FaultyStorage(json.loads(fixture("storage.json"))))
    assert repository.settings() == Settings(language="fr", name="Alex", learned=True)
    assert ids(repository.under_way()) == ["k3x9q2m7ab"]
    summary = everyone(repository)
    assert (len(summary.rounds), summary.streaks[0][1]) == (10, (2, 2))
    assert all(repository.load(past.match_id).rounds[past.number].over for past in summary.rounds)
    assert repository.unreadable() == []


def test_damage_to_any_key_never_stops_play():
    rng, sample, reported = random.Random(4), json.loads(fixture("storage.json")), 0
    for key in sorted(sample) * 15:
        repository = open_repository(FaultyStorage(sample | {key: mutated_text(sample[key], rng)}))
        repository.save(solve(solo("a")))
        rounds = everyone(repository).rounds
        assert len(rounds) >= 7
        assert all(repository.load(past.match_id) for past in rounds)
        assert days.streak(repository, DAILY_CODE, TODAY).best <= 2
        reported += bool(repository.unreadable())
    assert reported > 100


def test_start_up_and_a_move_do_not_read_the_archive(storage, repository):
    fill(repository, 1000, seed=1, today=TODAY.replace(year=2027, day=1))
    assert storage.size < 280 * 1000
    repository.save(solo("a"))
    storage.traffic = 0
    later = open_repository(storage)
    later.repair()
    later.under_way()
    later.unreadable()
    later.load(dated_id(DAILY_CODE, TODAY.replace(year=2027, day=1)))
    assert days.streak(later, DAILY_CODE, TODAY).best > 5
    later.save(play(later.load("a"), "B?ogb"))
    assert storage.traffic < 2000
