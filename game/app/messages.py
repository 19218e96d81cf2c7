"""Something that happened, and what comes of it."""

from __future__ import annotations

from collections.abc import Callable
from datetime import date
from typing import TYPE_CHECKING, ClassVar, Self

from game.app.data import Data

if TYPE_CHECKING:
    from game.app.state import State
    from game.app.world import World

_READERS: dict[object, Callable[[str], object]] = {str: str, int: int, date: date.fromisoformat}


class Message(Data):
    """What a player did. Its annotated fields are its value."""

    prompted: ClassVar[bool] = True  # it clears the toast and the field's error
    positional: ClassVar[bool] = False  # it is dropped if another tab has played meanwhile

    def apply(self, state: State, world: World) -> State:
        """The next state. It may read `world`, and leaves all writing to the loop."""
        raise NotImplementedError

    @classmethod
    def read(cls, value: str) -> Self:
        """From a control's `data-value`, which holds the fields in order, separated by colons."""
        kinds = cls._fields.values()
        texts = value.split(":", len(kinds) - 1) if kinds else []
        return cls(*(_READERS[kind](text) for kind, text in zip(kinds, texts, strict=True)))


class Event(Message):
    """What no player did: the end of a job, or news from the browser."""

    prompted = False


# What a `data-action` stands for: a kind of message, or a function of the `data-value`.
Control = type[Message] | Callable[[str], Message]


def message_of(control: Control, value: str) -> Message:
    make: Callable[[str], Message] = getattr(control, "read", control)
    return make(value)
