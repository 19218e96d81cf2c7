"""The search for a short proof that a cell must have a colour, or cannot have it."""

from collections.abc import Callable, Iterator
from typing import TypeVar

from game.ai.inference import DEAD_ENDS, PLACEMENTS, Inference, Rule, Worksheet, length
from game.ai.proofs import MOST_TOLD, Proof, disproof_of, proof_of
from game.core.deduction import certain, reasoner, settle, solution
from game.core.marks import by_cell, cells_of, each, marks_of, names_of
from game.core.model import CELLS, CELLS_OF, LINES, Cell, Colour, Guess
from game.core.puzzle import Dealer, Puzzle
from game.core.view import View

_Found = TypeVar("_Found")
# The proofs that some notes complete, given the inferences that follow from them in one step.
_Goal = Callable[[Worksheet, list[Inference]], list[_Found]]


def easiest_proof(view: View) -> Proof | None:
    """A proof of the open cell that is easiest to prove, or None if none is certain."""
    return _prove_any(view, _certain(view))


def prove(view: View, guess: Guess) -> Proof | None:
    """Why a guess on an open cell must be right, or None if it need not be."""
    return _prove_any(view, [guess] if guess in _certain(view) else [])


def rule_out(view: View, guess: Guess) -> Proof | None:
    """Why a guess must be wrong, or None if it need not be."""
    clues, mark = reasoner(view), marks_of(guess.cell, guess.colour)
    if solution(clues, settle(clues.marks, mark)) or not solution(clues, clues.marks):
        return None

    def goal(notes: Worksheet, inferences: list[Inference]) -> list[Proof]:
        exclusion = notes.excluded.get((guess.cell, guess.colour))
        return [disproof_of(exclusion)] if exclusion else []

    return _search(Worksheet.of(view), goal, [_supposition("what-if", guess.cell, guess.colour)])


def counterexample(view: View, guess: Guess) -> tuple[Guess, ...]:
    """Another colour for the guess's cell that the view allows, and the changes that it brings.

    These are the cells in which two fitting codes differ, one with the guess and one without. So
    none of them is certain, and nothing here depends on the hidden code. Empty if the view
    settles the guess.
    """
    clues, mark = reasoner(view), marks_of(guess.cell, guess.colour)
    with_it = solution(clues, settle(clues.marks, mark))
    marks = clues.marks & ~mark
    without = with_it and solution(clues, marks, with_it)
    for kept in each(with_it & ~mark):
        if closer := without if without & kept else solution(clues, settle(marks, kept), without):
            marks, without = settle(marks, kept), closer
    return tuple(Guess(*tile) for tile in by_cell(without & ~with_it).items() if tile[1])


def _certain(view: View) -> list[Guess]:
    return [
        Guess(cell, colour) for cell, colour in certain(view).items() if cell not in view.placed
    ]


def _prove_any(view: View, guesses: list[Guess]) -> Proof | None:
    cells = [guess.cell for guess in guesses]

    def goal(notes: Worksheet, inferences: list[Inference]) -> list[Proof]:
        placements = (found for found in inferences if found.rule in PLACEMENTS)
        return [
            proof_of(found, cell) for found in placements for cell in found.cells if cell in cells
        ]

    opposites = [_supposition("what-if-not", guess.cell, guess.colour) for guess in guesses]
    return _search(Worksheet.of(view), goal, opposites) if guesses else None


def _search(notes: Worksheet, goal: _Goal[Proof], opposites: list[Inference]) -> Proof:
    """The best proof of a goal that is true, so that each of its `opposites` has a dead end."""
    inferences = notes.inferences()
    proofs = goal(notes, inferences)
    if readings := [found for found in inferences if found.rule == "reading"]:
        notes = notes.after(*readings)
        inferences = notes.inferences()
        proofs += goal(notes, inferences)
    start, proofs = notes, proofs or _after_one(notes, inferences, goal)
    if not proofs:
        notes, proofs = _follow(notes, goal)
    if not proofs:
        proofs = list(_by_one_what_if(notes, goal, opposites))
        if all(len(proof.told) > MOST_TOLD for proof in proofs):
            proofs += _by_one_what_if(start, goal, opposites)
    if not proofs:
        refutations = [_refutation(one, _dead_end(notes.after(one))) for one in opposites]
        proofs = [proof for one in refutations for proof in goal(notes.after(one), [one])]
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


