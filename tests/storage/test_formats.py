"""Every format opens through its migrations, and what is newer is kept."""

import json
from dataclasses import replace

import pytest

from game.core.errors import IllegalMoveError, Refusal
from game.core.model import Move
from game.core.round import Round
from game.features.groups.record import GROUPS
from game.match.match import MOVE_LIMIT, Match
from game.match.seats import NAME_LIMIT
from game.modes import MODES, PASS_AND_PLAY
from game.stats.record import Choice, summarise
from game.storage import backup, checksum, save_format, settings
from game.storage.archive import shard_of
from game.storage.backend import MemoryStorage
from game.storage.fields import migrate
from game.storage.settings import Renaming, Seat, Settings
from tests.repositories import open_repository
from tests.samples import NOW, SHEET, TODAY, everyone, game, play, solo, solve
from tests.storage.faults import FaultyStorage, fixture, restore


def device(items=None):
    return open_repository(MemoryStorage(items))


def moved(source):
    target = device()
    return target, restore(target, backup.export(source, NOW).encode())


def with_records_read(file):
    """A save or a record is written in its newest format, whichever it came in."""
    parts = {f"{kind.name}s": kind for kind in device().kinds()}
    file = file | {
        "matches": [save_format.read(checksum.line_of(each)) for each in file["matches"]]
    }
    return file | {
        part: [kind.read(checksum.line_of(fields)) for fields in file.get(part, ())]
        for part, kind in parts.items()
    }


def rewritten(match, version=2, **changes):
    fields = {
        k: v for k, v in json.loads(save_format.write(match)).items() if k not in ("v", "sum")
    }
    return checksum.encode(fields | changes, version)


def in_newest_format(lines):
    """Formats 2 to 4 differ only in fields that have defaults."""
    saves = {match_id: json.loads(line) for match_id, line in lines.items()}
    return {
        match_id: checksum.encode({k: save[k] for k in save.keys() - checksum.HEAD}, 4)
        for match_id, save in saves.items()
    }


def test_the_samples_of_format_2_hold_every_mode_and_are_what_would_be_written():
    stored, imported = device(json.loads(fixture("storage-2.json"))), device()
    file = fixture("backup-2.json")
    restore(imported, file.encode())
    for reader in (stored, imported):
        lines = reader.lines()
        written = {match_id: save_format.write(reader.load(match_id)) for match_id in lines}
        assert written == in_newest_format(lines)
        exported, sample = json.loads(backup.export(reader, NOW)), json.loads(file)
        exported, sample = with_records_read(exported), with_records_read(sample)
        assert all(exported[part] == sample[part] for part in ("matches", "groups", "aside"))
        del sample["settings"]["names"]  # they are in its seats too
        assert exported["settings"] == sample["settings"] | {"v": 3}
        assert (
            sum(bool(reader.record(GROUPS, id_)) for id_ in reader.record_ids(GROUPS)),
            reader.unreadable(),
        ) == (2, [])
    assert {match.mode for match in stored.summaries()} == {m for m in MODES.values() if m.recorded}
    assert sorted(who.name for who in everyone(stored).people) == ["Alex", "Léa", "Samuel"]


def test_format_1_gains_the_scores_that_a_replay_gives():
    for line in device(json.loads(fixture("storage.json"))).lines().values():
        assert line.startswith('{"v":1,')
        match = save_format.read(line)
        scores = [played.score for played in match.rounds if played.over]
        assert [past.score for past in save_format.read_summary(line).rounds] == scores
        assert save_format.read(save_format.write(match)) == match


def test_steps_run_in_order_from_the_version_that_was_stored():
    steps = [lambda f, n=n: f | {"steps": [*f["steps"], n]} for n in (1, 2, 3)]
    assert migrate({"v": 2, "steps": []}, steps)["steps"] == [2, 3]
    with pytest.raises(Refusal, match="newer"):
        migrate({"v": 5}, steps)


@pytest.mark.parametrize("change", [{"mode": "ten-cubes", "cubes": 10}, {"version": 5}])
@pytest.mark.parametrize("key", ["game:a", shard_of("a")])
def test_a_newer_game_stays_put_and_survives_two_moves_by_backup(key, change):
    line = rewritten(solve(solo("a")), **change)
    first = device({key: line})
    neighbour = next(f"n{n}" for n in range(999) if shard_of(f"n{n}") == shard_of("a"))
    first.save(solve(solo(neighbour)))
    first.repair()
    assert (first.load("a"), first.unreadable()) == (None, ["save.newer"])
    assert line in first.storage.items[key].split("\n")
    third, _ = moved(moved(first)[0])
    assert third.quarantined() == [("save.newer", line)]


def test_a_kept_game_is_playable_once_its_mode_is_known(monkeypatch):
    file = json.loads(backup.export(device(), NOW))
    file["matches"] = [json.loads(rewritten(solo("a", "B?ogb"), mode="later"))]
    here = device()
    assert restore(here, json.dumps(file).encode()) == (0, 0, 0, 1, {})
    assert here.unreadable() == ["save.newer"]
    monkeypatch.setitem(MODES, "later", replace(MODES["solo"], name="later"))
    updated = open_repository(here.storage)
    updated.repair()
    assert (updated.load("a").round.view.score, updated.quarantined()) == (1, [])


def longest():
    return solo().with_round(Round.of(SHEET, [Move.parse("B?roy")] * MOVE_LIMIT))


def test_the_move_past_the_limit_is_refused_and_the_game_can_still_end_and_travel():
    with pytest.raises(IllegalMoveError) as refusal:
        play(longest(), "B2=g")
    assert (refusal.value.cause, refusal.value.facts) == ("move.limit", {"limit": MOVE_LIMIT})
    here = device()
    here.save(longest().give_up(NOW))
    assert moved(here)[0].load("solo1") == longest().give_up(NOW)


