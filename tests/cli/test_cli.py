"""The command line's arguments and messages."""

import os

import pytest

from game.cli import main as cli
from tests.checkout import Checkout, run_game


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        ([], ("127.0.0.1", None, True)),
        (["--port", "81"], ("127.0.0.1", 81, True)),
        (["serve", "--host", "localhost", "--no-open"], ("localhost", None, False)),
    ],
)
def test_serving_is_the_default(monkeypatch, words, expected):
    calls = []
    monkeypatch.setattr(
        cli, "serve", lambda *args, open_browser: calls.append((*args, open_browser))
    )
    assert cli.main(words) == 0
    assert calls == [expected]


@pytest.mark.parametrize(
    ("words", "complaint"),
    [
        (["play"], "invalid choice"),
        (["build"], "DIR"),
        (["build", "out", "--url", "example.org"], "is not like https://"),
        (["serve", "--port", "70000"], "is not a port"),
        (["serve", "--port", "eighty"], "is not a port"),
    ],
)
def test_bad_arguments_are_explained(capsys, words, complaint):
    with pytest.raises(SystemExit, match="2"):
        cli.main(words)
    assert complaint in capsys.readouterr().err


def test_help_names_every_command():
    assert "{serve,build,bench}" in run_game("--help").stdout


def test_building_into_a_file_is_refused(tmp_path, capsys):
    (tmp_path / "notes").write_text("mine")
    assert cli.main(["build", str(tmp_path / "notes")]) == 1
    assert "is a file" in capsys.readouterr().err


@pytest.mark.parametrize("command", [("build", "out"), ("serve", "--no-open", "--port", "0")])
def test_a_missing_npm_is_named_without_a_traceback(tmp_path, command):
    fresh = Checkout(tmp_path / "fresh", with_packages=False)
    done = run_game(*command, cwd=fresh.root, env=os.environ | {"PATH": str(tmp_path)})
    assert done.returncode == 1
    assert "ninecubes: npm was not found. Install Node.js" in done.stderr
    assert "Traceback" not in done.stderr
