"""Whether a draft's hints are fair."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import combinations

from game.ai.proofs import MOST_TOLD, Proof
from game.ai.prover import easiest_proof
from game.ai.puzzles.book import FACES, images_for
from game.ai.puzzles.turning import relabel
from game.core.marks import each, tile_of
from game.core.puzzle import Deal, view_of
from game.core.twists.twist import Clue
from training.dailies.drafts import Draft, certain_after


def fair_hint(draft: Draft, placed: int) -> Proof | None:
    """The hint, unless it is longer than the way that a person would see.

    It may have a sentence for each look of the shortest way, and one to conclude. It may suppose
    something only if no number of passes proves a tile.
    """
    proof = _hint((*draft.clues, *map(tile_of, each(placed))))
    told = len(proof.told)
    if told > MOST_TOLD or (proof.grade == 4 and not draft.passes.needs_what_if(placed)):
        return None
    if any(len(s.supposed) > 1 or (s.before and s.kind == "fill") for s in proof.told):
        return None
    return None if told > 1 and draft.passes.is_seen_within(placed, told - 2) else proof


def has_fair_hints(before: Draft, draft: Draft) -> bool:
    """Whether every position of the last deal has a fair hint, in whichever order tiles come."""
    return all(fair_hint(draft, placed) for placed in _positions(before.placed, draft.placed))


def is_told_in_every_lap(draft: Draft) -> bool:
    """Whether its long hints stay within the limit however the book turns and recolours it."""
    clues, placed = list[Clue](), 0
    for deal in draft.deals:
        clues += deal
        before, placed = placed, certain_after(tuple(clues), placed, draft.placed)
        for position in _positions(before, placed):
            board = (*clues, *map(tile_of, each(position)))
            laps = range(1, FACES + 1) if len(_hint(board).told) > MOST_TOLD // 2 else ()
            for images in map(images_for, laps):
                if len(_hint(tuple(relabel(str(c), images) for c in board)).told) > MOST_TOLD:
                    return False
    return True


def rules_of(hint: Proof) -> tuple[str, ...]:
    """The rule of each sentence."""
    return tuple(step.finding.rule if step.finding else step.kind for step in hint.told)


def _positions(start: int, proved: int) -> Iterator[int]:
    """Every set of placed tiles with which a player may meet a deal."""
    tiles = [*each(proved & ~start)]
    return (start | sum(some) for size in range(len(tiles)) for some in combinations(tiles, size))


def _hint(board: Deal) -> Proof:
    proof = easiest_proof(view_of(board))
    assert proof is not None
    return proof
