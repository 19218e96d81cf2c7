"""Making room: reducing old tables, or deleting games, tables or everything."""

from collections.abc import Iterable
from datetime import timedelta

from game.app import routes
from game.app.actions import reads
from game.app.effects import Write
from game.app.navigation import opens
from game.app.page import Page
from game.app.paging import Browsing, turn_page
from game.app.state import State
from game.app.world import World
from game.features.backup import games, tables
from game.features.backup.tables import OldTables
from game.links.subjects import label_of, subject_of
from game.match.dates import dated_id
from game.match.seats import Players
from game.modes import HOST, MODES
from game.stats import people
from game.stats.figures import Record
from game.storage.groups import GROUPS
from game.storage.ids import is_dated
from game.storage.settings import preferences, with_spent_days
from game.storage.summary import Summary
from game.ui.i18n import Words
from game.ui.icons import icon, mode_icon
from game.ui.markup import Child, Markup, el
from game.ui.widgets import (
    actions,
    bar,
    button,
    caption,
    card,
    confirm,
    dialog,
    heading,
    list_of,
    list_pager,
    list_row,
    page_of,
    progress_bar,
    screen,
)
from game.ui.words.phrases import name_of, score_of


def _confirm_deletion(state: State, world: World) -> State:
    """The question is answered with yes."""
    asked, old = state.dialog, state.get(OldTables)
    state = state.close_dialog().forget(Record)
    if world.reader.blocked:
        return state.notify(state.t("delete.blocked"))
    state = state.notify(state.t("delete.done"))
    if isinstance(asked, routes.DeleteGame):
        return _without(state, world, [asked.match_id])
    if isinstance(asked, routes.DeleteOldest):
        return _without(state, world, [g.id for g in games.up_to(world.reader, asked.until)])
    if isinstance(asked, routes.DeleteTables):
        return state.put(OldTables()).do(
            Write(lambda repository: repository.remove(GROUPS, old.ids))
        )
    return _without_anything(state, world)


def _without(state: State, world: World, ids: list[str]) -> State:
    """No page stays open on a match that is gone, even under another match."""
    if any(route.about_match in ids for route in state.pages):
        state = state.jump(routes.Delete())
    settings = with_spent_days(state.settings, *_scored_tries(world, ids))
    return state.with_settings(settings).do(Write(lambda repository: repository.delete(ids)))


def _without_anything(state: State, world: World) -> State:
    """Only the dailies that can still be played on their day stay used up."""
    days = [world.today + timedelta(days=offset) for offset in (-1, 0, 1)]
    current = [dated_id(mode, day) for mode in MODES.values() if mode.dated for day in days]
    spent = {*_scored_tries(world, current), *state.settings.spent_days}.intersection(current)
    kept = with_spent_days(preferences(state.settings), *sorted(spent))
    return state.go_home()._replace(typed={}).do(Write(lambda repository: repository.clear(kept)))


def _scored_tries(world: World, ids: Iterable[str]) -> list[str]:
    dailies = filter(None, map(world.reader.load, filter(is_dated, ids)))
    return [match.id for match in dailies if match.daily and match.begun]


def _results(t: Words, game: Summary, players: Players) -> list[Child]:
    """Each player, with their score if they have just one."""
    mode, several = game.mode, len(game.rounds) > len(game.players)
    scores = {} if several else {past.seat: score_of(t, past) for past in game.rounds}
    results: list[Child] = []
    for seat, player in enumerate(players):
        name = player.name or (name_of(t, mode, seat, "") if mode.takes_turns else "")
        if name or seat in scores:
            colon = t("delete.colon") if name and seat in scores else ""
            results.append((el("bdi", name) if name else None, colon, scores.get(seat)))
    return [*results, t("record.rounds", count=len(game.rounds))] if several else results


def _described(state: State, world: World, game: Summary, *, under_way: bool = False) -> Markup:
    t = state.t
    when = t("delete.under-way") if under_way else t.date(world.day_of(games.last_played(game)))
    results = _results(t, game, people.Names(state.settings.renamings).seated(game))
    notes = el("small.facts", [(el("span", note), " ") for note in (when, *results)])
    match = world.reader.load(game.id) if game.mode is HOST or game.mode.from_link else None
    title = (match and label_of(world.reader, match)) or t(f"mode.{game.mode.name}")
    return caption(el("bdi", title), None, notes)


