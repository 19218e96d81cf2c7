"""Pack the Python that the browser runs: the library, the game, and the data that can wait."""

import ast
import gzip
import io
import tarfile
from importlib.machinery import PathFinder
from sys import stdlib_module_names

from game.cli.build.lists import browser_files
from game.cli.build.node import run_step
from game.cli.build.steps import bytecode
from game.cli.files import STATIC, Files

_PATCHES = STATIC / "boot" / "patches" / "sitecustomize.py"
_EXTRAS = "game/ai/data/"


def python_files() -> dict[str, Files]:
    """Return the contents of each archive, by its name."""
    shipped = browser_files()
    sources = {name: content for name, content in shipped.items() if name.endswith(".py")}
    data = {name: content for name, content in shipped.items() if name not in sources}
    extras = {name: content for name, content in data.items() if name.startswith(_EXTRAS)}
    wanted = "\n".join(sorted(library_imports(sources)))
    library = run_step(
        "library", {"imports.txt": wanted.encode()}, {_PATCHES.name: _PATCHES.read_bytes()}
    )
    compiled = run_step("bytecode", sources, library)
    return {
        "library": library,
        "game": compiled | {name: data[name] for name in data.keys() - extras},
        "extras": extras,
    }


def library_imports(sources: Files) -> set[str]:
    """Return the modules of Python and Pyodide that `sources` import, at the top or later."""
    names: set[str] = set()
    for path, source in sources.items():
        names |= bytecode.find_imports(ast.parse(source, path), bytecode.package_of(path))
        if b".strptime" in source:
            names.add("_strptime")  # imported from C, on first use
    return {name for name in names if _is_library_module(name)}


def _is_library_module(name: str) -> bool:
    """Tell `urllib.parse` from `typing.Any`, so that the second never spoils the cached library."""
    top, *inner = name.split(".")
    if top not in stdlib_module_names:
        return top == "pyodide"
    spec = PathFinder.find_spec(top)
    for part in inner:
        if spec is None or spec.submodule_search_locations is None:
            return False
        spec = PathFinder.find_spec(part, spec.submodule_search_locations)
    return not inner or spec is not None


def pack(files: Files) -> bytes:
    """Return `files` as a gzipped tar archive with no dates in it.

    Compressing the whole is much smaller than a zip, and the page unpacks it with the browser's
    own code, whether or not the host compresses anything.
    """
    plain = io.BytesIO()
    with tarfile.open(fileobj=plain, mode="w", format=tarfile.USTAR_FORMAT) as tar:
        for name in sorted(files):
            entry = tarfile.TarInfo(name)
            entry.size = len(files[name])
            tar.addfile(entry, io.BytesIO(files[name]))
    packed = io.BytesIO()
    # The level is stated, because Python 3.15 changed its default.
    with gzip.GzipFile(fileobj=packed, mode="wb", compresslevel=9, mtime=0) as stream:
        stream.write(plain.getvalue())
    return packed.getvalue()
