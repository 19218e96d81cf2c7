"""The saves of matches that are done, and an index of their names and rematches.

They share keys, called shards, with a save on each line.
"""

from binascii import crc32
from collections.abc import Collection, Iterable, Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple

from game.storage import checksum, keys, save_format
from game.storage.backend import Storage, keys_under
from game.storage.fields import TIME_LIMIT, items, text, whole
from game.storage.ids import root_of, series_of
from game.storage.quarantine import Quarantine
from game.storage.save_format import Summary

_SHARDS = 64


@lru_cache(maxsize=64)
def shard_of(match_id: str) -> str:
    """The key for a match and its branches: that of its series, or else one chosen by a hash."""
    hashed = crc32(root_of(match_id).encode("ascii", "replace"))
    return keys.ARCHIVE + (series_of(match_id) or f"{hashed % _SHARDS:02}")


def _id_of(line: str) -> str:
    return text(checksum.verify(line).get("id"))


class _Shard(NamedTuple):
    text: str
    lines: dict[str, str]  # by id
    strays: list[str]  # lines whose id cannot be read


class Archive:
    def __init__(self, storage: Storage, quarantine: Quarantine) -> None:
        self._storage, self._quarantine = storage, quarantine
        self._parsed: dict[str, _Shard] = {}  # by key; good for as long as the text is the same

    def shard(self, match_id: str) -> dict[str, str]:
        """The saves, by id, in the shard that this id belongs in."""
        return self._read(shard_of(match_id)).lines

    def lines(self, prefix: str = "") -> Iterator[str]:
        """Every line of the shards whose names begin so. Each is read when it is reached."""
        for key in keys_under(self._storage, keys.ARCHIVE + prefix):
            yield from filter(None, (self._storage.get(key) or "").split("\n"))

    def put(self, lines: Mapping[str, str]) -> None:
        """Write saves, by id, of one shard. Unreadable lines in their way go to quarantine."""
        key = shard_of(next(iter(lines)))
        shard = self._read(key)
        for line in (*map(shard.lines.get, lines), *shard.strays):
            self._quarantine.rescue(save_format.read, line)
        self._write(key, {**shard.lines, **lines}, [])

    def remove(self, ids: Collection[str]) -> None:
        for key in sorted(set(map(shard_of, ids))):
            shard = self._read(key)
            kept = {match_id: line for match_id, line in shard.lines.items() if match_id not in ids}
            if len(kept) < len(shard.lines):
                self._write(key, kept, shard.strays)

    def _write(self, key: str, lines: dict[str, str], strays: list[str]) -> None:
        joined = "\n".join([*strays, *lines.values()])
        if joined:
            self._storage.set(key, joined)
        else:
            self._storage.remove(key)
        self._parsed[key] = _Shard(joined, lines, strays)

    def _read(self, key: str) -> _Shard:
        stored, known = self._storage.get(key) or "", self._parsed.get(key)
        if known is None or known.text != stored:
            known = self._parsed[key] = _Shard(stored, {}, [])
            for line in filter(None, stored.split("\n")):
                if match_id := self._quarantine.attempt(_id_of, line):
                    known.lines[match_id] = line
                else:
                    known.strays.append(line)
        return known


class Index(NamedTuple):
    follows: dict[str, str]  # for the id of each rematch, that of the match before it
    names: dict[str, int]  # for each name used at this device, when its latest match began

    def plus(self, matches: Iterable[Summary]) -> "Index":
        follows, names = dict(self.follows), dict(self.names)
        for match in matches:
            if match.follows:
                follows[match.id] = match.follows
            for seat, player in enumerate(match.players):
                if player.usual_name and match.mode.role(seat).here:
                    names[player.name] = max(match.started, names.get(player.name, 0))
        return Index(follows, names)


def write_index(index: Index) -> str:
    return checksum.encode({"follows": [*index.follows.items()], "names": [*index.names.items()]})


def read_index(line: str) -> Index:
    get = checksum.decode(line).get
    follows, names = ([items(pair, 2, 2) for pair in items(get(name))] for name in Index._fields)
    return Index(
        {text(rematch): text(before) for rematch, before in follows},
        {text(name): whole(started, TIME_LIMIT) for name, started in names},
    )
