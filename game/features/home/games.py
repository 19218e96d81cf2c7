"""What waits for the player: games under way, a day to make up, and the last result."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from game.app.feature import is_playable
from game.app.state import State
from game.app.world import World
from game.features.play import label_of
from game.match.match import Match
from game.match.seats import Player
from game.match.table import Table
from game.modes import HOST, MODES
from game.stats import days, people
from game.ui.frame import mode_title
from game.ui.i18n import Words
from game.ui.icons import icon, mode_icon
from game.ui.markup import Markup, el
from game.ui.widgets import button, caption, dialog, icon_button, list_row
from game.ui.words import link_phrases
from game.ui.words.phrases import about, player

_ON_HOME = 2  # rows


class Row(NamedTuple):
    action: str
    value: str
    picture: Markup
    title: str
    note: str
    began: str = ""  # only a game under way has it
    dated: bool = False  # its words hold only for today


def listed(world: World) -> list[Match]:
    """The games under way, latest first. A daily that was only looked at is not one of them."""
    playable = (match for match in world.reader.under_way() if is_playable(match.mode))
    return [match for match in playable if match.begun or not match.daily]


def resumable(matches: Sequence[Match]) -> Match | None:
    """The latest match in which it is somebody's turn here. A rematch stands for its duel."""
    rematched = {match.follows for match in matches}
    return next((m for m in matches if m.stage != "waiting" and m.id not in rematched), None)


def _title(t: Words, table: Table) -> str:
    names = [player(t, table, seat) for seat in range(len(table.players))]
    if not any(other.name or other.identity for other in table.players[1:]):
        return mode_title(t, table)
    return t("home.versus", name=names[0], rival=names[1]) if len(names) == 2 else t.join(names)


def _title_of_group(t: Words, world: World, match: Match) -> str:
    """A hosted code goes by its label. At a shared tablet, a round says whose it is."""
    title = label_of(world.reader, match) or mode_title(t, match.table)
    return f"{match.players[0].name} · {title}" if match.by_pupil else title


def _status(t: Words, table: Table) -> str:
    if owed := link_phrases.status(t, table):
        return owed
    if table.over:
        return t("round.result")
    turn = about(t, "turn", table, table.coder if table.stage == "code" else table.decoder)
    if table.stage != "decode":
        return turn
    placed = t("home.tiles", count=len(table.sheets[-1].view.placed))
    return f"{turn} · {placed}" if table.mode.takes_turns else placed


def _game_rows(state: State, world: World, matches: Sequence[Match]) -> dict[str, Row]:
    """By id. Games of the same title are numbered, oldest first."""
    t, rows, seen = state.t, {}, Counter[str]()
    friends = link_phrases.told_apart(t, [m.players[1] for m in matches if m.mode.by_link])
    for match in sorted(matches, key=lambda match: (match.started, match.id)):
        table, at = people.table_of(state.settings, match), world.clock_at(match.started)
        if match.mode.by_link and (friend := match.players[1]).name:
            table = table._replace(players=(table.players[0], Player(friends[friend])))
        todays = bool(match.daily and match.daily.date == world.today)
        title = t(f"mode.{match.mode.name}") if todays else _title(t, table)
        if match.by_pupil or match.mode is HOST:
            title = _title_of_group(t, world, match)
        seen[title] += 1
        title = f"{title} ({seen[title]})" if seen[title] > 1 else title
        time = f"{at.hour}:{at.minute:02}"
        began = t("home.began", day=str(at.day), month=t.month(at), time=time)
        picture, status = mode_icon(match.mode), _status(t, table)
        rows[match.id] = Row("open", match.id, picture, title, status, began, todays)
    return rows


def _make_up_rows(t: Words, world: World) -> Iterator[Row]:
    for mode in (mode for mode in MODES.values() if mode.dated):
        if streak := days.streak_to_save(world.reader, mode, world.today, world.offset_now):
            title, note = t(f"make-up.{mode.name}"), t("make-up.note", count=streak)
            yield Row("make-up", mode.name, icon("undo"), title, note, dated=True)


def waiting(state: State, world: World) -> list[Row]:
    """The game to resume comes first, and then what cannot wait until tomorrow."""
    t, matches, last_id = state.t, listed(world), state.settings.last_game
    games, resume = _game_rows(state, world, matches), resumable(matches)
    rows = [*_make_up_rows(t, world), *(games[m.id] for m in matches if m is not resume)]
    if resume:
        rows.insert(0, games[resume.id]._replace(action="confirm", picture=icon("play")))
    last = world.reader.load(last_id) if last_id else None
    if last and last.done and not last.left:
        who = _title(t, people.table_of(state.settings, last))
        rows.append(Row("open", last.id, icon("crown"), t("home.result"), who))
    return rows


def _row(t: Words, row: Row, *, leave: bool, timed: bool = False) -> Markup:
    resume = row.action == "confirm"
    title = t("home.resume-game", game=row.title) if resume else row.title
    began = el("small", row.began) if timed and row.began else None
    words = caption(title, row.note, " ", began)
    label = t("home.leave", game=row.title)
    return el(
        "li",
        list_row(row.action, row.picture, words, value=None if resume else row.value),
        icon_button("ask-leave", "close", label, data_value=row.value)
        if leave and row.began
        else None,
        data_dated=row.dated,
    )


def on_home(t: Words, rows: Sequence[Row]) -> Markup | None:
    """The first two rows, and a button for any others."""
    others = len(rows[_ON_HOME:])
    shown = el("ul.rows", (_row(t, row, leave=not others) for row in rows[:_ON_HOME]))
    label = f"+{others}: {t('home.games')}"
    more = button("games", f"+{others}", look="link", aria_label=label) if others else None
    return el("section.under-way", shown, more, aria_label=t("home.games")) if rows else None


def all_games(t: Words, rows: Sequence[Row]) -> Markup:
    shown = el("ul.rows", (_row(t, row, leave=True, timed=True) for row in rows))
    return dialog(t, "games", t("home.games"), shown)
