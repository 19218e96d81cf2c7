"""Set up the development tools, then run the linters, the type checker and the usual tests.

    python check.py            on all cores, with Chromium as the only browser
    python check.py --full     every test: also Firefox, WebKit and the slow ones
    python check.py -k rules   arguments go to pytest

Needs Python 3.11 or newer and npm. The tools are installed in .venv.
"""

import os
import shutil
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PROGRAMS = VENV / ("Scripts" if sys.platform == "win32" else "bin")
MOST_WORKERS = 8  # each has a browser

CHECKS = (
    ("ruff", "check"),
    ("ruff", "format", "--check"),
    ("mypy",),
    ("lint-imports",),
)


def main(pytest_arguments: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Python 3.11 or newer is needed.")
    install_tools()
    install_runtime()
    install_browser()
    commands = (*CHECKS, ("pytest", *in_parallel(), *pytest_arguments))
    failed = [" ".join(command) for command in commands if not run(*command)]
    print(f"\nFailed: {', '.join(failed)}" if failed else "\nAll checks passed.")
    return 1 if failed else 0


def in_parallel() -> tuple[str, ...]:
    """Two workers to a core, since browser tests also wait. Later arguments win."""
    workers = min(2 * (os.cpu_count() or 1), MOST_WORKERS)
    return "--numprocesses", str(workers), "--maxschedchunk", "2"


def install_tools() -> None:
    import tomllib

    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    pins = project["optional-dependencies"]["dev"]
    installed = VENV / "installed-pins.txt"
    if installed.exists() and installed.read_text().split() == pins:
        return
    if not shutil.which("pip", path=PROGRAMS):
        try:
            venv.create(VENV, with_pip=True, symlinks=sys.platform != "win32")
        except subprocess.CalledProcessError:
            sys.exit("Python cannot make a virtual environment. On Debian, install python3-venv.")
    if not run("python", "-m", "pip", "install", "--quiet", "--disable-pip-version-check", *pins):
        sys.exit("pip could not install the development tools.")
    installed.write_text("\n".join(pins))


def install_runtime() -> None:
    from game.cli import CommandError
    from game.cli.build.node import install_packages

    try:
        install_packages(dev=True)
    except CommandError as error:
        sys.exit(str(error))


def install_browser() -> None:
    from tests.chromium import on_path

    if not on_path() and not run("playwright", "install", "chromium", "--no-shell"):
        sys.exit("The tests need Chromium. Playwright could not fetch its own: put one on PATH.")


def run(program: str, *arguments: str) -> bool:
    print("\n$", program, *arguments, flush=True)
    return subprocess.run([PROGRAMS / program, *arguments], cwd=ROOT).returncode == 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
