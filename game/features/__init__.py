"""The features, a folder each. A folder's `__init__.py` declares it: see game/app/feature.py."""

FEATURES = (
    "play",
    "home",
    "table",
    "race",
    "puzzles",
    "review",
    "learn",
    "friends",
    "circles",
    "groups",
    "duels",
    "real_box",
    "record",
    "backup",
    "settings",
)
