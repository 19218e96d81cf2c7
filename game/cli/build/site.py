"""Assemble the static site, and write it to a directory without harming anything else there.

The same sources always give the same bytes. Whatever is under assets/ is named by its content, so
no cache can mix two versions.
"""

import hashlib
import json
import tomllib
from pathlib import Path, PurePosixPath
from typing import Any

from game.cli import CommandError
from game.cli.build import archives, lists, page, vendor
from game.cli.build.node import install_packages
from game.cli.files import PREBUILT, ROOT, STATIC, Files, fingerprint, read_tree, write_tree

_ICONS = ("icons/icon.svg", "icons/apple-touch-icon.png")
_PRELOADED = ("python.js", "downloads.js", "interpreter.js", "snapshot.js", "patches/runtime.js")
_LATE = ("offline.js", "reader.js", "snapshot-worker.js")
_ONLINE_ONLY = ("index.html", "preview.png", ".nojekyll")  # sw.js has its own way with the page

RECORD = ".ninecubes-files.json"
"""Lists what the last build wrote: the only files that the next one may replace or delete."""

_ENTRY_POINTS = ("index.html", "sw.js")


class _Assets:
    """Collects files under names that come from their content."""

    def __init__(self) -> None:
        self.files: Files = {}

    def add(self, name: str, content: bytes) -> str:
        path = PurePosixPath(name)
        url = f"assets/{path.stem}-{fingerprint({name: content})}{path.suffix}"
        self.files[url] = content
        return url

    def add_static(self, name: str) -> str:
        return self.add(PurePosixPath(name).name, (STATIC / name).read_bytes())

    def add_folder(self, name: str, files: Files) -> dict[str, str]:
        folder = f"assets/{name}-{fingerprint(files)}"
        self.files |= {f"{folder}/{file}": content for file, content in files.items()}
        return {file: f"{folder}/{file}" for file in files}

    def download(self, url: str) -> dict[str, object]:
        return {"url": url, "size": len(self.files[url])}


def current_site() -> Files:
    """Return the site that a wheel carries, or in a checkout build it from the sources."""
    return read_tree(PREBUILT) if PREBUILT.is_dir() else build_site()


def build_site() -> Files:
    """Build the site from the sources, fetching the runtime if it is missing."""
    from game.cli.build import prerender

    install_packages()
    pages: page.Pages = prerender.pages()
    assets = _Assets()
    names = (*_PRELOADED, *_LATE)
    loader = assets.add_folder("loader", {n: (STATIC / "boot" / n).read_bytes() for n in names})
    runtime = _add_runtime(assets, loader)
    config = _config(runtime)
    addresses = page.Addresses(
        first_script=assets.add("boot.js", _first_script(pages, runtime)),
        modules=[loader[name] for name in _PRELOADED],
        entry=runtime["entry"]["url"],
        icons={f"static/{name}": assets.add_static(name) for name in _ICONS},
        config=_json(config),
        plugins=_json({"plugins": config["plugins"]}),
    )
    html = page.render(pages, prerender.demonstration(), addresses)
    site = {
        "index.html": html.encode(),
        "manifest.webmanifest": _manifest(pages, assets),
        "licences.txt": vendor.licences().encode(),
        "preview.png": (STATIC / "icons" / "preview.png").read_bytes(),
        ".nojekyll": b"",
        **assets.files,
    }
    worker = (STATIC / "sw.js").read_bytes()
    version = fingerprint({**site, "sw.js": worker})
    site["index.html"] = html.replace(page.UNVERSIONED, version, 1).encode()
    site["sw.js"] = _worker_preamble(site, version) + worker
    return site


def _config(runtime: dict[str, Any]) -> dict[str, Any]:
    """pyscript.toml, with the site's own addresses. Its files come in archives instead."""
    config = tomllib.loads((ROOT / "pyscript.toml").read_text(encoding="utf-8"))
    del config["files"]
    return config | {
        "interpreter": f"./{runtime['loader']}",
        "js_modules": {"main": {f"./{runtime['morphdom']}": "morphdom"}},
    }


def _add_runtime(assets: _Assets, loader: dict[str, str]) -> dict[str, Any]:
    """Add the scripts and archives, and return where the boot scripts will find them."""
    pyodide = assets.add_folder("pyodide", vendor.pyodide())
    pyscript = assets.add_folder("pyscript", vendor.pyscript())
    return {
        "loader": loader["python.js"],
        "offline": loader["offline.js"],
        "pyodide": pyodide["pyodide.js"],
        "emscripten": pyodide["pyodide.asm.js"],
        "pyscript": list(pyscript.values()),
        "morphdom": assets.add("morphdom.js", vendor.morphdom()),
        "uqr": assets.add("uqr.js", vendor.uqr()),
        "lockFile": vendor.empty_lock_file(),
        "wasm": assets.download(pyodide["pyodide.asm.wasm"]),
        "entry": assets.download(assets.add("main.py", (ROOT / lists.ENTRY).read_bytes())),
        **{
            name: assets.download(assets.add(f"{name}.bin", archives.pack(files)))
            for name, files in archives.python_files().items()
        },
    }


def _first_script(pages: page.Pages, runtime: dict[str, Any]) -> bytes:
    code = "\n".join((ROOT / path).read_text(encoding="utf-8") for path in page.classic_scripts())
    texts = {language: pages[language]["texts"] for language in pages}
    site = f"""{{
  version: document.querySelector('meta[name="ninecubes-version"]').content,
  texts: {_json(texts)},
  files: {_json(runtime)}
}}"""
    return f'(function () {{\n"use strict";\n{code}\nbegin({site});\n}})();\n'.encode()


def _manifest(pages: page.Pages, assets: _Assets) -> bytes:
    manifest = json.loads((STATIC / "manifest.webmanifest").read_bytes())
    manifest["description"] = pages[page.FALLBACK_LANGUAGE]["description"]
    for icon in manifest["icons"]:
        icon["src"] = assets.add_static(icon["src"])
    return _json(manifest).encode()


def _worker_preamble(site: Files, version: str) -> bytes:
    files = {
        name: hashlib.sha256(site[name]).hexdigest()[:16]
        for name in sorted(site)
        if name not in _ONLINE_ONLY
    }
    return f"const BUILD = {_json({'version': version, 'files': files})};\n\n".encode()


def _json(value: object) -> str:
    return json.dumps(value, separators=(",", ":"))


def check_destination(folder: Path) -> None:
    """Refuse a destination that cannot be a directory."""
    if folder.exists() and not folder.is_dir():
        raise CommandError(f"{folder} is a file. Name a directory to build into.")


def write_site(site: Files, folder: Path) -> None:
    """Replace the previous build in `folder`, or change nothing if other files are in the way."""
    check_destination(folder)
    ours = _read_record(folder)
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
    _write_record(folder, ours | site.keys())
    # The entry points go last, so that a live server never names a file that is not there yet.
    write_tree({name: site[name] for name in sorted(site, key=_ENTRY_POINTS.__contains__)}, folder)
    for name in ours - site.keys():
        _remove(folder, name)
    _write_record(folder, set(site))


def _read_record(folder: Path) -> set[str]:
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


def _write_record(folder: Path, names: set[str]) -> None:
    write_tree({RECORD: json.dumps(sorted(names), indent=0).encode()}, folder)


def _remove(folder: Path, name: str) -> None:
    path = folder / name
    if not path.is_file():
        return
    path.unlink()
    if path.parent != folder and not any(path.parent.iterdir()):
        path.parent.rmdir()
