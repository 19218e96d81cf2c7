"""Long work, done a slice at a time."""

from collections.abc import Generator
from typing import TypeVar

_Result = TypeVar("_Result")

# Long work, cut into slices that are each short enough not to delay a tap.
# It yields its progress, from 0 to 1, and returns its result.
Sliced = Generator[float, None, _Result]


def finish(work: Sliced[_Result]) -> _Result:
    """Run all the slices at once."""
    while True:
        try:
            next(work)
        except StopIteration as done:
            result: _Result = done.value
            return result


def between(start: float, end: float, part: Sliced[_Result]) -> Sliced[_Result]:
    """Run `part`, and report its progress as the stretch from `start` to `end` of the whole."""
    progress = 0.0
    while True:
        yield start + (end - start) * progress
        try:
            progress = max(progress, next(part))
        except StopIteration as done:
            result: _Result = done.value
            return result
