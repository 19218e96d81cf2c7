"""Set-up with its dialog for help, and the box in which a coder sets the nine cubes."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from game.core.model import CELLS, Cell, Colour
from game.features.play.markup import panel, plain_prompt
from game.features.play.markup.results import door
from game.features.play.words import list_handicaps
from game.match.seats import HEAD_START_LIMIT, NAME_LIMIT, SHOWN_LIMIT, Player, Players
from game.match.table import Table
from game.modes import DEVIOUS
from game.modes.mode import LEVELS, Mode
from game.storage.settings import Settings
from game.ui.board.scene import reserve, square, table
from game.ui.codebox import place
from game.ui.frame import Layout, how_far, is_upright, match_bar, tabletop
from game.ui.i18n import Words
from game.ui.icons import icon
from game.ui.markup import Child, Markup, classes, el
from game.ui.phrases import about, cell_label, name_of, player
from game.ui.shapes import SQUARE, box, target
from game.ui.standings import initials, marker
from game.ui.tiles import tile
from game.ui.widgets import (
    actions,
    bar,
    button,
    caption,
    choice,
    confirm,
    dialog,
    field,
    heading,
    icon_button,
    screen,
    switch,
)

FEWEST = 2  # players
ORDERS = {False: "one-at-a-time", True: "race"}  # their actions, by whether it is a race


class SetupForm(NamedTuple):
    players: Players = (Player(), Player())
    wins_needed: int = 1
    level: str = "normal"
    taken: int | None = None  # the seat whose name was refused

    @property
    def devious(self) -> bool:
        """The devious coder is chosen like a level, but plays one round with no handicap."""
        return self.level == DEVIOUS.name


def seat_names(t: Words, mode: Mode, players: Players) -> list[str]:
    return [name_of(t, mode, seat, player.name.strip()) for seat, player in enumerate(players)]


def _help(t: Words, seat: int, name: str, player: Player) -> Markup:
    """It says what help a player has, and opens the dialog that changes it."""
    has = list_handicaps(t, player) + [t("coach.name")] * player.coach
    said = " · ".join(has) or t("setup.help")
    parts, look = (icon("settings"), el("span", said)), classes("link.help", given=has)
    return button("handicap", parts, value=str(seat), look=look, aria_label=f"{said}, {name}")


def _name(t: Words, form: SetupForm, seat: int) -> Markup:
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


def _seat(t: Words, form: SetupForm, seat: int, name: str, letters: str) -> Markup:
    value, way = str(seat), "up" if seat else "down"
    move = icon_button("move-player", way, t(f"setup.{way}", name=name), data_value=value)
    remove = icon_button("remove-player", "close", t("setup.remove", name=name), data_value=value)
    return el(
        "li.seat",
        marker(letters, seat),
        _name(t, form, seat),
        _help(t, seat, name, form.players[seat]),
        el("div.reseat", move, remove if len(form.players) > FEWEST else None),
    )


def _people(t: Words, mode: Mode, form: SetupForm, known: Sequence[str]) -> Child:
    """The seats, and the ways to fill another: with anybody, or with somebody `known`."""
    called = seat_names(t, mode, form.players)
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


def _against_computer(t: Words, form: SetupForm) -> Child:
    levels = [(level, t(f"level.{level}")) for level in (*LEVELS, DEVIOUS.name)]
    return (
        choice("level", t("setup.level"), levels, form.level),
        el("p.note", t(f"level.{form.level}-note")),
        None if form.devious else _help(t, 0, t("player.you"), form.players[0]),
    )


def evening_advice(t: Words, mode: Mode, players: Players, evened: Players, label: str) -> Child:
    """The handicaps that would even out the last games, if they are not those of `players`."""
    changes = [
        t("even.for", name=name, help=t.join(list_handicaps(t, new)) or t("even.nothing"))
        for name, old, new in zip(seat_names(t, mode, players), players, evened, strict=True)
        if new != old
    ]
    text = el("p", t("even.why"), " ", el("b", "; ".join(changes)), ".")
    return el("div.advice", text, button("even-out", label)) if changes else None


def offer_order(t: Words, race: bool) -> Markup:
    """At the end of a game: a rematch in the other order of play."""
    order = ORDERS[race]
    return door(order, "people", t(f"order.{order}-offer"), t(f"order.{order}-note"))


def _orders(t: Words, chosen: bool) -> Markup:
    options = (
        button(
            order,
            caption(t(f"order.{order}"), t(f"order.{order}-note")),
            look="option",
            aria_pressed=race == chosen,
        )
        for race, order in ORDERS.items()
    )
    title = el("legend", t("order.title"))
    return el("fieldset.choice.order", title, el("div.options.two", options))


def setup_screen(
    t: Words, mode: Mode, form: SetupForm, known: Sequence[str], evened: Players, settings: Settings
) -> Markup:
    who = _against_computer(t, form) if mode.has_level else _people(t, mode, form, known)
    lengths = [("1", t("setup.one-game"))]
    lengths += [(str(wins), t("setup.wins", count=wins)) for wins in range(2, mode.most_wins + 1)]
    length = choice("length", t("setup.length"), lengths, str(form.wins_needed))
    sound = switch("setup-sound", t("settings.sound"), settings.sound)
    body = el(
        "div.column.setup",
        el("div.who-plays", who, evening_advice(t, mode, form.players, evened, t("even.apply"))),
        _orders(t, settings.race) if mode.can_race and not form.devious else None,
        None if form.devious else length,
        el("div.sticky", actions(sound, confirm(t("setup.start")))),
    )
    return screen("setup", bar(t, heading(t(f"mode.{mode.name}"))), body)


def _counter(t: Words, action: str, amount: int, limit: int, note: str) -> Markup:
    def step(picture: str, to: int) -> Markup:
        off, label = not 0 <= to <= limit or None, t(f"setup.{action}-{picture}")
        return icon_button(action, picture, label, data_value=str(to), aria_disabled=off)

    words = el("span", t(f"setup.{action}"), " ", el("small", note))
    steps = step("minus", amount - 1), el("b", str(amount)), step("plus", amount + 1)
    return el("div.stepper", words, steps)


def help_for(t: Words, mode: Mode, form: SetupForm, seat: int) -> Markup:
    player, name = form.players[seat], seat_names(t, mode, form.players)[seat]
    cubes = t("setup.shown-note" if mode.shared else "setup.shown-alone")
    rows = (
        _counter(t, "shown", player.shown, SHOWN_LIMIT, cubes) if mode.holds_code else None,
        _counter(t, "head-start", player.head_start, HEAD_START_LIMIT, t("setup.head-start-note")),
        switch("setup-coach", t("coach.name"), player.coach, note=t("setup.coach-note")),
    )
    title = t("setup.help-for", name=name) if mode.shared else t("setup.help")
    return dialog(t, "handicap", title, el("div.helps", rows), actions(confirm(t("confirm.done"))))


@lru_cache(maxsize=32)
def _slot(t: Words, cell: Cell, cube: Colour, *, spoken: bool) -> Markup:
    at = place(CELLS.index(cell), (SQUARE / 2, SQUARE / 2), 105)
    return target(
        "g.cell",
        cell_label(t, cell, **{"cube" if spoken else "filled": cube}),
        box("well", at, 100, radius=20),
        box("halo", at, 100, radius=20),
        tile(cube, *at, 97) if cube else None,
        live=True,
        data_cell=cell,
        data_drag=cube or None,
    )


def _editor(
    t: Words,
    cubes: Sequence[Colour],
    brush: Colour,
    *,
    spoken: bool,
    said: Child = None,
    wide: bool,
) -> Markup:
    """The box being filled. Its cells name their colours only if the coder wants them `spoken`."""
    slots = (_slot(t, cell, cube, spoken=spoken) for cell, cube in zip(CELLS, cubes, strict=True))
    frame = box("frame", (SQUARE / 2, SQUARE / 2), 322, radius=26)
    grid = square(frame, el("g", slots, role="group", aria_label=t("code.box")))
    return table(t, grid, said, reserve(t, brush), live=True, wide=wide)


def code_screen(
    t: Words,
    table: Table,
    layout: Layout,
    cubes: Sequence[Colour],
    brush: Colour,
    *,
    spoken: bool,
    undoable: bool,
) -> Markup:
    title = heading(about(t, "code.title", table, table.coder), aria_describedby="secret-warning")
    top = match_bar(t, [title, el("p", how_far(t, table))])
    missing = cubes.count("")
    prompt = t("code.paint") if missing else t("code.ready")
    if table.mode.shared:
        prompt = f"{t('code.look-away', name=player(t, table, table.decoder))} {prompt}"
    said, tall = plain_prompt(prompt), is_upright(layout)
    return tabletop(
        "code",
        layout,
        top,
        _editor(t, cubes, brush, spoken=spoken, said=said if tall else None, wide=not tall),
        None if tall else said,
        el("p.spoken", t("code.speech-warning"), id="secret-warning"),
        actions(
            panel.tool("shuffle", "shuffle", t("code.shuffle")),
            icon_button("speak-code", "speaker", t("code.speak"), aria_pressed=spoken),
            confirm(t("code.close"), ready=not missing),
            panel.undo(t, possible=undoable),
        ),
        look=f"seat-{table.coder}" if table.race else "",
    )
