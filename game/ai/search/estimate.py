"""The points still to pay from a position: a linear estimate, corrected by a small network.

The network runs on integers. Each input's weights are packed into one long integer with a 32-bit
lane for each output, so a layer is one multiplication and one addition for each input.
"""

from collections.abc import Sequence
from functools import cache
from itertools import pairwise
from operator import mul
from struct import Struct, unpack

from game.ai.data_files import read_data
from game.ai.exact import POINT
from game.ai.search.features import FEATURES

WEIGHTS_FILE = "weights.bin"  # int32, little-endian; for each layer, a row per input, then biases
WIDTHS = (FEATURES, 64, 32, 1)
ACTIVATION_BITS = 10  # fractional bits of what a layer passes on
SUM_BITS = 22  # fractional bits of what it adds up
THUMB = POINT // 86  # for each step of the first feature, 1/32 bit: about 2.7 bits for a point

_LANE = 32
_ZERO = 1 << _LANE - 1  # added to each lane, so that a negative sum borrows from no neighbour
_DROPPED_BITS = SUM_BITS - ACTIVATION_BITS


class _Layer:
    def __init__(self, rows: list[Sequence[int]]) -> None:
        *weights, biases = rows
        self._weights = [_pack(row) for row in weights]
        self._biases = _pack([bias + _ZERO for bias in biases])
        self._lanes = Struct(f"<{len(biases)}I")

    def sums(self, inputs: Sequence[int]) -> tuple[int, ...]:
        """The weighted sums, each with _ZERO added."""
        packed: int = sum(map(mul, inputs, self._weights), self._biases)
        return self._lanes.unpack(packed.to_bytes(self._lanes.size, "little"))


def points_to_pay(features: Sequence[int]) -> int:
    """In 1/POINT, with best play, from a position in which the code is still in doubt."""
    *hidden, last = _layers()
    signal = features
    for layer in hidden:
        signal = [s - _ZERO >> _DROPPED_BITS if s > _ZERO else 0 for s in layer.sums(signal)]
    (correction,) = last.sums(signal)
    return features[0] * THUMB + ((correction - _ZERO) * POINT >> SUM_BITS)


@cache
def _layers() -> list[_Layer]:
    data = read_data(WEIGHTS_FILE)
    numbers = unpack(f"<{len(data) // 4}i", data)
    layers, start = [], 0
    for inputs, outputs in pairwise(WIDTHS):
        stop = start + (inputs + 1) * outputs
        layers.append(_Layer([numbers[at : at + outputs] for at in range(start, stop, outputs)]))
        start = stop
    return layers


def _pack(numbers: Sequence[int]) -> int:
    return sum([number << _LANE * lane for lane, number in enumerate(numbers)])
