"""Compile PyScript's Python package, and the part of the standard library that can be needed.

That part is found, not listed. It is what Pyodide loads as it starts, what PyScript and the game
import anywhere in their source, and what those modules in turn import later, inside functions.
"""

import ast
import contextlib
import importlib
import sys
import zipfile
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from game.cli.build.steps import bytecode
else:  # in Pyodide the steps are top-level modules
    import bytecode

VENDOR = Path("/vendor")
PATCHES = Path("/job/library/sitecustomize.py")

PYSCRIPT = ("__init__", "context", "events", "ffi", "util")
"""The modules that `when` needs. The patches stand in for those that the package also imports."""

CODECS = (
    *("ascii", "latin_1", "raw_unicode_escape", "unicode_escape", "utf_8_sig"),
    *("utf_16", "utf_16_be", "utf_16_le", "utf_32", "utf_32_be", "utf_32_le"),
)
"""Looked up by name, so no import statement gives them away."""

ZIP_CODEC = "encodings/cp437.py"
"""Loaded here to read the names in a zip file. The page has none."""

NOT_FOLLOWED = (
    # Command lines, self-tests and the interactive prompt.
    *("argparse", "getopt", "doctest", "unittest", "statistics", "pprint", "pdb"),
    *("pydoc", "rlcompleter", "_pyrepl", "py_compile", "tracemalloc"),
    # Suggestions for a misspelt keyword, in a page that compiles no source.
    "difflib",
    # Installing packages, and sockets.
    *("importlib.metadata", "importlib.readers", "tarfile", "pickle"),
    *("urllib", "calendar", "pyodide._nodesock_transport", "multiprocessing"),
    *("concurrent.futures", "ssl"),
)
"""Late imports of the library that no game reaches. The game may still import them itself."""


def main() -> None:
    """Write the bytecode for the imports listed in /job/in/imports.txt."""
    wanted = set((bytecode.IN / "imports.txt").read_text().split())
    wanted |= {f"encodings.{codec}" for codec in CODECS}
    for path in (VENDOR / "pyscript" / f"{name}.py" for name in PYSCRIPT):
        source = path.read_bytes()
        wanted |= bytecode.find_imports(ast.parse(source))
        bytecode.write(path.relative_to(VENDOR).as_posix(), source, own=False)

    bytecode.write(PATCHES.name, PATCHES.read_bytes(), own=False)

    # Forget what only this step has imported. One that is wanted after all is imported again.
    for module in sys.modules.keys() - sys.modules["__main__"].loaded_at_start:
        del sys.modules[module]
    with zipfile.ZipFile(next(path for path in sys.path if path.endswith(".zip"))) as library:
        for name in sorted(_find_needed(wanted, library) - {ZIP_CODEC}):
            bytecode.write(name, library.read(name), own=False)


def _is_within(module: str, packages: tuple[str, ...]) -> bool:
    return any(f"{module}.".startswith(f"{package}.") for package in packages)


def _find_needed(wanted: set[str], library: zipfile.ZipFile) -> set[str]:
    needed: set[str] = set()
    while wanted:
        for module in sorted(wanted):
            with contextlib.suppress(ImportError):  # not a module, or not for this platform
                importlib.import_module(module)
        new = _modules_from(library) - needed
        needed |= new
        wanted = {module for name in new for module in _late_imports(name, library.read(name))}
    return needed


def _modules_from(library: zipfile.ZipFile) -> set[str]:
    prefix = f"{library.filename}/"
    specs = [getattr(module, "__spec__", None) for module in list(sys.modules.values())]
    origins = [spec.origin or "" for spec in specs if spec]
    return {origin.removeprefix(prefix) for origin in origins if origin.startswith(prefix)}


def _late_imports(name: str, source: bytes) -> set[str]:
    return {
        module
        for node in bytecode.statements(ast.parse(source))
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef)
        for module in bytecode.find_imports(node, bytecode.package_of(name))
        if not _is_within(module, NOT_FOLLOWED)
    }
