"""One try at the next deal of a draft: every clue that lets no easier step in, then the fewest."""

from collections import Counter
from random import Random
from typing import NamedTuple

from game.ai.puzzles.v2 import MOST_CLUES, fit_on_board, new_arrows, new_bins, new_struck
from game.core.deduction import Reasoner, find_code, settle
from game.core.marks import EVERY_COLOUR, by_cell, cells_of, colours_of, each, marks_of, spread
from game.core.model import CELLS, COLOURS, Given
from game.core.puzzle import Deal
from game.core.twists import clues_of
from game.core.twists.counts import Counts
from game.core.twists.twist import Clue, Twist
from training.dailies.briefs import Brief
from training.dailies.drafts import Draft
from training.dailies.judging import LAST_DEAL, judge, lacks
from training.dailies.passes import ENDLESS, HARD, Passes
from training.dailies.rhythms import BEFORE_HARD

_MOST_IN_DEAL, _MOST_IN_LAST_DEAL = 6, 8
_MOST_STRUCK = 3
_MOST_DEALS = 5
_FEWEST_COLOURS, _MOST_ALIKE = 4, 4  # in a code, and cubes of one colour
_CHAIN = 4  # passes, at most, in a hard step that needs no what-if


class _Aim(NamedTuple):
    """What one try is after."""

    placed: int
    code: int
    is_last: bool
    fewest: int  # passes for its first step
    most: int  # passes for any step, unless it `supposes`
    supposes: bool

    def reach(self, passes: Passes, goal: int) -> int:
        """The marks that are proved on the way to the goal."""
        placed = self.placed
        while goal & ~placed:
            marks = passes.step(placed, self.most)[1]
            if not marks and self.supposes:
                marks = passes.by_what_if(placed, self.code)
            if not marks:
                break
            placed |= marks
        return placed


def lengthen(brief: Brief, draft: Draft, random: Random) -> Draft | None:
    aim = _take_aim(brief, draft, random)
    cubes = Counter(by_cell(aim.code).values())
    if len(cubes) < _FEWEST_COLOURS or max(cubes.values()) > _MOST_ALIKE:
        return None
    heap = _heap_up(draft, aim, _offer(brief, draft, aim.code, random), random)
    passes = draft.passes.plus_all(heap)
    first = passes.step(aim.placed, aim.most)[1] or aim.reach(passes, aim.code) & ~aim.placed
    goal = aim.code if aim.is_last else first and random.choice([*each(first)])
    if not goal or goal & ~aim.reach(passes, goal):
        return None
    deal = _thin_out(draft.passes, heap, aim, goal)
    proved = aim.reach(draft.passes.plus_all(deal), aim.code)
    left = len(CELLS) - proved.bit_count()
    if 0 < left < LAST_DEAL or not 0 < len(deal) <= (_MOST_IN_DEAL if left else _MOST_IN_LAST_DEAL):
        return None
    clues = draft.clues + deal
    if len(clues) + left * 3 // 4 > MOST_CLUES or not _is_tidy(clues):
        return None
    return judge(brief, draft, deal, aim.code, proved)


def _take_aim(brief: Brief, draft: Draft, random: Random) -> _Aim:
    """The cells that the draft has not proved take new colours."""
    palette, clues = random.sample(COLOURS, random.choice((4, 5, 6))), Reasoner(draft.clues)
    like = sum(marks_of(cell, random.choice(palette)) for cell in CELLS)
    code = find_code(clues, settle(clues.marks, draft.placed), like)
    tiles, hard = len(draft.rhythm), brief.hard_steps - draft.rhythm.count("H")
    is_last = tiles + LAST_DEAL >= len(CELLS) or len(draft.deals) + 1 == _MOST_DEALS
    is_last = is_last or (tiles > 2 and hard < 2 and random.random() < 0.5)
    may_be_hard = hard and tiles >= BEFORE_HARD and not draft.rhythm.endswith("H")
    if may_be_hard and (is_last or random.random() < 0.9):
        wants_what_if = "grade 4" in lacks(brief, draft) and (hard == 1 or random.random() < 0.4)
        fewest = ENDLESS if wants_what_if else HARD
    else:
        fewest = random.choice((1, 2, 2)) if brief.slow_steps else 1
    most = _CHAIN if hard else 2 if brief.slow_steps else 1
    # No number of passes sees that arrows have been promised the cubes of a census.
    supposes = bool(hard) and (brief.grade == 4 or "census" in brief.twists)
    return _Aim(draft.placed, code, is_last, fewest, most, supposes)


