"""What the game raises when it is given something it cannot accept."""


class Refusal(ValueError):
    """Input that is turned down.

    `cause` is a short stable key such as "move.colour". The page shows the catalogue's
    "refused.<cause>" message, filled in with `facts`; programs get the English `message`.
    """

    def __init__(self, cause: str, message: str = "", /, **facts: str | int) -> None:
        super().__init__(cause, message)
        self.cause = cause
        self.facts = facts

    def __str__(self) -> str:
        return str(self.args[1] or self.cause)


class NotationError(Refusal):
    """Text that is not a code or a move."""


class IllegalMoveError(Refusal):
    """A well-formed move that the rules do not allow now."""


def wrong_type(value: object, wanted: str) -> Refusal:
    """The refusal of a value that a program passed in place of `wanted`."""
    return Refusal("argument.type", f"expected {wanted}, not {type(value).__name__}")
