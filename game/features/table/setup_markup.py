"""Who plays, in which order, with what help, and for how long."""

from collections.abc import Sequence
from typing import NamedTuple

from game.match.seats import HEAD_START_LIMIT, NAME_LIMIT, SHOWN_LIMIT, Player, Players
from game.modes import DEVIOUS
from game.modes.mode import LEVELS, Mode
from game.ui.i18n import Words
from game.ui.icons import icon
from game.ui.markup import Child, Markup, classes, el
from game.ui.standings import initials, marker
from game.ui.widgets import (
    actions,
    bar,
    button,
    choice,
    confirm,
    dialog,
    field,
    heading,
    icon_button,
    screen,
    switch,
)
from game.ui.words import handicap
from game.ui.words.phrases import name_of

FEWEST = 2  # players


class Form(NamedTuple):
    players: Players = (Player(), Player())
    wins_needed: int = 1
    level: str = "normal"
    taken: int | None = None  # the seat whose name was refused

    @property
    def devious(self) -> bool:
        """The devious coder is chosen like a level, but plays one round with no handicap."""
        return self.level == DEVIOUS.name


def names(t: Words, mode: Mode, players: Players) -> list[str]:
    return [name_of(t, mode, seat, player.name.strip()) for seat, player in enumerate(players)]


def _help(t: Words, seat: int, name: str, player: Player) -> Markup:
    """It says what help a player has, and opens the dialog that changes it."""
    has = handicap.listed(t, player) + [t("coach.name")] * player.coach
    said = " · ".join(has) or t("setup.help")
    parts, look = (icon("settings"), el("span", said)), classes("link.help", given=has)
    return button("handicap", parts, value=str(seat), look=look, aria_label=f"{said}, {name}")


def _name(t: Words, form: Form, seat: int) -> Markup:
    """Enter leads to the next name, and starts the match from the last."""
    last, text = seat == len(form.players) - 1, form.players[seat].name
    numbered = t("player.numbered", number=seat + 1)
    label = numbered if seat else t("setup.player-0")
    return field(
        f"player-{seat}",
        label,
        text,
        error=t("setup.name-taken", name=text.strip()) if seat == form.taken else "",
        maxlength=NAME_LIMIT,
        placeholder=numbered,
        aria_label=label,
        autocapitalize="words",
        enterkeyhint="go" if last else "next",
        data_enter="confirm" if last else f"to-name-{seat + 1}",
    )


def _seat(t: Words, form: Form, seat: int, name: str, letters: str) -> Markup:
    value, way = str(seat), "up" if seat else "down"
    move = icon_button("move-player", way, t(f"setup.{way}", name=name), data_value=value)
    remove = icon_button("remove-player", "close", t("setup.remove", name=name), data_value=value)
    return el(
        "li.seat",
        marker(letters),
        _name(t, form, seat),
        _help(t, seat, name, form.players[seat]),
        el("div.reseat", move, remove if len(form.players) > FEWEST else None),
    )


def _people(t: Words, mode: Mode, form: Form, known: Sequence[str]) -> Child:
    """The seats, and the ways to fill another: with anybody, or with somebody `known`."""
    called = names(t, mode, form.players)
    pairs = enumerate(zip(called, initials(called), strict=True))
    look = classes("ol.card.seats", many=len(called) > 3)
    seats = el(look, (_seat(t, form, seat, *pair) for seat, pair in pairs))
    room = len(form.players) < mode.most_seats
    add = [button("add-player", icon("plus"), t("setup.add"))] if room else []
    if room or not all(player.name.strip() for player in form.players):
        add += [
            button("add-player", el("bdi", name), value=name, aria_label=t("setup.seat", name=name))
            for name in known
        ]
    return seats, el("div.joining", add) if add else None


def _against_computer(t: Words, form: Form) -> Child:
    levels = [(level, t(f"level.{level}")) for level in (*LEVELS, DEVIOUS.name)]
    return (
        choice("level", t("setup.level"), levels, form.level),
        el("p.note", t(f"level.{form.level}-note")),
        None if form.devious else _help(t, 0, t("player.you"), form.players[0]),
    )


def advice(t: Words, mode: Mode, players: Players, evened: Players, label: str) -> Child:
    """The handicaps that would even out the last games, if they are not those of `players`."""
    changes = [
        t("even.for", name=name, help=t.join(handicap.listed(t, new)) or t("even.nothing"))
        for name, old, new in zip(names(t, mode, players), players, evened, strict=True)
        if new != old
    ]
    text = el("p", t("even.why"), " ", el("b", "; ".join(changes)), ".")
    return el("div.advice", text, button("even-out", label)) if changes else None


def setup(t: Words, mode: Mode, form: Form, known: Sequence[str], evened: Players) -> Markup:
    who = _against_computer(t, form) if mode.has_level else _people(t, mode, form, known)
    lengths = [("1", t("setup.one-game"))]
    lengths += [(str(wins), t("setup.wins", count=wins)) for wins in range(2, mode.most_wins + 1)]
    length = choice("length", t("setup.length"), lengths, str(form.wins_needed))
    body = el(
        "div.column.setup",
        el("div.who-plays", who, advice(t, mode, form.players, evened, t("even.apply"))),
        None if form.devious else length,
        el("div.sticky", actions(confirm(t("setup.start")))),
    )
    return screen("setup", bar(t, heading(t(f"mode.{mode.name}"))), body)


def _stepper(t: Words, action: str, amount: int, limit: int, note: str) -> Markup:
    def step(picture: str, to: int) -> Markup:
        off, label = not 0 <= to <= limit or None, t(f"setup.{action}-{picture}")
        return icon_button(action, picture, label, data_value=str(to), aria_disabled=off)

    words = el("span", t(f"setup.{action}"), " ", el("small", note))
    steps = step("minus", amount - 1), el("b", str(amount)), step("plus", amount + 1)
    return el("div.stepper", words, steps)


def help_for(t: Words, mode: Mode, form: Form, seat: int, *, sound: bool) -> Markup:
    player, name = form.players[seat], names(t, mode, form.players)[seat]
    cubes = t("setup.shown-note" if mode.shared else "setup.shown-alone")
    rows = (
        _stepper(t, "shown", player.shown, SHOWN_LIMIT, cubes) if mode.holds_code else None,
        _stepper(t, "head-start", player.head_start, HEAD_START_LIMIT, t("setup.head-start-note")),
        switch("setup-coach", t("coach.name"), player.coach, note=t("setup.coach-note")),
        switch("setup-sound", t("setup.sound"), sound, note=t("setup.sound-note")),
    )
    title = t("setup.help-for", name=name) if mode.shared else t("setup.help")
    return dialog(t, "handicap", title, el("div.helps", rows), actions(confirm(t("confirm.done"))))