def _offer(brief: Brief, draft: Draft, code: int, random: Random) -> list[Clue]:
    """Some true clues that bear on the open cells. More often than not, the twists come first."""

    def some(clues: list[Clue], counts: tuple[int, ...]) -> list[Clue]:
        return random.sample(clues, min(len(clues), random.choice(counts)))

    dealt, wanted = draft.clues, code & ~draft.placed
    twists: list[Clue] = []
    for kind in brief.twists:
        new = (clue for clue in clues_of(kind) if clue.scope & wanted and clue not in dealt)
        twists += some([clue for clue in new if clue.holds(code)], (1, 2, 3, 4, 6, 8))
    met, cells = new_arrows(draft.placed, ()), cells_of(wanted)
    useful = cells * EVERY_COLOUR if random.random() < 0.3 else spread(cells, colours_of(wanted))
    tiles = [tile for tile in new_arrows(wanted, (*dealt, *twists)) if tile not in met]
    tiles += some(new_bins(code, useful, dealt), (3, 6, 12))
    tiles += some(new_struck(code, useful, dealt), (0, 2, 5))
    random.shuffle(tiles)
    offered = twists + tiles
    return random.sample(offered, len(offered)) if random.random() < 0.4 else offered


def _heap_up(draft: Draft, aim: _Aim, offered: list[Clue], random: Random) -> list[Clue]:
    """Some tries also refuse a tile with which the passes would need no twist."""
    heap, passes = list[Clue](), draft.passes
    plain = Passes().plus_all(clue for clue in draft.clues if not isinstance(clue, Twist))
    insists = any(isinstance(clue, Twist) for clue in offered) and random.random() < 0.6
    for clue in offered:
        further = passes.plus(clue)
        if further.step(aim.placed, aim.fewest - 1)[1]:
            continue
        if insists and not isinstance(clue, Twist):
            if plain.plus(clue).step(aim.placed)[1]:
                continue
            plain = plain.plus(clue)
        heap, passes = [*heap, clue], further
        if not aim.is_last and passes.step(aim.placed, min(aim.most, aim.fewest + 1))[1]:
            break
    return heap


def _thin_out(passes: Passes, heap: list[Clue], aim: _Aim, goal: int) -> Deal:
    """Drop each clue that the goal can do without: bins and struck tiles first, twists last.

    A count that says no more than its tile on the arrow would becomes that tile.
    """
    heap = sorted(heap, key=lambda clue: 2 if isinstance(clue, Twist) else clue.present)
    kept: Deal = ()
    for index, clue in enumerate(heap):
        others = passes.plus_all(heap[index + 1 :])
        if goal & ~aim.reach(others, goal):
            if isinstance(clue, Counts) and not goal & ~aim.reach(others.plus(*clue.tiles), goal):
                clue = clue.tiles[0]
            kept, passes = (*kept, clue), passes.plus(clue)
    return tuple(sorted(kept, key=str))


def count_struck(clues: Deal) -> int:
    return sum(isinstance(clue, Given) and clue.place in CELLS for clue in clues)


def _is_tidy(clues: Deal) -> bool:
    """Whether the board shows them at full size, with few struck tiles and nothing said twice."""
    counts = [clue for clue in clues if isinstance(clue, Counts)]
    crowded = max(Counter(clue.line for clue in counts).values(), default=0) > 1
    repeats = any(clue.tiles[0] in clues for clue in counts)
    return not (crowded or repeats) and count_struck(clues) <= _MOST_STRUCK and fit_on_board(clues)
