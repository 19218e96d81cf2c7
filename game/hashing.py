"""The one hash behind daily codes, masks and fingerprints. Stored data depends on it for good."""

from hashlib import sha256


def hash_text(text: str) -> int:
    """The SHA-256 of `text` in UTF-8, as a big-endian number."""
    return int.from_bytes(sha256(text.encode("utf-8", "surrogatepass")).digest(), "big")
