"""A cache of the names and rematches in the archive, so that nothing has to search it."""

from collections.abc import Iterable
from typing import NamedTuple

from game.storage import checksum
from game.storage.fields import TIME_LIMIT, items, text, whole
from game.storage.summary import Summary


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


EMPTY = Index({}, {})


def write(index: Index) -> str:
    return checksum.encode({"follows": [*index.follows.items()], "names": [*index.names.items()]})


def read(line: str) -> Index:
    get = checksum.decode(line).get
    follows, names = ([items(pair, 2, 2) for pair in items(get(name))] for name in Index._fields)
    return Index(
        {text(rematch): text(before) for rematch, before in follows},
        {text(name): whole(started, TIME_LIMIT) for name, started in names},
    )
