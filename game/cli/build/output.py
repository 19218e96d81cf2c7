"""Write a site into a directory without harming anything else that is there."""

import json
from pathlib import Path

from game.cli.errors import CommandError
from game.cli.files import Files, write_tree

RECORD = ".ninecubes-files.json"
"""Lists what the last build wrote: the only files that the next one may replace or delete."""

_ENTRY_POINTS = ("index.html", "sw.js")


def check_destination(folder: Path) -> None:
    """Refuse a destination that cannot be a directory."""
    if folder.exists() and not folder.is_dir():
        raise CommandError(f"{folder} is a file. Name a directory to build into.")


def write_site(site: Files, folder: Path) -> None:
    """Replace the previous build in `folder`, or change nothing if other files are in the way."""
    check_destination(folder)
    ours = _recorded(folder)
    for name, content in site.items():
        path = folder / name
        if name in ours or not (path.exists() or path.is_symlink()):
            continue
        if not (path.is_file() and path.read_bytes() == content):
            raise CommandError(
                f"{path} was not written by this command, and would be overwritten. "
                "Move it away, or build into another directory."
            )

    # Recorded first, so that an interrupted build can be repeated.
    _record(folder, ours | site.keys())
    # The entry points go last, so that a live server never names a file that is not there yet.
    write_tree({name: site[name] for name in sorted(site, key=_ENTRY_POINTS.__contains__)}, folder)
    for name in ours - site.keys():
        _remove(folder, name)
    _record(folder, set(site))


def _recorded(folder: Path) -> set[str]:
    try:
        names = json.loads((folder / RECORD).read_bytes())
    except (FileNotFoundError, ValueError):
        return set()
    if not isinstance(names, list):
        return set()
    inside = folder.resolve()
    return {
        name
        for name in names
        if isinstance(name, str) and inside in (folder / name).resolve().parents
    }


def _record(folder: Path, names: set[str]) -> None:
    write_tree({RECORD: json.dumps(sorted(names), indent=0).encode()}, folder)


def _remove(folder: Path, name: str) -> None:
    path = folder / name
    if not path.is_file():
        return
    path.unlink()
    if path.parent != folder and not any(path.parent.iterdir()):
        path.parent.rmdir()
