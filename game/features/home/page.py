"""Home: today's dailies, and what waits for the player, such as games under way."""

from collections import Counter
from collections.abc import Iterator, Sequence

from game.app import notices, starting
from game.app.actions import Control
from game.app.feature import is_playable
from game.app.jobs import Job
from game.app.navigation import opens
from game.app.page import Page
from game.app.state import State
from game.app.world import World
from game.features.home import MORE_MODES, NOTES, REMINDERS, GamesDialog, LeaveDialog
from game.features.home.markup import Today, Visit, WaitingRow, all_games, home
from game.features.play import label_of
from game.match.dates import dated_id
from game.match.match import Match
from game.match.seats import Player
from game.match.table import Table
from game.modes import MODES
from game.modes.mode import Mode
from game.stats import days, people
from game.ui import puzzle_words
from game.ui.frame import mode_title
from game.ui.i18n import Words
from game.ui.icons import icon, mode_icon
from game.ui.markup import Markup
from game.ui.phrases import about, link_status, player, tell_apart
from game.ui.widgets import question


def _today_of(state: State, world: World, mode: Mode) -> Today:
    day, reader = world.today, world.reader
    match = reader.load(dated_id(mode, day))
    puzzle = mode.puzzle_name(match.variant if match else mode.variant_of_day(day))
    return Today(
        day,
        match.sheet(0) if match and match.begun else None,
        puzzle_words.twist(state.t, puzzle) if puzzle else "",
        not match and dated_id(mode, day) in state.settings.spent_days,
        days.week(reader, mode, day),
        days.streak(reader, mode, day, world.offset_now).current,
    )


def _list_games(world: World) -> list[Match]:
    """The games under way, latest first. A daily that was only looked at is not one of them."""
    playable = (match for match in world.reader.under_way() if is_playable(match.mode))
    return [match for match in playable if match.begun or not match.daily]


def _resumable(matches: Sequence[Match]) -> Match | None:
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
    if owed := link_status(t, table):
        return owed
    if table.over:
        return t("round.result")
    turn = about(t, "turn", table, table.coder if table.stage == "code" else table.decoder)
    if table.stage != "decode":
        return turn
    placed = t("home.tiles", count=len(table.sheet.view.placed))
    return f"{turn} · {placed}" if table.mode.takes_turns else placed


def _game_rows(state: State, world: World, matches: Sequence[Match]) -> dict[str, WaitingRow]:
    """By id. Games of the same title are numbered, oldest first."""
    t, rows, seen = state.t, {}, Counter[str]()
    friends = tell_apart(t, [m.players[1] for m in matches if m.mode.by_link])
    for match in sorted(matches, key=lambda match: (match.started, match.id)):
        table, at = people.table_of(state.settings, match), world.clock_at(match.started)
        if match.mode.by_link and (friend := match.players[1]).name:
            table = table._replace(players=(table.players[0], Player(friends[friend])))
        todays = bool(match.daily and match.daily.date == world.today)
        title = t(f"mode.{match.mode.name}") if todays else _title(t, table)
        if match.by_pupil or match.mode.hosts:
            title = _title_of_group(t, world, match)
        seen[title] += 1
        title = f"{title} ({seen[title]})" if seen[title] > 1 else title
        time = f"{at.hour}:{at.minute:02}"
        began = t("home.began", day=str(at.day), month=t.month(at), time=time)
        picture, status = mode_icon(match.mode), _status(t, table)
        rows[match.id] = WaitingRow("open", match.id, picture, title, status, began, todays)
    return rows


def _make_up_rows(t: Words, world: World) -> Iterator[WaitingRow]:
    for mode in (mode for mode in MODES.values() if mode.dated):
        if streak := days.streak_to_save(world.reader, mode, world.today, world.offset_now):
            title, note = t(f"make-up.{mode.name}"), t("make-up.note", count=streak)
            yield WaitingRow("make-up", mode.name, icon("undo"), title, note, dated=True)


def _list_waiting(state: State, world: World) -> list[WaitingRow]:
    """The game to resume comes first, and then what cannot wait until tomorrow."""
    t, matches, last_id = state.t, _list_games(world), state.settings.last_game
    games, resume = _game_rows(state, world, matches), _resumable(matches)
    rows = [*_make_up_rows(t, world), *(games[m.id] for m in matches if m is not resume)]
    if resume:
        rows.insert(0, games[resume.id]._replace(action="confirm", picture=icon("play")))
    last = world.reader.load(last_id) if last_id else None
    if last and last.done and not last.left:
        who = _title(t, people.table_of(state.settings, last))
        rows.append(WaitingRow("open", last.id, icon("crown"), t("home.result"), who))
    return rows


def _resume(state: State, world: World) -> State:
    match = _resumable(_list_games(world))
    return state.show(match) if match else state.go_home()


def _abandon(state: State, world: World) -> State:
    return state.close_dialog().do(starting.leave(state.route(LeaveDialog).match_id))


def _show(state: State, world: World) -> Markup:
    has_played, reminders = world.reader.any_round(), notices.update_offer(state, world)
    if has_played:
        reminders += [each for remind in REMINDERS for each in remind(state, world)]
    visit = Visit(
        not (state.settings.learned or has_played),
        {mode: _today_of(state, world, mode) for mode in MODES.values() if mode.dated},
        _list_waiting(state, world),
        {note.door: note.text(state, world) for note in NOTES},
        reminders,
    )
    return home(state.t, MORE_MODES, visit)


def _jobs(state: State, world: World) -> list[Job]:
    return [job for note in NOTES for job in note.jobs(state, world)]


_OF_GAMES: dict[str, Control] = {"confirm": _resume, "ask-leave": opens(LeaveDialog)}

HOME = Page(_show, {**_OF_GAMES, "games": opens(GamesDialog)}, jobs=_jobs)
GAMES = Page(lambda state, world: all_games(state.t, _list_waiting(state, world)), _OF_GAMES)
LEAVE = Page(lambda state, world: question(state.t, "leave"), {"confirm": _abandon})
