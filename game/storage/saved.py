"""Old name."""

from game.storage.reader import Reader

Saved = Reader
