"""The review of a round: for each move, the points that it lost and those that were luck.

Every position has a *value*: the points that Master expects to pay from there. A move's loss is
how far its own price lies above that. Its luck is whatever else changed by the next position.
"""

from typing import NamedTuple

from game.ai.advice import Review, Verdict
from game.ai.checks import knowledge_of
from game.ai.exact import POINT
from game.ai.hints import advise
from game.ai.mistakes import name_mistake
from game.ai.pricing import Pricing, pricing
from game.core.knowledge import Knowledge
from game.core.model import Move
from game.core.moves import number_of, paid, split
from game.core.tally import tally
from game.core.view import View
from game.slices import Sliced, between

CLEARLY_BETTER = 0.15  # points; a smaller loss is not worth a remark


class _Position(NamedTuple):
    known: Knowledge
    codes: int
    best: int | None  # None once the code is certain
    value: int


def review(view: View, *, devious: bool = False) -> Sliced[Review]:
    """Judge every move of a round, finished or not."""
    knowledge_of(view)
    by, steps = pricing(devious=devious), len(view.turns) + 1
    start = before = yield from between(0, 1 / steps, _evaluate(Knowledge.of(view.before(0)), by))
    verdicts = []
    for index, turn in enumerate(view.turns):
        yield (index + 1) / steps
        verdict = _judge(view.before(index), turn.move, before, by)
        known, after = before.known.after(*turn), before
        if tally(known).codes != before.codes:
            after = yield from between(
                (index + 1) / steps, (index + 2) / steps, _evaluate(known, by)
            )
        luck = (before.value - after.value) / POINT + verdict.loss - turn.cost
        verdicts.append(verdict._replace(codes=after.codes, luck=luck))
        before = after
    return Review(start.value / POINT, tuple(verdicts))


def judge(view: View, move: Move, *, devious: bool = False) -> Sliced[Verdict]:
    """The verdict on a move that is only tried. It gets no answer, and so has no luck."""
    by = pricing(devious=devious)
    position = yield from _evaluate(knowledge_of(view), by)
    yield 1.0
    return _judge(view, move, position, by)


def _judge(view: View, move: Move, position: _Position, by: Pricing) -> Verdict:
    known, codes, best, value = position
    number, counts = number_of(move), tally(known)
    if max(split(counts, number)) == codes:
        loss = paid(counts, number) / codes
    else:
        loss = max(0, by.price(known, number) - value) / POINT
    if loss < CLEARLY_BETTER:
        return Verdict(codes, loss, 0, None, None)
    better = advise(view, best, devious=by.devious)
    return Verdict(codes, loss, 0, better, name_mistake(known, number, best))


def _evaluate(known: Knowledge, by: Pricing) -> Sliced[_Position]:
    codes = tally(known).codes
    if codes == 1:
        return _Position(known, codes, None, 0)
    best = yield from by.choose(known)
    yield 0.0
    return _Position(known, codes, best, by.price(known, best))
