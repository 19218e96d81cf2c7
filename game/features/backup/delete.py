"""Deleting a game, the oldest games or everything. It works with storage full."""

from collections.abc import Mapping, Sequence
from datetime import date
from typing import NamedTuple

from game.app import routes
from game.app.effects import Write
from game.app.messages import Message
from game.app.navigation import opens
from game.app.page import Page
from game.app.state import State
from game.app.world import World
from game.links.subjects import subject_of
from game.stats import games
from game.stats.figures import Record, StoredGame
from game.storage.repository import Repository
from game.storage.settings import preferences
from game.ui.i18n import Words
from game.ui.icons import icon, mode_icon
from game.ui.markup import Child, Markup, el
from game.ui.paging import DayOf, page_of, pager
from game.ui.widgets import actions, bar, button, card, confirm, dialog, heading, screen
from game.ui.words.phrases import score_of

_SCORES = 2  # at most, in a game's description


def _described(t: Words, game: StoredGame, day_of: DayOf) -> Markup:
    names = [player.name for player in game.players if player.name]
    scores = [score_of(t, past) for past in game.rounds]
    if len(scores) > _SCORES:
        scores = [t("record.rounds", count=len(scores))]
    notes = [t.date(day_of(game.played)), " – ".join(scores)]
    if game.under_way:
        notes.append(t("delete.under-way"))
    who = [(" · " if seat == 0 else ", ", el("bdi", name)) for seat, name in enumerate(names)]
    title = el("strong", t(f"mode.{game.mode.name}"), who)
    return el("span.words", title, " ", el("small", " · ".join(filter(None, notes))))


def delete(
    t: Words, games: Sequence[StoredGame], oldest: Mapping[int, int], page: int, day_of: DayOf
) -> Markup:
    """`oldest` has a count of rounds for each Unix time up to which games could go."""
    many = [
        button("delete-oldest", t("delete.oldest", count=rounds), value=str(moment))
        for moment, rounds in oldest.items()
    ]
    rows = (
        button(
            "delete-game",
            mode_icon(game.mode),
            _described(t, game, day_of),
            icon("trash"),
            value=game.id,
            look="row",
        )
        for game in page_of(games, page)
    )
    listed = el("ul.rows", (el("li", row) for row in rows)), pager(t, len(games), page)
    column = el(
        "div.column",
        card(
            t("delete.many"),
            el("p.note", t("delete.text")),
            actions(many, button("delete-all", t("delete.all"))),
        ),
        card(t("delete.one"), listed) if games else None,
    )
    return screen("delete", bar(t, heading(t("delete.title"))), column)


def _question(t: Words, name: str, title: str, what: Child) -> Markup:
    return dialog(
        t,
        name,
        title,
        what,
        el("p", t("delete.warning")),
        actions(button("export", t("delete.export")), button("back", t("delete.keep"))),
        actions(confirm(t("delete.button"), look="main.danger")),
    )


def ask_about_game(t: Words, game: StoredGame | None, day_of: DayOf, *, has_table: bool) -> Markup:
    table = el("p", t("delete.table")) if has_table else None
    what = game and (el("p.doomed", _described(t, game, day_of)), table)
    return _question(t, "delete-game", t("delete.ask-game"), what)


def ask_about_oldest(t: Words, games: Sequence[StoredGame], day: date) -> Markup:
    title = t("delete.ask-oldest", count=sum(len(game.rounds) for game in games))
    what = el("p", t("delete.oldest-text", date=t.date(day)), " ", t("delete.tables"))
    return _question(t, "delete-oldest", title, what)


def ask_about_all(t: Words) -> Markup:
    what = el("p", t("delete.all-text"))
    return _question(t, "delete-all", t("delete.ask-all"), what)


class Browsing(NamedTuple):
    page: int = 0


class TurnPage(Message):
    repeatable = True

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
    state = state.close_dialog().forget(Record)
    if world.reader.blocked:
        return state.notify(state.t("delete.blocked"))
    if ids is None:
        state = state.go_home()._replace(typed={})
    elif state.match and state.match.id in ids:
        state = state.jump(routes.Delete())
    return state.do(write).notify(state.t("delete.done"))


class DeleteGame(Message):
    def apply(self, state: State, world: World) -> State:
        ids = frozenset([state.route(routes.DeleteGame).match_id])
        return _after(state, world, Remove(ids), ids)


class DeleteOldest(Message):
    def apply(self, state: State, world: World) -> State:
        ids = frozenset(game.id for game in _oldest(state, world))
        return _after(state, world, Remove(ids), ids)


class DeleteAll(Message):
    def apply(self, state: State, world: World) -> State:
        return _after(state, world, RemoveAll(), None)


def _oldest(state: State, world: World) -> list[StoredGame]:
    return games.up_to(games.stored(world.reader), state.route(routes.DeleteOldest).until)


def _show(state: State, world: World) -> Markup:
    stored, page = games.stored(world.reader), state.get(Browsing).page
    return delete(state.t, stored, games.offers(stored), page, world.day_of)


def _has_table(world: World, match_id: str) -> bool:
    """Whether results from links would go with a match."""
    match = world.reader.load(match_id)
    subjects = [subject_of(match, index) for index in range(len(match.rounds))] if match else []
    groups = (world.reader.group(s.id) for s in subjects if s and match_id in (s.id, s.origin))
    return any(group and group.entries for group in groups)


def _ask_about_game(state: State, world: World) -> Markup:
    game = next(
        (g for g in games.stored(world.reader) if g.id == state.route(routes.DeleteGame).match_id),
        None,
    )
    has_table = _has_table(world, state.route(routes.DeleteGame).match_id)
    return ask_about_game(state.t, game, world.day_of, has_table=has_table)


def _ask_about_oldest(state: State, world: World) -> Markup:
    day = world.day_of(state.route(routes.DeleteOldest).until)
    return ask_about_oldest(state.t, _oldest(state, world), day)


def _ask_about_all(state: State, world: World) -> Markup:
    return ask_about_all(state.t)


_ASK = {ask.name: opens(ask) for ask in (routes.DeleteGame, routes.DeleteOldest, routes.DeleteAll)}
DELETE = Page(_show, {"page": TurnPage, **_ASK}, (Browsing,))
GAME = Page(_ask_about_game, {"confirm": DeleteGame})
OLDEST = Page(_ask_about_oldest, {"confirm": DeleteOldest})
ALL = Page(_ask_about_all, {"confirm": DeleteAll})