def test_a_game_that_ran_past_the_limit_in_format_1_does_not_hold_up_a_backup():
    rounds = [{"code": 1, "moves": " ".join(["B?roy"] * (MOVE_LIMIT + 1))}]
    line = rewritten(solo("long"), 1, legs=rounds)
    here = device({"game:long": line})
    here.save(solo())
    there, restored = moved(here)
    assert (there.under_way(), restored.added) == ([solo()], 1)
    assert there.quarantined() == [("save.damaged", line)]


def test_other_extremes_that_play_accepts_are_read_back():
    drawn = game(Match("draws", PASS_AND_PLAY, NOW, wins_needed=2), None, None)
    here, brackets = device(), "[" * NAME_LIMIT
    here.save(drawn._replace(rounds=drawn.rounds * 501))
    here.save(solo("1969", now=-86400).give_up(-86000))
    chosen = Settings(name=brackets, seats=(Seat(brackets), Seat("{" * NAME_LIMIT)))
    here.save_settings(chosen._replace(backed_up=-5))
    for reader in (open_repository(here.storage), moved(here)[0]):
        assert (len(reader.load("draws").rounds), reader.load("1969").over) == (1002, True)
        assert (reader.settings(), reader.unreadable()) == (chosen, [])


def test_a_match_carried_on_on_two_devices_counts_its_first_game_once():
    begun = game(Match("pair", PASS_AND_PLAY, NOW, wins_needed=2), 8, 9).go_on()
    here, there = device(), device()
    here.save(game(begun, 10, 11))
    there.save(game(begun, 12, 13))
    restore(here, backup.export(there, NOW).encode())
    record = everyone(here)
    assert sorted(past.score for past in record.rounds) == [8, 9, 10, 11, 12, 13]
    first = summarise(here, TODAY, None, Choice(record.people[0].key))
    assert [sum(rivalry.wins) for rivalry in first.rivalries] == [3]


def test_each_setting_merges_by_its_own_rule():
    first, second = Renaming("a", "A", 1), Renaming("b", "B", 2)
    mine = Settings(theme="dark", lessons=0b01, renames=1, renamings=(first,))
    theirs = Settings(theme="light", timer=True, lessons=0b10, renames=4, renamings=(second, first))
    assert settings.merge(mine, theirs) == Settings(
        theme="dark", timer=True, lessons=0b11, renames=4, renamings=(first, second)
    )


def test_every_setting_is_checked():
    for name in set(Settings._fields) - {"theme", "level"}:  # these fall back on a default
        with pytest.raises(Refusal):
            settings.from_fields({name: {}})


def test_the_samples_of_format_3_open_whole_and_are_what_would_be_written():
    stored, imported = device(json.loads(fixture("storage-3.json"))), device()
    sample = json.loads(fixture("backup-3.json"))
    restore(imported, fixture("backup-3.json").encode())
    for reader in (stored, imported):
        lines = reader.lines()
        written = {match_id: save_format.write(reader.load(match_id)) for match_id in lines}
        assert written == in_newest_format(lines)
        for kind in reader.kinds():
            records = [reader.record(kind, each) for each in reader.record_ids(kind)]
            assert records and [kind.read(kind.write(each)) for each in records] == records
        exported = json.loads(backup.export(reader, sample["exported"]))
        assert with_records_read(exported) == with_records_read(sample)
        assert (reader.settings().spent_days, reader.unreadable()) == (("daily-2027-01-04",), [])
    puzzle = stored.load("puzzle-2027-01-05")
    assert (puzzle.puzzle.source, puzzle.round.hinted) == ("g2", ("B2",))
    assert stored.load("box").corrections == (2,)


def test_the_sample_with_help_a_begun_daily_and_two_drafts_opens_whole():
    items = json.loads(fixture("storage-3-helps.json"))
    stored, copy = device(items), device()
    assert stored.settings().helps == (Seat("Mai", head_start=2, shown=3),)
    daily = stored.load("daily-2026-12-20")
    assert daily.begun and not daily.has_moves
    assert sorted(line.split("|")[1] for line in stored.drafts().values()) == ["A1=r", "B2=g"]
    copy.save_settings(stored.settings())
    items["settings"] = items["settings"].replace(',"names":["Ann","Dev"]', "")
    assert copy.storage.items == {key: items[key] for key in items if key.startswith("settings")}


def test_the_sample_of_what_was_deleted_is_what_would_be_written():
    items = json.loads(fixture("storage-deleted.json"))
    stored, copy = device(items), device()
    assert [mark.partition(":")[0] for mark in stored.settings().deleted][1:] == ["group", "circle"]
    copy.save_settings(stored.settings())
    assert copy.storage.items == items


FORMAT_1 = {"v": 1, "coach": True, "names": ["Ann", ""]}


def test_the_names_of_format_1_become_seats_unless_there_are_some():
    seats, later = (Seat("Ann"), Seat()), (Seat("Uma", 1), Seat("Vic"))
    here = device({"settings": json.dumps(FORMAT_1)})
    assert here.settings() == settings.from_fields(FORMAT_1 | {"v": 3}) == Settings(seats=seats)
    here.storage.items["settings:2"] = json.dumps({"v": 2, "seats": later})
    assert (here.settings().seats, here.unreadable()) == (later, [])


@pytest.mark.parametrize("writes", range(3))
def test_the_names_of_format_1_survive_a_crash_while_they_move(writes):
    storage = FaultyStorage({"settings": json.dumps(FORMAT_1)})
    storage.writes_left, here = writes, open_repository(storage)
    here.save_settings(here.settings()._replace(sound=True))
    assert device(storage.items).settings().seats == (Seat("Ann"), Seat())
