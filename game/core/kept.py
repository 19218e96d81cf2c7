"""A cache for what is asked many times in a row of one value that never changes."""

from collections.abc import Callable
from functools import wraps
from typing import TypeVar

_Value = TypeVar("_Value")
_Fact = TypeVar("_Fact")


def kept(work_out: Callable[[_Value], _Fact]) -> Callable[[_Value], _Fact]:
    """Keep the last result. Unlike `lru_cache`, it neither hashes nor compares its argument."""
    last: list[tuple[_Value, _Fact]] = []

    @wraps(work_out)
    def fact(value: _Value) -> _Fact:
        if not last or (known := last[0])[0] is not value:
            known = value, work_out(value)
            last[:] = [known]
        return known[1]

    return fact
