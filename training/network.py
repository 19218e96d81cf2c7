"""The network of game.ai.search.estimate in floating point, where it can be trained."""

from itertools import pairwise

import numpy as np

from game.ai.exact import POINT
from game.ai.search.estimate import ACTIVATION_BITS, SUM_BITS, THUMB, WIDTHS
from training.positions import Features, Floats

_BATCH = 256
_CHUNK = 8192  # rows evaluated at once
_MOMENTUM, _SMOOTHING, _EPSILON = 0.9, 0.999, 1e-8  # of Adam
_WEIGHT_DECAY = 0.05
_OUTPUT_SCALE = 0.2  # points; about the size of the corrections to be learnt


class Network:
    """Rectified layers on standardised features. A layer's last row holds its biases."""

    def __init__(self, typical: Features, seed: int) -> None:
        self._rng = np.random.default_rng(seed)
        self._mean = typical.mean(axis=0).astype(np.float32)
        self._spread = np.maximum(typical.std(axis=0), 1).astype(np.float32)
        self._layers = [
            self._rng.normal(0, inputs**-0.5, (inputs + 1, outputs)).astype(np.float32)
            for inputs, outputs in pairwise(WIDTHS)
        ]
        self._layers[-1] *= 0
        self._velocities = [np.zeros_like(layer) for layer in self._layers]
        self._energies = [np.zeros_like(layer) for layer in self._layers]
        self._steps = 0

    def values(self, features: Features) -> Floats:
        """The points still to pay from each position."""
        chunks = np.array_split(features, len(features) // _CHUNK + 1)
        corrections = np.concatenate([self._signals(chunk)[-1][:, 0] for chunk in chunks])
        return _thumb(features) + corrections * np.float32(_OUTPUT_SCALE)

    def train(self, features: Features, values: Floats, rate: float) -> None:
        """One pass of gradient descent on the squared error."""
        targets = (values - _thumb(features)) / np.float32(_OUTPUT_SCALE)
        order = self._rng.permutation(len(features))
        for batch in np.array_split(order, len(order) // _BATCH + 1):
            *inputs, output = self._signals(features[batch])
            error = (output - targets[batch, None]) / np.float32(len(batch))
            self._steps += 1
            for index, signal in reversed(list(enumerate(inputs))):
                gradient = np.vstack([signal.T @ error, error.sum(axis=0)])
                error = (error @ self._layers[index][:-1].T) * (signal > 0)
                self._descend(index, gradient, rate)

    def to_bytes(self) -> bytes:
        """The weights file: fixed point, with the scaling of inputs and output folded in."""
        layers = [layer.astype(np.float64) for layer in self._layers]
        layers[0][:-1] /= self._spread[:, None]
        layers[0][-1] -= self._mean @ layers[0][:-1]
        layers[-1] *= _OUTPUT_SCALE
        for layer in layers[1:]:
            layer[:-1] /= 2**ACTIVATION_BITS
        return b"".join(np.rint(layer * 2**SUM_BITS).astype("<i4").tobytes() for layer in layers)

    def _signals(self, features: Features) -> list[Floats]:
        """The input of each layer, then the output of the last."""
        signals = [(features - self._mean) / self._spread]
        for layer in self._layers:
            sums = signals[-1] @ layer[:-1] + layer[-1]
            signals.append(sums if layer is self._layers[-1] else np.maximum(sums, 0))
        return signals

    def _descend(self, index: int, gradient: Floats, rate: float) -> None:
        layer, velocity, energy = (
            self._layers[index],
            self._velocities[index],
            self._energies[index],
        )
        velocity += (1 - _MOMENTUM) * (gradient - velocity)
        energy += (1 - _SMOOTHING) * (gradient**2 - energy)
        scale = np.sqrt(energy / (1 - _SMOOTHING**self._steps)) + _EPSILON
        layer -= rate * (velocity / scale + _WEIGHT_DECAY * layer)


def _thumb(features: Features) -> Floats:
    return features[:, 0].astype(np.float32) * np.float32(THUMB / POINT)
