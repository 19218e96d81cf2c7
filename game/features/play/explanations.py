"""Proofs in words: a hint or a slip a sentence at a time, with what the board shows for each."""

from collections import Counter
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from game.ai.inference import PLACEMENTS, TAKINGS
from game.ai.proofs import Proof, ProofStep
from game.ai.prover import counterexample, easiest_path, easiest_proof, hardest, prove, rule_out
from game.core.deduction import certain, readings
from game.core.marks import by_cell, cells_of, names_of
from game.core.model import CELLS, CELLS_OF, Cell, Colours, Given, Guess
from game.core.puzzle import Puzzle
from game.core.twists.twist import Clue, Twist
from game.core.view import View
from game.slices import Sliced, finish
from game.ui.board.scene import Scene
from game.ui.i18n import Words
from game.ui.puzzle_words import clue_sentence

_CONDITIONAL = ("only-place", "only-colour", "fill")  # worded differently inside a what-if
_CONCLUSIONS = ("only-place", "only-colour")  # and when nothing comes before them
NUDGES = 2  # a hint's first remarks, the cell and then the clues, give no reasoning away
_LONGEST_WHY = 8  # sentences


def sentence(t: Words, step: ProofStep, *, first: bool = False) -> str:
    named = {"cells": t.join(step.cells), "colours": step.colours}
    if step.before and step.kind == "fill":
        lines = dict.fromkeys(each.line for each in (*step.before, step))
        return t("proof.fills", line="".join(lines))
    if step.before:
        return t(f"proof.{step.kind}.joined", reason=sentence(t, step.before[0])[:-1], **named)
    if step.finding and isinstance(clue := step.tiles[0], Twist):
        facts = clue.facts(step.colours) | named | ({"line": step.line} if step.line else {})
        by = t.join(names_of(cells_of(step.finding.rests)))
        counts = Counter(step.colours).items()
        cubes = t.join([t("proof.cubes", count=count, colour=colour) for colour, count in counts])
        return t(f"twist.{clue.kind}.{step.finding.rule}", by=by, cubes=cubes, **facts)
    mood = ".then" if step.supposed and step.kind in _CONDITIONAL else ""
    mood = ".first" if first and step.kind in _CONCLUSIONS else mood
    return t(f"proof.{step.kind}{mood}", line=step.line, **named)


def sentences(t: Words, proof: Proof) -> list[str]:
    return [sentence(t, step) for step in proof.steps]


class Remark(NamedTuple):
    text: str
    cells: tuple[Cell, ...] = ()  # lit
    tiles: tuple[Clue, ...] = ()  # lit
    tried: tuple[Guess, ...] = ()  # drawn on their cells
    filled: tuple[tuple[Cell, Colours], ...] = ()  # what the reasoning so far leaves to a cell
    unseen: str = ""  # what is drawn, in words, for a screen reader

    @property
    def spoken(self) -> str:
        return f"{self.text} {self.unseen}".strip()

    def draw_on(self, scene: Scene) -> Scene:
        notes = dict.fromkeys(CELLS, "") | dict(self.filled) if self.filled else None
        return scene._replace(
            lit=self.cells, evidence=self.tiles, suggested=self.tried, possible=notes
        )


@lru_cache(maxsize=2)
def hint(t: Words, view: View) -> tuple[Remark, ...]:
    """The cell that is easiest to prove, the clues that matter, then the reasoning."""
    proof = easiest_proof(view)
    assert proof is not None, "a puzzle always proves an open cell"
    cell, tiles = proof.guess.cell, proof.tiles
    return (
        Remark(t("proof.hint.cell", cell=cell), (cell,)),
        Remark(t("proof.hint.clues", cell=cell), (cell,), tiles, unseen=read_out(t, tiles)),
        *_explain_proof(t, view, proof),
    )


