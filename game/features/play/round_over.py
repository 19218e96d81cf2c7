"""The end of a round, and what a result offers next: a daily that is still open, the calendar."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from game.app import starting
from game.app.actions import positional
from game.app.feature import flow_of
from game.app.jobs import Job, job, timer
from game.app.page import Page
from game.app.state import State
from game.app.world import World
from game.core.view import View
from game.features.play import RESULT_DOORS, audience, par
from game.features.play.markup.results import code_picture, door, result_screen
from game.features.play.menu import IN_MATCH, controls_of
from game.features.play.words import (
    against_par,
    feat,
    list_remarks,
    name_leader,
    say_outcome,
    share_text,
    tally,
)
from game.match.dates import dated_id
from game.match.match import Match
from game.match.table import Table
from game.modes import MODES
from game.modes.mode import Mode
from game.slices import Sliced
from game.stats import days
from game.ui import puzzle_words
from game.ui.markup import Child, Markup
from game.ui.widgets import confirm


def _today(state: State, world: World, mode: Mode) -> Markup | None:
    t, today = state.t, dated_id(mode, world.today)
    match = world.reader.load(today)
    if (match and match.over) or (not match and today in state.settings.spent_days):
        return None
    puzzle = mode.puzzle_name(match.variant if match else mode.variant_of_day(world.today))
    note = (puzzle and puzzle_words.twist(t, puzzle)) or t(f"mode.{mode.name}-note")
    return door(mode.button, "play", t(f"next.{mode.name}"), note)


def _yesterday(state: State, world: World, mode: Mode) -> Markup | None:
    streak = days.streak_to_save(world.reader, mode, world.today, world.offset_now)
    title, note = state.t(f"make-up.{mode.name}"), state.t("make-up.note", count=streak)
    return door("make-up", "undo", title, note, mode.name) if streak else None


def next_door(state: State, world: World) -> Markup | None:
    """The first that is open of this daily's yesterday and today, and then the other's."""
    dailies = [mode for mode in MODES.values() if mode.dated]
    dailies.sort(key=lambda mode: mode is not state.playing.mode)
    doors = (offer(state, world, mode) for mode in dailies for offer in (_yesterday, _today))
    return next(filter(None, doors), None)


def calendar_door(state: State, world: World, action: str = "confirm") -> Markup:
    t, mode = state.t, state.playing.mode
    streak = days.streak(world.reader, mode, world.today, world.offset_now).current
    note = t("home.streak", count=streak) if streak else ""
    value = None if action == "confirm" else mode.name
    return door(action, "calendar", t("daily.calendar"), note, value, half=True)


def late_note(state: State, world: World) -> str:
    """Whether a daily that was solved after its day counts for the streak."""
    match = state.playing
    if not match.daily or match.daily.on_time or match.round.gave_up:
        return ""
    made_up = days.would_count(world.reader, match.mode, match.daily, match.started)
    return state.t("daily.made-up" if made_up else "daily.late")


class RoundEnd(NamedTuple):
    par: int | None = None  # a daily's is kept in its match instead
    spoken: bool = False  # whether the score against par has been announced
    ticked: int | None = None  # the minutes that were left when the countdown last moved on


@positional
def _take_par(state: State, world: World, master: View) -> State:
    return state.put(state.get(RoundEnd)._replace(par=master.score))


def _tick(state: State, world: World, minutes_left: int) -> State:
    return state.put(state.get(RoundEnd)._replace(ticked=minutes_left))


@positional
def _leave_round(state: State, world: World) -> State:
    match, mode = state.playing, state.playing.mode
    if mode.takes_turns:
        return state.with_match(match.go_on())
    if after := flow_of(mode).after:
        return state.jump(after(match))
    return starting.begin(state, world, mode)


def _par(state: State) -> int | None:
    """None until it has been worked out, and for a code that was never fixed."""
    daily = state.playing.daily
    return daily.par if daily else state.get(RoundEnd).par


def _minutes_left(state: State, world: World) -> int | None:
    """To the next code, if this is today's."""
    daily = state.playing.daily
    return world.minutes_to_midnight if daily and daily.date == world.today else None


def _find_par(match: Match) -> Sliced[View]:
    from game.ai.hints import master_round

    seed = par.master_seed(match, len(match.rounds) - 1)
    return master_round(match.round.code, seed, match.round.view.givens)


