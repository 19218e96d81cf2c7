"""Fingerprints of text, and the masks that keep a glance from reading a stored code."""

from game.core.model import CODE_COUNT, Code
from game.hashing import hash_text


def fingerprint(text: str) -> str:
    return f"{hash_text(text):064x}"[:12]


def masked(code: Code, match_id: str, index: int) -> int:
    """A number that stands for `code` and says nothing to someone who glances at it."""
    return (code.number + _mask(match_id, index)) % CODE_COUNT


def unmasked(number: int, match_id: str, index: int) -> Code:
    return Code.from_number((number - _mask(match_id, index)) % CODE_COUNT)


def _mask(match_id: str, index: int) -> int:
    return hash_text(f"nine-cubes/mask/{match_id}/{index}")
