"""Read import statements from source."""

import ast
from importlib.util import resolve_name
from pathlib import PurePosixPath


def package_of(path: str) -> str:
    """Return the package that the file at relative `path` belongs to."""
    return ".".join(PurePosixPath(path).parent.parts)


def named_in(tree: ast.AST, package: str = "") -> set[str]:
    """Return every name under `tree` that may be a module: `from a import b` gives a and a.b."""
    names: set[str] = set()
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            names.update(alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            module = resolve_name("." * node.level + (node.module or ""), package)
            names.add(module)
            names.update(f"{module}.{alias.name}" for alias in node.names)
        elif isinstance(node, ast.Attribute) and node.attr == "strptime":
            names.add("_strptime")  # imported from C, on first use
    return names
