"""The search for a short proof that a cell must have a colour, or cannot have it."""

from collections.abc import Callable, Iterable, Iterator
from typing import TypeVar

from game.ai.inference import DEAD_ENDS, PLACEMENTS, Inference, Rule, Worksheet, length
from game.ai.proofs import MOST_TOLD, Proof, disproof_of, proof_of
from game.core.deduction import Reasoner, certain, find_code, settle
from game.core.marks import ALL_CELLS, EVERY_COLOUR, by_cell, cells_of, each, marks_of, tile_of
from game.core.model import LINES, Guess
from game.core.puzzle import Dealer, Puzzle
from game.core.view import View

_Found = TypeVar("_Found")
# The proofs that a worksheet completes, given the inferences that follow from it in one step.
_Goal = Callable[[Worksheet, list[Inference]], list[_Found]]


def easiest_proof(view: View) -> Proof | None:
    """A proof of the open cell that is easiest to prove, or None if none is certain."""
    return _prove_any(view, _certain_guesses(view))


def prove(view: View, guess: Guess) -> Proof | None:
    """Why a guess on an open cell must be right, or None if it need not be."""
    return _prove_any(view, [guess] if guess in _certain_guesses(view) else [])


def rule_out(view: View, guess: Guess) -> Proof | None:
    """Why a guess must be wrong, or None if it need not be."""
    clues, mark = Reasoner.of(view), marks_of(guess.cell, guess.colour)
    if find_code(clues, settle(clues.marks, mark)) or not find_code(clues, clues.marks):
        return None

    def goal(sheet: Worksheet, inferences: list[Inference]) -> list[Proof]:
        return [] if mark & sheet.marks else [disproof_of(sheet.exclusion(mark))]

    return _search(Worksheet.of(view), goal, [Inference("what-if", (guess.cell,), guess.colour)])


def counterexample(view: View, guess: Guess) -> tuple[Guess, ...]:
    """Another colour for the guess's cell that the view allows, and the changes that it brings.

    These are the cells in which two fitting codes differ, one with the guess and one without. So
    none of them is certain, and nothing here depends on the hidden code. Empty if the view
    settles the guess.
    """
    clues, mark = Reasoner.of(view), marks_of(guess.cell, guess.colour)
    with_it = find_code(clues, settle(clues.marks, mark))
    marks = clues.marks & ~mark
    without = with_it and find_code(clues, marks, with_it)
    for kept in each(with_it & ~mark):
        if closer := without if without & kept else find_code(clues, settle(marks, kept), without):
            marks, without = settle(marks, kept), closer
    return tuple(Guess(*tile) for tile in by_cell(without & ~with_it).items() if tile[1])


def _certain_guesses(view: View) -> list[Guess]:
    return [
        Guess(cell, colour) for cell, colour in certain(view).items() if cell not in view.placed
    ]


def _prove_any(view: View, guesses: list[Guess]) -> Proof | None:
    cells = [guess.cell for guess in guesses]

    def goal(sheet: Worksheet, inferences: list[Inference]) -> list[Proof]:
        placements = (found for found in inferences if found.rule in PLACEMENTS)
        return [
            proof_of(found, cell) for found in placements for cell in found.cells if cell in cells
        ]

    opposites = [Inference("what-if-not", (guess.cell,), guess.colour) for guess in guesses]
    return _search(Worksheet.of(view), goal, opposites) if guesses else None


def _search(sheet: Worksheet, goal: _Goal[Proof], opposites: list[Inference]) -> Proof:
    """The best proof of a goal that is true, so that each of its `opposites` has a dead end."""
    inferences = sheet.inferences()
    proofs = goal(sheet, inferences)
    if readings := [found for found in inferences if found.rule == "reading"]:
        sheet = sheet.after(*readings)
        inferences = sheet.inferences()
        proofs += goal(sheet, inferences)
    start, proofs = sheet, proofs or _after_one(sheet, inferences, goal)
    if not proofs:
        sheet, proofs = _follow(sheet, goal)
    if not proofs:
        proofs = list(_by_one_what_if(sheet, goal, opposites))
        if all(len(proof.told) > MOST_TOLD for proof in proofs):
            proofs += _by_one_what_if(start, goal, opposites)
    if not proofs:
        refutations = [_refute(one, _find_dead_end(sheet.after(one))) for one in opposites]
        proofs = [proof for one in refutations for proof in goal(sheet.after(one), [one])]
    return min(proofs, key=_difficulty)


