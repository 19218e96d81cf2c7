"""Beginning a match of any mode."""

from datetime import date, timedelta

from game.app.effects import Write
from game.app.feature import flow_of
from game.app.page import Page, forget_match_page
from game.app.routes import Dialog
from game.app.state import State
from game.app.world import World
from game.core.puzzle_names import PuzzleName
from game.match.dates import dated_id
from game.match.match import Match
from game.match.seats import Player
from game.modes import MODES
from game.modes.mode import Mode
from game.modes.puzzle import DAILY_PUZZLE, LADDER, rung_id, variant_for
from game.slices import finish
from game.stats import days
from game.storage.ids import new_id, root_of
from game.storage.merge import branch
from game.ui.markup import Markup
from game.ui.widgets import button, question

_JUST_NOW = 300  # seconds. A tab that learns of midnight any later was asleep at the time.


class NewGameDialog(Dialog):
    page = "NEW_GAME"
    mode: str


def press_mode(state: State, world: World, mode: Mode) -> State:
    """A mode's button. It asks first if a game of that mode is under way."""
    if not (flow_of(mode).side_by_side or mode.dated) and in_play(world, mode):
        return state.go(NewGameDialog(mode.name))
    return begin(state, world, mode)


def make_up(state: State, world: World, mode: str) -> State:
    """Play yesterday's daily."""
    return state.show(of_day(state, world, MODES[mode], world.today - timedelta(1)))


def begin(state: State, world: World, mode: Mode) -> State:
    if setup := flow_of(mode).setup:
        return state.jump(setup)
    if mode.dated:
        return _put_away_unplayed(state, world).show(of_day(state, world, mode, world.today))
    if state.match:  # the new match may take its id, and must not inherit its page's state
        state = forget_match_page(state)
    return state.show(as_me(state, new_match(world, mode)))


def leave(match_id: str) -> Write:
    return Write(lambda repository: repository.leave(match_id))


def _put_away_unplayed(state: State, world: World) -> State:
    """Archive the dailies that were only looked at, days ago, so start-up skips them."""
    unplayed = (m for m in world.reader.under_way() if m.daily and not m.begun)
    yesterday = world.today - timedelta(1)
    return state.do(*(leave(m.id) for m in unplayed if world.day_of(m.started) < yesterday))


def keep_start_current(before: State, state: State, world: World, *, acted: bool) -> State:
    """A daily begins when the player has `acted` on its board, or has it in view at midnight.

    Until then, its start moves on with the date.
    """
    match, now = state.match, world.now()
    if not (match and match.daily):
        return state
    earlier = before.match if before.match and before.match.id == match.id else None
    if (earlier or match).begun:
        return state.with_match(match.begin())
    if state.in_view and (day := world.day_of(match.started)) != world.today:
        watched = earlier and before.in_view and before.in_match
        if watched and world.day_of(now - _JUST_NOW) == day:
            return state.with_match(match.begin())
        daily = match.daily._replace(
            on_time=match.daily.date == world.today, utc_offset=world.offset_now
        )
        if not daily.on_time:
            counts = days.would_count(world.reader, match.mode, daily, now)
            state = state.notify(state.t("daily.over-make-up" if counts else "daily.over"))
        match = match._replace(started=now, daily=daily)
    return state.with_match(match.begin() if acted else match)


def of_day(state: State, world: World, mode: Mode, day: date) -> Match:
    """A date's one try: as it stands, or else new."""
    if begun := world.reader.load(dated_id(mode, day)):
        return begun._replace(left=False)
    match = as_me(state, Match.of_day(mode, day, world.today, world.now(), world.offset_now))
    return _second_try(world, match) if match.id in state.settings.spent_days else match


def _second_try(world: World, match: Match) -> Match:
    """For a date whose scored try was deleted: one under way, or else a new one."""
    if begun := next((copy for copy in world.reader.copies(match.id) if not copy.over), None):
        return begun._replace(left=False)
    return branch(match if match.puzzle else match.deal(world.randrange))


def note_second_try(before: State, state: State) -> State:
    """Say why a daily that has just been opened does not count."""
    match = state.match
    if not match or match.daily or match.over or (before.match and before.match.id == match.id):
        return state
    if match.puzzle and match.id.endswith(f".{match.puzzle.source}"):
        return state.notify(state.t("notice.other-edition"))
    spent = root_of(match.id) in state.settings.spent_days
    return state.notify(state.t("notice.second-try")) if spent else state


def of_puzzle(state: State, world: World, name: PuzzleName) -> Match:
    """A puzzle's one try: as it stands, or else new.

    A link may name a date that was begun in another edition. Its puzzle is then a second try.
    """
    if not name.day:
        begun = world.reader.load(rung_id(name))
        new = Match(rung_id(name), LADDER, world.now(), variant=str(name))
        return begun._replace(left=False) if begun else as_me(state, new)
    root = dated_id(DAILY_PUZZLE, name.day)
    copies = world.reader.copies(root)
    if begun := next((match for match in copies if match.puzzle == name), None):
        return begun._replace(left=False)
    if any(match.id == root for match in copies):
        return as_me(state, Match(f"{root}.{name.source}", LADDER, world.now(), variant=str(name)))
    return of_day(state, world, DAILY_PUZZLE, name.day)._replace(variant=str(name))


def as_me(state: State, match: Match) -> Match:
    """Seat this device's player."""
    return match.with_player(0, Player(state.settings.name))


def new_match(world: World, mode: Mode) -> Match:
    """It takes the place of an untouched match of its mode, so that those do not pile up."""
    spare = (m.id for m in world.reader.under_way() if m.mode is mode and m.untouched)
    match_id = (next(spare, "") or new_id(world.randrange)) if mode.recorded else mode.name
    return Match(match_id, mode, world.now(), first_coder=mode.first_coder, level=mode.level)


def in_play(world: World, mode: Mode) -> Match | None:
    """The latest match of this mode that somebody has begun."""
    return next((m for m in world.reader.under_way() if m.mode is mode and not m.untouched), None)


def deal_code(state: State, world: World) -> State:
    """Hide a code for any coder who is not a person.

    A generator's puzzle is left to a job, and so is the book's until that has been downloaded.
    """
    match = state.match
    if match is None or match.stage != "code" or match.mode.role(match.table.coder).here:
        return state
    if name := match.puzzle:
        if not name.in_book:
            return state
        try:
            match = match._replace(variant=finish(variant_for(name)))
        except FileNotFoundError:
            return state
    return state.with_match(match.deal(world.randrange))


def _resume_mode(state: State, world: World, mode: str) -> State:
    match = in_play(world, MODES[mode])
    return state.show(match) if match else state.go_home()


def _begin_another(state: State, world: World) -> State:
    return begin(state, world, MODES[state.route(NewGameDialog).mode])


def _ask_about_new_game(state: State, world: World) -> Markup:
    resume = button("resume", state.t("home.resume"), value=state.route(NewGameDialog).mode)
    return question(state.t, "new-game", other=resume)


NEW_GAME = Page(_ask_about_new_game, {"confirm": _begin_another, "resume": _resume_mode})
