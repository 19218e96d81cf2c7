"""What the app is given from outside: storage, time, chance, and its own address."""

from collections.abc import Callable, Sequence
from datetime import UTC, date, datetime
from typing import NamedTuple

from game.storage.reader import Reader


class Abilities(NamedTuple):
    vibrates: bool = True
    shares_files: bool = False
    ios_browser: bool = False  # there, the game on the home screen has a storage of its own
    apple_app: bool = False  # this is that game, or one in a Mac's Dock, which also starts empty
    in_app: bool = False  # a chat app's own browser: it cannot print, and may drop downloads
    prompts_to_keep: bool = False  # asking it to keep storage shows the player a prompt


class World(NamedTuple):
    reader: Reader
    now: Callable[[], int]  # Unix time
    utc_offset: Callable[[int], int]  # minutes east of UTC here, at a Unix time
    randrange: Callable[[int], int]  # like random.randrange, from a source fit for secrets
    url: str
    languages: Sequence[str] = ()  # the browser's, most wanted first
    abilities: Callable[[], Abilities] = Abilities
    in_view: Callable[[], bool] = lambda: True  # whether the tab is the one on screen
    reduced_motion: Callable[[], bool] = lambda: False

    def clock_at(self, moment: int) -> datetime:
        """What clocks here showed at a Unix time."""
        return datetime.fromtimestamp(moment + 60 * self.utc_offset(moment), UTC)

    def day_of(self, moment: int) -> date:
        return self.clock_at(moment).date()

    @property
    def today(self) -> date:
        return self.day_of(self.now())

    @property
    def offset_now(self) -> int:
        return self.utc_offset(self.now())

    @property
    def minutes_to_midnight(self) -> int:
        """Rounded up, and true on the days when the clocks change."""
        now = self.now()
        clock = self.clock_at(now)
        left = (24 - clock.hour) * 60 - clock.minute
        return max(left + self.utc_offset(now) - self.utc_offset(now + 60 * left - 61), 1)
