import json
import random
import tracemalloc
from collections import Counter

import pytest

from game.core.errors import Refusal
from game.core.model import Move
from game.match.match import Match
from game.modes import DAILY_CODE, REAL_BOX, SOLO, TUTORIAL
from game.slices import finish
from game.stats import days
from game.storage import backup
from game.storage.backup import restore_backup
from game.storage.checksum import DEPTH_LIMIT
from game.storage.settings import Settings
from tests.repositories import open_repository
from tests.samples import NOW, SHEET, TODAY, daily_round, everyone, fill, play, solo, solve
from tests.storage.faults import FaultyStorage, fixture, mutated_json, mutated_text, restore

SAMPLE = fixture("backup.json")
_UPGRADED = {"v": 3, "settings": json.loads(SAMPLE)["settings"] | {"v": 3}}


def holds_the_sample(repository):
    """The same saves, untouched, in a file of the latest format."""
    file = json.loads(backup.export(repository, NOW))
    lists = {name: [] for name in file.keys() - json.loads(SAMPLE).keys()}
    return file == json.loads(SAMPLE) | _UPGRADED | lists


def device(*matches):
    repository = open_repository(FaultyStorage())
    for match in matches:
        repository.save(match)
    return repository


def stored(repository):
    return dict(repository.storage.items)


def copy(source, target):
    """Restore twice, since the second time must change nothing."""
    data = backup.export(source, NOW).encode()
    restored = restore(target, data)
    before = stored(target)
    assert restore(target, data) == (0, 0, sum(restored[:3]), 0, {})
    assert stored(target) == before
    return restored[:3]


def edited(**changes):
    return json.dumps(json.loads(SAMPLE) | changes).encode()


def test_the_sample_restores_to_the_library_it_came_from():
    repository, source = (
        device(),
        open_repository(FaultyStorage(json.loads(fixture("storage.json")))),
    )
    assert restore(repository, SAMPLE.encode())[:3] == (
        len(json.loads(SAMPLE)["matches"]),
        0,
        0,
    )
    assert everyone(repository) == everyone(source)
    assert (repository.under_way(), repository.settings()) == (
        source.under_way(),
        source.settings(),
    )
    assert holds_the_sample(repository) and holds_the_sample(source)


def saved_again(encoding, *, escaped):
    text = json.dumps(json.loads(SAMPLE), indent="\t", sort_keys=True, ensure_ascii=escaped)
    assert text.isascii() == escaped
    return text.replace("\n", "\r\n").encode(encoding)


@pytest.mark.parametrize(
    ("encoding", "escaped"),
    [*((name, False) for name in ("utf-8", "utf-8-sig", "utf-16", "utf-16-be")), ("cp1252", True)],
)
def test_a_file_saved_again_by_an_editor_gives_the_same_result(encoding, escaped):
    repository = device()
    restore(repository, saved_again(encoding, escaped=escaped))
    assert holds_the_sample(repository)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "utf-16-be"])
def test_brackets_in_text_are_not_depth(encoding):
    broken = {"game:a": '\\"' + "[" * 99 + "\\", "game:b": "{" * 99}
    here = device()
    restore(here, backup.export(open_repository(FaultyStorage(broken)), NOW).encode(encoding))
    assert {entry.text for entry in here.quarantined()} == set(broken.values())


def test_merging_adds_and_moves_on_but_never_goes_back():
    here = device(solo("mine"), solo("behind"), solve(solo("ahead")))
    lesson = solo("lesson")._replace(mode=TUTORIAL)
    there = device(solo("theirs"), solve(solo("behind")), solo("ahead"), lesson)
    assert copy(there, here) == (1, 1, 1)
    assert {match.id for match in here.under_way()} == {"mine", "theirs"}
    assert here.load("behind").over and here.load("ahead").over


def test_both_sides_of_a_game_that_diverged_are_kept_and_can_move_on():
    here, there = device(solo("a", "A?roy")), device(solo("a", "B?roy"))
    assert copy(there, here) == (1, 0, 0)
    there.save(play(there.load("a"), "C?roy"))
    assert copy(there, here) == (0, 1, 0)
    assert copy(here, there) == (1, 0, 1)
    for repository, scores in ((here, [1, 2]), (there, [2, 1])):
        assert [match.rounds[0].view.score for match in repository.copies("a")] == scores


def test_the_first_try_at_a_daily_code_stays_the_scored_one():
    first = device(solve(daily_round(TODAY, TODAY, NOW, 0), score=12))
    second = device(solve(daily_round(TODAY, TODAY, NOW + 60, 0), score=0))
    assert copy(first, second) == (1, 0, 0)
    assert copy(second, first) == (1, 0, 1)
    for repository in (first, second):
        rounds = everyone(repository).rounds
        assert {past.mode.name: past.score for past in rounds} == {"daily": 12, "solo": 0}


