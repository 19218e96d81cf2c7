"""The first screen loads no page and no catalogue that it does not show."""

import json
import subprocess
import sys

from game.cli.files import ROOT

OPEN_HOME = """
import json, pkgutil, sys
read, get_data = [], pkgutil.get_data
pkgutil.get_data = lambda package, name: read.append(name) or get_data(package, name)
from game.app.loop import App
from game.app.world import World
from game.storage.backend import MemoryStorage
from game.storage.repository import Repository
repository = Repository(MemoryStorage())
world = World(repository, lambda: 1_800_000_000, lambda _: 0, lambda _: 0, "https://example.org/")
App(world, repository).render()
print(json.dumps([read, [name for name in sys.modules if name.startswith("game.")]]))
"""
LATER = ("game.ai.", "game.links.", "game.app.pages.", "game.ui.board")


def test_home_loads_only_what_it_shows():
    done = subprocess.run([sys.executable, "-c", OPEN_HOME], cwd=ROOT, capture_output=True)
    assert done.returncode == 0, done.stderr.decode()
    read, modules = json.loads(done.stdout)
    assert "locales/en/home.json" in read
    assert not {"locales/en/results.json", "locales/en/review.json"} & set(read)
    pages = {"game.app.pages.home", "game.app.pages.backup"}  # home has a button to export
    assert {name for name in modules if name.startswith(LATER)} <= pages
