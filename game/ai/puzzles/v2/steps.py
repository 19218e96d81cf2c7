"""The easiest step that proves an open cell, and its grade."""

from typing import NamedTuple

from game.core.marks import EVERY_COLOUR, cells_of, each
from game.core.reasoning import Reasoner, after, settling
from game.core.twists.twist import Finding

MOST_SENTENCES = 6
_ROUNDS = 3  # of inferences in a step of grade 3
_WHAT_IF_ROUNDS = 4
_WHAT_IF_SENTENCES = 2  # its question and its conclusion


class Step(NamedTuple):
    grade: int
    marks: int  # that it proves
    findings: tuple[Finding, ...]  # one for each sentence, the last first


def easiest(clues: Reasoner, placed: int, code: int, limit: int) -> Step | None:
    """The easiest step, if there is one of at most the grade `limit` that a hint can tell."""
    marks = settling(clues.marks, placed)
    found = clues.findings(marks, placed)
    if step := _placement(1, found, []):
        return step
    trail = [finding for finding in found if finding.role == "reading"]
    if trail:
        marks = after(marks, placed, trail)[0]
        found = clues.findings(marks, placed)
        if step := _placement(1, found, trail):
            return step
    if limit == 1:
        return None
    for finding in found:
        further = clues.findings(marks & ~finding.marks, placed)
        if step := _placement(2, further, [*trail, finding]):
            return step
    if limit == 2:
        return None
    plain_marks, plain_trail = marks, trail
    for _ in range(_ROUNDS):
        if not found:
            return _what_if(clues, plain_marks, placed, code, plain_trail) if limit == 4 else None
        marks, trail = after(marks, placed, found)[0], trail + found
        found = clues.findings(marks, placed)
        if any(finding.role == "placement" for finding in found):
            return _placement(3, found, trail)
    return None


def _placement(grade: int, found: list[Finding], trail: list[Finding]) -> Step | None:
    for finding in found:
        if finding.role == "placement":
            sentences = _basis(finding, trail)
            if len(sentences) <= MOST_SENTENCES:
                return Step(grade, finding.marks, sentences)
    return None


def _what_if(
    clues: Reasoner, marks: int, placed: int, code: int, readings: list[Finding]
) -> Step | None:
    """Suppose that a tile is not in its cell, and meet a dead end within a few sentences."""
    for mark in each(code & ~placed):
        left, settled, trail = marks & ~mark, placed, readings
        for _ in range(_WHAT_IF_ROUNDS):
            found = clues.findings(left, settled)
            if dead_ends := [finding for finding in found if finding.role == "dead-end"]:
                sentences = min((_basis(dead_end, trail) for dead_end in dead_ends), key=len)
                if len(sentences) + _WHAT_IF_SENTENCES <= MOST_SENTENCES:
                    return Step(4, mark, sentences)
                break
            if not found:
                break
            (left, settled), trail = after(left, settled, found), trail + found
    return None


def _basis(last: Finding, trail: list[Finding]) -> tuple[Finding, ...]:
    """A finding, and those of the trail that it rests on. The first to touch a mark counts."""
    firsts, gone, settled = [], 0, 0
    for finding in trail:
        if finding.role == "placement":
            rivals = cells_of(finding.marks) * EVERY_COLOUR ^ finding.marks
            firsts.append(rivals & ~gone | finding.marks & ~settled)
            gone, settled = gone | rivals, settled | finding.marks
        else:
            firsts.append(finding.marks & ~gone)
            gone |= finding.marks
    basis, wanted = [last], last.rests
    for finding, changed in zip(reversed(trail), reversed(firsts), strict=True):
        if changed & wanted:
            basis.append(finding)
            wanted |= finding.rests
    return tuple(basis)


def play(clues: Reasoner, placed: int, code: int, limit: int) -> list[Step]:
    """Step after step, each with only the tiles that it adds, for as long as there is one."""
    steps = []
    while placed != code and (step := easiest(clues, placed, code, limit)):
        steps.append(step._replace(marks=step.marks & ~placed))
        placed |= step.marks
    return steps


def proved(steps: list[Step]) -> int:
    return sum([step.marks for step in steps])
