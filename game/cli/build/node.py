"""Fetch the pinned npm packages, and run build steps in Pyodide's own Python under Node.js."""

import json
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from game.cli import CommandError
from game.cli.files import MODULES, ROOT, Files, fingerprint, read_tree, write_tree

OLDEST_NODE = 20
STEPS = Path(__file__).with_name("steps")
CACHE = MODULES / ".cache" / "ninecubes"
_CACHE_ENTRIES = 24


def pinned_versions(*, dev: bool = False) -> dict[str, str]:
    """Return the version of each npm package that package.json asks for."""
    package = json.loads((ROOT / "package.json").read_bytes())
    return {**package["dependencies"], **(package["devDependencies"] if dev else {})}


def install_packages(*, dev: bool = False) -> None:
    """Run `npm ci`, unless the pinned packages are there already."""
    if all(
        _installed_version(name) == version for name, version in pinned_versions(dev=dev).items()
    ):
        return
    npm = program("npm")
    print("Fetching the browser runtime with npm...", file=sys.stderr)
    scope = "--include=dev" if dev else "--omit=dev"
    _run(
        [npm, "ci", scope, "--ignore-scripts", "--no-audit", "--no-fund"],
        "npm could not fetch the browser runtime. Check the network and try again.",
    )


def program(name: str) -> str:
    """Find `node` or `npm` on PATH."""
    # Beside npm.cmd lies a Unix script named npm, which some versions of Python would find first.
    path = shutil.which("npm.cmd" if name == "npm" and sys.platform == "win32" else name)
    if path is None:
        raise CommandError(
            f"{name} was not found. Install Node.js {OLDEST_NODE} or newer, which comes with npm, "
            "from https://nodejs.org/ and try again."
        )
    return path


def run_step(name: str, inputs: Files, library: Files | None = None) -> Files:
    """Run `steps/<name>.py` in Pyodide on `inputs`, and return the files that it writes.

    The modules of `library` come before Pyodide's own. Compiled, they start several times quicker.
    Results are kept, so a step runs again only when it, its inputs or the runtime change.
    """
    work = {f"in/{path}": content for path, content in inputs.items()}
    work |= {f"library/{path}": content for path, content in (library or {}).items()}
    recipe = {"lock": (ROOT / "package-lock.json").read_bytes(), **read_tree(STEPS)}
    result = CACHE / f"{name}-{fingerprint(recipe | work)}"
    if not result.is_dir():
        _run_uncached(name, work, result)
        _forget_old(name)
    os.utime(result)
    return read_tree(result)


def _run_uncached(name: str, files: Files, result: Path) -> None:
    node = program("node")
    version = _run([node, "--version"], "Node.js does not start.").strip()
    if int(version.lstrip("v").split(".")[0]) < OLDEST_NODE:
        raise CommandError(f"Node.js {version} is too old. Install {OLDEST_NODE} or newer.")
    CACHE.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=CACHE) as scratch:
        work = Path(scratch)
        write_tree(files, work)
        (work / "out").mkdir()
        _run(
            [node, str(STEPS / "run.mjs"), str(MODULES), name, scratch],
            f"The build step '{name}' failed.",
        )
        try:
            (work / "out").rename(result)
        except OSError:
            if not result.is_dir():  # otherwise a parallel build was quicker, with the same files
                raise


def _forget_old(name: str) -> None:
    results = sorted(CACHE.glob(f"{name}-*"), key=lambda path: path.stat().st_mtime)
    for result in results[:-_CACHE_ENTRIES]:
        shutil.rmtree(result, ignore_errors=True)


def _installed_version(package: str) -> str | None:
    try:
        return str(json.loads((MODULES / package / "package.json").read_bytes())["version"])
    except (OSError, ValueError):
        return None


def _run(command: list[str], failure: str) -> str:
    done = subprocess.run(
        command, cwd=ROOT, capture_output=True, encoding="utf-8", errors="replace"
    )
    if done.returncode:
        raise CommandError(f"{failure}\n{done.stderr.strip()}")
    return done.stdout
