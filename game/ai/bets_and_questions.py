"""The reasons for a bet or a question. Those for a certain guess are in reasons.py."""

from game.ai.advice import Advice, Timing
from game.core.givens import Given
from game.core.model import CELLS, CELLS_OF, COLOURS, LINES, Cell, Colour, Guess, Line, Question
from game.core.moves import number_of, split
from game.core.tally import HUES, Tally
from game.core.view import View


def explain_bet(view: View, counts: Tally, bet: Guess) -> Advice:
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
            shut = (tile for other in CELLS_OF[line] for tile in _against(view, other, colour))
            return advice._replace(reason="needed", line=line, evidence=(*arrows, *shut))
    left = "".join(each for each in COLOURS if _codes_with(counts, cell, each))
    advice = advice._replace(evidence=_against(view, cell, COLOURS))
    if len(left) == 2:
        return advice._replace(reason="two-left", colours=left)
    is_likeliest = right == max(counts.at(CELLS.index(cell)))
    return advice if is_likeliest else advice._replace(reason="gamble")


def explain_question(view: View, counts: Tally, question: Question) -> Advice:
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
    if located := _located(view, counts, question.line, named):
        line = located[0].place
        colours = "".join(tile.colour for tile in located)
        return advice._replace(reason="locate", line=line, colours=colours, evidence=located)
    if named and min(doubt[colour] for colour in question.colours) >= left_out:
        shut = (tile for cell in CELLS_OF[question.line] for tile in _against(view, cell, COLOURS))
        others = (tile for tile in shut if tile.colour not in named)
        evidence = tuple(dict.fromkeys((*advice.evidence, *others)))
        return advice._replace(reason="doubtful", colours=named, evidence=evidence)
    return advice


def _located(view: View, counts: Tally, line: Line, colours: str) -> tuple[Given, ...]:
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


def _against(view: View, cell: Cell, colours: str) -> tuple[Given, ...]:
    """The tiles in bins, or struck out, that keep any of these colours out of an open cell."""
    if cell in view.board.found:
        return ()
    absent = (tile for tile in view.tiles if not tile.present and tile.colour in colours)
    return tuple(dict.fromkeys(tile for tile in absent if tile.place in cell))
