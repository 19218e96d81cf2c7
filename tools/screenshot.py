"""Photograph the built game for the README: `python -m tools.screenshot`."""

import base64
import tempfile
from collections.abc import Iterator
from datetime import UTC, datetime
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

from game.ai.prover import easiest_proof
from game.cli.build.site import build_site, write_site
from game.match.match import Match
from game.storage import save_format
from tests.e2e import play as do
from tests.e2e.harness import Visitors, at_time, chromium_options
from tests.e2e.host import Host

PICTURE = Path(__file__).parent.parent / "docs" / "screenshot.png"
DAY = datetime(2027, 1, 3, 12, tzinfo=UTC)  # a Sunday, whose puzzle mixes twists
SCREEN = {"width": 390, "height": 750}
# Each turn of the two players, whose codes are those of the tests.
KIM = ("B?ogb", "2?ryg", "A?ryw", "1?oyw", "C?ygw", "3?ogb", "1?rgb", "3?ryw")
SAM = (
    "A?oyw",
    "1?gbw",
    "B?ryw",
    "2?oyg",
    "A2=o 3?ryb",
    "C?ygb",
    "A1=w B1=w C1=b B2=g",
    "B2=y C2=g C3=r",
)
PHONE = "width: 360px; margin: 15px; border-radius: 24px; outline: 6px solid #221d33"


def _puzzle(page: Page) -> Match:
    saves = (text for key, text in do.stored(page).items() if ":game:puzzle" in key)
    return save_format.read(next(saves))


def scenes(page: Page) -> Iterator[bytes]:
    """A race at its last chance, home, and a puzzle."""
    home = page.screenshot()
    do.start_race(page, "Sam", "Kim")
    for kims, sams in zip(KIM, SAM, strict=True):
        for moves in kims, sams:
            do.play(page, *moves.split())
            do.act(page, "confirm")
    do.compose(page, *do.guesses(do.CODE))
    do.act(page, "confirm")
    do.act(page, "confirm")
    page.wait_for_selector(".stake p")
    yield page.screenshot()
    yield home
    do.act(page, "home")
    do.act(page, "puzzle")
    do.on_screen(page, "decode")
    for _ in range(4):
        do.play(page, str(easiest_proof(_puzzle(page).round.view).guess))
    yield page.screenshot()


def main() -> None:
    with tempfile.TemporaryDirectory() as site, sync_playwright() as playwright:
        write_site(build_site(), Path(site))
        browser = playwright.chromium.launch(**chromium_options(playwright))
        with Host(site) as host:
            phone = Visitors(browser, host.url)(
                reduced_motion="reduce",
                device_scale_factor=2,
                viewport=SCREEN,
                init_script=at_time(DAY),
            )
            shots = [base64.b64encode(shot).decode() for shot in scenes(phone)]
        images = "".join(f'<img style="{PHONE}" src="data:image/png;base64,{s}">' for s in shots)
        sheet = browser.new_page(viewport={"width": 1170, "height": 722})
        sheet.set_content(f'<body style="margin: 0; display: flex">{images}')
        sheet.screenshot(path=PICTURE, omit_background=True)


if __name__ == "__main__":
    main()
