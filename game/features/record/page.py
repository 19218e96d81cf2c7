"""The record: one person's, in one mode or in all."""

from collections.abc import Iterator
from typing import NamedTuple

from game.app.jobs import Job
from game.app.navigation import opens
from game.app.page import Page
from game.app.reading import reading_first
from game.app.state import State
from game.app.world import World
from game.features import backup
from game.features.record import RenameDialog, WhichModeDialog, WhichPersonDialog, skill
from game.features.record.markup import (
    NEW_NAME,
    RenameForm,
    choose_mode,
    choose_person,
    record,
    rename_dialog,
)
from game.match.seats import clean_name, name_key
from game.modes import MODES
from game.stats import people
from game.stats.figures import Person, Record
from game.stats.record import Choice, summarise
from game.ui.markup import Markup
from game.ui.widgets import page_of


class Filter(NamedTuple):
    key: str | None = None  # a person's
    mode: str = ""


def _choose_person(state: State, world: World, key: str) -> State:
    return _show_only(state, Filter(key))


def _choose_mode(state: State, world: World, name: str) -> State:
    return _show_only(state, Filter(state.get(Filter).key, name))


def _ask_name(state: State, world: World) -> State:
    name = _person(state).name
    return state.fill_in(NEW_NAME, name).go(RenameDialog())


def _pick_name(state: State, world: World, name: str) -> State:
    return state.fill_in(NEW_NAME, name)


def _rename_person(state: State, world: World) -> State:
    old, new = _person(state), clean_name(state.typed.get(NEW_NAME, ""))
    if not new:
        return state.complain(state.t("rename.empty"))
    state = state.close_dialog()
    if new == old.name:
        return state
    state = state.with_settings(people.rename(world.reader, state.settings, old, new, world.now()))
    return _show_only(state, Filter(name_key(new)))


def _undo_rename(state: State, world: World) -> State:
    state = state.close_dialog()
    if last := people.last_renaming(state.settings, _person(state).key):
        state = state.with_settings(people.undo_renaming(world.reader, state.settings, last))
    return state.forget(Record)


def _show_only(state: State, chosen: Filter) -> State:
    return state.close_dialog().turn_to(0).put(chosen).forget(Record)


def _person(state: State) -> Person:
    return state.get(Record).person or Person("", "")


def _prepare(state: State, world: World) -> State:
    if state.find(Record) is None:
        key, mode = state.get(Filter)
        choice = Choice(key, MODES.get(mode), state.settings)
        state = state.put(summarise(world.reader, world.today, world.offset_now, choice))
    return skill.prepare(state, world)


def _jobs(state: State, world: World) -> Iterator[Job]:
    return skill.jobs(state, world, page_of(state.get(Record).rounds, state.list_page))


def _show(state: State, world: World) -> Markup:
    shown = state.get(Record), state.get(skill.KnownSkills).skills, state.list_page
    return record(state.t, *shown, world.day_of, backup.show_card(state))


def _show_rename(state: State, world: World) -> Markup:
    typed, chosen = state.typed.get(NEW_NAME, ""), _person(state)
    others = [other for other in state.get(Record).people if other.name and other != chosen]
    twin = next((o for o in others if o.key == name_key(clean_name(typed))), None)
    last = people.last_renaming(state.settings, chosen.key)
    form = RenameForm(chosen, typed, state.error, others, twin, last and people.person(last.old))
    return rename_dialog(state.t, form)


_RECORD = Page(
    _show,
    {
        "ask-rename": _ask_name,
        "ask-mode": opens(WhichModeDialog),
        "ask-person": opens(WhichPersonDialog),
        "person": _choose_person,
    },
    (Record, Filter, skill.KnownSkills),
    _prepare,
    _jobs,
)
RECORD = reading_first(_RECORD, "record", "record.title")
WHICH_PERSON = Page(
    lambda state, _: choose_person(state.t, state.get(Record)), {"person": _choose_person}
)
WHICH_MODE = Page(
    lambda state, _: choose_mode(state.t, state.get(Record)), {"choose-mode": _choose_mode}
)
RENAME = Page(
    _show_rename, {"confirm": _rename_person, "pick-name": _pick_name, "undo-rename": _undo_rename}
)
