"""The players of a match: their markers, and how they stand, in the bar and as a table."""

from collections.abc import Sequence
from unicodedata import normalize

from game.match.seats import symbols
from game.match.table import Sheet, Table, places
from game.ui.i18n import Words
from game.ui.icons import icon
from game.ui.markup import Child, Markup, classes, el
from game.ui.phrases import player
from game.ui.places import Row, table_of_places
from game.ui.widgets import button


def initials(names: Sequence[str]) -> list[str]:
    """Names that begin alike add their second letter, else their last, else their seat."""
    spelt = [symbols(normalize("NFC", name)) or [""] for name in names]
    firsts = ["".join(symbols(letters[0].upper())[:1]) for letters in spelt]
    pairs = list(zip(firsts, spelt, strict=True))
    ways = (
        firsts,
        [first + "".join(letters[1:2]).lower() for first, letters in pairs],
        [first + letters[-1].lower() for first, letters in pairs],
        [f"{first}{seat}" for seat, first in enumerate(firsts, 1)],
    )

    def tell_apart(seat: int) -> str:
        alike = [other for other, first in enumerate(firsts) if first == firsts[seat]]
        return next(way[seat] for way in ways if len({way[s] for s in alike}) == len(alike))

    return list(map(tell_apart, range(len(names))))


def initials_at(t: Words, table: Table) -> list[str]:
    return initials([player(t, table, seat) for seat in range(len(table.players))])


def marker(letters: str) -> Markup:
    """A name always goes with it, so a screen reader passes it by."""
    return el("span.marker", letters, aria_hidden=True)


def _finished_sheets(table: Table) -> dict[int, Sheet]:
    return {sheet.decoder: sheet for sheet in table.sheets if sheet.over}


def has_news(table: Table) -> bool:
    """Whether anybody has a score yet, in this game or an earlier one."""
    return table.mode.takes_turns and bool(table.winners or _finished_sheets(table))


def games_won(t: Words, table: Table) -> Child:
    """For the bar: the wins of both players, or of those among more who have any."""
    if table.wins_needed == 1 or not table.winners:
        return None
    return [
        el(
            "span.games-won",
            marker(letters),
            str(count),
            role="img",
            aria_label=t("standings.won", name=player(t, table, seat), count=count),
        )
        for seat, letters in enumerate(initials_at(t, table))
        if (count := table.winners.count(seat)) or len(table.players) == 2
    ]


def _pips(t: Words, table: Table, seat: int) -> Markup:
    count = table.winners.count(seat)
    pips = (el(classes("i", won=index < count)) for index in range(table.wins_needed))
    label = t("game.wins", count=count, needed=table.wins_needed)
    return el("span.wins", pips, role="img", aria_label=label)


def _notes(t: Words, table: Table, sheet: Sheet) -> list[str]:
    seated, notes = table.players[sheet.decoder], []
    if sheet.gave_up:
        notes.append(t("game.gave-up"))
    elif seated.head_start:
        notes.append(t("game.head-start", score=sheet.view.score, count=seated.head_start))
    if seated.shown:
        notes.append(t("handicap.shown", count=seated.shown))
    if sheet.helped and not table.mode.shared:
        notes.append(t("record.helped"))
    return notes


def _review(t: Words, table: Table, sheet: Sheet) -> Markup:
    label = f"{t('review.open')}, {player(t, table, sheet.decoder)}"
    value, shown = f"{table.id}:{sheet.number}", (icon("chart"), el("span", t("review.open")))
    return button("review", shown, value=value, look="link", aria_label=label)


def table_of_game(t: Words, table: Table) -> Markup:
    """The game in play. Once it is over, its winner is crowned and each round can be reviewed."""
    sheets, final = _finished_sheets(table), table.stage == "game-over"
    ranks = dict(zip(sheets, places([table.net(sheet) for sheet in sheets.values()]), strict=True))
    letters, seats = initials_at(t, table), len(table.players)

    ranks_all = final and any(sheet.view.solved for sheet in sheets.values())

    def row(seat: int) -> Row:
        sheet, more = sheets.get(seat), []
        if table.wins_needed > 1:
            more.append(_pips(t, table, seat))
        if final and sheet:
            more.append(_review(t, table, sheet))
        return Row(
            player(t, table, seat),
            None if sheet and sheet.gave_up and not ranks_all else ranks.get(seat),
            table.net(sheet) if sheet else None,
            _notes(t, table, sheet) if sheet else (),
            None if table.mode.by_link else marker(letters[seat]),
            el("div", more) if more else None,
            crowned=final and seat == table.winners[-1],
            current=not sheet and seat == table.decoder,
            to_play=not sheet,
        )

    in_turn = (row((table.decoder + step) % seats) for step in range(seats))
    return table_of_places(t, sorted(in_turn, key=lambda row: (row.to_play, row.place or seats)))
