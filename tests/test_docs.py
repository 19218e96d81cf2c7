"""The docs' examples run, and they link only to files that exist."""

import doctest
import os
import re
from pathlib import Path

import pytest

from tests.checkout import run_game

ROOT = Path(__file__).parents[1]


@pytest.mark.parametrize("page", ["README.md", "docs/computer.md"])
def test_the_example(page):
    result = doctest.testfile(str(ROOT / page), module_relative=False, encoding="utf-8")
    assert result.attempted > 0
    assert result.failed == 0


def test_the_ten_line_player_finishes_its_rounds_with_a_fair_score(tmp_path):
    page = (ROOT / "docs/computer.md").read_text(encoding="utf-8")
    source = re.search(r"```python\n(.*?)```", page, re.DOTALL)[1]
    assert len(source.splitlines()) == 10
    (tmp_path / "mine.py").write_text(source)
    command = re.search(r"python -m game (bench .*) -n \d+", page)[1].split()
    paths = os.environ | {"PYTHONPATH": str(ROOT)}
    done = run_game(*command, "-n", "10", "-j", "1", cwd=tmp_path, env=paths)
    assert done.returncode == 0, done.stderr
    assert float(re.search(r"mine:player.*?(\d+\.\d+)", done.stdout, re.DOTALL)[1]) < 11


def test_links():
    links = [
        page.parent / target
        for page in (ROOT / "README.md", *ROOT.glob("docs/*.md"))
        for target in re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text(encoding="utf-8"))
    ]
    assert len(links) > 8
    assert [link for link in links if not link.exists()] == []
