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


def write(name: str, source: bytes, *, own: bool) -> None:
    """Write the module at relative path `name` as a .pyc file that needs no source beside it.

    The game's `own` modules keep their assertions, so that they behave as in the unit tests.
    """
    module = _bare(ast.parse(source, name))
    if own:
        _drop_unused_imports(module)
    _drop_lines_within_functions(module)
    code = compile(module, name, "exec", dont_inherit=True, optimize=0 if own else 2)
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


def _drop_unused_imports(module: ast.Module) -> None:
    """Those that only annotations used. Strict mypy lets no other module rely on them."""
    used = {node.id for node in ast.walk(module) if isinstance(node, ast.Name)}
    if "__all__" in used:
        return
    for node in module.body:
        if isinstance(node, ast.ImportFrom) and node.module != "__future__":
            node.names = [name for name in node.names if name.asname or name.name in used]
    module.body = [n for n in module.body if not isinstance(n, ast.ImportFrom) or n.names]


def _drop_lines_within_functions(module: ast.Module) -> None:
    """A traceback then gives the line on which each function begins."""
    for function in imports.statements(module):
        if isinstance(function, _Function):
            for node in ast.walk(function):
                if hasattr(node, "lineno"):
                    vars(node).update(lineno=function.lineno, end_lineno=function.lineno)
                    vars(node).update(col_offset=0, end_col_offset=0)


def main() -> None:
    for path in sorted(IN.rglob("*.py")):
        write(path.relative_to(IN).as_posix(), path.read_bytes(), own=True)
