"""Keep the checkout's two lists of files true: `python -m game.cli.build.lists`.

A file server cannot list a folder, so pyscript.toml names every file that Python needs, and
static/styles.css every stylesheet. The build looks in the folders themselves.
"""

from pathlib import PurePosixPath

from game.cli.files import ROOT, STATIC, Files, read_tree, write_tree

COMMAND = "python -m game.cli.build.lists"
ENTRY = "game/browser/entry.py"

_NOT_SENT = ("game/cli/", "game/__main__.py", "game/py.typed", ENTRY)
_OVERRIDES = "css/70"  # from this number on, shared styles come after those of the features
_FILES_HEADING = "\n[files]\n"


def browser_files() -> Files:
    """The modules and data of `game` that Python has in the browser."""
    files = {f"game/{name}": content for name, content in read_tree(ROOT / "game").items()}
    return {
        name: files[name]
        for name in sorted(files)
        if not name.startswith(_NOT_SENT) and "/." not in name and not name.endswith(".css")
    }


def stylesheets() -> list[str]:
    """Their paths from static/, in the order in which they apply: the features' after the base."""
    shared = sorted(f"css/{path.name}" for path in (STATIC / "css").glob("[!.]*.css"))
    found = (ROOT / "game/features").rglob("[!.]*.css")
    in_order = sorted(found, key=lambda path: (path.parent.name != "play", path))
    features = [f"../{path.relative_to(ROOT).as_posix()}" for path in in_order]
    base = [name for name in shared if name < _OVERRIDES]
    return [*base, *features, *shared[len(base) :]]


def true_lists() -> Files:
    """What the two files should hold."""
    config = (ROOT / "pyscript.toml").read_text(encoding="utf-8").partition(_FILES_HEADING)[0]
    files = "".join(f'"{name}" = "{PurePosixPath(name).parent}/"\n' for name in browser_files())
    imports = "".join(f'@import "{name}";\n' for name in stylesheets())
    return {
        "pyscript.toml": f"{config}{_FILES_HEADING}{files}".encode(),
        "static/styles.css": f"/* Written by `{COMMAND}`. */\n{imports}".encode(),
    }


if __name__ == "__main__":
    write_tree(true_lists(), ROOT)