@pytest.mark.parametrize("mode", [DAILY_CODE, SOLO])
def test_an_unfinished_second_try_is_kept_though_it_begins_like_the_first(mode):
    def begun(now):
        return daily_round(TODAY, TODAY, now, 0) if mode.dated else solo(now=now)

    here = device(solve(play(begun(NOW), "A?roy", "B?roy")))
    there = device(play(begun(NOW + 60), "A?roy"))
    assert (copy(there, here), copy(here, there)) == ((1, 0, 0), (1, 0, 1))
    for repository in (here, there):
        assert [match.round.view.score for match in repository.under_way()] == [1]
        assert [(past.mode, past.score) for past in everyone(repository).rounds] == [(mode, 12)]


def at_a_real_box(*turns):
    match = Match("box", REAL_BOX, NOW).hide(SHEET)
    match = match.go_on() if match.stage == "handover" else match
    for move, told in turns:
        match = match.play(Move.parse(move), NOW, told)
    return match


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize(
    "corrected", [[("A?roy", "r")], [("A?roy", "o"), ("B?roy", "y")]], ids=["removed", "changed"]
)
def test_a_real_box_game_is_one_game_before_and_after_a_correction(corrected, order):
    source, files = device(), []
    for turns in ([("A?roy", "r")], [("A?roy", "r"), ("B?roy", "y")], corrected):
        source.save(at_a_real_box(*turns), source.load("box"))
        files.append(backup.export(source, NOW).encode())
    here = device()
    for file in files[::order]:
        restore(here, file)
    assert [match.rounds for match in here.under_way()] == [at_a_real_box(*corrected).rounds]


def test_a_correction_does_not_replace_a_real_box_game_that_went_further_here():
    there = device(at_a_real_box(("A?roy", "r")))
    there.save(at_a_real_box(("A?roy", "o")), there.load("box"))
    here = device(at_a_real_box(("A?roy", "r"), ("B?roy", "y")))
    assert copy(there, here) == (1, 0, 0)


def test_games_and_tables_are_counted_apart():
    restored = restore(device(), fixture("backup-2.json").encode())
    assert (restored.added, len(restored.records["group"])) == (16, 2)


def test_restored_days_join_the_streak_and_bring_their_par():
    yesterday = TODAY.replace(day=24)
    old, new = (solve(daily_round(day, day, NOW, 0)) for day in (yesterday, TODAY))
    here = device(new)
    assert days.streak(here, DAILY_CODE, TODAY) == (1, 1)
    assert copy(device(old, new._replace(daily=new.daily._replace(par=8))), here) == (1, 1, 0)
    assert (
        days.streak(here, DAILY_CODE, TODAY),
        days.results(here, DAILY_CODE, TODAY)[TODAY].par,
    ) == (
        (2, 2),
        8,
    )


def test_settings_fill_in_only_what_is_unset():
    here, there = device(), device()
    here.save_settings(Settings(name="Ann"))
    there.save_settings(Settings(name="Bob", language="fr"))
    copy(there, here)
    assert here.settings() == Settings(name="Ann", language="fr")


def test_unreadable_data_travels_untouched():
    broken = {"game:a": "oops é\ud800", "past:07": '{"v":9}', "settings": ""}
    here = device()
    copy(open_repository(FaultyStorage(broken)), here)
    assert set(broken.values()) <= set(stored(here).values())
    assert here.unreadable() == []


def test_a_backup_brings_back_a_match_whose_line_was_damaged():
    source = device(solve(solo()))
    [(key, line)] = stored(source).items()
    here = open_repository(FaultyStorage({key: line + "junk"}))
    assert copy(source, here) == (1, 0, 0)
    assert here.load("solo1") == solve(solo())
    assert line + "junk" in stored(here).values()


def test_games_that_could_not_be_saved_can_still_be_exported():
    source, here = device(), device()
    source.storage.blocked = True
    source.save(solo())
    copy(source, here)
    assert here.under_way() == [solo()]


