"""The third-party files of the site, copied from npm with no code changed, and their licences."""

import json
import re
from pathlib import Path

from game.cli.files import MODULES, ROOT, STATIC, Files

_PYODIDE = MODULES / "pyodide"
_PYSCRIPT = MODULES / "@pyscript" / "core" / "dist"

# Has Chromium compile the file as it arrives, off the main thread, and cache all of that code.
_COMPILE_HINT = b"//# allFunctionsCalledOnLoad\n"


def pyodide() -> Files:
    """Pyodide's .mjs files are renamed .js, a type that every host knows."""
    return {
        "pyodide.js": (_PYODIDE / "pyodide.mjs").read_bytes(),
        "pyodide.asm.js": _COMPILE_HINT + (_PYODIDE / "pyodide.asm.mjs").read_bytes(),
        "pyodide.asm.wasm": (_PYODIDE / "pyodide.asm.wasm").read_bytes(),
    }


def empty_lock_file() -> dict[str, object]:
    """Pyodide's list of packages with none in it, since the game installs none."""
    lock = json.loads((_PYODIDE / "pyodide-lock.json").read_bytes())
    return {"info": lock["info"], "packages": {}}


def pyscript() -> Files:
    """PyScript's core, and the one plugin that it loads even when told not to."""
    entry = (_PYSCRIPT / "core.js").read_bytes()
    names = re.findall(r'from"\./([^"]+)"', entry.decode())
    names += [path.name for path in _PYSCRIPT.glob("error-*.js")]
    return {"core.js": entry} | {name: (_PYSCRIPT / name).read_bytes() for name in names}


def morphdom() -> bytes:
    """The module that patches the page to match new markup."""
    return (MODULES / "morphdom" / "dist" / "morphdom-esm.js").read_bytes()


def uqr() -> bytes:
    """The module that draws QR codes."""
    return (MODULES / "uqr" / "dist" / "index.mjs").read_bytes()


def licences() -> str:
    """Join static/licences with the notice of each npm package that the runtime is made of."""
    kept = sorted((STATIC / "licences").glob("*.txt"))
    parts = [path.read_text(encoding="utf-8") for path in kept]
    packages = json.loads((ROOT / "package-lock.json").read_bytes())["packages"]
    parts += [
        _notice(MODULES.parent / path)
        for path, entry in sorted(packages.items())
        if path and not entry.get("dev")
    ]
    return f"\n\n{'=' * 78}\n\n".join(part.strip() for part in parts) + "\n"


def _notice(folder: Path) -> str:
    package = json.loads((folder / "package.json").read_bytes())
    author = package.get("author", "")
    credit = author.get("name", "") if isinstance(author, dict) else author
    heading = f"{package['name']} {package['version']} ({package['license']}) {credit}".strip()
    texts = [path.read_text(encoding="utf-8") for path in sorted(folder.glob("LICENSE*"))]
    return "\n\n".join([heading, *texts])
