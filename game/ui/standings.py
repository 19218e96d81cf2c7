"""The players of a match: their markers, and how they stand, in the bar and as a table."""

from collections.abc import Sequence
from unicodedata import normalize

from game.match.seats import symbols
from game.match.table import Sheet, Table, places
from game.ui.i18n import Words
from game.ui.markup import Child, Markup, classes, el
from game.ui.phrases import player
from game.ui.places import Row, table_of_places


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


def marker(letters: str, seat: int) -> Markup:
    """In the seat's colour. A name always goes with it, so a screen reader passes it by."""
    return el(f"span.marker.seat-{seat}", letters, aria_hidden=True)


def marker_of(t: Words, table: Table, seat: int) -> Markup:
    names = [player(t, table, each) for each in range(len(table.players))]
    return marker(initials(names)[seat], seat)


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
            marker_of(t, table, seat),
            str(count),
            role="img",
            aria_label=t("standings.won", name=player(t, table, seat), count=count),
        )
        for seat in range(len(table.players))
        if (count := table.winners.count(seat)) or len(table.players) == 2
    ]


def pips(t: Words, table: Table, seat: int) -> Markup:
    """The games that a seat has won, of those that win the match."""
    count = table.winners.count(seat)
    dots = (el(classes("i", won=index < count)) for index in range(table.wins_needed))
    label = t("game.wins", count=count, needed=table.wins_needed)
    return el("span.wins", dots, role="img", aria_label=label)


def notes_on(t: Words, table: Table, sheet: Sheet) -> list[str]:
    """What else a reader needs to understand a finished round's score."""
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


def table_of_game(t: Words, table: Table) -> Markup:
    """The game in play: those who have finished, and then the others in turn."""
    sheets, seats = _finished_sheets(table), len(table.players)
    ranks = dict(zip(sheets, places([table.net(sheet) for sheet in sheets.values()]), strict=True))

    def row(seat: int) -> Row:
        sheet = sheets.get(seat)
        return Row(
            player(t, table, seat),
            None if sheet and sheet.gave_up else ranks.get(seat),
            table.net(sheet) if sheet else None,
            notes_on(t, table, sheet) if sheet else (),
            None if table.mode.by_link else marker_of(t, table, seat),
            el("div", pips(t, table, seat)) if table.wins_needed > 1 else None,
            current=not sheet and seat == table.decoder,
            to_play=not sheet,
        )

    in_turn = (row((table.decoder + step) % seats) for step in range(seats))
    return table_of_places(t, sorted(in_turn, key=lambda row: (row.to_play, row.place or seats)))
