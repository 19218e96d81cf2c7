"""Markup for a duel's link that has no known seat here: the question, and the duel."""

from collections.abc import Sequence
from typing import NamedTuple

from game.match.table import Sheet, Table
from game.ui import codebox
from game.ui.i18n import Words
from game.ui.markup import Child, Markup, el
from game.ui.phrases import friend_name
from game.ui.widgets import actions, bar, button, confirm, heading, screen


class Onlooker(NamedTuple):
    """What somebody with no part in a duel may do."""

    watchable: Sequence[int]  # rounds
    may_play: bool  # its challenge
    seats: Sequence[int]  # that may be theirs after all


def title(t: Words, table: Table) -> str:
    """ "Ann vs Bob", with the challenger first."""
    coder, decoder = (table.players[seat] for seat in _seats(table))
    return t("home.versus", name=friend_name(t, coder), rival=friend_name(t, decoder))


def _seats(table: Table) -> tuple[int, int]:
    friend = table.sheets[0].decoder
    return 1 - friend, friend


def _page(t: Words, name: str, picture: Child, *words: Child) -> Markup:
    stage = el("div.stage", el("div.picture", picture), el("div.words", words))
    top = bar(t, el("p", t("mode.duel")), leave="home")
    return screen(name, top, stage, look="pause")


def _score(t: Words, sheet: Sheet) -> str:
    return t("game.gave-up") if sheet.gave_up else t("points", count=sheet.view.score)


def question(t: Words, table: Table, seat: int, *, played: bool) -> Markup:
    """ "Is that you?" about `seat`. With `played`, it asks only about that seat's round."""
    sender, meant = table.players[1 - seat], table.players[seat]
    kind = "result" if table.over else "reply"
    if played:
        headline = t("whose.played")
        text = t("whose.played-text", name=friend_name(t, sender), score=_score(t, table.sheets[1]))
    else:
        text = t("whose.text", name=friend_name(t, sender))
        headline = t(f"whose.{kind}", name=meant.name) if meant.name else t(f"whose.{kind}-unnamed")
    return _page(
        t,
        "whose",
        codebox.draw_closed(),
        heading(headline, look="headline"),
        el("p", text),
        actions(confirm(t("whose.yes"))),
        actions(button("not-me", t("whose.no"))),
    )


def _unit(t: Words, sheet: Sheet) -> str:
    if not sheet.over:
        return t("whose.to-play")
    return t("game.gave-up") if sheet.gave_up else t("board.points", count=sheet.view.score)


def _claim(t: Words, table: Table, seat: int) -> Markup:
    player = table.players[seat]
    role = "challenger" if seat == _seats(table)[0] else "friend"
    label = t("whose.claim", name=player.name) if player.name else t(f"whose.claim-{role}")
    return button("claim", label, value=str(seat), look="link")


def others(t: Words, table: Table, onlooker: Onlooker) -> Markup:
    """Somebody else's duel: its scores, and what an onlooker may do."""

    def card(sheet: Sheet) -> Markup:
        name = friend_name(t, table.players[sheet.decoder])
        label = t("ranking.watch", name=name)
        step = button(
            "watch", t("whose.watch"), value=str(sheet.number), look="link", aria_label=label
        )
        return el(
            "div.card",
            el("p.name", el("bdi", name)),
            el("p.points", "–" if sheet.gave_up or not sheet.over else t.number(sheet.view.score)),
            el("p.note", _unit(t, sheet)),
            step if sheet.number in onlooker.watchable else None,
        )

    locked = t("whose.locked") if 0 not in onlooker.watchable else ""
    return _page(
        t,
        "others",
        el("div.sides", map(card, reversed(table.sheets))),
        heading(title(t, table), look="headline"),
        el("p", f"{t('whose.others')} {locked}".strip()),
        actions(confirm(t("whose.play" if onlooker.may_play else "nav.home"))),
        el("div.claims", (_claim(t, table, seat) for seat in onlooker.seats)),
    )
