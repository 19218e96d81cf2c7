"""Progress on the ladder, worked out from the saves."""

from game.core.puzzle_names import LEVELS
from game.modes.puzzle import ladder_id
from game.stats.climb import Climb, Rung
from game.storage.reader import Reader


def climb(reader: Reader, level: int, twist: str = "") -> Climb:
    prefix = ladder_id(level, twist)
    rungs = {}
    for match in reader.summaries(prefix):
        rung = match.id.removeprefix(prefix)
        if rung.isdigit() and match.rounds:  # a second copy's id goes on after the number
            rungs[int(rung)] = Rung(match.rounds[0].score, match.rounds[0].helped)
    return Climb(level, rungs, twist)


def climbs(reader: Reader, twist: str = "") -> list[Climb]:
    return [climb(reader, level, twist) for level in LEVELS]
