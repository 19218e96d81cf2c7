"""Actions: what a player does, and what a job or the browser reports.

An action is a function from the state, the world and its own arguments to the next state. It may
read the world, and leaves all writing to the loop.
"""

from collections.abc import Callable
from functools import wraps
from typing import Concatenate, ParamSpec, Protocol, TypeVar

from game.app.state import State
from game.app.world import World

Arguments = ParamSpec("Arguments")
_Value = TypeVar("_Value")
_Function = TypeVar("_Function", bound=Callable[..., State])

Action = Callable[Concatenate[State, World, Arguments], State]
Bound = Callable[[State, World], State]  # an action that needs no further arguments

# What a `data-action` stands for. The `data-value` holds its arguments, separated by colons.
Control = Bound | Callable[[State, World, str], State] | Callable[[State, World, str, str], State]


def bind(action: Action[Arguments], *values: Arguments.args, **named: Arguments.kwargs) -> Bound:
    return wraps(action)(lambda state, world: action(state, world, *values, **named))


def bind_value(control: Control, value: str) -> Bound:
    """Give a control as many parts of its `data-value` as it has parameters for."""
    action: Callable[..., State] = control
    count = action.__code__.co_argcount - 2
    return bind(action, *(value.split(":", count - 1) if count > 0 else ()))


def reads(
    parse: Callable[[str], _Value], action: Callable[[State, World, _Value], State]
) -> Control:
    """A control whose argument is not text, as in `reads(int, turn_page)`."""
    return wraps(action)(lambda state, world, value: action(state, world, parse(value)))


def positional(action: _Function) -> _Function:
    """Mark an action that is dropped if another tab has played meanwhile."""
    vars(action)["positional"] = True
    return action


def unprompted(action: _Function) -> _Function:
    """Mark news from the browser. Like the end of a job, it leaves the toast and errors up."""
    vars(action)["unprompted"] = True
    return action


def repeatable_if(test: Callable[[State], bool]) -> Callable[[_Function], _Function]:
    def mark(action: _Function) -> _Function:
        vars(action)["repeatable"] = test
        return action

    return mark


def repeatable(action: _Function) -> _Function:
    """Mark an action whose quick second tap is meant: see `Guard`."""
    return repeatable_if(lambda _: True)(action)


def is_positional(action: Bound) -> bool:
    return "positional" in vars(action)


def is_prompted(action: Bound) -> bool:
    return "unprompted" not in vars(action)


def is_repeatable(action: Bound, state: State) -> bool:
    return "repeatable" in vars(action) and bool(vars(action)["repeatable"](state))


class Send(Protocol):
    """How the browser hands an action to the loop."""

    def __call__(
        self, action: Action[Arguments], *values: Arguments.args, **named: Arguments.kwargs
    ) -> None: ...
