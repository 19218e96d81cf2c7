"""A proof as a list of steps, one for each sentence."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Literal, NamedTuple

from game.ai.inference import SUPPOSITIONS, TAKINGS, Exclusion, Inference, Rule
from game.core.marks import cells_of, colours_of, marks_of, names_of
from game.core.model import LINES, Cell, Colours, Given, Guess, Line, in_order
from game.core.twists.twist import Clue, Finding

Reading = Literal[
    "arrow",  # the line has the colour
    "bin",  # the line has none of the colours
    "struck",  # the colours are struck out on the cell
    "taken",  # the cell has its tile, of this colour
    "shut-out",  # the fill just stated keeps the colours out of the cell
    "ruled-out",  # so the cell has not the colour
]
MOST_TOLD = 6  # sentences in a hint
_ON_BOARD = ("arrow", "bin", "struck", "taken", "shut-out")
_WORKED_OUT = ("only-place", "only-colour", "fill", "placement", *TAKINGS, *SUPPOSITIONS)


class ProofStep(NamedTuple):
    """One sentence of a proof."""

    kind: Rule | Reading
    cells: tuple[Cell, ...]
    colours: Colours
    line: Line = ""
    tiles: tuple[Clue, ...] = ()  # the clues on the board that this step reads
    supposed: tuple[Given, ...] = ()  # the what-ifs that are open, the outermost first
    finding: Finding | None = None  # a twist's, whose clue is the first of `tiles`
    before: tuple[ProofStep, ...] = ()  # steps that share its sentence


class Proof(NamedTuple):
    """Why `guess` is right or, from `rule_out`, why it is wrong."""

    guess: Guess
    steps: tuple[ProofStep, ...]

    @property
    def tiles(self) -> tuple[Clue, ...]:
        """The clues that matter: they alone are enough."""
        return tuple(dict.fromkeys(tile for step in self.steps for tile in step.tiles))

    @property
    def told(self) -> tuple[ProofStep, ...]:
        """Its steps as a hint tells them. What the board shows is not said, but only lit."""
        told, tiles = [], list[Clue]()
        for step in self.steps:
            if step.kind in _ON_BOARD and step is not self.steps[-1]:
                tiles += step.tiles
            else:
                told.append(step._replace(tiles=tuple(dict.fromkeys((*step.tiles, *tiles)))))
                tiles = []
        for shorten in (_join_dead_ends, _join_fills):
            told = shorten(told) if len(told) > MOST_TOLD else told
        return tuple(told)

    @property
    def grade(self) -> int:
        """Its difficulty: 1 with no inference (such as a fill), 2 with one, 3 more, 4 a what-if."""
        kinds = [step.kind for step in self.steps]
        placements = sum(kind in ("only-place", "only-colour", "placement") for kind in kinds)
        if any(kind in SUPPOSITIONS for kind in kinds):
            return 4
        return 3 if placements > 1 else min(3, 1 + kinds.count("fill") + kinds.count("inference"))


def _join(first: ProofStep, last: ProofStep) -> ProofStep:
    tiles = tuple(dict.fromkeys((*first.tiles, *last.tiles)))
    return last._replace(tiles=tiles, before=(*first.before, first._replace(before=())))


def _join_dead_ends(steps: list[ProofStep]) -> list[ProofStep]:
    """Put each dead end in one sentence with the conclusion of its what-if."""
    joined: list[ProofStep] = []
    for step in steps:
        joined.append(_join(joined.pop(), step) if step.kind in ("so", "so-not") else step)
    return joined


def _join_fills(steps: list[ProofStep]) -> list[ProofStep]:
    """Put each run of fills outside a what-if in one sentence. The board shows them as marks."""
    joined: list[ProofStep] = []
    for step in steps:
        follows = joined and all(s.kind == "fill" and not s.supposed for s in (joined[-1], step))
        joined.append(_join(joined.pop(), step) if follows else step)
    return joined


def proof_of(placement: Inference, cell: Cell) -> Proof:
    steps = _Writer(placement, ()).steps
    if placement.line and not any(step.kind in _WORKED_OUT for step in steps[:-1]):
        steps.insert(0, ProofStep("arrow", (), placement.colours, placement.line, steps[-1].tiles))
    return Proof(Guess(cell, placement.colours), tuple(steps))


def disproof_of(exclusion: Exclusion) -> Proof:
    cell, colour, reason = exclusion
    if isinstance(reason, Given):
        steps = _readings([exclusion], ())
    else:
        steps = _Writer(reason, (exclusion,)).steps
    if steps[-1].kind not in ("shut-out", "so-not", "struck"):
        steps.append(ProofStep("ruled-out", (cell,), colour))
    return Proof(Guess(cell, colour), tuple(steps))


class _Writer:
    """Puts each inference after those that it rests on, and says nothing twice."""

    def __init__(self, conclusion: Inference, wanted: tuple[Exclusion, ...]) -> None:
        inferences = [each for each in conclusion.basis if isinstance(each, Inference)]
        self._used = {*wanted, *(premise for each in inferences for premise in each.premises)}
        self._said: set[Clue | Inference] = set()
        self.steps: list[ProofStep] = []
        self._write(conclusion, ())

    def _write(self, inference: Inference, supposed: tuple[Given, ...]) -> None:
        if inference in self._said:
            return
        self._said.add(inference)
        if inference.refutes:
            self._write_what_if(*inference.refutes, supposed=supposed)
        for reason in _reasons(inference):
            self._write(reason, supposed)
        unsaid = [premise for premise in inference.premises if premise.reason not in self._said]
        self._said.update(premise.reason for premise in unsaid)
        self.steps += _readings(unsaid, supposed)
        self.steps.append(self._step(inference, supposed))
        if inference.rule == "fill":
            self._write_shut_out(inference, supposed)

    def _write_what_if(
        self, supposition: Inference, dead_end: Inference, *, supposed: tuple[Given, ...]
    ) -> None:
        self._write_facts(dead_end, supposition, supposed)
        what_if = Given(supposition.cells[0], supposition.colours, supposition.rule == "what-if")
        self._write(supposition, (*supposed, what_if))
        self._write(dead_end, (*supposed, what_if))

    def _write_facts(
        self, inference: Inference, supposition: Inference, supposed: tuple[Given, ...]
    ) -> None:
        """Write the part of a what-if that holds without it, so that it comes first."""
        for reason in _reasons(inference):
            if supposition not in reason.basis:
                self._write(reason, supposed)
            else:
                self._write_facts(reason, supposition, supposed)

    def _step(self, inference: Inference, supposed: tuple[Given, ...]) -> ProofStep:
        rule, cells, colours = inference.rule, inference.cells, inference.colours
        line, finding = inference.line, inference.finding
        if not finding:
            arrow = tuple(Given(line, colour, True) for colour in colours if line)
            return ProofStep(rule, cells, colours, line, arrow, supposed)
        if rule in TAKINGS:  # it names only the marks that the proof goes on to use
            used = sum({marks_of(e.cell, e.colour) for e in self._used if e.reason is inference})
            names_gone = colours == colours_of(finding.marks)
            cells, colours = names_of(cells_of(used)), colours_of(used) if names_gone else colours
        return ProofStep(rule, cells, colours, finding.lines, finding.reads, supposed, finding)

    def _write_shut_out(self, fill: Inference, supposed: tuple[Given, ...]) -> None:
        for cell in fill.cells:
            used = (each.colour for each in self._used if each.reason is fill and each.cell == cell)
            if colours := in_order(used):
                self.steps.append(ProofStep("shut-out", (cell,), colours, "", (), supposed))


def _reasons(inference: Inference) -> list[Inference]:
    return [each.reason for each in inference.premises if isinstance(each.reason, Inference)]


def _readings(premises: Iterable[Exclusion], supposed: tuple[Given, ...]) -> list[ProofStep]:
    """A step for each bin and each cell whose tiles are among the reasons."""
    piles: dict[tuple[str, bool], Colours] = {}
    for _, _, tile in premises:
        assert isinstance(tile, Given)
        pile = tile.place, tile.present
        piles[pile] = in_order(piles.get(pile, "") + tile.colour)
    steps = []
    for (place, present), colours in piles.items():
        tiles = tuple(Given(place, colour, present) for colour in colours)
        if place in LINES:
            steps.append(ProofStep("bin", (), colours, place, tiles, supposed))
        else:
            kind: Reading = "taken" if present else "struck"
            steps.append(ProofStep(kind, (place,), colours, "", tiles, supposed))
    return steps
