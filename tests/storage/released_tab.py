"""A tab that still runs the first release: its real code, taken from git, in another process."""

import io
import json
import subprocess
import sys
import tarfile
from pathlib import Path

RELEASE = "baeb268"

_TAB = """
import json, sys
from tests.unit.visitor import Visitor
from game.referee.storage import MemoryStorage

storage = MemoryStorage()
for line in sys.stdin:
    storage.items, code = json.loads(line)
    scope = globals()
    result = eval(code, scope)
    print(json.dumps([storage.items, result], default=lambda _: None), flush=True)
"""


def unpack(folder):
    command = ["git", "archive", RELEASE, "game", "tests/__init__.py", "tests/unit"]
    archive = subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True)
    assert archive.returncode == 0, f"this test needs a clone whose history holds {RELEASE}"
    with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as files:
        for member in filter(tarfile.TarInfo.isfile, files):
            (folder / member.name).parent.mkdir(parents=True, exist_ok=True)
            (folder / member.name).write_bytes(files.extractfile(member).read())


def start(folder):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    return subprocess.Popen([sys.executable, "-c", _TAB], cwd=folder, **pipes)


class ReleasedTab:
    """Call it with an expression about `tab`, that release's Visitor on the given storage."""

    def __init__(self, process, storage):
        self._process, self._storage = process, storage
        self("(tab := Visitor(storage, seed=5))")

    def __call__(self, code):
        print(json.dumps([self._storage.items, code]), file=self._process.stdin, flush=True)
        self._storage.items, result = json.loads(self._process.stdout.readline())
        return result
