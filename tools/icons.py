"""Draw static/icons from the game's own tiles: `python -m tools.icons`."""

import base64
import struct
import zlib
from pathlib import Path

import numpy as np
from playwright.sync_api import Page, sync_playwright

from game.ui.codebox import EMBLEM
from game.ui.i18n import words
from game.ui.markup import Child, Markup, el
from game.ui.tiles import drawing
from tests.e2e.harness import chromium_options

FOLDER = Path(__file__).parent.parent / "static" / "icons"
TRAY, PAGE, INK = "#2b2544", "#f6f1e7", "#221d33"

_PIXELS = """async (png) => {
  const image = Object.assign(new Image(), { src: `data:image/png;base64,${png}` });
  await image.decode();
  const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
  canvas.drawImage(image, 0, 0);
  return canvas.getImageData(0, 0, image.width, image.height).data.join();
}"""


def svg(width: int, height: int, *parts: Child) -> Markup:
    return el("svg", parts, xmlns="http://www.w3.org/2000/svg", viewBox=f"0 0 {width} {height}")


def emblem(margin: int, radius: int) -> tuple[int, Markup]:
    """The nine tiles on their tray, and the length of its side."""
    side = 320 + 2 * margin
    places = (f"translate({margin + i % 3 * 110} {margin + i // 3 * 110})" for i in range(9))
    tiles = (el("g", drawing(c), transform=at) for c, at in zip(EMBLEM, places, strict=True))
    return side, el("g", el("rect", width=side, height=side, rx=radius, fill=TRAY), tiles)


def icon(margin: int, radius: int) -> Markup:
    side, picture = emblem(margin, radius)
    return svg(side, side, picture)


def preview() -> Markup:
    t = words("en")
    first, second = t("app.tagline").split(". ")
    lines = (t("app.name"), 300, 104, 800), (f"{first}.", 376, 38, 400), (second, 426, 38, 400)
    texts = (
        el("text", text, x=570, y=y, font_size=size, font_weight=weight)
        for text, y, size, weight in lines
    )
    return svg(
        1200,
        630,
        el("rect", width=1200, height=630, fill=PAGE),
        el("g", emblem(26, 44)[1], transform="translate(90 148) rotate(-6) scale(1.03)"),
        el("g", texts, fill=INK, font_family="Roboto, sans-serif"),
    )


def palette_png(pixels: np.ndarray) -> bytes:
    """A third of the browser's own PNG: every visitor's offline copy holds the icons."""
    colours, places, counts = np.unique(
        pixels.reshape(-1, 4), axis=0, return_inverse=True, return_counts=True
    )
    palette = colours[np.argsort(-counts, kind="stable")[:256]]
    nearest = ((colours[:, None].astype(int) - palette) ** 2).sum(axis=2).argmin(axis=1)
    rows = nearest[places].astype(np.uint8).reshape(pixels.shape[:2])
    chunks = (
        b"IHDR" + struct.pack(">IIBBBBB", *rows.shape[::-1], 8, 3, 0, 0, 0),
        b"PLTE" + palette[:, :3].tobytes(),
        b"tRNS" + palette[:, 3].tobytes(),
        b"IDAT" + zlib.compress(np.pad(rows, ((0, 0), (1, 0))).tobytes(), 9),
        b"IEND",
    )
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(chunk) - 4) + chunk + struct.pack(">I", zlib.crc32(chunk))
        for chunk in chunks
    )


def photograph(page: Page, picture: Markup, name: str, width: int, height: int = 0) -> None:
    page.set_viewport_size({"width": width, "height": height or width})
    page.set_content(f'<body style="margin: 0; line-height: 0">{picture}')
    shot = base64.b64encode(page.screenshot(omit_background=True)).decode()
    pixels = np.array(page.evaluate(_PIXELS, shot).split(","), np.uint8).reshape(-1, width, 4)
    (FOLDER / name).write_bytes(palette_png(pixels))


def main() -> None:
    (FOLDER / "icon.svg").write_text(icon(20, 44) + "\n", encoding="utf-8")
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(**chromium_options(playwright)).new_page()
        photograph(page, icon(30, 60), "icon-192.png", 192)
        photograph(page, icon(30, 60), "icon-512.png", 512)
        photograph(page, icon(120, 0), "icon-maskable-512.png", 512)
        photograph(page, icon(50, 0), "apple-touch-icon.png", 180)
        photograph(page, preview(), "preview.png", 1200, 630)


if __name__ == "__main__":
    main()