def _reducing(state: State) -> Markup:
    t, offer = state.t, actions(button("reduce-tables", state.t("reduce.button"), look="main"))
    running = tables.REDUCE in state.running
    return card(
        t("reduce.title"), el("p.note", t("reduce.text")), progress_bar(t) if running else offer
    )


def _show(state: State, world: World) -> Markup:
    t, stored, page = state.t, games.newest_first(world.reader), state.get(Browsing).page
    under_way = {match.id for match in world.reader.under_way()}

    def row(game: Summary) -> Markup:
        words = _described(state, world, game, under_way=game.id in under_way)
        return list_row("delete-game", mode_icon(game.mode), (words, icon("trash")), value=game.id)

    oldest = [
        button("delete-oldest", t("delete.oldest", count=rounds), value=str(moment))
        for moment, rounds in games.offers(world.reader).items()
    ]
    old = state.get(OldTables)
    if old.ids and not old.with_moves:
        oldest.append(button("delete-tables", t("delete.old-tables")))
    listed = list_of(map(row, page_of(stored, page))), list_pager(t, len(stored), page)
    column = el(
        "div.column",
        _reducing(state) if old.with_moves else None,
        card(t("delete.many"), actions(oldest, button("delete-all", t("delete.all")))),
        card(t("delete.one"), listed) if stored else None,
    )
    title = t("delete.title") if world.reader.can_save else t("delete.room")
    return screen("delete", bar(t, heading(title)), column)


def _question(t: Words, name: str, title: str, *what: Child, yes: str = "") -> Markup:
    return dialog(
        t,
        name,
        title,
        what,
        el("p", t("delete.warning")),
        actions(button("export", t("delete.export")), button("back", t("delete.keep"))),
        actions(confirm(yes or t("delete.button"), look="main.danger")),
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
    what = el("p.doomed", _described(state, world, game)), [el("p", note) for note in notes if note]
    return _question(t, "delete-game", t("delete.ask-game"), what)


def _ask_about_oldest(state: State, world: World) -> Markup:
    t, until = state.t, state.route(routes.DeleteOldest).until
    rounds = sum(len(game.rounds) for game in games.up_to(world.reader, until))
    text = el("p", t("delete.oldest-text", date=t.date(world.day_of(until))))
    return _question(t, "delete-oldest", t("delete.ask-oldest", count=rounds), text)


def _ask_to_reduce(state: State, world: World) -> Markup:
    t, count = state.t, len(state.get(OldTables).with_moves)
    title, text = t("reduce.ask", count=count), el("p", t("reduce.loses"))
    return _question(t, "reduce-tables", title, text, yes=t("reduce.confirm"))


def _ask_about_tables(state: State, world: World) -> Markup:
    t, count = state.t, len(state.get(OldTables).ids)
    text = el("p", t("delete.tables-text"))
    return _question(t, "delete-tables", t("delete.ask-tables", count=count), text)


def _ask_about_all(state: State, world: World) -> Markup:
    t = state.t
    return _question(t, "delete-all", t("delete.ask-all"), el("p", t("delete.all-text")))


_QUESTIONS = routes.DeleteGame, routes.DeleteOldest, routes.DeleteAll
_ASK = {ask.name: opens(ask) for ask in (*_QUESTIONS, routes.ReduceTables, routes.DeleteTables)}
DELETE = Page(_show, {"page": reads(int, turn_page), **_ASK}, (Browsing, OldTables), tables.found)
REDUCE = Page(_ask_to_reduce, {"confirm": tables.reduce_tables})
TABLES = Page(_ask_about_tables, {"confirm": _confirm_deletion})
GAME = Page(_ask_about_game, {"confirm": _confirm_deletion}, prepare=_close_if_gone)
OLDEST = Page(_ask_about_oldest, {"confirm": _confirm_deletion})
ALL = Page(_ask_about_all, {"confirm": _confirm_deletion})
