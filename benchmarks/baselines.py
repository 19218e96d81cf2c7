"""The sites that the game's start-up and taps are compared with."""

import json
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from game.cli.build import vendor
from game.cli.build.node import CACHE
from game.cli.build.page import stylesheet
from game.cli.build.prerender import pages
from game.cli.files import MODULES, ROOT, write_tree

_HEAD = """<!doctype html><html lang="en"><meta charset="utf-8"><title>Baseline</title>
<meta name="viewport" content="width=device-width, initial-scale=1"><link rel="icon" href="data:,">
"""

_STOCK_PAGE = """<script type="module" src="pyscript/core.js"></script>
<body><button>Play</button><script type="py" src="main.py" config="pyscript.toml"></script>
"""

_STOCK_PYTHON = """from pyscript import document, when

@when("click", "button")
def play(event):
    event.target.textContent = "Playing"

document.documentElement.setAttribute("data-ready", "")
"""

_REPLAY = """import morphdom from "./morphdom.js";
const parsed = (markup) => document.createRange().createContextualFragment(markup).firstChild;
const screens = (await (await fetch("screens.json")).json()).map(parsed);
const app = document.body.appendChild(screens.shift());
const skipEqual = { onBeforeElUpdated: (from, to) => !from.isEqualNode(to) };
addEventListener("click", () => morphdom(app, screens.shift(), skipEqual));
document.documentElement.setAttribute("data-ready", "");
"""


def write_stock(folder):
    """One button, on untouched PyScript and Pyodide."""
    shutil.copytree(MODULES / "pyodide", folder / "pyodide")
    shutil.copytree(MODULES / "@pyscript" / "core" / "dist", folder / "pyscript")
    files = {
        "index.html": _HEAD + _STOCK_PAGE,
        "main.py": _STOCK_PYTHON,
        "pyscript.toml": 'interpreter = "./pyodide/pyodide.mjs"\n',
    }
    write_tree({name: text.encode() for name, text in files.items()}, folder)
    return folder


def write_plain(folder):
    """The home screen with its styles, in one file with no script."""
    html = f'{_HEAD}<style>{stylesheet()}</style><body><div id="app">{pages()["en"]["home"]}</div>'
    write_tree({"index.html": html.encode()}, folder)
    return folder


def write_replay(folder, screens):
    """A page with the game's styles and no Python, on which each tap shows the next screen."""
    html = f'{_HEAD}<style>{stylesheet()}</style><body><script type="module">{_REPLAY}</script>'
    files = {"index.html": html.encode(), "screens.json": json.dumps(screens).encode()}
    write_tree({**files, "morphdom.js": vendor.morphdom()}, folder)
    return folder


def build_commit(commit):
    """The site that an earlier commit builds, with its own runtime. It is built once, and kept."""
    named = subprocess.run(
        ["git", "rev-parse", "--verify", "--quiet", f"{commit}^{{commit}}"],
        cwd=ROOT,
        capture_output=True,
        text=True,
    )
    if named.returncode:
        sys.exit(f"{commit} is not a commit of this repository.")
    site = CACHE / f"site-{named.stdout.strip()}"
    if not (site / "sw.js").exists():  # the last file that a build writes
        with tempfile.TemporaryDirectory() as scratch:
            archive, sources = Path(scratch, "sources.zip"), Path(scratch, "sources")
            subprocess.run(["git", "archive", "-o", archive, commit], cwd=ROOT, check=True)
            shutil.unpack_archive(archive, sources)
            build = [sys.executable, "-m", "game", "build", site]
            subprocess.run(build, cwd=sources, stdout=sys.stderr, check=True)
    return site
