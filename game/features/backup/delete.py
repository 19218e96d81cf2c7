"""Making room: deleting one game, the oldest games, or everything."""

from collections.abc import Iterable
from datetime import timedelta

from game.app.effects import Write
from game.app.feature import forget_derived
from game.app.navigation import opens
from game.app.page import Page
from game.app.reading import reading_first
from game.app.state import State
from game.app.world import World
from game.features.backup import (
    SPARES,
    DeleteAllDialog,
    DeleteGameDialog,
    DeleteOldestDialog,
    DeleteScreen,
    StoredGames,
    markup,
)
from game.features.play import label_of
from game.match.dates import dated_id
from game.modes import MODES
from game.stats import people
from game.storage.ids import is_dated, series_of
from game.storage.save_format import Summary
from game.storage.settings import preferences, with_spent_days
from game.ui.icons import icon, mode_icon
from game.ui.markup import Markup
from game.ui.widgets import (
    actions,
    ask_to_delete,
    button,
    card,
    list_of,
    list_pager,
    list_row,
    page_of,
    paragraph,
    sheet,
)

_SHARES = (10, 2)  # a tenth, and a half


def _last_played(game: Summary) -> int:
    return max((played.ended for played in game.rounds), default=game.started)


def _games(state: State, world: World) -> StoredGames:
    if known := state.find(StoredGames):
        return known
    games = sorted(world.reader.summaries(), key=_last_played, reverse=True)
    under_way = {match.id for match in world.reader.under_way()}
    return StoredGames(games, [g for g in games if g.id not in under_way and not series_of(g.id)])


def _up_to(spare: list[Summary], moment: int) -> list[Summary]:
    """Those last played no later than a Unix time."""
    return [game for game in spare if _last_played(game) <= moment]