NAMED = b'"nine-cubes-backup"'
REFUSED = [
    ("backup.foreign", b""),
    ("backup.foreign", b"\x89PNG\r\n\x1a\n\0\0"),
    ("backup.not-json", SAMPLE[:-40].encode()),
    ("backup.not-json", b"[%s,%s]" % (b"9" * 5000, NAMED)),
    ("backup.not-json", saved_again("cp1252", escaped=False)),
    ("backup.not-json", f"```json\n{SAMPLE}```\n".encode()),
    ("backup.damaged", json.dumps(json.loads(SAMPLE, parse_int=float)).encode()),
    ("backup.damaged", SAMPLE.replace("\\u00e9", "e\u0301").encode()),
    ("backup.not-json", ("[" * 100_000 + SAMPLE).encode("utf-16")),
    ("backup.foreign", b"[1, 2]"),
    ("backup.foreign", b'{"notes": "%s"}' % (b"[" * 99)),
    ("backup.foreign", b"[" * DEPTH_LIMIT + NAMED + b"]" * DEPTH_LIMIT),
    ("backup.not-json", b"[" * (DEPTH_LIMIT + 1) + NAMED + b"]" * (DEPTH_LIMIT + 1)),
    ("backup.not-json", NAMED + b"]" * 100_000 + b"[" * 100_000),
    ("backup.newer", edited(v=4)),
    ("backup.newer", edited(matches=[{"v": 5}])),
    ("backup.damaged", edited(matches=None)),
    ("backup.damaged", edited(settings={"sound": "yes"})),
    ("backup.damaged", SAMPLE.replace("B2=r", "B2=w").encode()),
]


@pytest.mark.parametrize(("cause", "data"), REFUSED, ids=range(len(REFUSED)))
def test_a_bad_file_is_refused_whole(cause, data):
    repository = device()
    with pytest.raises(Refusal) as refusal:
        restore(repository, data)
    assert (refusal.value.cause, stored(repository)) == (cause, {})


def test_a_file_over_the_size_limit_is_refused():
    with pytest.raises(Refusal) as refusal:
        restore(device(), bytes(backup.SIZE_LIMIT + 1))
    assert (refusal.value.cause, refusal.value.facts) == ("backup.too-big", {"limit": 12})


def test_a_large_file_of_something_else_is_refused_without_being_parsed():
    data = b"[" + b"{}," * (backup.SIZE_LIMIT // 3 - 2) + b"{}]"
    tracemalloc.start()
    try:
        with pytest.raises(Refusal, match="not a Nine Cubes backup"):
            restore(device(), data)
        assert tracemalloc.get_traced_memory()[1] < 2 * len(data)
    finally:
        tracemalloc.stop()


def test_the_limit_is_a_little_above_a_full_device_and_as_much_again():
    source = device()
    fill(source, 300, seed=1)
    largest = 2 * 5 * 2**20 * len(backup.export(source, NOW)) / source.storage.size
    assert largest < backup.SIZE_LIMIT < 1.25 * largest


def test_the_backup_of_a_full_device_imports_whole_and_what_does_not_fit_waits():
    source, here = device(), device()
    fill(source, 100, seed=1)
    source.storage.room = here.storage.room = source.storage.size
    for number in range(5):
        source.save(solve(solo(f"unsaved{number}")))
    assert not source.can_save
    assert restore(here, backup.export(source, NOW).encode()).added == len(source.lines())
    assert (here.lines(), here.can_save) == (source.lines(), False)
    assert len(open_repository(here.storage).lines()) >= len(source.lines()) - 6
    here.storage.room = None
    here.catch_up()
    assert open_repository(here.storage).lines() == source.lines()


def test_caches_give_way_to_an_import():
    source, here = device(), device()
    fill(source, 30, seed=1)
    here.cache("skill:1", "x" * 5000)
    here.storage.room = source.storage.size + 500
    copy(source, here)
    assert (here.can_save, here.read_cache("skill:1")) == (True, None)


def test_restoring_goes_in_slices_and_spares_games_played_meanwhile():
    source, here = device(), device()
    fill(source, 200, seed=2)
    progress = []
    checked = finish(backup.read_backup(backup.export(source, NOW).encode(), here.kinds()))
    for done in restore_backup(here, checked):
        here.save(solve(solo(f"meanwhile{len(progress)}")))
        progress.append(done)
    assert len(progress) > 20
    assert [0, *progress, 1] == sorted([0, *progress, 1])
    assert len(everyone(here).rounds) == 200 + len(progress)


def test_an_altered_file_is_refused_whole_or_holds_only_the_original_games():
    rng, fields, outcomes = random.Random(9), json.loads(SAMPLE), Counter()
    for turn in range(500):
        text = mutated_text(SAMPLE, rng) if turn % 2 else json.dumps(mutated_json(fields, rng))
        repository = device()
        try:
            restore(repository, text.encode())
        except Refusal as refusal:
            outcomes[refusal.cause] += 1
            assert stored(repository) == {}
        else:
            outcomes["restored"] += 1
            assert all(line in SAMPLE for line in repository.lines().values())
    assert {"restored", "backup.damaged", "backup.not-json"} <= outcomes.keys()
    assert all(cause == "restored" or cause.startswith("backup.") for cause in outcomes)
