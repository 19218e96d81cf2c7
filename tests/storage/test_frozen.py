"""The formats of saves and links own their constants, so a change of the rules misreads nothing."""

import os
import re
import shutil
import subprocess
import sys

import pytest

from game.cli.files import ROOT
from game.features.circles import link as circle_link
from game.features.circles import model as circle
from game.features.circles import record as circles
from game.features.duels import link as duel_link
from game.features.groups import link as group_link
from game.features.groups import model as group
from game.features.groups import record as groups
from game.links import fields as link
from game.match import match, seats
from game.modes import mode
from game.storage import fields, ids

READ_SAMPLES = """
import json
from game.storage.backend import MemoryStorage
from tests.links.codecs import links_in, read_chat, write_link
from tests.repositories import open_repository
from tests.storage.faults import FIXTURES, fixture

samples = [json.loads(path.read_text()) for path in sorted(FIXTURES.glob("storage*.json"))]
lines = [("circle", fixture("circle-4.txt")), ("group", fixture("group.json"))]
lines += zip(("circle", "circle-year"), fixture("circle.txt").splitlines())
for forms in json.loads(fixture("groups-3.json")).values():
    lines += [("group", forms["stored"]), ("group", forms["reduced"])]
samples += [{f"{kind}:{json.loads(line)['id']}": line.strip()} for kind, line in lines]
for items in samples:
    reader = open_repository(MemoryStorage(items))
    print(reader.settings(), reader.summaries(), [*map(reader.load, reader.lines())])
    for kind in reader.kinds():
        for record in (reader.record(kind, each) for each in reader.record_ids(kind)):
            print(kind.write(record), hasattr(record, "mondays") and record.scores(record.mondays))
    assert reader.unreadable() == []

links = [path.read_text() for path in sorted(FIXTURES.glob("*link*.txt"))]
for name in ("links.json", "links-2.json"):
    links += json.loads(fixture(name)).values()
for text in links:
    (link,) = links_in(read_chat(text))
    print(write_link(link))
"""
RULES = """
    NAME_LIMIT HEAD_START_LIMIT SHOWN_LIMIT RENAME_LIMIT MOVE_LIMIT SEAT_LIMIT WINS_LIMIT
    LABEL_LIMIT HINT_LIMIT TIMER_LIMIT CIRCLE_NAME_LIMIT FAULT_LIMIT COST_LIMIT SECONDS_LIMIT
"""


def read_samples(folder):
    environment = os.environ | {"PYTHONPATH": str(ROOT), "PYTHONHASHSEED": "0"}
    command = [sys.executable, "-c", READ_SAMPLES]
    done = subprocess.run(command, cwd=folder, env=environment, capture_output=True)
    assert done.returncode == 0, done.stderr.decode()
    return done.stdout


@pytest.mark.parametrize("changed", ["0", r"\2 + 3"], ids=["tightened", "raised"])
def test_the_samples_read_the_same_when_the_rules_limits_change(tmp_path, changed):
    shutil.copytree(ROOT / "game", tmp_path / "game", ignore=shutil.ignore_patterns("__pycache__"))
    limit, found = re.compile(rf"^({'|'.join(RULES.split())}) = ([\d*]+)", re.MULTILINE), set()
    for path in (tmp_path / "game").rglob("*.py"):
        source = path.read_text(encoding="utf-8")
        found.update(name for name, _ in limit.findall(source))
        source = limit.sub(rf"\1 = {changed}", source)
        path.write_text(
            re.sub(r"(?m)^((SEAT|WINS)_LIMIT) = 0", r"\1 = 2", source), encoding="utf-8"
        )
    assert found == set(RULES.split())
    assert read_samples(tmp_path) == read_samples(ROOT)


@pytest.mark.parametrize(
    ("allowed", "held"),
    [
        (seats.NAME_LIMIT, fields.MOST_LETTERS),
        (seats.HEAD_START_LIMIT, fields.MOST_HEAD_START),
        (seats.SHOWN_LIMIT, fields.MOST_SHOWN),
        (seats.RENAME_LIMIT, fields.MOST_RENAMES),
        (match.MOVE_LIMIT, fields.MOST_MOVES),
        (mode.SEAT_LIMIT, fields.MOST_SEATS),
        (mode.WINS_LIMIT, fields.MOST_WINS),
        (group.LABEL_LIMIT, fields.MOST_TITLE_LETTERS),
        (group.GROUP_LIMIT, groups.MOST_RESULTS),
        (group.HINT_LIMIT, groups.MOST_HINTS),
        (group.TIMER_LIMIT, groups.MOST_SECONDS),
        (circle.CIRCLE_NAME_LIMIT, fields.MOST_TITLE_LETTERS),
        (circle.RECORD_LIMIT, circles.MOST_MEMBERS),
        (seats.NAME_LIMIT, link.MOST_LETTERS),
        (seats.RENAME_LIMIT, link.MOST_RENAMES),
        (seats.IDENTITY_LENGTH, link.IDENTITY_LETTERS),
        (seats.HEAD_START_LIMIT, duel_link.MOST_HEAD_START),
        (seats.SHOWN_LIMIT, group_link.MOST_SHOWN),
        (match.MOVE_LIMIT, link.MOST_MOVES),
        (ids.ROOT_LIMIT, link.MOST_ID_LETTERS),
        (group.LABEL_LIMIT, link.MOST_TITLE_LETTERS),
        (group.GROUP_LIMIT, group_link.MOST_RESULTS),
        (group.HINT_LIMIT, group_link.MOST_HINTS),
        (group.TIMER_LIMIT, group_link.MOST_SECONDS),
        (circle.CIRCLE_NAME_LIMIT, link.MOST_TITLE_LETTERS),
        (circle.RECORD_LIMIT, circle_link.MOST_MEMBERS),
        (circle.LINK_DAYS, circle_link.MOST_DAYS),
        (circle.QUARTERS, circle_link.QUARTERS),
        (circle.SECONDS_LIMIT, circle_link.MOST_SECONDS),
        (circle.COST_LIMIT, circle_link.COSTS["code"][-1]),
        (circle.FAULT_LIMIT, circle_link.COSTS["puzzle"][-1]),
    ],
)
def test_the_formats_hold_all_that_the_rules_allow(allowed, held):
    """Raising a rule beyond that takes a new format."""
    assert allowed <= held