@lru_cache(maxsize=2)
def of_move(t: Words, view: View, guess: Guess, *, over: bool = False) -> tuple[Remark, ...]:
    """Why a tile was proved, or why it was a slip. Neither depends on the hidden code.

    Asking why is free, so until the puzzle is `over` the answer shows no tile that could be placed.
    """
    if proof := prove(view, guess):
        return tuple(_explain_proof(t, view, proof))
    cell, colour = guess.cell, guess.colour
    if proof := rule_out(view, guess):
        text, tiles = t("proof.why.ruled-out", cell=cell, colour=colour), proof.tiles
        verdict = Remark(text, (cell,), tiles, (guess,), unseen=read_out(t, tiles))
        reasoning = tuple(_explain_proof(t, view, proof))
        is_plain = [step.kind for step in proof.told] in (["ruled-out"], ["struck"])
        is_kept_back = not over and _gives_away(view, reasoning)
        is_told = not (is_plain or is_kept_back or len(reasoning) > _LONGEST_WHY)
        return (verdict, *reasoning) if is_told else (verdict,)
    tried = counterexample(view, guess)
    other = next(each.colour for each in tried if each.cell == cell)
    drawn = read_out(
        t, (Given(each.cell, each.colour, True) for each in tried if each.cell != cell)
    )
    text = t("proof.why.other-colour", cell=cell, colour=other)
    return (Remark(text, (cell,), tried=tried, unseen=drawn),)


def _gives_away(view: View, remarks: Iterable[Remark]) -> bool:
    """Whether they draw a provable tile, or leave it as the only colour of its cell."""
    provable = certain(view).items()
    shown = (((g.cell, g.colour) for g in each.tried) for each in remarks)
    return any(tile in provable for tiles in shown for tile in tiles) or any(
        tile in provable for each in remarks for tile in each.filled
    )


_last_key: dict[str, tuple[View, Proof]] = {}  # the result finds it, and the solution shows it


def find_key(variant: str) -> Sliced[tuple[View, Proof]]:
    """A puzzle's hardest step: the position before it, and its proof."""
    if variant not in _last_key:
        steps = []
        for step in easiest_path(Puzzle.parse(variant.partition(":")[2])):
            steps.append(step)
            yield len(steps) / len(CELLS)
        _last_key.clear()
        _last_key[variant] = hardest(steps)
    return _last_key[variant]


def key_deduction(t: Words, variant: str) -> tuple[View, tuple[Remark, ...]]:
    """That position, and the step's reasoning."""
    view, proof = finish(find_key(variant))
    return view, tuple(_explain_proof(t, view, proof))


def key_line(t: Words, proof: Proof) -> str:
    """That step in a few words, such as "Red in B2, by a what-if"."""
    return t(f"proof.key.{proof.grade}", cell=proof.guess.cell, colour=proof.guess.colour)


def read_out(t: Words, clues: Iterable[Clue]) -> str:
    """Some clues in words, for a screen reader."""
    return " ".join(clue_sentence(t, clue) for clue in clues)


def _explain_proof(t: Words, view: View, proof: Proof) -> Iterator[Remark]:
    """What earlier steps worked out stays on the board, until their what-if is over."""
    standing: list[ProofStep] = []
    for index, step in enumerate(proof.told):
        standing = [
            each
            for each in (*standing, *step.before, step)
            if set(each.supposed) <= set(step.supposed)
        ]
        placed = (Guess(c, s.colours) for s in standing if s.kind in PLACEMENTS for c in s.cells)
        tried = [guess for guess in placed if guess.cell not in view.placed]
        tried.sort(key=lambda guess: guess == proof.guess)
        cells = step.cells or CELLS_OF.get(step.line, ())
        text = sentence(t, step, first=not index)
        yield Remark(text, cells, step.tiles, tuple(tried), _colours_left(view, standing))


def _colours_left(view: View, steps: list[ProofStep]) -> tuple[tuple[Cell, Colours], ...]:
    """The colours that remain in each cell from which the steps have taken some."""
    plain, left = readings(View(view.turns, view.givens)), dict[Cell, Colours]()
    for step in steps:
        if step.kind == "fill":
            kept = dict.fromkeys(step.cells, step.colours)
        elif step.finding and step.kind in TAKINGS:
            kept = {cell: by_cell(~step.finding.marks)[cell] for cell in step.cells}
        else:
            continue
        for cell, colours in kept.items():
            left[cell] = "".join(c for c in left.get(cell, plain[cell]) if c in colours)
    return tuple(left.items())
