"""Background work. The page runs it in slices, between taps."""

from collections.abc import Callable, Hashable
from functools import partial
from typing import NamedTuple, TypeVar

from game.app.messages import Message
from game.slices import Sliced

_Result = TypeVar("_Result")


class Job(NamedTuple):
    """It runs for as long as states keep calling for one with the same key."""

    key: Hashable
    work: Callable[[], Sliced[Message]]
    delay: float = 0  # the least time it takes, in seconds
    needs_data: bool = True  # the computer players' files


def job(
    send: Callable[[_Result], Message],
    about: Hashable,
    work: Callable[[], Sliced[_Result]],
    *,
    delay: float = 0,
    needs_data: bool = True,
) -> Job:
    """Work whose result is sent as a message. `send` and `about` together are its key.

    A `partial` is known by its function, since no two of them are equal.
    """

    def sent() -> Sliced[Message]:
        return send((yield from work()))

    return Job((send.func if isinstance(send, partial) else send, about), sent, delay, needs_data)


def timer(message: Message, about: Hashable, delay: float) -> Job:
    def sent() -> Sliced[Message]:
        yield from ()
        return message

    return Job((message, about), sent, delay, needs_data=False)
