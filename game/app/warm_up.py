"""A game that nobody sees, played before the snapshot is taken.

Python runs code slowly the first few times, and the board's parts are drawn only once. So the
snapshot hands both to the player's first taps ready-made.
"""

from game.app.feature import kinds
from game.app.loop import App
from game.app.navigation import restore
from game.app.world import World
from game.storage.backend import MemoryStorage
from game.storage.repository import Repository

_NOW = 1_800_000_000  # any time would do
_HIDE = "shuffle confirm confirm"
_MOVES = "colour:r colour:g colour:b line:A confirm colour:y cell:B2 confirm"
_GIVE_UP = "menu give-up confirm"
_ROUND = f"{_HIDE} {_MOVES} {_GIVE_UP}"
_TAPS = f"pass-and-play confirm {_ROUND} confirm {_ROUND} home solo"


def warm_up(language: str) -> None:
    """It has a store, a clock and dice of its own, so it can touch nothing of the player's."""
    repository = Repository(MemoryStorage(), kinds)
    world = World(repository, lambda: _NOW, lambda _: 0, lambda limit: limit // 3, "", [language])
    app = App(world, repository)
    app.send(restore, ())
    for tap in _TAPS.split():
        app.press(*tap.split(":"))
        app.guard.release()
        app.render()
