"""python -m benchmarks [NAME ...] [--runs N]

Each benchmark is a module of this package with `run(phone, site, runs) -> list[Row]`.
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
from game.cli.build.output import write_site
from game.cli.build.site import build_site


def available():
    names = [module.name for module in pkgutil.iter_modules(benchmarks.__path__)]
    modules = {
        name: importlib.import_module(f"benchmarks.{name}") for name in names if name[0] != "_"
    }
    return {name: module for name, module in modules.items() if hasattr(module, "run")}


def main():
    known = available()
    parser = argparse.ArgumentParser(prog="python -m benchmarks")
    parser.add_argument(
        "names", nargs="*", metavar="NAME", help=f"{', '.join(known)}; default: all"
    )
    parser.add_argument("--runs", type=int, default=5)
    args = parser.parse_args()
    if unknown := set(args.names) - set(known):
        parser.error(f"no such benchmark: {', '.join(sorted(unknown))}")
    if args.runs < 1:
        parser.error("--runs must be at least 1")

    missed = False
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        site = Path(folder)
        write_site(build_site(), site)
        for name in args.names or known:
            rows = known[name].run(SlowPhone(playwright), site, args.runs)
            print(f"\n{name}: median (least to most) of {args.runs} runs\n\n{table(rows)}")
            missed |= any(row.met is False for row in rows)
    return int(missed)


raise SystemExit(main())
