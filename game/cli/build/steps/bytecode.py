"""Compile every module in /job/in to /job/out, and read the import statements of a source."""

import ast
import marshal
from collections.abc import Iterator
from importlib.util import MAGIC_NUMBER, resolve_name
from inspect import CO_OPTIMIZED
from math import ceil
from pathlib import Path, PurePosixPath
from types import CodeType

IN = Path("/job/in")
OUT = Path("/job/out")

_Function = ast.FunctionDef | ast.AsyncFunctionDef
_EIGHT_WORDS_ON_THIS_LINE = b"\xef\x00"  # an entry, as in CPython's InternalDocs/code_objects.md


def package_of(path: str) -> str:
    """Return the package that the file at relative `path` belongs to."""
    return ".".join(PurePosixPath(path).parent.parts)


def statements(tree: ast.AST) -> Iterator[ast.AST]:
    """Like `ast.walk`, but several times quicker, since it stays out of expressions."""
    yield tree
    for block in ("body", "orelse", "handlers", "finalbody", "cases"):
        for statement in getattr(tree, block, ()):
            yield from statements(statement)


def find_imports(tree: ast.AST, package: str = "") -> set[str]:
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


def write(name: str, source: bytes, *, own: bool) -> None:
    """Write the module at relative path `name` as a .pyc file that needs no source beside it.

    The game's `own` modules keep their assertions, so that they behave as in the unit tests.
    """
    module = _strip(ast.parse(source, name))
    if own:
        _drop_unused_imports(module)
    _drop_lines_within_functions(module)
    code = compile(module, name, "exec", dont_inherit=True, optimize=0 if own else 2)
    path = OUT / f"{name}c"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(MAGIC_NUMBER + bytes(12) + marshal.dumps(_with_short_line_tables(code)))


def _strip(module: ast.Module) -> ast.Module:
    """Drop what is only there for readers: docstrings, and the annotations of functions."""
    for node in statements(module):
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
    """Drop the imports that only annotations used. Strict mypy lets nothing rely on them."""
    used = {node.id for node in ast.walk(module) if isinstance(node, ast.Name)}
    if "__all__" in used:
        return
    for node in module.body:
        if isinstance(node, ast.ImportFrom) and node.module != "__future__":
            node.names = [name for name in node.names if name.asname or name.name in used]
    module.body = [n for n in module.body if not isinstance(n, ast.ImportFrom) or n.names]


def _drop_lines_within_functions(module: ast.Module) -> None:
    """Drop line numbers, so that a traceback gives the line on which each function begins."""
    for function in statements(module):
        if isinstance(function, _Function):
            for node in ast.walk(function):
                if hasattr(node, "lineno"):
                    vars(node).update(lineno=function.lineno, end_lineno=function.lineno)
                    vars(node).update(col_offset=0, end_col_offset=0)


def _with_short_line_tables(code: CodeType) -> CodeType:
    """The compiler writes an entry for each instruction, though a function has only one line."""
    inner = (_with_short_line_tables(c) if isinstance(c, CodeType) else c for c in code.co_consts)
    table = code.co_linetable
    if code.co_flags & CO_OPTIMIZED:
        table = _EIGHT_WORDS_ON_THIS_LINE * ceil(len(code.co_code) / 16)
    return code.replace(co_consts=tuple(inner), co_linetable=table)


def main() -> None:
    for path in sorted(IN.rglob("*.py")):
        write(path.relative_to(IN).as_posix(), path.read_bytes(), own=True)
