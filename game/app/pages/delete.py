"""Deleting a game, the oldest games or everything. It works with storage full."""

from typing import NamedTuple

from game.app.effects import Write
from game.app.messages import Message
from game.app.navigation import opens
from game.app.page import Page
from game.app.pages.backup import Export
from game.app.state import Route, State
from game.app.world import World
from game.links.subjects import subject_of
from game.stats import games
from game.stats.figures import Record, StoredGame
from game.storage.repository import Repository
from game.storage.settings import preferences
from game.ui.markup import Markup
from game.ui.screens import delete as screens


class Browsing(NamedTuple):
    page: int = 0


class TurnPage(Message):
    page: int

    def apply(self, state: State, world: World) -> State:
        return state.put(Browsing(self.page))


class Remove(Write):
    ids: frozenset[str]

    def perform(self, repository: Repository) -> None:
        repository.delete(self.ids)


class RemoveAll(Write):
    def perform(self, repository: Repository) -> None:
        repository.clear(preferences(repository.settings()))


def _after(state: State, world: World, write: Write, ids: frozenset[str] | None) -> State:
    """No page may be left open on a match that is gone."""
    state = state._replace(trail=state.pages).forget(Record)
    if world.saved.blocked:
        return state.notify(state.t("delete.blocked"))
    if ids is None:
        state = state.go_home()._replace(typed={})
    elif state.match and state.match.id in ids:
        state = state._replace(trail=(Route("delete"),))
    return state.do(write).notify(state.t("delete.done"))


class DeleteGame(Message):
    def apply(self, state: State, world: World) -> State:
        ids = frozenset([state.about("delete-game")])
        return _after(state, world, Remove(ids), ids)


class DeleteOldest(Message):
    def apply(self, state: State, world: World) -> State:
        ids = frozenset(game.id for game in _oldest(state, world))
        return _after(state, world, Remove(ids), ids)


class DeleteAll(Message):
    def apply(self, state: State, world: World) -> State:
        return _after(state, world, RemoveAll(), None)


def _oldest(state: State, world: World) -> list[StoredGame]:
    return games.up_to(games.stored(world.saved), int(state.about("delete-oldest")))


def _show(state: State, world: World) -> Markup:
    stored, page = games.stored(world.saved), state.get(Browsing).page
    return screens.delete(state.t, stored, games.offers(stored), page, world.day_of)


def _has_table(world: World, match_id: str) -> bool:
    """Whether results from links would go with a match."""
    match = world.saved.load(match_id)
    subjects = [subject_of(match, index) for index in range(len(match.rounds))] if match else []
    groups = (world.saved.group(s.id) for s in subjects if s and match_id in (s.id, s.origin))
    return any(group and group.entries for group in groups)


def _ask_about_game(state: State, world: World) -> Markup:
    game = next((g for g in games.stored(world.saved) if g.id == state.about("delete-game")), None)
    has_table = _has_table(world, state.about("delete-game"))
    return screens.ask_about_game(
        state.t, game, world.day_of, has_table=has_table, settling=state.settling
    )


def _ask_about_oldest(state: State, world: World) -> Markup:
    day = world.day_of(int(state.about("delete-oldest")))
    return screens.ask_about_oldest(state.t, _oldest(state, world), day, settling=state.settling)


def _ask_about_all(state: State, world: World) -> Markup:
    return screens.ask_about_all(state.t, settling=state.settling)


_ASK = {name: opens(name) for name in ("delete-game", "delete-oldest", "delete-all")}
DELETE = Page(_show, {"page": TurnPage, **_ASK}, (Browsing,))
GAME = Page(_ask_about_game, {"confirm": DeleteGame, "export": Export}, guarded=True)
OLDEST = Page(_ask_about_oldest, {"confirm": DeleteOldest, "export": Export}, guarded=True)
ALL = Page(_ask_about_all, {"confirm": DeleteAll, "export": Export}, guarded=True)
