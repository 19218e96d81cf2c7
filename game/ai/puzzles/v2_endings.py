"""How generator 2 grades a step, and its book of endings.

Good endings are too rare to look for while a player waits, so `python -m training.ending_book`
wrote them to v2_endings.txt. An ending is taken out turned, mirrored and recoloured.
"""

import pkgutil
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from game.ai.exact import Dice
from game.ai.puzzles.turning import TURNS, relabel
from game.core.deduction import Reasoner, apply_findings, find_code, settle
from game.core.marks import each, rivals_of
from game.core.model import COLOURS
from game.core.puzzle import Deal, view_of
from game.core.twists.twist import Finding, Twist

MOST_SENTENCES = 6
_ROUNDS = 3  # of inferences in a step of grade 3
_WHAT_IF_ROUNDS = 4
_WHAT_IF_SENTENCES = 2  # its question and its conclusion
NEEDING_TWIST = 3  # tiles in a puzzle, at least
_EASY_TILES = 3  # the last tiles, none of which needs more than one inference


class GradedStep(NamedTuple):
    """Reasoning that proves some open cells."""

    grade: int
    marks: int  # that it proves
    findings: tuple[Finding, ...]  # one for each sentence, the last first


def easiest(clues: Reasoner, placed: int, code: int, limit: int) -> GradedStep | None:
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


def _steps(clues: Reasoner, placed: int, code: int, limit: int) -> Iterator[GradedStep]:
    """The steps that prove an open cell, the lowest grade first."""
    marks = settle(clues.marks, placed)
    found = clues.findings(marks, placed)
    yield from _placements(1, found, [])
    if readings := [finding for finding in found if finding.role == "reading"]:
        marks = apply_findings(marks, placed, readings)[0]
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
        left, trail = apply_findings(left, placed, found)[0], trail + found
        found = clues.findings(left, placed)
        if _has_placement(found):
            yield from _placements(3, found, trail)
            return


def _has_placement(found: list[Finding]) -> bool:
    return any(finding.role == "placement" for finding in found)


def _placements(grade: int, found: list[Finding], trail: list[Finding]) -> Iterator[GradedStep]:
    for finding in found:
        if finding.role == "placement":
            sentences = _basis(finding, trail)
            if len(sentences) <= MOST_SENTENCES:
                yield GradedStep(grade, finding.marks, sentences)


def _what_ifs(
    clues: Reasoner, marks: int, placed: int, code: int, readings: list[Finding]
) -> Iterator[GradedStep]:
    """Suppose that a tile is not in its cell, and meet a dead end within a few sentences."""
    for mark in each(code & ~placed):
        left, settled, trail = marks & ~mark, placed, readings
        for _ in range(_WHAT_IF_ROUNDS):
            found = clues.findings(left, settled)
            if dead_ends := _dead_ends(found):
                sentences = min((_basis(dead_end, trail) for dead_end in dead_ends), key=len)
                if len(sentences) + _WHAT_IF_SENTENCES <= MOST_SENTENCES:
                    yield GradedStep(4, mark, sentences)
                break
            if not found:
                break
            (left, settled), trail = apply_findings(left, settled, found), trail + found


def _dead_ends(found: list[Finding]) -> list[Finding]:
    """Of the cells that have no colour left, this generator looks at the first alone."""
    empty = [finding for finding in found if finding.rule == "no-colour"]
    return [finding for finding in found if finding.role == "dead-end" and finding not in empty[1:]]


def _basis(last: Finding, trail: list[Finding]) -> tuple[Finding, ...]:
    """A finding, and those of the trail that it rests on. The first to touch a mark counts."""
    firsts, gone, settled = [], 0, 0
    for finding in trail:
        if finding.role == "placement":
            rivals = rivals_of(finding.marks)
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


def play(clues: Reasoner, placed: int, code: int, limit: int) -> list[GradedStep]:
    """Take easiest steps for as long as there is one. Each has only the marks that it adds."""
    steps = []
    while placed != code and (step := easiest(clues, placed, code, limit)):
        steps.append(step._replace(marks=step.marks & ~placed))
        placed |= step.marks
    return steps


def marks_proved(steps: list[GradedStep]) -> int:
    return sum([step.marks for step in steps])


class Ending(NamedTuple):
    """A position whose first step is the puzzle's hardest."""

    code: int
    placed: int  # the marks that the opening has to prove
    clues: Deal

    def steps(self, grade: int) -> list[GradedStep]:
        return play(Reasoner(self.clues), self.placed, self.code, grade)

    def is_good(self, kinds: tuple[str, ...], grade: int) -> bool:
        """Whether it opens at the grade, with a step that turns on a twist, and ends easily."""
        steps = self.steps(grade)
        grades = [step.grade for step in steps for _ in each(step.marks)]
        if self.placed | marks_proved(steps) != self.code or grades[0] < grade:
            return False
        return turns_on(steps[0], kinds) and max(grades[-_EASY_TILES:]) <= 2


def turns_on(key: GradedStep, kinds: tuple[str, ...]) -> bool:
    """Whether a step reasons with one of these twists, as far as its grade and the kinds allow."""
    telling = (each for each in key.findings if each.role != "reading" or key.grade == 4)
    read = {clue.kind for each in telling for clue in each.reads if isinstance(clue, Twist)}
    return key.grade == 1 or not kinds or not read.isdisjoint(kinds)


@lru_cache(maxsize=32)
def tiles_needing(kinds: tuple[str, ...], part: Ending, goal: int, grade: int) -> int:
    """How many tiles, from those placed to the `goal`, could not be proved without these twists.

    It is the fewest over every order of easiest steps, and stops at NEEDING_TWIST.
    A count leaves its tile on the arrow, so it has to matter as more than an arrow would.
    """
    plain = (c.tiles if isinstance(c, Twist) and c.kind in kinds else (c,) for c in part.clues)
    clues, without = Reasoner(part.clues), Reasoner(clue for each in plain for clue in each)

    @cache
    def next_marks(placed: int) -> list[tuple[int, bool]]:
        marks = settle(without.marks, placed)
        options = each(choices(clues, placed, part.code, grade) & goal)
        return [(mark, bool(find_code(without, marks & ~mark, part.code))) for mark in options]

    def can_do_with(count: int, placed: int) -> bool:
        onward = ((count - needs, placed | mark) for mark, needs in next_marks(placed))
        return placed == goal or any(can_do_with(*each) for each in onward if each[0] >= 0)

    return next((n for n in range(NEEDING_TWIST) if can_do_with(n, part.placed)), NEEDING_TWIST)


def shelf_heading(kinds: tuple[str, ...], grade: int) -> str:
    return " ".join(("#", str(grade), *kinds))


def read_shelf(kinds: tuple[str, ...], grade: int) -> list[str]:
    """The book's endings for these twists and this grade, each as its shown cubes and clues."""
    text = (pkgutil.get_data("game.ai.puzzles", "v2_endings.txt") or b"").decode("ascii")
    return text.partition(f"{shelf_heading(kinds, grade)}\n")[2].partition("\n\n")[0].splitlines()


def disguise(entry: str, dice: Dice) -> Ending:
    lines = dict(zip("ABC123", dice.choose(TURNS), strict=True))
    colours = dict(zip(COLOURS, dice.shuffle(COLOURS), strict=True))
    clues = tuple(relabel(text, lines | colours) for text in entry.split())
    given = Reasoner(clues)
    shown = len(view_of(clues).placed)
    return Ending(find_code(given, given.marks), given.settled, clues[shown:])
