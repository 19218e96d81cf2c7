"""The easiest step that proves an open cell, and its grade."""

from collections.abc import Iterator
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
    """An easiest step, if there is one of at most the grade `limit` that a hint can tell."""
    return next(_steps(clues, placed, code, limit), None)


def choices(clues: Reasoner, placed: int, code: int, limit: int) -> int:
    """The marks among which a player has a choice, if they always take an easiest step.

    Where that is a what-if, they might try it on any tile.
    """
    marks, grade = 0, limit
    for step in _steps(clues, placed, code, limit):
        if step.grade > grade:
            break
        marks, grade = marks | step.marks, step.grade
        if grade == 4:
            return code & ~placed
    return marks & ~placed


def _steps(clues: Reasoner, placed: int, code: int, limit: int) -> Iterator[Step]:
    """Lowest grade first."""
    marks = settling(clues.marks, placed)
    found = clues.findings(marks, placed)
    yield from _placements(1, found, [])
    if readings := [finding for finding in found if finding.role == "reading"]:
        marks = after(marks, placed, readings)[0]
        found = clues.findings(marks, placed)
        yield from _placements(1, found, readings)
    if limit == 1 or _has_placement(found):
        return
    for finding in found:
        further = clues.findings(marks & ~finding.marks, placed)
        yield from _placements(2, further, [*readings, finding])
    left, trail = marks, readings
    for _ in range(_ROUNDS if limit > 2 else 0):
        if not found:
            yield from _what_ifs(clues, marks, placed, code, readings) if limit == 4 else ()
            return
        left, trail = after(left, placed, found)[0], trail + found
        found = clues.findings(left, placed)
        if _has_placement(found):
            yield from _placements(3, found, trail)
            return


def _has_placement(found: list[Finding]) -> bool:
    return any(finding.role == "placement" for finding in found)


def _placements(grade: int, found: list[Finding], trail: list[Finding]) -> Iterator[Step]:
    for finding in found:
        if finding.role == "placement":
            sentences = _basis(finding, trail)
            if len(sentences) <= MOST_SENTENCES:
                yield Step(grade, finding.marks, sentences)


def _what_ifs(
    clues: Reasoner, marks: int, placed: int, code: int, readings: list[Finding]
) -> Iterator[Step]:
    """Suppose that a tile is not in its cell, and meet a dead end within a few sentences."""
    for mark in each(code & ~placed):
        left, settled, trail = marks & ~mark, placed, readings
        for _ in range(_WHAT_IF_ROUNDS):
            found = clues.findings(left, settled)
            if dead_ends := [finding for finding in found if finding.role == "dead-end"]:
                sentences = min((_basis(dead_end, trail) for dead_end in dead_ends), key=len)
                if len(sentences) + _WHAT_IF_SENTENCES <= MOST_SENTENCES:
                    yield Step(4, mark, sentences)
                break
            if not found:
                break
            (left, settled), trail = after(left, settled, found), trail + found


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
