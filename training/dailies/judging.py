"""The editor's judgement of a puzzle, a deal at a time."""

from __future__ import annotations

from itertools import combinations

from game.core.marks import each, marks_of
from game.core.model import CELLS
from game.core.puzzle import Deal, certain_after
from game.core.twists.neighbours import Neighbours
from game.core.twists.twist import Twist
from training.dailies.briefs import Brief
from training.dailies.drafts import Draft
from training.dailies.hints import fair_hint, rules_of
from training.dailies.rhythms import BEFORE_HARD, every_rhythm, is_as_planned, keeps_time, letter_of

LAST_DEAL = 4  # tiles at least, so that the last three need no new clue
_NEEDING_TWIST = 3  # tiles, at least
_MOST_COPIES = 2  # tiles that only copy a matching neighbour
_OPENING_SENTENCES = 3


def lacks(brief: Brief, draft: Draft) -> frozenset[str]:
    """What the rest of the puzzle still has to bring."""
    slow = len(draft.rhythm) - draft.rhythm.count("e")
    wanted = {f"grade {brief.grade}", *brief.twists}
    wanted |= {f"hard {n}" for n in range(draft.rhythm.count("H"), brief.hard_steps)}
    wanted |= {f"slow {n}" for n in range(slow, brief.slow_steps)}
    if brief.twists:
        wanted |= {"key twist", *(f"needing {n}" for n in range(draft.needing, _NEEDING_TWIST))}
    if "neighbours" in brief.twists:
        wanted |= {"differ", "chain"} if len(brief.twists) == 1 else {"differ"}
    return frozenset(wanted - draft.merits)


def judge(brief: Brief, draft: Draft, deal: Deal, code: int, proved: int) -> Draft | None:
    """The draft with a deal that proves these marks of the code, or None if that spoils it."""
    passes, clues = draft.passes.plus_all(deal), draft.clues + deal
    own = every_rhythm(passes, draft.placed, proved)
    rhythms = frozenset(before + after for before in draft.rhythms for after in own)
    is_whole = proved == code
    if not all(keeps_time(brief, rhythm, is_whole) for rhythm in rhythms):
        return None
    if not any(is_as_planned(brief, rhythm) for rhythm in rhythms):
        return None
    if not is_whole and certain_after(clues, proved, code) != proved:
        return None
    longer = draft._replace(deals=(*draft.deals, deal), passes=passes, rhythms=rhythms)
    while longer.placed != proved:
        if not (further := _follow_hint(brief, longer, code)):
            return None
        longer = further
    needing = _count_needing(clues, brief.twists, draft.placed, proved, code)
    plain = _without(clues, brief.twists)
    if not draft.deals and brief.opens_with_twist and certain_after(plain, 0, code):
        return None
    needed = {
        kind
        for kind in brief.twists
        if proved & ~certain_after(_without(clues, (kind,)), draft.placed, code)
    }
    longer = longer._replace(needing=draft.needing + needing, merits=longer.merits | needed)
    return None if is_whole and lacks(brief, longer) else longer


def _follow_hint(brief: Brief, draft: Draft, code: int) -> Draft | None:
    """The draft once the tile of its next hint is placed."""
    proof, letter = fair_hint(draft, draft.placed), letter_of(draft.passes.step(draft.placed)[0])
    if not proof or proof.grade > brief.grade or (letter == "H" and proof.grade < 3):
        return None
    rules, mark = rules_of(proof), marks_of(proof.guess.cell, proof.guess.colour)
    if not draft.placed and (rules[-1] != brief.opening or len(rules) > _OPENING_SENTENCES):
        return None
    is_late = len(draft.rhythm) >= BEFORE_HARD
    is_key = letter == "H" if brief.hard_steps else is_late and (letter == "s" or brief.grade == 1)
    needs_twist = is_key and not mark & certain_after(
        _without(draft.clues, brief.twists), draft.placed, code
    )
    signs = [clue for clue in proof.tiles if isinstance(clue, Neighbours)]
    merits = {
        f"grade {proof.grade}": is_key,
        "key twist": needs_twist,
        "differ": any(not sign.same for sign in signs),
        "chain": any(one.pair & other.pair for one, other in combinations(signs, 2)),
    }
    draft = draft._replace(
        placed=draft.placed | mark,
        rhythm=draft.rhythm + letter,
        idle=draft.idle + (letter == "H" and not needs_twist),
        hints=(*draft.hints, proof),
        merits=draft.merits.union(merit for merit, is_earned in merits.items() if is_earned),
    )
    is_whole = len(draft.rhythm) == len(CELLS)
    in_time = is_as_planned(brief, draft.rhythm) and keeps_time(brief, draft.rhythm, is_whole)
    copies = sum(rules_of(hint) == ("copy",) for hint in draft.hints)
    return draft if in_time and copies <= _MOST_COPIES else None


def _without(clues: Deal, kinds: tuple[str, ...]) -> Deal:
    """A count leaves its tile on the arrow, so it has to matter as more than an arrow would."""
    plain = (c.tiles if isinstance(c, Twist) and c.kind in kinds else (c,) for c in clues)
    return tuple(clue for some in plain for clue in some)


def _count_needing(clues: Deal, kinds: tuple[str, ...], start: int, proved: int, code: int) -> int:
    """The fewest tiles from which the others follow without the twists."""
    plain, tiles = _without(clues, kinds), [*each(proved & ~start)]
    for count in range(min(len(tiles), _NEEDING_TWIST)):
        given = (start | sum(some) for some in combinations(tiles, count))
        if any(certain_after(plain, placed, code) == proved for placed in given):
            return count
    return min(len(tiles), _NEEDING_TWIST)
