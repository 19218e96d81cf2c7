"""Storage that goes wrong, and data that has been tampered with."""

import copy
from pathlib import Path

from game.slices import finish
from game.storage.backend import MemoryStorage, StorageError
from game.storage.backup import read_backup, restore_backup

FIXTURES = Path(__file__).parent.parent / "fixtures"
ODD_VALUES = (None, True, -1, 0, 1, 2, 1.5, 10**30, "", "x", "\ud800", "duel", [], [{}], {})


class FaultyStorage(MemoryStorage):
    """Can be blocked, short of room, or dead after some writes. Counts the characters it moves."""

    def __init__(self, items=None):
        super().__init__(items)
        self.blocked = False
        self.room = None
        self.writes_left = None
        self.traffic = 0
        self.keys_read = set()

    @property
    def size(self):
        return sum(len(key) + len(value) for key, value in self.items.items())

    def get(self, key):
        self._touch()
        self.traffic += len(self.items.get(key, ""))
        self.keys_read.add(key)
        return super().get(key)

    def set(self, key, value):
        self._write()
        old = len(key) + len(self.items[key]) if key in self.items else 0
        if self.room is not None and self.size - old + len(key) + len(value) > self.room:
            raise StorageError("full")
        self.traffic += len(value)
        super().set(key, value)

    def remove(self, key):
        self._write()
        super().remove(key)

    def keys(self):
        self._touch()
        return super().keys()

    def _touch(self):
        if self.blocked:
            raise StorageError("blocked")

    def _write(self):
        self._touch()
        if self.writes_left == 0:
            raise StorageError("crashed")
        if self.writes_left:
            self.writes_left -= 1


def fixture(name):
    return (FIXTURES / name).read_text(encoding="ascii")


def restore(repository, data):
    return finish(restore_backup(repository, finish(read_backup(data, repository.kinds()))))


def mutated_text(text, rng, letters='0123456789abgorwyABC?= ",:{}[]\\é\n'):
    """`text` with one character changed, added or dropped, a stretch lost, or its end cut off."""
    place, letter = rng.randrange(len(text)), rng.choice(letters)
    middle, skip = rng.choice([(letter, 1), (letter, 0), ("", 1), ("", 7), ("", len(text))])
    return text[:place] + middle + text[place + skip :]


def mutated_json(value, rng):
    """A copy of `value` with one of its parts, at any depth, changed, dropped or doubled."""
    value = copy.deepcopy(value)
    holder, key = rng.choice(list(_places(value)))
    old, roll = holder[key], rng.random()
    if roll < 0.2:
        del holder[key]
    elif roll < 0.3 and isinstance(holder, list):
        holder.append(old)
    elif roll < 0.6 and isinstance(old, str) and old:
        holder[key] = mutated_text(old, rng)
    else:
        holder[key] = rng.choice(ODD_VALUES)
    return value


def _places(value):
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from _places(value[key])
