"""A review summed up: the points lost, the luck, and the one lesson."""

from collections import defaultdict

from game.ai.advice import Assessment, Mistake, Review, Verdict
from game.ai.review import review
from game.core.view import View
from game.slices import Sliced

WORTH_A_LESSON = 0.5  # points


def assess(view: View, *, devious: bool = False) -> Sliced[Assessment]:
    """Against the devious coder nothing is luck, so that figure means nothing there."""
    return sum_up(view, (yield from review(view, devious=devious)))


def sum_up(view: View, reviewed: Review) -> Assessment:
    verdicts = reviewed.verdicts
    expected, lost = halves(reviewed.expected), halves(sum(v.loss for v in verdicts))
    luck = expected + lost - view.score if view.solved else halves(sum(v.luck for v in verdicts))
    lesson = _costliest_kind(verdicts) if lost else None
    examples = [index for index, v in enumerate(verdicts) if lesson and v.mistake == lesson]
    example = max(examples, key=lambda index: verdicts[index].loss, default=None)
    return Assessment(lost, luck, lesson, example, _marks(verdicts, lost), expected)


def halves(points: float) -> float:
    return round(2 * points) / 2


def _costliest_kind(verdicts: tuple[Verdict, ...]) -> Mistake | None:
    costs: dict[Mistake, float] = defaultdict(float)
    for verdict in verdicts:
        if verdict.mistake:
            costs[verdict.mistake] += verdict.loss
    worth_naming = [kind for kind, cost in costs.items() if cost >= WORTH_A_LESSON]
    return max(worth_naming, key=costs.__getitem__, default=None)


def _marks(verdicts: tuple[Verdict, ...], lost: float) -> tuple[float, ...]:
    """Each loss to the nearest half. If that overshoots, those rounded up most go down instead."""
    marks = [halves(verdict.loss) for verdict in verdicts]
    while sum(marks) > lost:
        marks[max(range(len(marks)), key=lambda index: marks[index] - verdicts[index].loss)] -= 0.5
    return tuple(marks)
