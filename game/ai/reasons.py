"""The reason for a move: the simplest one that is true of the view."""

from collections.abc import Iterator

from game.ai.advice import Advice, Timing
from game.ai.greedy import certain_guesses
from game.core.counts import possible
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
)
from game.core.tally import HUES, Knowledge, Tally, move_of, number_of, split, tally
from game.core.view import Board, View

# How hard each proof of a certain cell is to follow.
_CROSSING, _ONLY_COLOUR, _ONLY_PLACE_SHOWN, _ONLY_PLACE_DEDUCED, _NO_SHORT_PROOF = range(5)

_Proof = tuple[int, Advice]


def explain(view: View, number: int) -> Advice:
    """A move, by number, with its reason."""
    counts, move = tally(Knowledge.of(view)), move_of(number)
    if isinstance(move, Question):
        return explain_question(view, counts, move)
    assert isinstance(move, Guess)
    if split(counts, number)[1] == counts.codes:
        return _simplest_proof(view, move, counts.codes)[1]
    return explain_bet(view, counts, move)


def plainest_certainty(view: View) -> Advice | None:
    """Of the cells that are certain and not yet placed, the one with the simplest proof."""
    counts = tally(Knowledge.of(view))
    guesses = map(move_of, certain_guesses(view, counts))
    proofs = [_simplest_proof(view, g, counts.codes) for g in guesses if isinstance(g, Guess)]
    return min(proofs, key=_difficulty)[1] if proofs else None


def _difficulty(proof: _Proof) -> int:
    return proof[0]


def _simplest_proof(view: View, guess: Guess, codes: int) -> _Proof:
    """A certain guess, proved as simply as it can be. Deduction is a last resort."""
    sure = Advice(guess, "certain", codes, chance=1.0)
    shown = min(_shown_proofs(view.board, guess, sure), key=_difficulty, default=None)
    if shown:
        return shown
    colours = possible(view)
    for line, rest in _lines_holding(view.board, guess):
        if all(guess.colour not in colours[cell] for cell in rest):
            return _ONLY_PLACE_DEDUCED, sure._replace(reason="only-place", line=line)
    return _NO_SHORT_PROOF, sure


def _shown_proofs(board: Board, guess: Guess, sure: Advice) -> Iterator[_Proof]:
    """The proofs that can be read off the tiles on the board."""
    for line, rest in _lines_holding(board, guess):
        others = tuple(cell.replace(line, "") for cell in rest)
        if all(guess.colour in board.bins[other] for other in others):
            yield _CROSSING, sure._replace(reason="crossing", line=line, others=others)
        elif all(_is_shut_out(board, cell, guess.colour) for cell in rest):
            yield _ONLY_PLACE_SHOWN, sure._replace(reason="only-place", line=line)
    if len(_ruled_out(board, guess.cell)) == len(COLOURS) - 1:
        yield _ONLY_COLOUR, sure._replace(reason="only-colour")


def _lines_holding(board: Board, guess: Guess) -> Iterator[tuple[Line, list[Cell]]]:
    """The lines through the guess that have its colour on their arrow, and their other cells."""
    for line in guess.cell:
        if guess.colour in board.arrows[line]:
            yield line, [cell for cell in CELLS_OF[line] if cell != guess.cell]


def _is_shut_out(board: Board, cell: Cell, colour: Colour) -> bool:
    return board.found.get(cell, colour) != colour or colour in _ruled_out(board, cell)


def _ruled_out(board: Board, cell: Cell) -> set[Colour]:
    column, row = cell[0], cell[1]
    return set(board.bins[column] + board.bins[row] + board.misses[cell])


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
