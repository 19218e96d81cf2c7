"""Training data: positions from varied play, each with its candidate moves and their outcomes."""

from array import array
from collections.abc import Iterator
from random import Random
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.ai.greedy import greediest, rate_guesses, rate_questions
from game.ai.search.candidates import Breadth, candidates, outcomes
from game.ai.search.endgame import ENDGAME_CODES, endgame
from game.ai.search.features import FEATURES, describe
from game.ai.search.symmetry import Form, standardise
from game.core.tally import Knowledge, Tally, answer_of, move_of, points_paid, split, tally

Floats = NDArray[np.float32]
Indices = NDArray[np.int32]
Features = NDArray[np.int16]  # a row for each position

_BREADTH = Breadth(questions=4, guesses=4, question_percent=85, guess_percent=60)
_BLUNDER_RATE = 0.06  # any move at all, so that people's positions are covered too
_VARIETY_RATE = 0.45  # any candidate, so that the positions that the search compares are covered


class Samples(NamedTuple):
    """Three tables. Each row of a later one belongs to a row of the one before, in order."""

    positions: Features
    exact: Floats  # the true value of an endgame, which then has no moves; otherwise NaN

    move_position: Indices
    move_cost: Floats  # expected points

    outcome_move: Indices
    outcome_chance: Floats
    outcomes: Features


def collect(size: int, seed: int) -> Samples:
    """`size` positions, none a mirror image of another."""
    tables = _Tables()
    positions = _distinct_positions(Random(seed))
    for _ in range(size):
        tables.add(next(positions))
    return tables.samples()


def _distinct_positions(rng: Random) -> Iterator[Knowledge]:
    seen: set[Form] = set()
    while True:
        known = Knowledge()
        while (counts := tally(known)).codes > 1:
            form, _ = standardise(counts)
            if form not in seen:
                seen.add(form)
                yield known
            number = _wander(counts, rng)
            odds = split(counts, number)
            (answer,) = rng.choices(range(len(odds)), odds)
            known = known.after(move_of(number), answer_of(number, answer))


def _wander(counts: Tally, rng: Random) -> int:
    roll = rng.random()
    if roll < _BLUNDER_RATE:
        return rng.choice(rate_questions(counts) + rate_guesses(counts))[1]
    if roll < _BLUNDER_RATE + _VARIETY_RATE:
        return rng.choice(candidates(counts, _BREADTH))
    return greediest(counts)


class _Tables:
    """The columns of Samples while they grow."""

    def __init__(self) -> None:
        self.positions, self.exact = array("h"), array("f")
        self.move_position, self.move_cost = array("i"), array("f")
        self.outcome_move, self.outcome_chance, self.outcomes = array("i"), array("f"), array("h")

    def add(self, known: Knowledge) -> None:
        counts = tally(known)
        self.positions.extend(describe(counts.codes, counts.cells + counts.lines))
        if counts.codes <= ENDGAME_CODES:
            search = endgame(known)
            self.exact.append(search.total_after(search.best()) / counts.codes)
            return
        for number in candidates(counts, _BREADTH):
            self._add_move(known, counts, number)
        self.exact.append(np.nan)

    def _add_move(self, known: Knowledge, counts: Tally, number: int) -> None:
        for codes, features in outcomes(known, number):
            self.outcome_move.append(len(self.move_cost))
            self.outcome_chance.append(codes / counts.codes)
            self.outcomes.extend(features)
        self.move_position.append(len(self.exact))
        self.move_cost.append(points_paid(counts, number) / counts.codes)

    def samples(self) -> Samples:
        return Samples(
            np.asarray(self.positions).reshape(-1, FEATURES),
            np.asarray(self.exact),
            np.asarray(self.move_position),
            np.asarray(self.move_cost),
            np.asarray(self.outcome_move),
            np.asarray(self.outcome_chance),
            np.asarray(self.outcomes).reshape(-1, FEATURES),
        )
