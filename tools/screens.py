"""Photograph stops of the tour: `python -m tools.screens duel --size 390x750 --out DIR`."""

import argparse
import re
from base64 import b64encode
from html import escape
from pathlib import Path

from playwright.sync_api import Browser, sync_playwright

from tests.e2e.fonts import FONTS
from tests.e2e.harness import chromium_options
from tests.e2e.still import SIZES, Size, Stills, show
from tests.tour import FEATURES, tour

SHEET_WIDTH = 2000  # pixels
ON_A_SHEET = 10  # screens


def size_of(text: str) -> Size:
    width, height = map(int, text.split("x"))
    nearest = min(SIZES, key=lambda size: abs(size.width - width) + abs(size.height - height))
    return nearest._replace(width=width, height=height)


def arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pattern", help="FILE or FILE:STOP, each a regular expression")
    parser.add_argument("--size", type=size_of, nargs="+", default=[size_of("390x750")])
    parser.add_argument("--dark", action="store_true")
    parser.add_argument("--language", default="en")
    parser.add_argument("--font", choices=FONTS, default="narrow")
    parser.add_argument("--text", default="100%", help="the size of text, such as 200%%")
    parser.add_argument("--forced-colours", action="store_true")
    parser.add_argument("--whole", action="store_true", help="also what must be scrolled to")
    parser.add_argument("--sheet", action="store_true", help="contact sheets, of ten screens each")
    parser.add_argument("--out", type=Path, required=True)
    return parser.parse_args()


def contact_sheet(browser: Browser, shots: dict[str, bytes], size: Size) -> bytes:
    figures = "".join(
        f'<div style="width: {size.width}px">{escape(name)}<br>'
        f'<img src="data:image/png;base64,{b64encode(shot).decode()}"></div>'
        for name, shot in shots.items()
    )
    step = size.width + 8
    columns = min(len(shots), max(2, SHEET_WIDTH // step))
    page = browser.new_page(viewport={"width": columns * step, "height": 100})
    style = "margin: 0; display: flex; flex-wrap: wrap; gap: 8px; background: #aaa"
    page.set_content(f'<body style="{style}; font: 13px sans-serif">{figures}')
    return page.screenshot(full_page=True)


def main() -> None:
    options = arguments()
    files, _, names = options.pattern.partition(":")
    stops = [
        stop
        for feature in FEATURES
        if re.fullmatch(files, feature)
        for stop in tour(feature, options.language, {size.layout for size in options.size})
        if re.search(names, stop.name)
    ]
    if not stops:
        raise SystemExit(f"No stop matches. The tour's files are: {', '.join(FEATURES)}.")
    options.out.mkdir(parents=True, exist_ok=True)
    scheme = "dark" if options.dark else "light"
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(**chromium_options(playwright, thrifty=True))
        stills = Stills(browser)
        for size in options.size:
            page = stills.page(
                size,
                options.language,
                scheme=scheme,
                font=options.font,
                text=options.text,
                forced_colours=options.forced_colours,
            )
            shots = {
                name: show(page, markup[size.layout]).screenshot(full_page=options.whole)
                for name, markup in stops
            }
            if options.sheet:
                named = list(shots.items())
                shots = {
                    f"sheet {at // ON_A_SHEET}": contact_sheet(
                        browser, dict(named[at : at + ON_A_SHEET]), size
                    )
                    for at in range(0, len(named), ON_A_SHEET)
                }
            for name, shot in shots.items():
                words = re.findall(r"\w+", f"{name} {size} {scheme} {options.language}")
                path = options.out / f"{'-'.join(words)}.png"
                path.write_bytes(shot)
                print(path)


if __name__ == "__main__":
    main()
