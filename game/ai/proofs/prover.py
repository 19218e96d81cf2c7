"""The search for a short proof, at the lowest grade that has one."""

from collections.abc import Callable, Iterator
from typing import TypeVar

from game.ai.proofs.inference import DEAD_ENDS, PLACEMENTS, Inference, Notes, Rule, length
from game.ai.proofs.steps import Proof, disproof_of, proof_of
from game.core.counts import nth_code, possible
from game.core.givens import Given
from game.core.knowledge import Knowledge
from game.core.model import CELLS, CELLS_OF, LINES, Cell, Code, Colour, Guess
from game.core.tally import tally
from game.core.view import View

_Found = TypeVar("_Found")
# The proofs that some notes complete, given the inferences that follow from them in one step.
_Goal = Callable[[Notes, list[Inference]], list[_Found]]


def easiest_proof(view: View) -> Proof | None:
    """A proof of the open cell that is easiest to prove, or None if none is certain."""
    return _prove_any(view, _certain(view))


def prove(view: View, guess: Guess) -> Proof | None:
    """Why a guess on an open cell must be right, or None if it need not be."""
    return _prove_any(view, [guess] if guess in _certain(view) else [])


def rule_out(view: View, guess: Guess) -> Proof | None:
    """Why a guess must be wrong, or None if it need not be."""
    colours = possible(view)[guess.cell]
    if guess.colour in colours or not colours:
        return None

    def goal(notes: Notes, inferences: list[Inference]) -> list[Proof]:
        exclusion = notes.excluded.get((guess.cell, guess.colour))
        return [disproof_of(exclusion)] if exclusion else []

    return _search(Notes.of(view), goal, [_supposition("what-if", guess.cell, guess.colour)])


def counterexample(view: View, guess: Guess) -> Code | None:
    """A code that fits the view and has another colour in the guess's cell, if there is one.

    It is picked from the view alone, so it says nothing of the hidden code.
    """
    known = Knowledge.of(view).told(Given(guess.cell, guess.colour, False))
    codes = tally(known).codes
    return nth_code(known, codes * 5 // 13) if codes else None  # the first are nearly all red


def _certain(view: View) -> list[Guess]:
    sure = ((cell, colours) for cell, colours in possible(view).items() if len(colours) == 1)
    return [Guess(cell, colour) for cell, colour in sure if cell not in view.placed]


def _prove_any(view: View, guesses: list[Guess]) -> Proof | None:
    cells = [guess.cell for guess in guesses]

    def goal(notes: Notes, inferences: list[Inference]) -> list[Proof]:
        placements = (each for each in inferences if each.rule in PLACEMENTS)
        return [proof_of(each) for each in placements if each.cells[0] in cells]

    opposites = [_supposition("what-if-not", guess.cell, guess.colour) for guess in guesses]
    return _search(Notes.of(view), goal, opposites) if guesses else None


def _search(notes: Notes, goal: _Goal[Proof], opposites: list[Inference]) -> Proof:
    """The best proof of a goal that is true, so that each of its `opposites` has a dead end."""
    inferences = notes.inferences()
    proofs = goal(notes, inferences) or _after_one(notes, inferences, goal)
    if not proofs:
        notes, proofs = _follow(notes, goal)
    if not proofs:
        proofs = list(_by_one_what_if(notes, goal, opposites))
    if not proofs:
        refutations = [_refutation(each, _dead_end(notes.after(each))) for each in opposites]
        proofs = [proof for each in refutations for proof in goal(notes.after(each), [each])]
    return min(proofs, key=_difficulty)


def _difficulty(proof: Proof) -> tuple[int, int, int]:
    """A "what if it were not" is harder to follow, and counts for two more sentences."""
    denials = sum(step.kind == "what-if-not" for step in proof.steps)
    return proof.grade, len(proof.steps) + 2 * denials, len(proof.tiles)


def _after_one(notes: Notes, inferences: list[Inference], goal: _Goal[Proof]) -> list[Proof]:
    further = map(notes.after, inferences)
    return [proof for each in further for proof in goal(each, each.inferences())]


def _follow(notes: Notes, goal: _Goal[_Found]) -> tuple[Notes, list[_Found]]:
    """Draw inferences until the goal is met or nothing more follows."""
    while True:
        inferences = notes.inferences()
        found = goal(notes, inferences)
        if found or not inferences:
            return notes, found
        notes = notes.after(*inferences)


def _dead_ends(notes: Notes, inferences: list[Inference]) -> list[Inference]:
    return [inference for inference in inferences if inference.rule in DEAD_ENDS]


def _by_one_what_if(
    notes: Notes, goal: _Goal[Proof], opposites: list[Inference]
) -> Iterator[Proof]:
    for refutation in _plain_refutations(notes, [*opposites, *_suppositions(notes)]):
        further = notes.after(refutation)
        yield from goal(further, [refutation]) or _follow(further, goal)[1]


def _plain_refutations(notes: Notes, suppositions: list[Inference]) -> Iterator[Inference]:
    """Refute those of the suppositions that need no second what-if."""
    for supposition in suppositions:
        if dead_ends := _follow(notes.after(supposition), _dead_ends)[1]:
            yield _refutation(supposition, dead_ends[0])


def _dead_end(notes: Notes) -> Inference:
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


def _suppositions(notes: Notes) -> list[Inference]:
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
    tiles = dict.fromkeys(tile for choice in sorted(choices, key=len) for tile in choice)
    return [_supposition("what-if", cell, colour) for cell, colour in tiles]


def _supposition(rule: Rule, cell: Cell, colour: Colour) -> Inference:
    return Inference(rule, (cell,), colour)


def _refutation(supposition: Inference, dead_end: Inference) -> Inference:
    rule: Rule = "so-not" if supposition.rule == "what-if" else "so"
    return Inference(rule, supposition.cells, supposition.colours, refutes=(supposition, dead_end))
