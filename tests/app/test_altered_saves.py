"""Whatever an import accepts can be drawn: saves are altered, and their checksums made good."""

import json
import random

import pytest

from game.app import routes
from game.app.navigation import restore
from game.app.routes import MatchScreen
from game.features.backup.files import import_file
from game.features.groups import TablesScreen
from game.features.groups.record import GROUPS
from game.modes import MODES
from game.storage import checksum
from tests.storage.faults import fixture, mutated_json
from tests.visitor import Visitor

BACKUP = json.loads(fixture("backup-2.json"))
SAVES = BACKUP["matches"]
PLAUSIBLE = {
    "mode": list(MODES),
    "first": [0, 1, 2],
    "wins": [1, 2, 3],
    "passed": ["handover", "round-over", "game-over"],
    "level": ["easy", "master"],
    "left": [True],
    "race": [True],
    "sent": [True],
    "follows": [save["id"] for save in SAVES],
    "variant": [save["variant"] for save in SAVES if "variant" in save],
    "players": [[{}] * seats for seats in range(1, 8)] + [[{"shown": 6, "coach": True}] * 2],
    "legs": [[], *(save["legs"][:n] for save in SAVES if "legs" in save for n in (1, 2))],
}


def altered(save, rng):
    fields = {name: value for name, value in save.items() if name not in ("v", "sum")}
    for _ in range(rng.choice([1, 1, 2])):
        name, roll = rng.choice(list(PLAUSIBLE)), rng.random()
        if roll < 0.5:
            fields[name] = rng.choice(PLAUSIBLE[name])
        elif roll < 0.6:
            fields.pop(rng.choice(list(fields)))
        elif roll < 0.7:
            fields |= {"id": f"{save['id']}.branch"}
            fields.pop("daily", None)
        elif roll < 0.8 and type(fields.get("legs")) is list:
            fields["legs"] = fields["legs"][:-1]
        else:
            fields = mutated_json(fields, rng)
    return json.loads(checksum.encode(fields))


def imported(**lists):
    file = json.dumps(BACKUP | {"matches": [], "groups": [], "settings": {}} | lists)
    return Visitor().send(import_file, file.encode()).work(1)


def look_around(tab, trail, rng, depth):
    """Open a page, and then some of what it offers."""
    tab.send(restore, trail)
    for _ in range(depth):
        offered = [control for control in tab.controls() if control[0] not in ("back", "rules")]
        if ("confirm", "") in offered and rng.random() < 0.5:
            tab.tap("confirm")
        elif offered:
            tab.tap(*rng.choice(offered))


def visit_every_screen(tab, match_id, rng):
    reader = tab.world.reader
    for page in ("home", "record", "calendar", "ladder", "delete", "friends"):
        look_around(tab, (routes.BY_NAME[page](),), rng, 0)
    for match in reader.summaries():
        for past in match.rounds:
            tab.tap("home").tap("review", f"{match.id}:{past.number}")
    look_around(tab, (), rng, 1)
    for _ in range(2):
        look_around(tab, (MatchScreen(match_id),), rng, 4)


def test_a_challenge_without_a_code_is_kept_and_not_opened():
    fields = {"id": "a", "mode": "duel", "start": 1, "first": 1}
    tab = imported(matches=[json.loads(checksum.encode(fields, 1))])
    assert "1 game cannot be opened" in tab.text
    assert tab.tap("open", "a").screen == "home"


@pytest.mark.parametrize("sign", [{"follows": "a"}, {"passed": "handover"}])
def test_a_daily_that_has_begun_without_a_code_is_kept_and_not_opened(sign):
    fields = {"id": "daily-2026-12-20", "mode": "daily", "start": 1, "daily": {}} | sign
    tab = imported(matches=[json.loads(checksum.encode(fields, 2))])
    assert "1 game cannot be opened" in tab.text


def check_saves(seeds):
    opened = 0
    for seed in seeds:
        rng = random.Random(seed)
        save = altered(SAVES[seed % len(SAVES)], rng)
        tab = imported(matches=[save])
        if tab.world.reader.summaries():
            opened += 1
            try:
                visit_every_screen(tab, save["id"], rng)
            except Exception as error:
                raise AssertionError(f"seed {seed}: {save}") from error
    assert opened > len(seeds) / 8


def test_an_altered_save_is_kept_unopened_or_can_be_drawn_on_every_screen():
    check_saves(range(200))


@pytest.mark.full
def test_many_more_altered_saves():
    check_saves(range(200, 2000))


def test_an_altered_group_or_setting_is_refused_or_can_be_drawn():
    rng, opened = random.Random(1), 0
    for turn in range(120):
        group = {k: v for k, v in BACKUP["groups"][turn % 2].items() if k not in ("v", "sum")}
        line = checksum.encode(mutated_json(group, rng))
        tab = imported(groups=[json.loads(line)])
        opened += any(
            tab.world.reader.record(GROUPS, i) for i in tab.world.reader.record_ids(GROUPS)
        )
        look_around(tab, (TablesScreen(),), rng, 2)
        tab = imported(settings=mutated_json(BACKUP["settings"], rng), matches=SAVES[:2])
        for action in ("record", "settings", "pass-and-play", "computer", "learn"):
            tab.tap("home").tap(action)
    assert opened > 10
