"""Who plays, and for how long."""

from typing import NamedTuple

from game.match.seats import HEAD_START_LIMIT, NAME_LIMIT, Player, Players
from game.modes.mode import LEVELS, Mode
from game.ui.i18n import Words
from game.ui.markup import Child, Markup, el
from game.ui.widgets import (
    actions,
    bar,
    choice,
    confirm,
    field,
    heading,
    icon_button,
    screen,
    switch,
)


class Form(NamedTuple):
    players: Players = (Player(), Player())
    wins_needed: int = 1
    level: str = "normal"


def name_field(t: Words, name: str, label: str, text: str, enter: str | None = None) -> Markup:
    hint = t("setup.name-limit", count=NAME_LIMIT)
    return field(name, label, text, maxlength=NAME_LIMIT, placeholder=hint, data_enter=enter)


def _head_start(t: Words, seat: int, points: int) -> Markup:
    def step(picture: str, to: int) -> Markup:
        off = not 0 <= to <= HEAD_START_LIMIT or None
        label = t(f"setup.{picture}")
        return icon_button(
            "head-start", picture, label, data_value=f"{seat}:{to}", aria_disabled=off
        )

    stepper = step("minus", points - 1), el("b", str(points)), step("plus", points + 1)
    return el("div.stepper", el("span", t("setup.head-start")), stepper)


def _player(t: Words, seat: int, player: Player, label: str, *, named: bool) -> Markup:
    name = name_field(t, f"player-{seat}", label, player.name, "confirm") if named else None
    coach = switch("setup-coach", t("coach.name"), player.coach, value=str(seat))
    options = el("div.pair", _head_start(t, seat, player.head_start), coach)
    return el("div.card", name, options, role="group", aria_label=label)


def setup(t: Words, mode: Mode, form: Form) -> Markup:
    who: list[Child]
    if mode.has_level:
        levels = [(level, t(f"level.{level}")) for level in LEVELS]
        who = [
            choice("level", t("setup.level"), levels, form.level),
            el("p.note", t(f"level.{form.level}-note")),
            _player(t, 0, form.players[0], t("player.you"), named=False),
        ]
    else:
        who = [
            _player(t, seat, player, t(f"setup.player-{seat}"), named=True)
            for seat, player in enumerate(form.players)
        ]
    lengths = [("1", t("setup.one-game"))]
    lengths += [(str(wins), t("setup.wins", count=wins)) for wins in range(2, mode.most_wins + 1)]
    body = el(
        "div.column",
        who,
        el("p.note", t("setup.evening-out")),
        choice("length", t("setup.length"), lengths, str(form.wins_needed)),
        el("div.sticky", actions(confirm(t("setup.start")))),
    )
    return screen("setup", bar(t, heading(t(f"mode.{mode.name}"))), body)
