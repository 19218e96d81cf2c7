"""Gives a move its reason: the simplest one that is true of the view."""

from collections.abc import Iterator

from game.ai.advice import Advice
from game.ai.bets_and_questions import explain_bet, explain_question
from game.ai.greedy import certain_guesses
from game.core.counts import possible
from game.core.knowledge import Knowledge
from game.core.model import CELLS_OF, COLOURS, Cell, Colour, Guess, Line, Question
from game.core.moves import move_of, split
from game.core.tally import tally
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
