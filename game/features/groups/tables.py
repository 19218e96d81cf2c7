"""Every group's table on this device, newest first, a page at a time."""

import re
from datetime import date

from game.app import identity
from game.app.page import Page
from game.app.state import State
from game.app.world import World
from game.features.groups.markup import tables_screen
from game.features.groups.page import list_group
from game.features.groups.record import GROUPS, last_played
from game.ui.markup import Markup
from game.ui.widgets import page_of

_DATE = re.compile("[0-9]{4}-[0-9]{2}-[0-9]{2}")


def _when(world: World, group_id: str) -> tuple[str, int]:
    """A daily's id holds its date, so it is not read. A table with no result comes first."""
    if dated := _DATE.search(group_id):
        return dated[0], 0
    ended = last_played(world.reader.record_line(GROUPS, group_id))
    return (world.day_of(ended) if ended else date.max).isoformat(), ended


def _show(state: State, world: World) -> Markup:
    t, page = state.t, state.list_page
    ids = sorted(world.reader.record_ids(GROUPS), key=lambda id_: _when(world, id_), reverse=True)
    shown = filter(None, (world.reader.record(GROUPS, id_) for id_ in page_of(ids, page)))
    return tables_screen(t, [list_group(state, world, each) for each in shown], len(ids), page)


TABLES = Page(_show, prepare=identity.identify)
