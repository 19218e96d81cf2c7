"""Compile every module in /job/in to /job/out."""

import marshal
from importlib.util import MAGIC_NUMBER
from pathlib import Path

IN = Path("/job/in")
OUT = Path("/job/out")


def write(name: str, source: bytes, *, optimize: int) -> None:
    """Write the module at relative path `name` as a .pyc file that needs no source beside it."""
    code = compile(source, name, "exec", dont_inherit=True, optimize=optimize)
    path = OUT / f"{name}c"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(MAGIC_NUMBER + bytes(12) + marshal.dumps(code))


def main() -> None:
    """Compile the game unoptimised, so that it behaves as it does in the unit tests."""
    for path in sorted(IN.rglob("*.py")):
        write(path.relative_to(IN).as_posix(), path.read_bytes(), optimize=0)
