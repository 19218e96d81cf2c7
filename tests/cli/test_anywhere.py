"""The README's commands work wherever people clone, and whatever their system."""

import gzip
import json
import os
import shutil
import sys

import pytest

from game.cli import CommandError
from game.cli.build import archives, node
from game.cli.files import MODULES, ROOT
from tests.checkout import Checkout, run_game


def test_a_build_step_runs_under_a_path_with_parentheses(site, tmp_path, monkeypatch):
    folder = tmp_path / "Dropbox (Personal)" / "Łódź #1"
    for package in ("pyodide", "@pyscript/core/src"):  # copied, since Node.js follows links
        shutil.copytree(MODULES / package, folder / package)
    shutil.copy(MODULES / "@pyscript/core/package.json", folder / "@pyscript/core")
    monkeypatch.setattr(node, "STEPS", shutil.copytree(node.STEPS, folder / "steps"))
    monkeypatch.setattr(node, "MODULES", folder)
    monkeypatch.setattr(node, "CACHE", folder / ".cache")
    assert list(node.run_step("bytecode", {"a.py": b"pass"})) == ["a.pyc"]


def test_a_path_that_the_terminal_cannot_spell_is_no_error(site, tmp_path):
    done = run_game(
        "build",
        tmp_path / "Łódź",
        env=os.environ | {"PYTHONIOENCODING": "cp1252"},
        encoding="cp1252",
    )
    assert (done.returncode, done.stderr) == (0, "")
    assert (tmp_path / "Łódź" / "index.html").is_file()


def test_archives_do_not_depend_on_pythons_default_level_of_gzip(monkeypatch):
    files = {"readme": (ROOT / "README.md").read_bytes()}
    before = archives.pack(files)
    defaults = tuple(
        1 if value in (6, 9) else value for value in gzip.GzipFile.__init__.__defaults__
    )
    monkeypatch.setattr(gzip.GzipFile.__init__, "__defaults__", defaults)
    assert archives.pack(files) == before


def test_windows_is_asked_for_npm_cmd(monkeypatch):
    monkeypatch.setattr(sys, "platform", "win32")
    monkeypatch.setattr(shutil, "which", lambda name: name)
    assert (node.program("npm"), node.program("node")) == ("npm.cmd", "node")


def test_the_oldest_node_is_the_one_that_pyscript_and_the_readme_state(tmp_path, monkeypatch):
    declared = json.loads((MODULES / "@pyscript/core/package.json").read_bytes())["engines"]["node"]
    assert declared.removeprefix(">=").split(".")[0].strip() == str(node.OLDEST_NODE)
    assert f"Node.js {node.OLDEST_NODE}" in (ROOT / "README.md").read_text(encoding="utf-8")
    monkeypatch.setattr(node, "CACHE", tmp_path)
    monkeypatch.setattr(node, "_run", lambda *_: "v18.20.0")
    with pytest.raises(CommandError, match="too old"):
        node.run_step("bytecode", {})


def test_a_copy_of_the_checkout_needs_no_symbolic_link(tmp_path, monkeypatch):
    def refuse(*_, **__):
        raise OSError("A required privilege is not held by the client")

    (tmp_path / "packages" / "pyodide").mkdir(parents=True)
    monkeypatch.setattr("tests.checkout.MODULES", tmp_path / "packages")
    monkeypatch.setattr("pathlib.Path.symlink_to", refuse)
    assert (Checkout(tmp_path / "copy").root / "node_modules" / "pyodide").is_dir()
