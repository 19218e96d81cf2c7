"""A round, move by move, with skill and luck told apart and priced in points.

Every position has a *par*: the points that master expects to pay from there. A move's loss is how
far its own expected price lies above par. Its luck is whatever else changed by the next position.
"""

from typing import NamedTuple

from game.ai import master
from game.ai.advice import Advice, Review, Verdict
from game.ai.exact import POINT
from game.ai.lookahead import price
from game.ai.position import knowledge_of
from game.ai.reasons import explain, plainest_certainty
from game.core.knowledge import Knowledge
from game.core.moves import number_of
from game.core.tally import tally
from game.core.view import Turn, View
from game.thinking import Thinking, between

CLEARLY_BETTER = 0.15  # points; a smaller loss is not worth a remark
_SEED = 0


class _Stage(NamedTuple):
    """A position of the round, as master sees it."""

    known: Knowledge
    codes: int
    best: int | None  # None once the code is certain
    par: int


def review(view: View) -> Thinking[Review]:
    """Judge every move of a round, finished or not."""
    knowledge_of(view)
    steps = len(view.turns) + 1
    start = stage = yield from between(0, 1 / steps, _assess(Knowledge.of(view.before(0))))
    verdicts = []
    for index, turn in enumerate(view.turns):
        judging = _judge(view, index, turn, stage)
        verdict, stage = yield from between((index + 1) / steps, (index + 2) / steps, judging)
        verdicts.append(verdict)
    return Review(start.par / POINT, tuple(verdicts))


def _judge(view: View, index: int, turn: Turn, before: _Stage) -> Thinking[tuple[Verdict, _Stage]]:
    """The verdict on one turn, and the stage that it leads to."""
    known = before.known.after(turn.move, turn.answer)
    if tally(known).codes == before.codes:
        loss, after = turn.cost * POINT, before  # the answer was known, so luck had no part
    else:
        loss = max(0, price(before.known, number_of(turn.move)) - before.par)
        yield 0.0
        after = yield from _assess(known)
    luck = before.par + loss - turn.cost * POINT - after.par
    better = _advice(view.before(index), before) if loss >= CLEARLY_BETTER * POINT else None
    return Verdict(after.codes, loss / POINT, luck / POINT, better), after


def _assess(known: Knowledge) -> Thinking[_Stage]:
    codes = tally(known).codes
    if codes == 1:
        return _Stage(known, codes, None, 0)
    best = yield from master.choose(known, _SEED)
    yield 0.0
    return _Stage(known, codes, best, price(known, best))


def _advice(view: View, stage: _Stage) -> Advice | None:
    return plainest_certainty(view) if stage.best is None else explain(view, stage.best)
