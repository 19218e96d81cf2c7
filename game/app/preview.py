"""Before Python is there: the screens that the page shows meanwhile, and the taps made on them."""

from collections.abc import Iterable, Sequence

from game.app.effects import BrowserEffect
from game.app.loop import App
from game.app.navigation import go_home, resize, restore
from game.app.page import screen_page
from game.app.state import State
from game.app.world import World
from game.storage.backend import Storage
from game.storage.repository import Repository

DAY = 24 * 3600  # seconds


class _Unwritten:
    """Storage whose changes go no further than this object."""

    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._changed: dict[str, str | None] = {}

    def get(self, key: str) -> str | None:
        return self._changed[key] if key in self._changed else self._storage.get(key)

    def set(self, key: str, value: str) -> None:
        self._changed[key] = value

    def remove(self, key: str) -> None:
        self._changed[key] = None

    def keys(self) -> list[str]:
        kept = [key for key, value in self._changed.items() if value is not None]
        stored = self._storage.keys()
        return kept + [key for key in stored if key not in self._changed]


class Previews:
    """Draws screens from storage alone, so that none has a dialog or message of this tab's."""

    def __init__(self, world: World, storage: Storage) -> None:
        self._repository = Repository(_Unwritten(storage), world.reader.kinds)
        self._world = world._replace(reader=self._repository)

    def home(self, days_ahead: int = 0) -> dict[str, str] | None:
        moment = self._world.now() + days_ahead * DAY
        app = App(self._world._replace(now=lambda: moment), self._repository)
        app.send(restore, ())
        return _preview(app)

    def board(self, state: State) -> dict[str, str] | None:
        """The open board, if it is a decoder's. Any other screen may show a code or a link."""
        if state.screen != "decode":
            return None
        app = App(self._world, self._repository)
        app.send(resize, state.layout)
        app.send(restore, state.trail)
        return _preview(app) if _is_decoding(app.state) else None


def _is_decoding(state: State) -> bool:
    return state.screen == "decode" and screen_page(state).board is not None


def _preview(app: App) -> dict[str, str] | None:
    markup = app.render()
    if not app.world.reader.can_save:  # a read failed, so this may not be what is stored
        return None
    return {"markup": markup, "day": app.world.today.isoformat(), "language": app.state.language}


def replay_taps(app: App, taps: Iterable[Sequence[str]]) -> list[BrowserEffect]:
    """Each tap is a control's action and value."""
    effects = app.send(go_home)
    for action, value in taps:
        app.guard.release()
        if app.accepts(action):
            effects += app.press(action, value)
    return effects
