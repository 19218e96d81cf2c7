"""The end of a game: who won, every code with its decoder and score, and the running tally."""

from game.features.play.markup.results import CONFETTI
from game.features.play.words import explain_game, name_leader, say_tally
from game.match.table import Sheet, Table
from game.stats.figures import Tally
from game.ui import codebox, standings
from game.ui.frame import how_far, match_bar
from game.ui.i18n import Words
from game.ui.icons import icon
from game.ui.markup import Child, Markup, classes, el, join
from game.ui.phrases import about, player
from game.ui.widgets import actions, button, confirm, heading, screen


def _card(t: Words, table: Table, sheet: Sheet) -> Markup:
    """One round. A tap anywhere on it opens its review."""
    seat, net, name = sheet.decoder, table.net(sheet), player(t, table, sheet.decoder)
    won, notes = seat == table.winner, standings.notes_on(t, table, sheet)
    code = codebox.draw_open(t, sheet.code) if sheet.code else codebox.draw_closed()
    points = el("b", "–" if net is None else t.number(net), aria_hidden=True)
    spoken = el("span.spoken", "" if net is None else t("points", count=net))
    review = button(
        "review",
        el("span", icon("chart"), el("span", t("review.open"))),
        value=f"{table.id}:{sheet.number}",
        look="link",
        aria_label=f"{t('review.open')}, {name}",
    )
    return el(
        classes(f"li.seat-{seat}", winner=won),
        el("p.who", el("bdi", name), " ", el("small", " · ".join(notes)) if notes else None),
        el("p.points", icon("crown") if won else None, points, spoken),
        standings.pips(t, table, seat) if table.wins_needed > 1 else None,
        code,
        review,
        data_standing="" if net is None else str(net),
    )


def _overall(t: Words, table: Table, tally: Tally | None) -> Markup:
    """It keeps its line while the games are being counted, so that nothing moves."""
    if tally is None:
        return el("p.overall")
    most, fewest = max(tally.wins), min(tally.wins)
    title, parts = t("game.overall"), []
    if len(table.players) == 2 and most:
        key, score = "game.overall-lead", f"{most}–{fewest}"
        lead = about(t, key, table, tally.wins.index(most), score=score)
        title = lead if most > fewest else t("game.overall-level", score=score)
    elif most:
        seats = sorted(range(len(tally.wins)), key=lambda seat: -tally.wins[seat])
        parts = [
            el("span.count", standings.marker_of(t, table, seat), el("b", str(tally.wins[seat])))
            for seat in seats
            if tally.wins[seat]
        ]
    if tally.draws:
        parts.append(el("span.count", "· " * bool(most), t("record.draws", count=tally.draws)))
    shown = el("span", title, ((" ", part) for part in parts), aria_hidden=True)
    return el("p.overall", shown, el("span.spoken", say_tally(t, table, tally)))


def ending_screen(
    t: Words,
    table: Table,
    tally: Tally | None,
    *,
    doors: Child = None,
    share: Child = None,
    rematched: bool = False,
    owed: bool = False,
) -> Markup:
    """While a duel's result is `owed`, sending it stands out more than the rematch.

    Confetti is for a person here who has won the whole match.
    """
    cheer = table.over and table.winner is not None and table.mode.role(table.winner).here
    way_on = "game.next" if not table.over else "game.to-rematch" if rematched else "game.rematch"
    look = classes(f"ol.cards.of-{len(table.players)}", many=len(table.players) > 2)
    cards = el(look, (_card(t, table, sheet) for sheet in table.ranked))
    said, rows = " ".join(explain_game(t, table)), join(doors)
    verdict = heading(name_leader(t, table), look="headline"), el("p", said) if said else None
    buttons = actions(share, confirm(t(way_on), look="plain" if owed else "main"))
    return screen(
        "game-over",
        match_bar(t, el("p", how_far(t, table))),
        el(
            "div.stage",
            el("div.words.verdict", verdict, _overall(t, table, tally)),
            el("div.picture", el("div.card-room", cards), CONFETTI if cheer else None),
            el("div.words.ways", el("div.doors", rows) if rows else None, buttons),
        ),
        look="pause.result.ending",
    )
