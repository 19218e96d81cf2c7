"""Compile every module in /job/in to /job/out."""

import ast
import marshal
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from game.cli.build.steps import imports
else:  # in Pyodide the steps are top-level modules
    import imports

IN = Path("/job/in")
OUT = Path("/job/out")

_Function = ast.FunctionDef | ast.AsyncFunctionDef


def write(name: str, source: bytes, *, optimize: int) -> None:
    """Write the module at relative path `name` as a .pyc file that needs no source beside it."""
    code = compile(
        _bare(ast.parse(source, name)), name, "exec", dont_inherit=True, optimize=optimize
    )
    path = OUT / f"{name}c"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(MAGIC_NUMBER + bytes(12) + marshal.dumps(code))


def _bare(module: ast.Module) -> ast.Module:
    """Drop what is only there for readers: docstrings, and the annotations of functions."""
    for node in imports.statements(module):
        if isinstance(node, ast.Module | ast.ClassDef | _Function) and ast.get_docstring(node):
            node.body = node.body[1:] or [ast.copy_location(ast.Pass(), node.body[0])]
        if isinstance(node, _Function) and not _dispatches(node):
            node.returns = None
            for argument in ast.iter_child_nodes(node.args):
                if isinstance(argument, ast.arg):
                    argument.annotation = None
    return module


def _dispatches(function: ast.FunctionDef | ast.AsyncFunctionDef) -> bool:
    """`singledispatch` reads the annotations of what it registers."""
    return any("register" in ast.dump(decorator) for decorator in function.decorator_list)


def main() -> None:
    """Compile the game with its assertions, so that it behaves as it does in the unit tests."""
    for path in sorted(IN.rglob("*.py")):
        write(path.relative_to(IN).as_posix(), path.read_bytes(), optimize=0)
