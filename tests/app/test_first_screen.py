"""The first screen loads no page that it does not show."""

import json
import subprocess
import sys

from game.cli.files import ROOT
from game.features import FEATURES

OPEN_HOME = """
import json, sys
loaded = set(sys.modules)
from game.app.loop import App
from game.app.world import World
from game.storage.backend import MemoryStorage
from tests.repositories import open_repository
repository = open_repository(MemoryStorage())
world = World(repository, lambda: 1_800_000_000, lambda _: 0, lambda _: 0, "https://example.org/")
App(world, repository).render()
print(json.dumps([name for name in sys.modules.keys() - loaded if name.startswith("game.")]))
"""
ADDED_TO_HOME = ("backup.banners", "circles.places", "learn.steps")
LATER = ("game.ai.", "game.links.", "game.features.", "game.ui.board")


def open_home():
    """The game's modules that are loaded for home, in a new interpreter."""
    done = subprocess.run([sys.executable, "-c", OPEN_HOME], cwd=ROOT, capture_output=True)
    assert done.returncode == 0, done.stderr.decode()
    return json.loads(done.stdout)


def test_home_loads_only_what_it_shows():
    later = [name for name in open_home() if name.startswith(LATER)]
    assert "game.features.home.page" in later
    declarations = {f"game.features.{name}" for name in FEATURES}
    others = {name for name in later if not name.startswith("game.features.home")} - declarations
    assert others == {f"game.features.{name}" for name in ADDED_TO_HOME}
