"""Fitted value iteration: a position is worth its best move, as priced by the network so far."""

import logging
import math

import numpy as np

from training.network import Network
from training.positions import Floats, Samples

_PASSES = 10  # over the positions, between two updates of their targets
_FIRST_RATE, _LAST_RATE = 3e-3, 2e-5

_log = logging.getLogger(__name__)


def fit(samples: Samples, rounds: int, seed: int) -> Network:
    network = Network(samples.positions, seed)
    for done in range(rounds):
        targets = _back_up(samples, network)
        fade = (1 + math.cos(math.pi * done / rounds)) / 2
        for _ in range(_PASSES):
            network.train(samples.positions, targets, _LAST_RATE + _FIRST_RATE * fade)
        error = np.sqrt(np.mean((network.values(samples.positions) - targets) ** 2))
        _log.info("round %d: empty board %.3f, error %.4f", done + 1, targets[0], error)
    return network


def move_prices(samples: Samples, network: Network) -> Floats:
    """The points still to pay if each move comes next."""
    shares = samples.outcome_chance * network.values(samples.outcomes)
    later = np.bincount(samples.outcome_move, shares, minlength=len(samples.move_cost))
    return samples.move_cost + later.astype(np.float32)


def _back_up(samples: Samples, network: Network) -> Floats:
    targets = samples.exact.copy()
    np.fmin.at(targets, samples.move_position, move_prices(samples, network))
    return targets
