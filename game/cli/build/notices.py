"""The licence notices of everything third-party that the site carries."""

import json
from pathlib import Path

from game.cli.files import MODULES, ROOT, STATIC


def text() -> str:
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
