"""Progress on the ladder, worked out from the saves."""

from game.core.puzzle_names import LEVELS
from game.modes.puzzle import LADDER
from game.stats.climb import Climb, Rung
from game.storage.reader import Reader


def climb(reader: Reader, level: int) -> Climb:
    prefix = f"{LADDER.name}-{level}-"
    rungs = {}
    for match in reader.summaries(prefix):
        rung = match.id.removeprefix(prefix)
        if rung.isdigit() and match.rounds:  # a second copy's id goes on after the number
            rungs[int(rung)] = Rung(match.rounds[0].score, match.rounds[0].helped)
    return Climb(level, rungs)


def climbs(reader: Reader) -> list[Climb]:
    return [climb(reader, level) for level in LEVELS]
