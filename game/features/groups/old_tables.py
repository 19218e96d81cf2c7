"""Old tables of results. Friends' moves take most of a daily player's room, and can be dropped."""

from collections.abc import Mapping
from functools import partial
from typing import NamedTuple

from game.app.actions import Bound, bind
from game.app.effects import SlowWrite, Write
from game.app.feature import forget_derived
from game.app.navigation import opens
from game.app.page import Page
from game.app.state import State
from game.app.world import World
from game.features.backup import Spare
from game.features.groups import DeleteTablesDialog, ReduceTablesDialog, record
from game.features.groups.record import GROUPS
from game.links.subjects import subject_of
from game.slices import Sliced
from game.storage.repository import Repository
from game.ui.i18n import Words
from game.ui.markup import Child, Markup
from game.ui.widgets import (
    actions,
    ask_to_delete,
    button,
    card,
    paragraph,
    progress_bar,
    small_print,
)

_REDUCING = "reduce-tables"  # the key of its write
_OLD = 14 * 24 * 3600  # seconds since a table's last result


class OldTables(NamedTuple):
    ids: tuple[str, ...] = ()
    with_moves: tuple[str, ...] = ()


def _find(state: State, world: World) -> State:
    """Look once while the page is open, since it reads every table."""
    if state.find(OldTables):
        return state
    reader, kind = world.reader, GROUPS
    lines = {table_id: reader.record_line(kind, table_id) for table_id in reader.record_ids(kind)}
    old = tuple(i for i, line in lines.items() if 0 < record.last_played(line) < world.now() - _OLD)
    return state.put(OldTables(old, tuple(i for i in old if record.has_moves(lines[i]))))


def _reduce_tables(state: State, world: World) -> State:
    return state.close_dialog().do(
        SlowWrite(_REDUCING, partial(_drop_moves, state.get(OldTables).with_moves))
    )


def _drop_moves(ids: tuple[str, ...], repository: Repository) -> Sliced[Bound]:
    count = 0
    for number, table_id in enumerate(ids):
        yield number / len(ids)
        if table := repository.record(GROUPS, table_id):
            count += repository.replace(GROUPS, table.reduce())
    return bind(_report_reduced, count)


def _report_reduced(state: State, world: World, count: int) -> State:
    t = state.t
    text = t("reduce.done", count=count) if count else t("delete.blocked")
    return state.forget(OldTables).notify(text)


def _offer_to_reduce(state: State) -> Markup:
    t, offer = state.t, actions(button("reduce-tables", state.t("reduce.button"), look="main"))
    running = _REDUCING in state.running
    return card(
        t("reduce.title"), small_print(t("reduce.text")), progress_bar(t) if running else offer
    )


def _has_table(world: World, match_id: str) -> bool:
    """Whether results from links would go with a match."""
    match = world.reader.load(match_id)
    subjects = [subject_of(match, index) for index in range(len(match.rounds))] if match else []
    ids = (
        subject.id for subject in subjects if subject and match_id in (subject.id, subject.origin)
    )
    return any(group and group.entries for group in (world.reader.record(GROUPS, i) for i in ids))


def _ask_to_reduce(state: State, world: World) -> Markup:
    t, count = state.t, len(state.get(OldTables).with_moves)
    title, text = t("reduce.ask", count=count), paragraph(t("reduce.loses"))
    return ask_to_delete(t, "reduce-tables", title, text, yes=t("reduce.confirm"))


def _ask_about_tables(state: State, world: World) -> Markup:
    t, count = state.t, len(state.get(OldTables).ids)
    text = paragraph(t("delete.tables-text"))
    return ask_to_delete(t, "delete-tables", t("delete.ask-tables", count=count), text)


def _delete_tables(state: State, world: World) -> State:
    ids, state = state.get(OldTables).ids, forget_derived(state.close_dialog())
    if world.reader.blocked:
        return state.notify(state.t("delete.blocked"))
    state = state.notify(state.t("delete.done")).put(OldTables())
    return state.do(Write(lambda repository: repository.remove(GROUPS, ids)))


def _offer_to_delete(state: State) -> Child:
    old = state.get(OldTables)
    wanted = old.ids and not old.with_moves
    return button("delete-tables", state.t("delete.old-tables")) if wanted else None


def report_import(t: Words, records: Mapping[str, set[str]]) -> str:
    count = len(records.get(GROUPS.name, ()))
    return t("backup.tables", count=count) if count else ""


_CARD = Page(
    lambda state, _: _offer_to_reduce(state) if state.get(OldTables).with_moves else Markup(),
    {"reduce-tables": opens(ReduceTablesDialog), "delete-tables": opens(DeleteTablesDialog)},
    (OldTables,),
    _find,
)
SPARE = Spare(
    _CARD,
    _offer_to_delete,
    lambda state, world, match_id: state.t("delete.table") if _has_table(world, match_id) else "",
)
REDUCE = Page(_ask_to_reduce, {"confirm": _reduce_tables})
TABLES = Page(_ask_about_tables, {"confirm": _delete_tables})
