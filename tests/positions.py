"""Seeded rounds for testing the computer, and a brute force that shares no code with it."""

from functools import cache, reduce
from itertools import combinations
from random import Random

from game import Code, Move, Round, decoder
from game.core.model import CELLS, CELLS_OF, CODE_COUNT, COLOURS, LINES, Guess, Question
from game.core.view import View

QUESTIONS = [Question(line, "".join(trio)) for line in LINES for trio in combinations(COLOURS, 3)]
GUESSES = [Guess(cell, colour) for cell in CELLS for colour in COLOURS]
MOVES = QUESTIONS + GUESSES
SOLUTION = "rgb/ygr/wro"


def played(code, moves):
    return reduce(Round.play, moves, Round(code))


def view_of(moves, code=SOLUTION):
    return played(Code.parse(code), map(Move.parse, moves.split())).view


def solved_view():
    code = Code.parse(SOLUTION)
    return played(code, (Guess(cell, code.at(cell)) for cell in CELLS)).view


def play_out(player, played):
    while not played.view.solved:
        played = played.play(player(played.view))
    return played


@cache
def level_round(level, seed):
    return play_out(decoder(level, seed), Round(Code.draw(Random(seed).randrange)))


@cache
def careless_round(seed):
    """Sensible moves mixed with any legal move at all, repeats included."""
    rng, sensible = Random(seed), decoder("normal", seed)

    def careless(view):
        if rng.random() < 0.6:
            return sensible(view)
        unplaced = [guess for guess in GUESSES if guess.cell not in view.board.found]
        return rng.choice(QUESTIONS + unplaced)

    return play_out(careless, Round(Code.draw(rng.randrange)))


def views_in(played):
    """Every view of a round in which a move was made."""
    return [played.view.before(index) for index in range(len(played.view.turns))]


def careless_views(rounds):
    return [view for seed in range(rounds) for view in views_in(careless_round(seed))]


def impossible_view():
    return View().after(Move.parse("A?roy"), "").after(Move.parse("A?gbw"), "")


@cache
def codes_with(cell, colour):
    """A set of codes: bit n stands for `Code.from_number(n)`."""
    run = 6 ** CELLS.index(cell)
    codes, period = (1 << run) - 1 << run * COLOURS.index(colour), 6 * run
    while period < CODE_COUNT:
        codes, period = sum(codes << copy * period for copy in range(6)), 6 * period
    return codes


def codes_answering(codes, move, answer):
    is_question = isinstance(move, Question)
    cells = CELLS_OF[move.line] if is_question else [move.cell]
    for colour in move.colours if is_question else move.colour:
        holding = 0
        for cell in cells:
            holding |= codes & codes_with(cell, colour)
        codes = holding if colour in answer else codes ^ holding
    return codes


@cache
def all_codes():
    return (1 << CODE_COUNT) - 1


def fitting(view):
    """All 6^9 codes, less those that would have answered some move differently."""
    codes = all_codes()
    for move, answer in view.turns:
        codes = codes_answering(codes, move, answer)
    return codes


def listed(codes):
    while codes:
        number = codes.bit_length() - 1
        yield Code.from_number(number)
        codes ^= 1 << number
