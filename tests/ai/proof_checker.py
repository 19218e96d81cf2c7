"""Checks each sentence of a proof by brute force. It shares no code with the prover.

Inside a what-if no code fits, so anything would hold of "every code". Each sentence must therefore
follow from the sentences before it, over all 216 fillings of the one line that it speaks of.
A twist's sentence must follow from them and the clues that it lights, over all 6^9 codes.
"""

from itertools import product

from game.core.model import CELLS, CELLS_OF, COLOURS, Given
from tests.ai.brute_force import fitting as codes_fitting

HAS = ("taken", "only-place", "only-colour", "so")
HAS_NOT = ("struck", "shut-out", "so-not", "ruled-out")
READINGS = {"arrow": True, "bin": False, "taken": True, "struck": False}


def names_what_is_kept(step):
    """Whether a twist's sentence ends in "can be nothing else"."""
    return step.finding.rule == "fill" or (step.tiles[0].kind, step.finding.rule) == (
        "variety",
        "complete",
    )


def claims(step):
    """What a sentence says outright, as tiles."""
    if step.kind in ("arrow", "bin"):
        return [Given(step.line, colour, step.kind == "arrow") for colour in step.colours]
    if step.finding and step.kind != "dead-end" and not names_what_is_kept(step):
        return [
            Given(c, colour, step.kind == "placement")
            for c in step.cells
            for colour in step.colours
        ]
    if step.kind == "fill" or (step.finding and step.kind != "dead-end"):
        kept = step.colours + (step.tiles[0].colour if str(step.tiles[0])[1] == ":" else "")
        others = [colour for colour in COLOURS if colour not in kept]
        return [Given(cell, colour, False) for cell in step.cells for colour in others]
    if step.kind in HAS + HAS_NOT:
        return [Given(step.cells[0], colour, step.kind in HAS) for colour in step.colours]
    return []


def colours_left(cell, facts):
    on_cell = [f for f in facts if f.place == cell or (f.place in cell and not f.present)]
    return [c for c in COLOURS if all((c == f.colour) == f.present for f in on_cell)]


def fillings(line, facts, needs):
    cells = CELLS_OF[line]
    every = product(*(colours_left(cell, facts) for cell in cells))
    return [dict(zip(cells, each, strict=True)) for each in every if set(needs) <= set(each)]


def check_twist(step, facts):
    premises = codes_fitting(
        [*step.tiles, *(f for f in facts if f.place in CELLS or not f.present)]
    )
    assert not premises if step.kind == "dead-end" else claims(step)
    assert premises & codes_fitting(claims(step)) == premises


def check_inference(step, facts):
    if step.line:
        assert step.tiles == tuple(Given(step.line, colour, True) for colour in step.colours)
        fitting = fillings(step.line, facts, step.colours)
    if step.kind in ("only-place", "fill"):
        assert fitting and len(step.cells) == len(step.colours)
        assert all({each[cell] for cell in step.cells} == set(step.colours) for each in fitting)
    elif step.kind in ("no-place", "no-room"):
        room = [c for c in CELLS_OF[step.line] if set(colours_left(c, facts)) & set(step.colours)]
        assert not fitting and tuple(room) == step.cells
    elif step.kind in ("only-colour", "no-colour"):
        assert colours_left(step.cells[0], facts) == list(step.colours)
    else:
        assert step.kind in ("shut-out", "ruled-out")
        assert not set(colours_left(step.cells[0], facts)) & set(step.colours)


def check_proof(view, proof, is_right):
    """Raise AssertionError unless the sentences, in order, settle the guess from the board."""
    facts, supposed, on_board, last = [], [], {*view.tiles, *view.twists}, None
    for step in proof.steps:
        assert set(step.tiles) <= on_board and set(step.cells) <= set(CELLS)
        if step.kind in READINGS:
            assert list(step.tiles) == claims(step)
        elif step.kind in ("what-if", "what-if-not"):
            supposed.append(Given(step.cells[0], step.colours, step.kind == "what-if"))
            facts.append((len(supposed), supposed[-1]))
        elif step.kind in ("so", "so-not"):
            assert last.kind in ("no-place", "no-room", "no-colour", "dead-end")
            assert supposed.pop() == Given(step.cells[0], step.colours, step.kind == "so-not")
            facts = [(depth, fact) for depth, fact in facts if depth <= len(supposed)]
        elif step.finding:
            check_twist(step, [fact for _, fact in facts])
        else:
            check_inference(step, [fact for _, fact in facts])
        assert step.supposed == tuple(supposed)
        facts += [(0 if step.kind in READINGS else len(supposed), c) for c in claims(step)]
        last = step
    assert not supposed
    assert Given(proof.guess.cell, proof.guess.colour, is_right) in claims(last)
