"""Whether a draft's hints are fair: no longer than the way that a person would see."""

from collections.abc import Iterator
from itertools import accumulate, combinations

from game.ai.inference import TAKINGS
from game.ai.proofs import MOST_TOLD, Proof, ProofStep
from game.ai.prover import easiest_proof
from game.ai.puzzles.book import in_lap
from game.ai.puzzles.turning import TURNS
from game.core.marks import CELLS_AT, EVERY_COLOUR, each, spread, tile_of
from game.core.model import COLOURS
from game.core.puzzle import Deal, certain_after, view_of
from game.core.twists import parse_clue
from training.dailies.drafts import Draft
from training.dailies.passes import Passes

FACES = (len(TURNS) - 1) * (len(COLOURS) - 1)  # laps after the first that all look different


def fair_hint(draft: Draft, placed: int) -> Proof | None:
    hint = _hint((*draft.clues, *map(tile_of, each(placed))))
    return hint if _is_fair(hint, draft.passes, placed) else None


def has_fair_hints(before: Draft, draft: Draft) -> bool:
    """Whether every position of the last deal has a fair hint, in whichever order tiles come."""
    return all(fair_hint(draft, placed) for placed in _positions(before.placed, draft.placed))


def is_fair_in_every_lap(draft: Draft) -> bool:
    """The prover may find another way once the book has turned and recoloured a puzzle.

    This last check also refuses a hint with a sentence that it could do without.
    """
    proved = 0
    for count, clues in enumerate(accumulate(draft.deals), 1):
        before, proved = proved, certain_after(clues, proved, draft.placed)
        passes = Passes().plus_all(clues)
        for placed in _positions(before, proved):
            piles = (*draft.deals[:count], tuple(map(tile_of, each(placed))))
            laps = range(FACES + 1) if len(_hint(sum(piles, ())).told) > 1 else ()
            hints = (_hint(_turned(piles, lap)) for lap in laps)
            if not all(_is_fair(h, passes, placed) and not _repeats_itself(h) for h in hints):
                return False
    return True


def _repeats_itself(hint: Proof) -> bool:
    """Whether a twist's reading takes only marks that another sentence takes as well."""

    def takes(step: ProofStep) -> int:
        if step.finding:
            return step.finding.marks if step.kind in TAKINGS else 0
        cells = sum(CELLS_AT[cell] for cell in step.cells) if step.kind == "fill" else 0
        return cells * EVERY_COLOUR ^ spread(cells, step.colours)

    told = hint.told
    for step in told:
        used = takes(step) & sum(CELLS_AT[cell] for cell in step.cells) * EVERY_COLOUR
        others = (other for other in told if other is not step)
        if step.kind == "reading" and any(not used & ~takes(other) for other in others):
            return True
    return False


def _turned(piles: tuple[Deal, ...], lap: int) -> Deal:
    text = in_lap("/".join(" ".join(map(str, pile)) for pile in piles), lap)
    return tuple(map(parse_clue, text.replace("/", " ").split()))


def rules_of(hint: Proof) -> tuple[str, ...]:
    """The rule of each sentence."""
    return tuple(step.finding.rule if step.finding else step.kind for step in hint.told)


def _is_fair(hint: Proof, passes: Passes, placed: int) -> bool:
    """It may have a sentence for each look of the shortest way, and one to conclude.

    It may suppose one thing at a time, and only if no number of passes proves a tile. No sentence
    may stand for several fills.
    """
    told = len(hint.told)
    if told > MOST_TOLD or (hint.grade == 4 and not passes.needs_what_if(placed)):
        return False
    if any(len(step.supposed) > 1 or (step.before and step.kind == "fill") for step in hint.told):
        return False
    return told == 1 or not passes.is_seen_within(placed, told - 2)


def _positions(start: int, proved: int) -> Iterator[int]:
    """Every set of placed tiles with which a player may meet a deal."""
    tiles = [*each(proved & ~start)]
    return (start | sum(some) for size in range(len(tiles)) for some in combinations(tiles, size))


def _hint(board: Deal) -> Proof:
    proof = easiest_proof(view_of(board))
    assert proof is not None
    return proof
