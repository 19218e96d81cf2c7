"""Hints and slips, explained a sentence at a time, with what the board shows for each."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from game.ai.proofs import Proof, Step, counterexample, easiest_proof, prove, rule_out
from game.ai.proofs.inference import PLACEMENTS
from game.core.givens import Given
from game.core.model import CELLS, CELLS_OF, ROWS, Cell, Code, Colours, Guess
from game.core.view import View
from game.ui.board.scene import Scene
from game.ui.i18n import Words
from game.ui.words.proof_words import sentence

NUDGES = 2  # a hint's first remarks, the cell and then the clues, give no reasoning away


class Remark(NamedTuple):
    text: str
    cells: tuple[Cell, ...] = ()  # lit
    tiles: tuple[Given, ...] = ()  # lit
    tried: tuple[Guess, ...] = ()  # drawn on their cells
    filled: tuple[tuple[Cell, Colours], ...] = ()  # what the fills so far leave to a cell
    unseen: str = ""  # what is drawn, in words, for a screen reader

    @property
    def spoken(self) -> str:
        return f"{self.text} {self.unseen}".strip()

    def drawn_on(self, scene: Scene) -> Scene:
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
        Remark(t("puzzle.hint.cell", cell=cell), (cell,)),
        Remark(t("puzzle.hint.clues", cell=cell), (cell,), tiles, unseen=read_out(t, tiles)),
        *_reasoning(t, proof),
    )


@lru_cache(maxsize=2)
def of_move(t: Words, view: View, guess: Guess) -> tuple[Remark, ...]:
    """Why a tile was proved, or why it was a slip. Neither depends on the hidden code."""
    if proof := prove(view, guess):
        return tuple(_reasoning(t, proof))
    cell, colour = guess.cell, guess.colour
    if proof := rule_out(view, guess):
        text, tiles = t("puzzle.why.ruled-out", cell=cell, colour=colour), proof.tiles
        return Remark(text, (cell,), tiles, (guess,)), *_reasoning(t, proof)
    code = counterexample(view, guess)
    assert code is not None
    text = t("puzzle.why.other-code", cell=cell, colour=code.at(cell))
    tried = tuple(Guess(each, code.at(each)) for each in CELLS if each not in view.placed)
    return (Remark(text, (cell,), tried=tried, unseen=_rows(t, code)),)


def read_out(t: Words, tiles: tuple[Given, ...]) -> str:
    """Some tiles in words, for a screen reader."""
    return " ".join(
        t(
            f"puzzle.clue.{'cell' if place in CELLS else 'line'}-{'has' if present else 'lacks'}",
            cell=place,
            line=place,
            colour=colour,
        )
        for place, colour, present in tiles
    )


def _rows(t: Words, code: Code) -> str:
    rows = (", ".join(t(f"colour.{cube}") for cube in row) for row in str(code).split("/"))
    return " ".join(t("label.row", line=n, cubes=row) for n, row in zip(ROWS, rows, strict=True))


def _reasoning(t: Words, proof: Proof) -> Iterator[Remark]:
    """What earlier steps worked out stays on the board, until their what-if is over."""
    standing: list[Step] = []
    for step in proof.steps:
        standing = [each for each in (*standing, step) if set(each.supposed) <= set(step.supposed)]
        tried = (Guess(s.cells[0], s.colours) for s in standing if s.kind in PLACEMENTS)
        filled = ((cell, s.colours) for s in standing if s.kind == "fill" for cell in s.cells)
        cells = step.cells or CELLS_OF[step.line]
        yield Remark(sentence(t, step), cells, step.tiles, tuple(tried), tuple(filled))
