"""Plays in a copy of the game from which a feature has been deleted."""

import json
import os
import random
import shutil
import subprocess
import sys

from game.app.effects import Download
from game.cli.files import ROOT
from game.features.backup.files import import_file
from game.storage.backend import MemoryStorage
from tests.storage.faults import fixture
from tests.visitor import Visitor

NOW = 1_799_150_400  # the last day that was played in the fixture


def stored(items):
    storage = MemoryStorage()
    for key, text in items.items():
        storage.set(key, text)
    return storage


def play_without(feature, folder):
    """Return what is stored afterwards, the same after a backup's round trip, and what was seen."""
    shutil.copytree(ROOT / "game", folder / "game", ignore=shutil.ignore_patterns(feature))
    listing = folder / "game/features/__init__.py"
    listing.write_text(listing.read_text("utf-8").replace(f'    "{feature}",\n', ""), "utf-8")
    done = subprocess.run(
        [sys.executable, "-m", __name__],
        cwd=folder,
        env=os.environ | {"PYTHONPATH": str(ROOT)},
        capture_output=True,
    )
    assert done.returncode == 0, done.stderr.decode()
    return json.loads(done.stdout)


def _play():
    tab = Visitor(stored(json.loads(fixture("storage-3.json"))), now=NOW)
    actions = set()

    def look(visitor):
        actions.update(action for action, _ in visitor.controls())
        return visitor

    look(look(tab).tap("solo").solve(2).work(1)).tap("share-result")
    tab.now += 24 * 3600
    look(tab.tap("home").tap("daily").solve(3).work(1)).tap("share-result")
    look(tab.tap("home").start_match().solve(1)).tap("home").tap("open", "box")
    for door in ("friends", "record", "settings", "learn", "delete", "calendar"):
        look(tab.tap("home").tap(door))
    exported = tab.tap("home").tap("export").last(Download).text
    other = Visitor().send(import_file, exported.encode()).work(1)
    kept = [{key: each.storage.get(key) for key in each.storage.keys()} for each in (tab, other)]  # noqa: SIM118
    rng = random.Random(0)
    for _ in range(300):
        look(other).tap(*rng.choice(other.controls() or [("home", "")]))
    return *kept, sorted(actions)


if __name__ == "__main__":
    print(json.dumps(_play()))
