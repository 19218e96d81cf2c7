"""Read import statements from source."""

import ast
from collections.abc import Iterator
from importlib.util import resolve_name
from pathlib import PurePosixPath


def package_of(path: str) -> str:
    """Return the package that the file at relative `path` belongs to."""
    return ".".join(PurePosixPath(path).parent.parts)


def statements(tree: ast.AST) -> Iterator[ast.AST]:
    """Like `ast.walk`, but several times quicker, since it stays out of expressions."""
    yield tree
    for block in ("body", "orelse", "handlers", "finalbody", "cases"):
        for statement in getattr(tree, block, ()):
            yield from statements(statement)


def named_in(tree: ast.AST, package: str = "") -> set[str]:
    """Return every name under `tree` that may be a module: `from a import b` gives a and a.b."""
    names: set[str] = set()
    for node in statements(tree):
        if isinstance(node, ast.Import):
            names.update(alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            module = resolve_name("." * node.level + (node.module or ""), package)
            names.add(module)
            names.update(f"{module}.{alias.name}" for alias in node.names)
    return names