def _after_one(notes: Worksheet, inferences: list[Inference], goal: _Goal[Proof]) -> list[Proof]:
    further = map(notes.after, inferences)
    return [proof for one in further for proof in goal(one, one.inferences())]


def _follow(notes: Worksheet, goal: _Goal[_Found]) -> tuple[Worksheet, list[_Found]]:
    """Draw inferences until the goal is met or nothing more follows."""
    while True:
        inferences = notes.inferences()
        found = goal(notes, inferences)
        if found or not inferences:
            return notes, found
        notes = notes.after(*inferences)


def _dead_ends(notes: Worksheet, inferences: list[Inference]) -> list[Inference]:
    return [inference for inference in inferences if inference.rule in DEAD_ENDS]


def _by_one_what_if(
    notes: Worksheet, goal: _Goal[Proof], opposites: list[Inference]
) -> Iterator[Proof]:
    for refutation in _plain_refutations(notes, [*opposites, *_suppositions(notes)]):
        further = notes.after(refutation)
        yield from goal(further, [refutation]) or _follow(further, goal)[1]


def _plain_refutations(notes: Worksheet, suppositions: list[Inference]) -> Iterator[Inference]:
    """Refute those of the suppositions that need no second what-if."""
    for supposition in suppositions:
        if dead_ends := _follow(notes.after(supposition), _dead_ends)[1]:
            yield _refutation(supposition, dead_ends[0])


def _dead_end(notes: Worksheet) -> Inference:
    """Why no code fits the notes, with as many what-ifs as it takes."""
    while True:
        notes, dead_ends = _follow(notes, _dead_ends)
        if dead_ends:
            return dead_ends[0]
        suppositions = _suppositions(notes)
        refutation = min(_plain_refutations(notes, suppositions), key=length, default=None)
        if refutation is None:
            dead_end = _dead_end(notes.after(suppositions[0]))
            if suppositions[0] not in dead_end.basis:
                return dead_end
            refutation = _refutation(suppositions[0], dead_end)
        notes = notes.after(refutation)


def _suppositions(notes: Worksheet) -> list[Inference]:
    """The places of each colour that a line needs, and the colours of each cell that has two
    left. Those with the fewest alternatives come first.
    """
    choices = [
        [(cell, colour) for cell in CELLS_OF[line] if (cell, colour) not in notes.excluded]
        for line in LINES
        for colour in notes.needs(line)
    ]
    for cell in CELLS:
        if len(colours := notes.colours_for(cell)) == 2:
            choices.append([(cell, colour) for colour in colours])
    if not choices:  # then only twists are left to meet
        bound = (cell for clue in notes.twists for cell in names_of(cells_of(clue.scope)))
        undecided = [cell for cell in bound if cell not in notes.settled]
        cell = min(undecided, key=lambda cell: len(notes.colours_for(cell)), default="")
        choices = [[(cell, colour) for colour in notes.colours_for(cell)]] if cell else []
    tiles = dict.fromkeys(tile for choice in sorted(choices, key=len) for tile in choice)
    return [_supposition("what-if", cell, colour) for cell, colour in tiles]


def _supposition(rule: Rule, cell: Cell, colour: Colour) -> Inference:
    return Inference(rule, (cell,), colour)


def _refutation(supposition: Inference, dead_end: Inference) -> Inference:
    rule: Rule = "so-not" if supposition.rule == "what-if" else "so"
    return Inference(rule, supposition.cells, supposition.colours, refutes=(supposition, dead_end))


def easiest_path(puzzle: Puzzle) -> Iterator[tuple[View, Proof]]:
    """Each position, and the proof of the tile that is placed in it."""
    dealer, view, placed = Dealer(puzzle), puzzle.opening, list[Guess]()
    while proof := easiest_proof(view):
        yield view, proof
        placed.append(proof.guess)
        view = dealer.replay(puzzle.code, View(), placed)


def key_step(puzzle: Puzzle) -> tuple[View, Proof]:
    """The hardest. Among equals, one that reads a twist, then the one with most to it."""

    def weight(step: tuple[View, Proof]) -> tuple[int, ...]:
        proof = step[1]
        has_twist = any(each.finding for each in proof.steps)
        return proof.grade, has_twist, len(proof.told), len(proof.tiles)

    return max(easiest_path(puzzle), key=weight)
