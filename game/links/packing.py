"""Packs small numbers into one big one, and spells that in letters and digits."""

ALPHABET = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"

_WIDEST = 21  # bits in a Unicode code point
_FEW = 31  # a count below this takes one digit; a larger one takes a second


def spell(number: int) -> str:
    """A number in base 62, lowest digit first."""
    letters = []
    while number:
        number, digit = divmod(number, len(ALPHABET))
        letters.append(ALPHABET[digit])
    return "".join(letters)


def read_number(letters: str) -> int:
    """The inverse of `spell`."""
    number = 0
    for letter in reversed(letters):
        number = number * len(ALPHABET) + ALPHABET.index(letter)
    return number


class Packer:
    """Each value is one digit of the big number, in a radix of its own."""

    def __init__(self) -> None:
        self._number, self._scale = 0, 1

    def put(self, value: int, radix: int) -> None:
        if not 0 <= value < radix:
            raise ValueError(f"{value} is not from 0 to {radix - 1}")
        self._number += value * self._scale
        self._scale *= radix

    def put_count(self, value: int, most: int) -> None:
        """Put a number from 0 to `most` that is usually small."""
        self.put(min(value, _FEW), _FEW + 1)
        if value >= _FEW:
            self.put(value, most + 1)

    def put_text(self, text: str, longest: int) -> None:
        """Put a text. Each character takes as many bits as the widest one needs."""
        width = max(map(ord, text), default=0).bit_length()
        self.put(len(text), longest + 1)
        self.put(width, _WIDEST + 1)
        for letter in text:
            self.put(ord(letter), 1 << width)

    def finish(self) -> str:
        """Spell all that was put. A closing 1 lets the reader check that it took all."""
        return spell(self._number + self._scale)


class Unpacker:
    """Takes values in the order they were put. Raises ValueError if they are not there."""

    def __init__(self, letters: str) -> None:
        self._number = read_number(letters)

    def take(self, radix: int) -> int:
        self._number, value = divmod(self._number, radix)
        if not self._number:
            raise ValueError("the data ends too soon")
        return value

    def take_flag(self) -> bool:
        return bool(self.take(2))

    def take_count(self, most: int) -> int:
        value = self.take(_FEW + 1)
        return value if value < _FEW else self.take(most + 1)

    def take_text(self, longest: int) -> str:
        length, width = self.take(longest + 1), self.take(_WIDEST + 1)
        return "".join(chr(self.take(1 << width)) for _ in range(length))

    def close(self) -> None:
        if self._number != 1:
            raise ValueError("the data goes on too long")
