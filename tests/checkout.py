"""Run the command line, on the real sources or on a copy that a test may edit."""

import contextlib
import re
import shutil
import subprocess
import sys

from game.cli.files import MODULES, ROOT

SOURCES = (
    *("game", "static", "index.html", "pyscript.toml", "package.json", "package-lock.json"),
    *("pyproject.toml", "hatch_build.py", "README.md", ".gitignore"),
)
GAME = (sys.executable, "-m", "game")


def run_game(*args, cwd=ROOT, **options):
    return subprocess.run([*GAME, *args], cwd=cwd, capture_output=True, text=True, **options)


@contextlib.contextmanager
def serving(*command, **options):
    """Start a server command, and yield the address that it prints."""
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, **options) as process:
        try:
            address = re.search(r"http://[^\s)]+", process.stdout.readline())
            assert address, "the server did not start"
            yield address[0]
        finally:
            process.terminate()


class Checkout:
    def __init__(self, root, *, with_packages=True):
        self.root = root
        root.mkdir()
        for name in SOURCES:
            if (ROOT / name).is_dir():
                shutil.copytree(ROOT / name, root / name, ignore=lambda *_: ["__pycache__"])
            else:
                shutil.copy(ROOT / name, root / name)
        if with_packages:
            try:
                (root / "node_modules").symlink_to(MODULES, target_is_directory=True)
            except OSError:  # Windows lets only some accounts make links
                shutil.copytree(MODULES, root / "node_modules")

    def append(self, name, text):
        with (self.root / name).open("a", encoding="utf-8") as file:
            file.write(text)

    def build(self, folder):
        done = run_game("build", folder, cwd=self.root)
        assert done.returncode == 0, done.stderr
        return folder
