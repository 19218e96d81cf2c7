"""The reason for a move: the simplest one that is true of the view."""

from collections.abc import Iterator
from itertools import chain

from game.ai.advice import Advice, Timing
from game.ai.greedy import certain_guesses
from game.core.counts import possible
from game.core.deduction import Reasoner, read_cells
from game.core.marks import CELLS_AT, marks_of, spread
from game.core.model import (
    CELLS,
    CELLS_OF,
    COLOURS,
    LINES,
    Cell,
    Colour,
    Given,
    Guess,
    Line,
    Question,
    parts_of,
)
from game.core.tally import HUES, Knowledge, Tally, move_of, number_of, split, tally
from game.core.view import View


def explain(view: View, number: int) -> Advice:
    """A move, by number, with its reason."""
    counts, move = tally(Knowledge.of(view)), move_of(number)
    if isinstance(move, Question):
        return _explain_question(view, counts, move)
    assert isinstance(move, Guess)
    if split(counts, number)[1] == counts.codes:
        return _explain_certainty(view, [move], counts.codes)
    return _explain_bet(view, counts, move)


def plainest_certainty(view: View) -> Advice | None:
    """Of the cells that are certain and not yet placed, the one with the simplest proof."""
    counts = tally(Knowledge.of(view))
    guesses = [g for g in map(move_of, certain_guesses(view, counts)) if isinstance(g, Guess)]
    return _explain_certainty(view, guesses, counts.codes) if guesses else None


def _explain_certainty(view: View, guesses: list[Guess], codes: int) -> Advice:
    """The first of these certain guesses that has the simplest reason, with that reason.

    The order decides which tile the computer places next, so it must not change.
    """
    sure = {marks_of(g.cell, g.colour): Advice(g, "certain", codes, chance=1.0) for g in guesses}
    clues = Reasoner(view.tiles)

    def only_places(marks: int) -> Iterator[Advice]:
        found = clues.read_arrows(marks, clues.settled)
        for mark, advice in sure.items():
            lines = (f.lines for f in found if f.rule == "only-place" and f.marks == mark)
            yield from (advice._replace(reason="only-place", line=line) for line in lines)

    shown = list(only_places(clues.marks))
    for advice in shown:
        cell, colour = parts_of(advice.move)
        others = tuple(c.replace(advice.line, "") for c in CELLS_OF[advice.line] if c != cell)
        if all(colour in view.board.bins[other] for other in others):
            return advice._replace(reason="crossing", others=others)
    only_colours = [finding.marks for finding in read_cells(clues.marks, clues.settled)]
    for mark, advice in sure.items():
        if mark in only_colours:
            return advice._replace(reason="only-colour")
    if shown:
        return shown[0]
    fitting = sum(spread(CELLS_AT[cell], colours) for cell, colours in possible(view).items())
    return next(chain(only_places(fitting), sure.values()))


def _explain_bet(view: View, counts: Tally, bet: Guess) -> Advice:
    cell, colour = bet.cell, bet.colour
    right = _codes_with(counts, cell, colour)
    timing: Timing = "bet" if 2 * right >= counts.codes else "try"
    advice = Advice(bet, "likely", counts.codes, chance=right / counts.codes, timing=timing)
    needing = [line for line in cell if _needs(view, line, colour)]
    arrows = tuple(Given(line, colour, True) for line in needing)
    if len(needing) == 2:
        return advice._replace(reason="both-lines", evidence=arrows)
    for line in needing:
        if right == max(_codes_with(counts, other, colour) for other in CELLS_OF[line]):
            shut = (
                tile for other in CELLS_OF[line] for tile in _tiles_against(view, other, colour)
            )
            return advice._replace(reason="needed", line=line, evidence=(*arrows, *shut))
    left = "".join(each for each in COLOURS if _codes_with(counts, cell, each))
    advice = advice._replace(evidence=_tiles_against(view, cell, COLOURS))
    if len(left) == 2:
        return advice._replace(reason="two-left", colours=left)
    is_likeliest = right == max(counts.at(CELLS.index(cell)))
    return advice if is_likeliest else advice._replace(reason="gamble")


def _explain_question(view: View, counts: Tally, question: Question) -> Advice:
    best_bet = max((right for right in counts.cells if right < counts.codes), default=0)
    doubts = {line: _doubts(counts, line) for line in LINES}
    totals = {line: sum(doubts[line].values()) for line in LINES}
    advice = Advice(
        question,
        "split",
        counts.codes,
        chance=best_bet / counts.codes,
        at_most=max(split(counts, number_of(question))),
        evidence=tuple(dict.fromkeys(tile for tile in view.tiles if tile.place == question.line)),
        least_known=totals[question.line] == max(totals.values()),
        timing="ask" if 3 * best_bet < 2 * counts.codes else "ask-anyway",
    )
    if not any(view.tiles):
        return advice._replace(reason="opening")
    doubt = doubts[question.line]
    named = "".join(colour for colour in question.colours if doubt[colour])
    left_out = max(doubt[colour] for colour in COLOURS if colour not in question.colours)
    if named and not left_out:
        return advice._replace(reason="rest", colours=named)
    if located := _locate(view, counts, question.line, named):
        line = located[0].place
        colours = "".join(tile.colour for tile in located)
        return advice._replace(reason="locate", line=line, colours=colours, evidence=located)
    if named and min(doubt[colour] for colour in question.colours) >= left_out:
        shut = (
            tile for cell in CELLS_OF[question.line] for tile in _tiles_against(view, cell, COLOURS)
        )
        others = (tile for tile in shut if tile.colour not in named)
        evidence = tuple(dict.fromkeys((*advice.evidence, *others)))
        return advice._replace(reason="doubtful", colours=named, evidence=evidence)
    return advice


def _locate(view: View, counts: Tally, line: Line, colours: str) -> tuple[Given, ...]:
    """Of the lines that cross `line`, the arrow tiles of the one that the question helps most."""
    arrows = (
        tuple(
            Given(cell.replace(line, ""), colour, True)
            for colour in colours
            if _needs(view, cell.replace(line, ""), colour) and _codes_with(counts, cell, colour)
        )
        for cell in CELLS_OF[line]
    )
    return max(arrows, key=len)


def _doubts(counts: Tally, line: Line) -> dict[Colour, int]:
    """For each colour, how many codes take the less likely side on whether the line has it."""
    start = LINES.index(line) * HUES
    present = zip(COLOURS, counts.lines[start : start + HUES], strict=True)
    return {colour: min(codes, counts.codes - codes) for colour, codes in present}


def _codes_with(counts: Tally, cell: Cell, colour: Colour) -> int:
    return counts.at(CELLS.index(cell))[COLOURS.index(colour)]


def _needs(view: View, line: Line, colour: Colour) -> bool:
    placed = (view.board.found.get(cell) for cell in CELLS_OF[line])
    return colour in view.board.arrows[line] and colour not in placed


def _tiles_against(view: View, cell: Cell, colours: str) -> tuple[Given, ...]:
    """The tiles in bins, or struck out, that keep any of these colours out of an open cell."""
    if cell in view.board.found:
        return ()
    absent = (tile for tile in view.tiles if not tile.present and tile.colour in colours)
    return tuple(dict.fromkeys(tile for tile in absent if tile.place in cell))
