"""The checkout names every file that its page needs."""

import subprocess
import sys
import tomllib

import pytest

from game.cli.build import lists
from game.cli.files import ROOT
from tests.checkout import Checkout


@pytest.mark.parametrize("name", ["pyscript.toml", "static/styles.css"])
def test_the_lists_of_files_are_true(name):
    is_true = (ROOT / name).read_bytes() == lists.true_lists()[name]
    assert is_true, f"{name} is out of date. Run: {lists.COMMAND}"


def test_the_command_follows_files_as_they_come_and_go(tmp_path):
    root = Checkout(tmp_path / "checkout", with_packages=False).root
    for name in ("game/core/new.py", "game/cli/new.py", "game/core/.swp", "static/css/00-new.css"):
        (root / name).touch()
    (root / "game/core/counts.py").rename(root / "game/core/counts.txt")
    (root / "game/__init__.py").write_text("")
    subprocess.run([sys.executable, *lists.COMMAND.split()[1:]], cwd=root, check=True)

    before, after = (tomllib.loads((r / "pyscript.toml").read_text("utf-8")) for r in (ROOT, root))
    assert after["files"].keys() ^ lists.browser_files() == {
        *("game/core/new.py", "game/core/counts.py", "game/core/counts.txt")
    }
    assert after | {"files": {}} == before | {"files": {}}
    assert (root / "static/styles.css").read_text().splitlines()[1] == '@import "css/00-new.css";'
