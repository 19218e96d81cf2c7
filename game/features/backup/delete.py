"""Deleting a game, the oldest games or everything. It works with storage full."""

from collections.abc import Iterable
from datetime import timedelta
from typing import NamedTuple

from game.app import routes
from game.app.effects import Write
from game.app.messages import Message
from game.app.navigation import opens
from game.app.page import Page
from game.app.state import State
from game.app.world import World
from game.features.backup import games
from game.links.subjects import subject_of
from game.match.dates import dated_id
from game.modes import MODES
from game.stats.figures import Record
from game.storage.groups import GROUPS
from game.storage.ids import is_dated
from game.storage.repository import Repository
from game.storage.settings import Settings, preferences, with_spent_days
from game.storage.summary import Summary
from game.ui.i18n import Words
from game.ui.icons import icon, mode_icon
from game.ui.markup import Child, Markup, el
from game.ui.paging import page_of, pager
from game.ui.widgets import actions, bar, button, card, confirm, dialog, heading, screen
from game.ui.words.phrases import name_of, score_of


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
    kept: Settings

    def perform(self, repository: Repository) -> None:
        repository.clear(self.kept)


class Delete(Message):
    """The question is answered with yes."""

    def apply(self, state: State, world: World) -> State:
        asked, state = state.dialog, state.close_dialog().forget(Record)
        if world.reader.blocked:
            return state.notify(state.t("delete.blocked"))
        state = state.notify(state.t("delete.done"))
        if isinstance(asked, routes.DeleteGame):
            return _without(state, world, [asked.match_id])
        if isinstance(asked, routes.DeleteOldest):
            return _without(state, world, [g.id for g in games.up_to(world.reader, asked.until)])
        return _without_anything(state, world)


def _without(state: State, world: World, ids: list[str]) -> State:
    if state.match and state.match.id in ids:
        state = state.jump(routes.Delete())
    settings = with_spent_days(state.settings, *_scored_tries(world, ids))
    return state.with_settings(settings).do(Remove(frozenset(ids)))


def _without_anything(state: State, world: World) -> State:
    """Only the dailies that can still be played on their day stay used up."""
    days = [world.today + timedelta(days=offset) for offset in (-1, 0, 1)]
    current = [dated_id(mode, day) for mode in MODES.values() if mode.dated for day in days]
    spent = {*_scored_tries(world, current), *state.settings.spent_days}.intersection(current)
    kept = with_spent_days(preferences(state.settings), *sorted(spent))
    return state.go_home()._replace(typed={}).do(RemoveAll(kept))


def _scored_tries(world: World, ids: Iterable[str]) -> list[str]:
    dailies = filter(None, map(world.reader.load, filter(is_dated, ids)))
    return [match.id for match in dailies if match.daily and not match.untouched]


def _results(t: Words, game: Summary) -> list[Child]:
    """Each player, with their score if they have just one."""
    mode, several = game.mode, len(game.rounds) > len(game.players)
    scores = {} if several else {past.seat: score_of(t, past) for past in game.rounds}
    results: list[Child] = []
    for seat, player in enumerate(game.players):
        name = player.name or (name_of(t, mode, seat, "") if mode.takes_turns else "")
        if name or seat in scores:
            colon = t("delete.colon") if name and seat in scores else ""
            results.append((el("bdi", name) if name else None, colon, scores.get(seat)))
    return [*results, t("record.rounds", count=len(game.rounds))] if several else results


def _described(t: Words, world: World, game: Summary, *, under_way: bool = False) -> Markup:
    when = t("delete.under-way") if under_way else t.date(world.day_of(games.last_played(game)))
    notes = el("small", when, [(" · ", result) for result in _results(t, game)])
    return el("span.words", el("strong", t(f"mode.{game.mode.name}")), " ", notes)


def _show(state: State, world: World) -> Markup:
    t, stored, page = state.t, games.newest_first(world.reader), state.get(Browsing).page
    under_way = {match.id for match in world.reader.under_way()}

    def row(game: Summary) -> Markup:
        words = _described(t, world, game, under_way=game.id in under_way)
        parts = mode_icon(game.mode), words, icon("trash")
        return el("li", button("delete-game", parts, value=game.id, look="row"))

    oldest = [
        button("delete-oldest", t("delete.oldest", count=rounds), value=str(moment))
        for moment, rounds in games.offers(world.reader).items()
    ]
    listed = el("ul.rows", map(row, page_of(stored, page))), pager(t, len(stored), page)
    column = el(
        "div.column",
        card(t("delete.many"), actions(oldest, button("delete-all", t("delete.all")))),
        card(t("delete.one"), listed) if stored else None,
    )
    return screen("delete", bar(t, heading(t("delete.title"))), column)


def _question(t: Words, name: str, title: str, *what: Child) -> Markup:
    return dialog(
        t,
        name,
        title,
        what,
        el("p", t("delete.warning")),
        actions(button("export", t("delete.export")), button("back", t("delete.keep"))),
        actions(confirm(t("delete.button"), look="main.danger")),
    )


def _has_table(world: World, match_id: str) -> bool:
    """Whether results from links would go with a match."""
    match = world.reader.load(match_id)
    subjects = [subject_of(match, index) for index in range(len(match.rounds))] if match else []
    ids = (
        subject.id for subject in subjects if subject and match_id in (subject.id, subject.origin)
    )
    return any(group and group.entries for group in (world.reader.record(GROUPS, i) for i in ids))


def _asked_about(state: State, world: World) -> Summary | None:
    match_id = state.route(routes.DeleteGame).match_id
    return next((game for game in world.reader.summaries() if game.id == match_id), None)


def _close_if_gone(state: State, world: World) -> State:
    return state if _asked_about(state, world) else state.close_dialog()


def _ask_about_game(state: State, world: World) -> Markup:
    t, game = state.t, _asked_about(state, world)
    assert game is not None
    notes = (
        t("delete.table") if _has_table(world, game.id) else "",
        t("delete.scored-try") if _scored_tries(world, [game.id]) else "",
    )
    what = el("p.doomed", _described(t, world, game)), [el("p", note) for note in notes if note]
    return _question(t, "delete-game", t("delete.ask-game"), what)


def _ask_about_oldest(state: State, world: World) -> Markup:
    t, until = state.t, state.route(routes.DeleteOldest).until
    rounds = sum(len(game.rounds) for game in games.up_to(world.reader, until))
    text = el("p", t("delete.oldest-text", date=t.date(world.day_of(until))))
    return _question(t, "delete-oldest", t("delete.ask-oldest", count=rounds), text)


def _ask_about_all(state: State, world: World) -> Markup:
    t = state.t
    return _question(t, "delete-all", t("delete.ask-all"), el("p", t("delete.all-text")))


_ASK = {ask.name: opens(ask) for ask in (routes.DeleteGame, routes.DeleteOldest, routes.DeleteAll)}
DELETE = Page(_show, {"page": TurnPage, **_ASK}, (Browsing,))
GAME = Page(_ask_about_game, {"confirm": Delete}, prepare=_close_if_gone)
OLDEST = Page(_ask_about_oldest, {"confirm": Delete})
ALL = Page(_ask_about_all, {"confirm": Delete})
