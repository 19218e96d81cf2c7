"""The page for deleting games, and its questions, which all offer an export first."""

from collections.abc import Mapping, Sequence
from datetime import date

from game.stats.figures import StoredGame
from game.ui.i18n import Words
from game.ui.icons import icon, mode_icon
from game.ui.markup import Child, Markup, el
from game.ui.screens.past_rounds import DayOf, page_of, pager, score_of
from game.ui.widgets import actions, bar, button, card, confirm, dialog, heading, screen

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


def _question(t: Words, name: str, title: str, what: Child, settling: bool) -> Markup:
    return dialog(
        t,
        name,
        title,
        what,
        el("p", t("delete.warning")),
        actions(button("export", t("delete.export")), button("back", t("delete.keep"))),
        actions(confirm(t("delete.button"), settling=settling, look="main.danger")),
    )


def ask_about_game(
    t: Words, game: StoredGame | None, day_of: DayOf, *, has_table: bool, settling: bool
) -> Markup:
    table = el("p", t("delete.table")) if has_table else None
    what = game and (el("p.doomed", _described(t, game, day_of)), table)
    return _question(t, "delete-game", t("delete.ask-game"), what, settling)


def ask_about_oldest(t: Words, games: Sequence[StoredGame], day: date, *, settling: bool) -> Markup:
    title = t("delete.ask-oldest", count=sum(len(game.rounds) for game in games))
    what = el("p", t("delete.oldest-text", date=t.date(day)), " ", t("delete.tables"))
    return _question(t, "delete-oldest", title, what, settling)


def ask_about_all(t: Words, *, settling: bool) -> Markup:
    what = el("p", t("delete.all-text"))
    return _question(t, "delete-all", t("delete.ask-all"), what, settling)
