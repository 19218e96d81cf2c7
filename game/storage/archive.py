"""The saves of matches that are done, one on each line of a shard."""

from binascii import crc32
from collections.abc import Callable, Collection, Iterator
from typing import NamedTuple

from game.storage import checksum
from game.storage.backend import Storage, keys_under
from game.storage.fields import text
from game.storage.ids import root_of, series_of
from game.storage.quarantine import Quarantine

PREFIX = "past:"

_SHARDS = 64


def shard_of(match_id: str) -> str:
    """A series has a shard of its own, and the rest go by a hash.

    Copies of a match lie together.
    """
    hashed = crc32(root_of(match_id).encode("ascii", "replace"))
    return PREFIX + (series_of(match_id) or f"{hashed % _SHARDS:02}")


def _id_of(line: str) -> str:
    return text(checksum.verified(line).get("id"))


class _Shard(NamedTuple):
    text: str
    saves: dict[str, str]  # by id
    strays: list[str]  # lines whose id cannot be read


class Archive:
    def __init__(self, storage: Storage, quarantine: Quarantine) -> None:
        self._storage, self._quarantine = storage, quarantine
        self._parsed: dict[str, _Shard] = {}  # by key; good for as long as the text is the same

    def beside(self, match_id: str) -> dict[str, str]:
        """The saves, by id, of the shard that this id belongs in."""
        return self._shard(shard_of(match_id)).saves

    def lines(self, prefix: str = "") -> Iterator[str]:
        """Every line of the shards whose names begin so, read only as far as it is asked for."""
        for key in keys_under(self._storage, PREFIX + prefix):
            yield from filter(None, (self._storage.get(key) or "").split("\n"))

    def put(self, match_id: str, line: str, read: Callable[[str], object]) -> None:
        """Whatever this replaces goes into quarantine first, unless `read` can read it."""
        key = shard_of(match_id)
        shard = self._shard(key)
        self._quarantine.rescue(read, shard.saves.get(match_id))
        for stray in shard.strays:
            self._quarantine.rescue(read, stray)
        self._write(key, shard.saves | {match_id: line}, [])

    def remove(self, ids: Collection[str]) -> None:
        """It needs no room."""
        for key in sorted(set(map(shard_of, ids))):
            shard = self._shard(key)
            kept = {match_id: line for match_id, line in shard.saves.items() if match_id not in ids}
            if len(kept) < len(shard.saves):
                self._write(key, kept, shard.strays)

    def _write(self, key: str, saves: dict[str, str], strays: list[str]) -> None:
        joined = "\n".join([*strays, *saves.values()])
        if joined:
            self._storage.set(key, joined)
        else:
            self._storage.remove(key)
        self._parsed[key] = _Shard(joined, saves, strays)

    def _shard(self, key: str) -> _Shard:
        stored, known = self._storage.get(key) or "", self._parsed.get(key)
        if known is None or known.text != stored:
            known = self._parsed[key] = _Shard(stored, {}, [])
            for line in filter(None, stored.split("\n")):
                if match_id := self._quarantine.attempt(_id_of, line):
                    known.saves[match_id] = line
                else:
                    known.strays.append(line)
        return known
