"""The two pages that the game's start-up is compared with."""

import shutil

from game.app.prerender import pages
from game.cli.build.page import stylesheet
from game.cli.files import MODULES, write_tree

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
