"""A review summed up: the points lost, the luck, and the costliest kind of mistake."""

from game.ai.advice import Assessment, Mistake, Review, Verdict, halves
from game.ai.review import review
from game.core.view import View
from game.slices import Sliced

WORTH_A_LESSON = 0.5  # points


def assess(view: View, *, devious: bool = False) -> Sliced[Assessment]:
    """Against the devious coder nothing is luck, so that figure means nothing there."""
    return sum_up(view, (yield from review(view, devious=devious)))


def sum_up(view: View, reviewed: Review) -> Assessment:
    verdicts = reviewed.verdicts
    expected, marks = halves(reviewed.expected), tuple(v.mark for v in verdicts)
    lost = sum(marks) + halves(sum(v.loss for v in verdicts if not v.mark))
    luck = expected + lost - view.score if view.solved else halves(sum(v.luck for v in verdicts))
    lesson = _costliest_kind(verdicts) if lost else None
    examples = [index for index, v in enumerate(verdicts) if lesson and v.mistake == lesson]
    example = max(examples, key=lambda index: verdicts[index].loss, default=None)
    return Assessment(lost, luck, lesson, example, marks, expected)


def _costliest_kind(verdicts: tuple[Verdict, ...]) -> Mistake | None:
    """By the marks that the player sees, and then by the exact losses."""
    costs: dict[Mistake, tuple[float, float]] = {}
    for verdict in verdicts:
        if verdict.mistake:
            marks, loss = costs.get(verdict.mistake, (0, 0))
            costs[verdict.mistake] = marks + verdict.mark, loss + verdict.loss
    worth_naming = [kind for kind, cost in costs.items() if max(cost) >= WORTH_A_LESSON]
    return max(worth_naming, key=costs.__getitem__, default=None)
