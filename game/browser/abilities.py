"""What this device can do, and how its browser behaves."""

from functools import cache
from typing import Any

import js

from game.app.world import Abilities
from game.browser.bridge import plain

# In the user agent: Android's WebView, and apps that leave its mark out or add Safari's.
_IN_APP = (
    "; wv)",
    "FBAN/",
    "FBAV/",
    "Instagram",
    " Line/",
    "MicroMessenger",
    "Snapchat",
    "Telegram",
)


def text_file(name: str, text: str) -> Any:
    """A text file in the form that the share sheet takes."""
    file = js.File.new(js.Array.of(text), name, plain({"type": "text/plain"}))
    data = js.Object.new()
    data.files = js.Array.of(file)
    return data


@cache
def abilities() -> Abilities:
    navigator = js.navigator
    agent = navigator.userAgent
    firefox = "Firefox/" in agent
    ipad = "Macintosh" in agent and navigator.maxTouchPoints > 1  # it calls itself a Mac
    ios = ipad or "iPhone" in agent or "iPad" in agent
    safari = ios or ("Macintosh" in agent and not (firefox or "Chrome/" in agent))
    standalone = js.matchMedia("(display-mode: standalone)").matches
    installed = standalone or getattr(navigator, "standalone", None) is True
    # On iOS, every real browser names Safari.
    web_view = ios and not installed and "Safari/" not in agent
    # Computers have the function and no motor, and Firefox for Android has turned it off.
    handheld = js.matchMedia("(pointer: coarse)").matches
    return Abilities(
        vibrates=hasattr(navigator, "vibrate") and handheld and not firefox,
        shares_files=hasattr(navigator, "canShare") and navigator.canShare(text_file("a.txt", "")),
        ios_browser=ios and not installed,
        apple_app=safari and installed,
        in_app=web_view or any(mark in agent for mark in _IN_APP),
        prompts_to_keep=firefox,
    )
