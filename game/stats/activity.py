"""For how long this device has been played on. Quick enough for start-up."""

from game.match.past import PastRound
from game.storage.reader import Reader


def spans(reader: Reader, seconds: int) -> bool:
    """Whether two rounds ended that far apart. It reads only until it has found them."""
    ends: list[int] = []

    def far_from_another(past: PastRound) -> bool:
        ends[:] = min([*ends, past.ended]), max([*ends, past.ended])
        return ends[1] - ends[0] >= seconds

    return reader.any_round(far_from_another)
