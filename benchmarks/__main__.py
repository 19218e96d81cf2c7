"""python -m benchmarks [NAME ...] [--runs N] [--baseline COMMIT] [--iphone]

Each benchmark is a module of this package with `run(phone, site, options) -> list[Row]`.
"""

import argparse
import importlib
import pkgutil
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

import benchmarks
from benchmarks.phone import SlowPhone
from benchmarks.report import table
from game.cli.build.site import build_site, write_site

RELEASED = "d884f83"


def available():
    names = [module.name for module in pkgutil.iter_modules(benchmarks.__path__)]
    modules = {
        name: importlib.import_module(f"benchmarks.{name}") for name in names if name[0] != "_"
    }
    return {name: module for name, module in modules.items() if hasattr(module, "run")}


def read_options(known):
    parser = argparse.ArgumentParser(prog="python -m benchmarks")
    parser.add_argument(
        "names", nargs="*", metavar="NAME", help=f"{', '.join(known)}; default: all"
    )
    parser.add_argument("--runs", type=int, default=5, help="default: 5")
    parser.add_argument(
        "--baseline",
        default=RELEASED,
        metavar="COMMIT",
        help=f"what start-up and taps are compared with: a commit, or 'stock'; default: {RELEASED}",
    )
    parser.add_argument("--iphone", action="store_true", help="take Pyodide's path for iOS")
    options = parser.parse_args()
    if unknown := set(options.names) - set(known):
        parser.error(f"no such benchmark: {', '.join(sorted(unknown))}")
    if options.runs < 1:
        parser.error("--runs must be at least 1")
    return options


def main():
    known = available()
    options = read_options(known)
    missed = False
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        site = Path(folder)
        write_site(build_site(), site)
        for name in options.names or known:
            rows = known[name].run(SlowPhone(playwright, iphone=options.iphone), site, options)
            heading = f"{name}: median (least to most) of {options.runs} runs"
            print(f"\n{heading}\n\n{table(rows)}", flush=True)
            missed |= any(row.met is False for row in rows)
    return int(missed)


raise SystemExit(main())
