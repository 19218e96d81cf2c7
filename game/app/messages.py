"""Messages: something that happened, and the state that comes of it."""

from collections.abc import Callable
from typing import ClassVar

from game.app.data import Data
from game.app.state import State
from game.app.world import World


class Message(Data):
    """What a player did. Its annotated fields are its value."""

    prompted: ClassVar[bool] = True  # it clears the toast and the field's error
    positional: ClassVar[bool] = False  # it is dropped if another tab has played meanwhile
    repeatable: ClassVar[bool] = False  # a quick second tap is meant: see double_tap.py

    def apply(self, state: State, world: World) -> State:
        """The next state. It may read `world`, and leaves all writing to the loop."""
        raise NotImplementedError

    def is_repeatable(self, state: State) -> bool:
        """For a message that is `repeatable` in some states only."""
        return self.repeatable


class Event(Message):
    """What no player did: the end of a job, or news from the browser."""

    prompted = False


# What a `data-action` stands for: a kind of message, or a function of the `data-value`.
Control = type[Message] | Callable[[str], Message]


def message_of(control: Control, value: str) -> Message:
    make: Callable[[str], Message] = getattr(control, "read", control)
    return make(value)


Action = Callable[[State, World, str], State]  # the last is the control's `data-value`


class _Act(Message):
    action: Action
    value: str

    def apply(self, state: State, world: World) -> State:
        return self.action(state, world, self.value)


def acts(action: Action) -> Control:
    """A control that needs no message of its own."""
    return lambda value: _Act(action, value)
