"""The game's Python behaves in Pyodide as it does in CPython, and finds all that it imports."""

import re
import subprocess
import sys
from pathlib import Path

import pytest

from game.cli.build.archives import library_imports
from game.cli.build.lists import browser_files
from game.cli.build.node import install_packages, program
from game.cli.files import ROOT
from tests.e2e.harness import run_python
from tests.e2e.host import BASE

IN_BOTH = (
    *("tests/core/test_rules.py", "tests/core/test_notation.py"),
    *("tests/ai/test_released.py", "tests/ai/test_pinned_puzzles.py"),
)

LATE_PATHS = """
import asyncio, copy, dataclasses, inspect, json, re, traceback, typing, warnings

for codec in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be"):
    assert json.loads('"é"'.encode(codec)) == "é"
assert "é".encode("latin-1").decode("ascii", "replace") == "\\N{REPLACEMENT CHARACTER}"

@dataclasses.dataclass(frozen=True, slots=True)
class Late:
    colour: Undefined | None = None

copy.deepcopy(dataclasses.asdict(Late()))
with warnings.catch_warnings(record=True):
    warnings.warn("late")
await asyncio.wait_for(asyncio.sleep(0), 60)

try:
    Late().color
except AttributeError:
    report = traceback.format_exc()
report
"""


def test_the_same_tests_pass_inside_pyodide():
    install_packages()
    options = ("-q", "-p", "no:cacheprovider", "-p", "no:faulthandler", "--capture=sys")
    here = _output(sys.executable, "-m", "pytest", "--collect-only", *options, *IN_BOTH)
    runner = Path(__file__).with_name("pytest_in_pyodide.mjs")
    packages = Path(pytest.__file__).parents[1]
    there = _output(program("node"), runner, ROOT, packages, *options, *IN_BOTH)
    assert "platform: emscripten" in there
    assert re.search(r"(\d+) passed", there)[1] == re.search(r"(\d+) tests collected", here)[1]


def _output(*command):
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def test_every_module_and_data_file_of_the_game_loads_in_the_page(open_page):
    shipped = browser_files()
    sources = {name: content for name, content in shipped.items() if name.endswith(".py")}
    modules = [name[:-3].removesuffix("/__init__").replace("/", ".") for name in sources]
    library = [name for name in library_imports(sources) if not name.startswith("pyodide")]
    page = open_page()
    run_python(page, f"for name in {modules + library}: __import__(name)")

    run_python(page, "import js\nawait js.nineCubes.extras()")
    data = [name for name in shipped if name.startswith(("game/ai/data/", "game/ui/locales/"))]
    assert data
    for name in data:
        top, package, resource = name.split("/", 2)
        code = f"import pkgutil; len(pkgutil.get_data('{top}.{package}', '{resource}'))"
        assert run_python(page, code) == len(shipped[name])


def test_the_trimmed_library_has_what_is_imported_late(open_page):
    assert "Did you mean: 'colour'?" in run_python(open_page(), LATE_PATHS)


def test_nothing_is_compiled_from_source_in_the_page(open_page):
    code = "import sys; [str(getattr(m, '__file__', '')) for m in sys.modules.values()]"
    page = open_page()
    files = run_python(page, code)
    assert run_python(page, "import os; os.listdir()") == []
    assert {"/site/pyscript/__init__.pyc", "/site/game/__init__.pyc"} <= set(files)
    assert [file for file in files if file.endswith(".py") and "/lib/" not in file] == []


def test_the_library_follows_the_games_imports(open_page, host, checkout, tmp_path):
    probe = "import importlib.util; bool(importlib.util.find_spec('colorsys'))"
    assert run_python(open_page(), probe) is False
    checkout.append("game/__init__.py", "\n\ndef _late():\n    import colorsys\n")
    host.mounts[BASE] = checkout.build(tmp_path / "site")
    assert run_python(open_page(), probe) is True