def _difficulty(proof: Proof) -> tuple[int, ...]:
    """A "what if it were not" is harder to follow, and counts for two more sentences."""
    denials = sum(step.kind == "what-if-not" for step in proof.steps)
    return (
        proof.grade,
        max(MOST_TOLD, len(proof.told)),
        len(proof.steps) + 2 * denials,
        len(proof.tiles),
    )


def _after_one(sheet: Worksheet, inferences: list[Inference], goal: _Goal[Proof]) -> list[Proof]:
    further = map(sheet.after, inferences)
    return [proof for one in further for proof in goal(one, one.inferences())]


def _follow(sheet: Worksheet, goal: _Goal[_Found]) -> tuple[Worksheet, list[_Found]]:
    """Draw inferences until the goal is met or nothing more follows."""
    while True:
        inferences = sheet.inferences()
        found = goal(sheet, inferences)
        if found or not inferences:
            return sheet, found
        sheet = sheet.after(*inferences)


def _dead_ends(sheet: Worksheet, inferences: list[Inference]) -> list[Inference]:
    return [inference for inference in inferences if inference.rule in DEAD_ENDS]


def _by_one_what_if(
    sheet: Worksheet, goal: _Goal[Proof], opposites: list[Inference]
) -> Iterator[Proof]:
    for refutation in _plain_refutations(sheet, [*opposites, *_suppositions(sheet)]):
        further = sheet.after(refutation)
        yield from goal(further, [refutation]) or _follow(further, goal)[1]


def _plain_refutations(sheet: Worksheet, suppositions: list[Inference]) -> Iterator[Inference]:
    """Refute those of the suppositions that need no second what-if."""
    for supposition in suppositions:
        if dead_ends := _follow(sheet.after(supposition), _dead_ends)[1]:
            yield _refute(supposition, dead_ends[0])


def _find_dead_end(sheet: Worksheet) -> Inference:
    """Why no code fits the worksheet, with as many what-ifs as it takes."""
    while True:
        sheet, dead_ends = _follow(sheet, _dead_ends)
        if dead_ends:
            return dead_ends[0]
        suppositions = _suppositions(sheet)
        refutation = min(_plain_refutations(sheet, suppositions), key=length, default=None)
        if refutation is None:
            dead_end = _find_dead_end(sheet.after(suppositions[0]))
            if suppositions[0] not in dead_end.basis:
                return dead_end
            refutation = _refute(suppositions[0], dead_end)
        sheet = sheet.after(refutation)


def _suppositions(sheet: Worksheet) -> list[Inference]:
    """The places of each colour that a line needs, and the colours of each cell that has two left.

    Those with the fewest alternatives come first.
    """
    clues, marks, settled = sheet.clues, sheet.marks, sheet.settled
    needs = (marks_of(line, colour) for line in LINES for colour in clues.arrows[line])
    in_cells = {cell: marks & cell * EVERY_COLOUR for cell in each(ALL_CELLS)}
    choices = [need & marks for need in needs if not need & settled]
    choices += [left for left in in_cells.values() if left.bit_count() == 2]
    if not choices:  # then only twists are left to meet
        bound = (cells_of(clue.scope) & ~cells_of(settled) for clue in clues.twists)
        undecided = [in_cells[cell] for cells in bound for cell in each(cells)]
        choices = [min(undecided, key=int.bit_count, default=0)]
    choices.sort(key=int.bit_count)
    tiles = dict.fromkeys(tile_of(mark) for choice in choices for mark in each(choice))
    return [Inference("what-if", (cell,), colour) for cell, colour, _ in tiles]


def _refute(supposition: Inference, dead_end: Inference) -> Inference:
    rule: Rule = "so-not" if supposition.rule == "what-if" else "so"
    return Inference(rule, supposition.cells, supposition.colours, refutes=(supposition, dead_end))


def easiest_path(puzzle: Puzzle) -> Iterator[tuple[View, Proof]]:
    """Solve a puzzle by the easiest proof each time, giving each position and its proof."""
    dealer, view, placed = Dealer(puzzle), puzzle.opening, list[Guess]()
    while proof := easiest_proof(view):
        yield view, proof
        placed.append(proof.guess)
        view = dealer.replay(puzzle.code, View(), placed)


def key_step(puzzle: Puzzle) -> tuple[View, Proof]:
    """A puzzle's hardest step."""
    return hardest(easiest_path(puzzle))


def hardest(steps: Iterable[tuple[View, Proof]]) -> tuple[View, Proof]:
    """Among equals it prefers one with a twist, then the longest."""

    def weight(step: tuple[View, Proof]) -> tuple[int, ...]:
        proof = step[1]
        has_twist = any(each.finding for each in proof.steps)
        return proof.grade, has_twist, len(proof.told), len(proof.tiles)

    return max(steps, key=weight)
