"""What Master would do: the coach's hint, and the whole round whose score is the par."""

from collections.abc import Callable
from functools import partial

from game.ai.advice import Advice
from game.ai.devious import choose_against_devious, worst_answer, worst_code
from game.ai.players import choose_as_master, think
from game.ai.prover import prove
from game.ai.reasons import explain, plainest_certainty
from game.core.model import CELLS, Code, Given, Guess, Move
from game.core.tally import QUESTIONS, Knowledge, knowledge_to_move, split, tally
from game.core.view import View
from game.slices import Sliced, between

_USUAL_TURNS = len(CELLS) + 9


def choose_best(known: Knowledge, *, devious: bool) -> Sliced[int]:
    """The best move, against a fixed code or the devious coder. At least two codes must fit."""
    # Any seed gives the same prices. A fixed one gives the same hint when it is asked for twice.
    return choose_against_devious(known) if devious else choose_as_master(known, seed=0)


def hint(view: View, *, devious: bool = False) -> Sliced[Advice]:
    """Master's move: the certain cell with the simplest proof, or else `best_move`."""
    knowledge_to_move(view)
    if plainest_certainty(view):
        return advise(view, None, devious=devious)
    return (yield from best_move(view, devious=devious))


def best_move(view: View, *, devious: bool) -> Sliced[Advice]:
    """The move that a review calls best: never a certain tile while the code is in doubt."""
    known, best = knowledge_to_move(view), None
    if tally(known).codes > 1:
        best = yield from choose_best(known, devious=devious)
    return advise(view, best, devious=devious)


def advise(view: View, number: int | None, *, devious: bool) -> Advice:
    """A move with its reason or its proof. With no `number`, the certain tile easiest to prove."""
    advice = plainest_certainty(view) if number is None else explain(view, number)
    assert advice is not None
    if advice.timing == "free":
        return _add_proof(view, advice)
    if number is None or not devious:
        return advice
    if number in QUESTIONS:
        return advice._replace(timing="ask-devious")
    counts = tally(Knowledge.of(view))
    _, answer = worst_answer(counts, number)
    return advice._replace(
        timing="accepted" if answer else "refused", at_most=split(counts, number)[answer]
    )


def _add_proof(view: View, advice: Advice) -> Advice:
    """Give a certain guess the prover's steps, unless crossing lines explain it in a sentence."""
    guess = advice.move
    assert isinstance(guess, Guess)
    if advice.reason == "crossing":
        lines = advice.line, *advice.others
        tiles = tuple(Given(line, guess.colour, line == advice.line) for line in lines)
        return advice._replace(evidence=tiles)
    proof = prove(view, guess)
    assert proof is not None
    return advice._replace(proof=proof, evidence=proof.tiles)


def master_round(code: Code, seed: int, givens: tuple[Given, ...] = ()) -> Sliced[View]:
    """The round that `decoder("master", seed)` plays on a fixed code."""
    return _play_out(View(givens=givens), partial(think, "master", seed), lambda *_: code)


def master_round_against_devious(givens: tuple[Given, ...] = ()) -> Sliced[View]:
    return _play_out(View(givens=givens), partial(hint, devious=True), worst_code)


def _play_out(
    view: View, choose: Callable[[View], Sliced[Advice]], code: Callable[[View, Move], Code]
) -> Sliced[View]:
    while not view.solved:
        progress = min(len(view.turns) / _USUAL_TURNS, 1)
        move = (yield from between(progress, progress, choose(view))).move
        view = view.after(move, move.answer(code(view, move)))
    return view
