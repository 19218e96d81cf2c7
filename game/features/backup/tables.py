"""Old tables of results. Friends' moves take most of a daily player's room, and can be dropped."""

from functools import partial
from typing import NamedTuple

from game.app.actions import Bound, bind
from game.app.effects import SlowWrite
from game.app.state import State
from game.app.world import World
from game.slices import Sliced
from game.storage import groups
from game.storage.repository import Repository

REDUCE = "reduce-tables"  # the key of its write
_OLD = 14 * 24 * 3600  # seconds since a table's last result


class OldTables(NamedTuple):
    ids: tuple[str, ...] = ()
    with_moves: tuple[str, ...] = ()


def found(state: State, world: World) -> State:
    """Look once while the page is open, since it reads every table."""
    if state.find(OldTables):
        return state
    reader, kind = world.reader, groups.GROUPS
    lines = {table_id: reader.record_line(kind, table_id) for table_id in reader.record_ids(kind)}
    old = tuple(i for i, line in lines.items() if 0 < groups.last_played(line) < world.now() - _OLD)
    return state.put(OldTables(old, tuple(i for i in old if groups.has_moves(lines[i]))))


def reduce_tables(state: State, world: World) -> State:
    return state.close_dialog().do(
        SlowWrite(REDUCE, partial(_drop_moves, state.get(OldTables).with_moves))
    )


def _drop_moves(ids: tuple[str, ...], repository: Repository) -> Sliced[Bound]:
    count = 0
    for number, table_id in enumerate(ids):
        yield number / len(ids)
        if table := repository.record(groups.GROUPS, table_id):
            count += repository.replace(groups.GROUPS, table.reduced())
    return bind(_report_reduced, count)


def _report_reduced(state: State, world: World, count: int) -> State:
    t = state.t
    text = t("reduce.done", count=count) if count else t("delete.blocked")
    return state.forget(OldTables).notify(text)
