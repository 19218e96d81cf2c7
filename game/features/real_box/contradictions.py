"""The fewest answers that another one contradicts.

Take any code that gives the new answer. The earlier answers that it does not give are *suspects*:
whichever answers contradict the new one, a suspect is among them. So we collect sets of suspects,
and pick the fewest answers that meet every set. If those still allow a code, it yields another set.
If they do not, no fewer could have done.
"""

from collections.abc import Iterable, Sequence

from game.core.counts import nth_code
from game.core.model import Code
from game.core.tally import Knowledge
from game.core.view import Turn


def _knowledge(turns: Iterable[Turn]) -> Knowledge:
    known = Knowledge()
    for turn in turns:
        known = known.after(*turn)
    return known


def _first_code(known: Knowledge) -> Code | None:
    try:
        return nth_code(known, 0) if all(known.allowed) else None
    except IndexError:
        return None


def code_giving(turns: Iterable[Turn]) -> Code | None:
    """The first code that gives all these answers, if any does."""
    return _first_code(_knowledge(turns))


def find_contradiction(turns: Sequence[Turn], new: Turn) -> tuple[int, ...]:
    """The indices of the fewest `turns` that no code gives together with `new`, if there are any.

    `new` must be possible on its own, as every answer to a legal move is.
    """
    if code_giving((*turns, new)):
        return ()
    distinct = list(dict.fromkeys(turns))
    suspects: list[frozenset[Turn]] = []
    picked: tuple[Turn, ...] = ()
    while code := code_giving((new, *picked)):
        suspects.append(_suspects(_knowledge((new, *picked)), code, distinct))
        suspects.sort(key=len)
        size = len(picked)
        while (meeting := _meet_all(suspects, size, distinct)) is None:
            size += 1
        picked = meeting
    return tuple(sorted(map(turns.index, picked)))


def _suspects(known: Knowledge, code: Code, turns: Iterable[Turn]) -> frozenset[Turn]:
    """Those left over once `known`, which `code` fits, has taken in every answer that it can."""
    left = []
    for move, answer in turns:
        more = known.after(move, answer)
        if fitting := code if move.answer(code) == answer else _first_code(more):
            known, code = more, fitting
        else:
            left.append(Turn(move, answer))
    return frozenset(left)


def _meet_all(
    sets: list[frozenset[Turn]], most: int, turns: Sequence[Turn]
) -> tuple[Turn, ...] | None:
    """At most so many turns, with one from each of the sets."""
    if not sets:
        return ()
    if most:
        for turn in (turn for turn in turns if turn in sets[0]):
            rest = _meet_all([other for other in sets if turn not in other], most - 1, turns)
            if rest is not None:
                return turn, *rest
    return None