def _offers(spare: list[Summary]) -> dict[int, int]:
    """How many rounds would go with the oldest games, by the time of the last of them."""
    moments = [_last_played(spare[-(len(spare) // n)]) for n in _SHARES if len(spare) >= n]
    rounds = {m: sum(len(game.rounds) for game in _up_to(spare, m)) for m in moments}
    return {moment: count for moment, count in rounds.items() if count}


def _confirm_deletion(state: State, world: World) -> State:
    """The question is answered with yes."""
    asked, before = state.dialog, state
    state = forget_derived(state.close_dialog())
    if world.reader.blocked:
        return state.notify(state.t("delete.blocked"))
    state = state.notify(state.t("delete.done"))
    if isinstance(asked, DeleteGameDialog):
        return _delete(state, world, [asked.match_id])
    if isinstance(asked, DeleteOldestDialog):
        oldest = _up_to(_games(before, world).spare, asked.until)
        return _delete(state, world, [game.id for game in oldest])
    return _delete_all(state, world)


def _delete(state: State, world: World, ids: list[str]) -> State:
    """No page stays open on a match that is gone, even under another match."""
    if any(route.about_match in ids for route in state.pages):
        state = state.jump(DeleteScreen())
    settings = with_spent_days(state.settings, *_scored_tries(world, ids))
    return state.with_settings(settings).do(Write(lambda repository: repository.delete(ids)))


def _delete_all(state: State, world: World) -> State:
    """Only the dailies that can still be played on their day stay used up."""
    days = [world.today + timedelta(days=offset) for offset in (-1, 0, 1)]
    current = [dated_id(mode, day) for mode in MODES.values() if mode.dated for day in days]
    spent = {*_scored_tries(world, current), *state.settings.spent_days}.intersection(current)
    kept = with_spent_days(preferences(state.settings), *sorted(spent))
    return state.go_home()._replace(typed={}).do(Write(lambda repository: repository.clear(kept)))


def _scored_tries(world: World, ids: Iterable[str]) -> list[str]:
    dailies = filter(None, map(world.reader.load, filter(is_dated, ids)))
    return [match.id for match in dailies if match.daily and match.begun]


def _describe(state: State, world: World, game: Summary, *, under_way: bool = False) -> Markup:
    t = state.t
    when = t("delete.under-way") if under_way else t.date(world.day_of(_last_played(game)))
    players = people.Names(state.settings.renamings).players_of(game)
    match = world.reader.load(game.id) if game.mode.hosts or game.mode.from_link else None
    title = (match and label_of(world.reader, match)) or t(f"mode.{game.mode.name}")
    return markup.describe_game(t, title, when, game.mode, players, game.rounds)


def _show(state: State, world: World) -> Markup:
    t, games, page = state.t, _games(state, world), state.list_page
    stored = games.newest_first
    under_way = {match.id for match in world.reader.under_way()}

    def row(game: Summary) -> Markup:
        words = _describe(state, world, game, under_way=game.id in under_way)
        return list_row("delete-game", mode_icon(game.mode), (words, icon("trash")), value=game.id)

    oldest = [
        button("delete-oldest", t("delete.oldest", count=rounds), value=str(moment))
        for moment, rounds in _offers(games.spare).items()
    ]
    spare = [each.button(state) for each in SPARES]
    listed = list_of(map(row, page_of(stored, page))), list_pager(t, len(stored), page)
    cards = (
        [each.page.show(state, world) for each in SPARES],
        card(t("delete.many"), actions(oldest, spare, button("delete-all", t("delete.all")))),
        card(t("delete.one"), listed) if stored else None,
    )
    title = t("delete.title") if world.reader.can_save else t("delete.room")
    return sheet(t, "delete", title, cards)


def _game_in_question(state: State, world: World) -> Summary | None:
    game = world.reader.summary(state.route(DeleteGameDialog).match_id)
    return game if game and game.mode.recorded else None


def _close_if_gone(state: State, world: World) -> State:
    return state if _game_in_question(state, world) else state.close_dialog()


def _ask_about_game(state: State, world: World) -> Markup:
    t, game = state.t, _game_in_question(state, world)
    assert game is not None
    notes = (
        *(each.warning(state, world, game.id) for each in SPARES),
        t("delete.scored-try") if _scored_tries(world, [game.id]) else "",
    )
    return markup.ask_about_game(t, _describe(state, world, game), notes)


def _ask_about_oldest(state: State, world: World) -> Markup:
    t, until = state.t, state.route(DeleteOldestDialog).until
    rounds = sum(len(game.rounds) for game in _up_to(_games(state, world).spare, until))
    text = paragraph(t("delete.oldest-text", date=t.date(world.day_of(until))))
    return ask_to_delete(t, "delete-oldest", t("delete.ask-oldest", count=rounds), text)


def _ask_about_all(state: State, world: World) -> Markup:
    t = state.t
    return ask_to_delete(t, "delete-all", t("delete.ask-all"), paragraph(t("delete.all-text")))


def _prepare(state: State, world: World) -> State:
    for prepare in filter(None, (each.page.prepare for each in SPARES)):
        state = prepare(state, world)
    about_to_change = any(isinstance(effect, Write) for effect in state.effects)
    return state if about_to_change else state.put(_games(state, world))


_DELETE = Page(
    _show,
    {
        **{ask.name: opens(ask) for ask in (DeleteGameDialog, DeleteOldestDialog, DeleteAllDialog)},
        **{name: control for each in SPARES for name, control in each.page.controls.items()},
    },
    (StoredGames, *(kind for each in SPARES for kind in each.page.keeps)),
    _prepare,
)
DELETE = reading_first(_DELETE, "delete", "delete.title")
GAME = Page(_ask_about_game, {"confirm": _confirm_deletion}, prepare=_close_if_gone)
OLDEST = Page(_ask_about_oldest, {"confirm": _confirm_deletion})
ALL = Page(_ask_about_all, {"confirm": _confirm_deletion})