def _jobs(state: State, world: World) -> Iterator[Job]:
    match, left = state.playing, _minutes_left(state, world)
    yield from par.jobs(state, world)
    if match.round.source.fixed and not match.daily and _par(state) is None:
        yield job(_take_par, (match.id, state.view), partial(_find_par, match))
    if left is not None and left != state.get(RoundEnd).ticked:
        yield timer(_tick, left, 61 - world.now() % 60)


def _prepare(state: State, world: World) -> State:
    state, found = audience.prepare(state, world), state.get(RoundEnd)
    if found.spoken or state.playing.mode.takes_turns:
        return state
    said = against_par(state.t, state.table, _par(state))
    return state.put(found._replace(spoken=True)).announce(said) if said else state


def _share_text(state: State, world: World) -> str:
    return share_text(state.t, state.table, _par(state))


def _par_note(state: State) -> str:
    found = _par(state)
    if not state.playing.round.source.fixed:
        return ""
    return state.t("par.stated", par="…" if found is None else found)


def _countdown(state: State, world: World) -> str:
    if (left := _minutes_left(state, world)) is None:
        return ""
    hours, minutes = divmod(left, 60)
    return state.t("daily.next-in" if hours else "daily.next-soon", hours=hours, minutes=minutes)


def _review(state: State, table: Table, note: str, *, half: bool = False) -> Markup:
    value = f"{table.id}:{table.sheets[-1].number}"
    return door("review", "chart", state.t("review.open"), note, value, half=half)


def other_doors(state: State) -> list[Markup]:
    offered = (each for each in RESULT_DOORS if each.dialog(state.playing))
    return [door(each.action, each.icon, state.t(each.label)) for each in offered]


def _in_game(state: State, world: World, table: Table, picture: Child) -> Markup:
    """A round that does not end its game: what matters is who leads."""
    t, mode, sheet = state.t, table.mode, table.sheets[-1]
    outcome, leader = say_outcome(t, table), name_leader(t, table)
    way_on = "round.swap" if len(table.players) == 2 else "round.next"
    shares = mode.holds_code and mode.role(sheet.decoder).here and not mode.by_link
    share = audience.audience_of(state, world).buttons(state, world, "plain") if shares else None
    return result_screen(
        t,
        table,
        picture,
        leader or outcome,
        lines=(f"{outcome}." if leader else "", *list_remarks(t, table)),
        doors=(
            _review(state, table, _par_note(state) or tally(t, sheet.view)),
            other_doors(state),
        ),
        buttons=(share, confirm(t(way_on))),
        score=sheet.view.score,
    )


def _alone(state: State, world: World, table: Table, picture: Child) -> Markup:
    """A single round: what matters is the par, or on a friend's code whom the player beat."""
    t, mode, sheet = state.t, table.mode, table.sheets[-1]
    own = against_par(t, table, _par(state)) or say_outcome(t, table)
    friends = audience.audience_of(state, world)
    rivalry, to_share = friends.headline(state, world), mode.dated or mode.from_link
    following = None if mode.from_link else next_door(state, world)
    lines = (
        f"{own}." if rivalry else "",
        friends.verdict(state, world) or _par_note(state),
        *list_remarks(t, table),
        late_note(state, world),
        "" if following else _countdown(state, world),
    )
    counts = "" if mode.dated or sheet.gave_up else tally(t, sheet.view)
    doors = (
        following,
        _review(state, table, counts, half=mode.dated),
        calendar_door(state, world) if mode.dated else None,
        other_doors(state),
        friends.door(state, world),
    )
    buttons = (
        friends.buttons(state, world, "main" if to_share else "plain") if mode.holds_code else None,
        None if to_share else confirm(t("round.again")),
    )
    headline, score = rivalry or own, sheet.view.score
    return result_screen(
        t, table, picture, headline, lines=lines, doors=doors, buttons=buttons, score=score
    )


def _show(state: State, world: World) -> Markup:
    table = state.table
    picture = code_picture(state.t, table.sheets[-1], feat(table, _par(state)))
    return (_in_game if table.mode.takes_turns else _alone)(state, world, table, picture)


ROUND_OVER = Page(
    _show,
    {
        "confirm": _leave_round,
        **audience.controls(_share_text),
        **controls_of(RESULT_DOORS),
        **IN_MATCH,
    },
    keeps=(RoundEnd,),
    prepare=_prepare,
    jobs=_jobs,
    typed=audience.edit_field,
)
