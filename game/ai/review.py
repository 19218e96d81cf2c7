"""The review of a round: for each move, the points that it lost and those that were luck.

Every position has a *value*: the points that Master expects to pay from there. A move's loss is
how far its own price lies above that. Its luck is whatever else changed by the next position.
"""

from typing import NamedTuple

from game.ai.advice import Analysis, Assessment, Mistake, Verdict, halves
from game.ai.devious import price_against_devious
from game.ai.exact import POINT
from game.ai.hints import advise, choose_best
from game.ai.search import lookahead
from game.core.model import COLOURS, Colours, Move
from game.core.tally import (
    HUES,
    QUESTIONS,
    Knowledge,
    Tally,
    knowledge_of,
    number_of,
    points_paid,
    split,
    tally,
    to_parts,
)
from game.core.view import View
from game.slices import Sliced, between

CLEARLY_BETTER = 0.15  # points; a smaller loss is not worth a remark
_SETTLED_PERCENT = 85  # a colour that is this sure to be in a line, or not to be, is settled there
WORTH_A_LESSON = 0.5  # points


class _Evaluation(NamedTuple):
    known: Knowledge
    codes: int
    best: int | None  # None once the code is certain
    value: int


def review(view: View, *, devious: bool = False) -> Sliced[Analysis]:
    """Judge every move of a round, finished or not."""
    knowledge_of(view)
    steps = len(view.turns) + 1
    known = Knowledge.of(view.before(0))
    start = before = yield from between(0, 1 / steps, _evaluate(known, devious))
    verdicts = []
    for index, turn in enumerate(view.turns):
        yield (index + 1) / steps
        verdict = _judge(view.before(index), turn.move, before, devious)
        known, after = before.known.after(*turn), before
        if tally(known).codes != before.codes:
            after = yield from between(
                (index + 1) / steps, (index + 2) / steps, _evaluate(known, devious)
            )
        luck = (before.value - after.value) / POINT + verdict.loss - turn.cost
        verdicts.append(verdict._replace(codes=after.codes, luck=luck))
        before = after
    return Analysis(start.value / POINT, tuple(verdicts))


def judge(view: View, move: Move, *, devious: bool = False) -> Sliced[Verdict]:
    """The verdict on a move that is only tried. It gets no answer, and so has no luck."""
    position = yield from _evaluate(knowledge_of(view), devious)
    yield 1.0
    return _judge(view, move, position, devious)


def _judge(view: View, move: Move, position: _Evaluation, devious: bool) -> Verdict:
    known, codes, best, value = position
    number, counts = number_of(move), tally(known)
    if max(split(counts, number)) == codes:
        loss = points_paid(counts, number) / codes
    else:
        loss = max(0, _price(known, number, devious) - value) / POINT
    if loss < CLEARLY_BETTER:
        return Verdict(codes, loss, 0, None, None)
    better = advise(view, best, devious=devious)
    return Verdict(codes, loss, 0, better, name_mistake(known, number, best))


def _evaluate(known: Knowledge, devious: bool) -> Sliced[_Evaluation]:
    codes = tally(known).codes
    if codes == 1:
        return _Evaluation(known, codes, None, 0)
    best = yield from choose_best(known, devious=devious)
    yield 0.0
    return _Evaluation(known, codes, best, _price(known, best, devious))


def _price(known: Knowledge, number: int, devious: bool) -> int:
    """The points still to pay, in 1/POINT, if this move comes next."""
    return (price_against_devious if devious else lookahead.price)(known, number)


def settled_colours(counts: Tally, question: int) -> Colours:
    """The colours of a question whose answer is known, or nearly."""
    line, hues = to_parts(question)
    present = {hue: counts.lines[line * HUES + hue] for hue in hues}
    return "".join(
        COLOURS[hue]
        for hue, codes in present.items()
        if 100 * max(codes, counts.codes - codes) >= _SETTLED_PERCENT * counts.codes
    )


def name_mistake(known: Knowledge, played: int, best: int | None) -> Mistake:
    """Name the mistake of playing a move clearly worse than `best` (None once the code is sure)."""
    counts = tally(known)
    if best is None or max(split(counts, played)) == counts.codes:
        return "already-known" if played in QUESTIONS else "ruled-out"
    if played not in QUESTIONS:
        return "too-early" if best in QUESTIONS else "weak-bet"
    if best not in QUESTIONS:
        return "bet-was-cheaper"
    is_stale = len(settled_colours(counts, played)) > len(settled_colours(counts, best))
    return "mostly-settled" if is_stale else "weak-question"


def assess(view: View, *, devious: bool = False) -> Sliced[Assessment]:
    """Review a round and sum it up. Against the devious coder, the luck means nothing."""
    return sum_up(view, (yield from review(view, devious=devious)))


def sum_up(view: View, reviewed: Analysis) -> Assessment:
    verdicts = reviewed.verdicts
    expected, marks = halves(reviewed.expected), tuple(v.mark for v in verdicts)
    lost = sum(marks) + halves(sum(v.loss for v in verdicts if not v.mark))
    luck = expected + lost - view.score if view.solved else halves(sum(v.luck for v in verdicts))
    lesson = _costliest_kind(verdicts) if lost else None
    examples = [index for index, v in enumerate(verdicts) if lesson and v.mistake == lesson]
    example = max(examples, key=lambda index: verdicts[index].loss, default=None)
    return Assessment(lost, luck, lesson, example, marks, expected)


def _costliest_kind(verdicts: tuple[Verdict, ...]) -> Mistake | None:
    """The kind of mistake that cost most: by the marks on screen, then by the exact losses."""
    costs: dict[Mistake, tuple[float, float]] = {}
    for verdict in verdicts:
        if verdict.mistake:
            marks, loss = costs.get(verdict.mistake, (0, 0))
            costs[verdict.mistake] = marks + verdict.mark, loss + verdict.loss
    worth_naming = [kind for kind, cost in costs.items() if max(cost) >= WORTH_A_LESSON]
    return max(worth_naming, key=costs.__getitem__, default=None)
