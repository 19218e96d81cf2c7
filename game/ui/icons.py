"""Line icons, each one path in a 24 by 24 box."""

from functools import cache

from game.modes.mode import Mode
from game.ui.markup import Markup, el

_RING = "M12 3a9 9 0 1 0 .01 0"
_PATHS = {
    "back": "M15 5l-7 7 7 7",
    "next": "M9 5l7 7-7 7",
    "up": "M12 19V5M6 11l6-6 6 6",
    "down": "M12 5v14M6 13l6 6 6-6",
    "tick": "M5 13l5 5L19 7",
    "home": "M4 11l8-7 8 7v9h-5v-6H9v6H4z",
    "help": _RING + "M9.3 9.6a2.7 2.7 0 1 1 4 2.4c-.9.5-1.3 1-1.3 1.8M12 17v.1",
    "menu": "M12 5v.1M12 12v.1M12 19v.1",
    "more": "M5 12h.1M12 12h.1M19 12h.1",
    "moves": "M9 6h11M9 12h11M9 18h11M4 6h.5M4 12h.5M4 18h.5",
    "close": "M6 6l12 12M18 6L6 18",
    "settings": "M4 7h9m5 0h2M4 17h2m5 0h9M15.5 4.5a2.5 2.5 0 1 0 .01 0"
    "M8.5 14.5a2.5 2.5 0 1 0 .01 0",
    "chart": "M5 20v-7M12 20V5M19 20V9",
    "pencil": "M4 20l1-5L16 4l4 4L9 19zM13.5 6.5l4 4",
    "bulb": "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4",
    "undo": "M9 5L4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
    "again": "M4 12a8 8 0 1 0 2.5-5.8L4 8.5M4 4v4.5h4.5",
    "flip": "M8 20V4M4 8l4-4 4 4M16 4v16M12 16l4 4 4-4",
    "ghost": "M5 20V11a7 7 0 0 1 14 0v9l-3.5-2.5L12 20l-3.5-2.5zM9.5 11v.1M14.5 11v.1",
    "shuffle": "M3 7h4l9 10h5M3 17h4l9-10h5M18 4l3 3-3 3M18 14l3 3-3 3",
    "share": "M12 15V3M8 7l4-4 4 4M5 12v8h14v-8",
    "copy": "M9 9h11v11H9zM15 5V4H4v11h1",
    "print": "M7 9V4h10v5M7 17H4V9h16v8h-3M7 14h10v6H7z",
    "install": "M4 4h16v16H4zM8 12h8M12 8v8",
    "link": "M9 15l6-6M11 6l1-1a5 5 0 0 1 7 7l-1 1M13 18l-1 1a5 5 0 0 1-7-7l1-1",
    "qr": "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h2v2M20 14v6h-6",
    "fast": "M4 6l7 6-7 6zM13 6l7 6-7 6z",
    "speaker": "M4 9v6h4l5 4V5L8 9zM17 8a6 6 0 0 1 0 8",
    "plus": "M5 12h14M12 5v14",
    "minus": "M5 12h14",
    "warning": "M12 4l9 16H3zM12 10v4M12 17v.1",
    "trash": "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5",
    "crown": "M3 7l5 5 4-7 4 7 5-5-2 12H5z",
    "people": "M9 5a3 3 0 1 0 .01 0M3 20a6 6 0 0 1 12 0M16 5a3 3 0 0 1 0 6M18 15a6 6 0 0 1 3 5",
    "play": "M8 5l11 7-11 7z",
    "calendar": "M4 6h16v14H4zM4 10h16M8 3v4M16 3v4M9 15l2 2 4-4",
}


@cache
def _draw(name: str, path: str) -> Markup:
    return el(f"svg.icon.icon-{name}", el("path", d=path), viewBox="0 0 24 24", aria_hidden=True)


def icon(name: str) -> Markup:
    return _draw(name, _PATHS[name])


def mode_icon(mode: Mode) -> Markup:
    return _draw(mode.name, mode.icon)
