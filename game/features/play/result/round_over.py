"""The end of a round."""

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
from game.features.play.menu import IN_MATCH, controls_of
from game.features.play.result import frame, lead, next_up, round_words
from game.match.match import Match
from game.match.table import Table
from game.slices import Sliced
from game.ui.markup import Child, Markup
from game.ui.widgets import confirm


class Findings(NamedTuple):
    par: int | None = None  # a daily's is kept in its match instead
    spoken: bool = False  # whether the score against par has been announced
    ticked: int | None = None  # the minutes that were left when the countdown last moved on


@positional
def _take_par(state: State, world: World, master: View) -> State:
    return state.put(state.get(Findings)._replace(par=master.score))


def _tick(state: State, world: World, minutes_left: int) -> State:
    return state.put(state.get(Findings)._replace(ticked=minutes_left))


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
    return daily.par if daily else state.get(Findings).par


def _minutes_left(state: State, world: World) -> int | None:
    """To the next code, if this is today's."""
    daily = state.playing.daily
    return world.minutes_to_midnight if daily and daily.date == world.today else None


def _finding_par(match: Match) -> Sliced[View]:
    from game.ai.hints import master_round

    seed = par.master_seed(match, len(match.rounds) - 1)
    return master_round(match.round.code, seed, match.round.view.givens)


def _jobs(state: State, world: World) -> Iterator[Job]:
    match, left = state.playing, _minutes_left(state, world)
    yield from par.jobs(state, world)
    if match.round.source.fixed and not match.daily and _par(state) is None:
        yield job(_take_par, (match.id, state.view), partial(_finding_par, match))
    if left is not None and left != state.get(Findings).ticked:
        yield timer(_tick, left, 61 - world.now() % 60)


def _prepare(state: State, world: World) -> State:
    state, found = audience.prepare(state, world), state.get(Findings)
    if found.spoken or state.playing.mode.takes_turns:
        return state
    said = round_words.against_par(state.t, state.table, _par(state))
    return state.put(found._replace(spoken=True)).announce(said) if said else state


def _share_text(state: State, world: World) -> str:
    return round_words.share_text(state.t, state.table, _par(state))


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
    return frame.door("review", "chart", state.t("review.open"), note, value, half=half)


def _added_doors(state: State) -> list[Markup]:
    offered = (door for door in RESULT_DOORS if door.dialog(state.playing))
    return [frame.door(door.action, door.icon, state.t(door.label)) for door in offered]


def _in_game(state: State, world: World, table: Table, picture: Child) -> Markup:
    """One round of a game: what matters is who leads."""
    t, mode, sheet = state.t, table.mode, table.sheets[-1]
    outcome, leader = round_words.outcome(t, table), lead.headline(t, table)
    reason = lead.all_gave_up(t, table) or f"{outcome}."
    way_on = "round.swap" if len(table.players) == 2 else "round.next"
    way_on = way_on if len(table.sheets) < len(table.players) else "round.result"
    shares = mode.holds_code and mode.role(sheet.decoder).here and not mode.by_link
    share = audience.audience_of(state, world).buttons(state, world, "plain") if shares else None
    return frame.result(
        t,
        table,
        picture,
        leader or outcome,
        lines=(reason if leader else "", *round_words.remarks(t, table)),
        doors=(
            _review(state, table, _par_note(state) or round_words.tally(t, sheet.view)),
            _added_doors(state),
        ),
        buttons=(share, confirm(t(way_on))),
        score=sheet.view.score,
    )


def _alone(state: State, world: World, table: Table, picture: Child) -> Markup:
    """A single round: what matters is the par, or on a friend's code whom the player beat."""
    t, mode, sheet = state.t, table.mode, table.sheets[-1]
    own = round_words.against_par(t, table, _par(state)) or round_words.outcome(t, table)
    friends = audience.audience_of(state, world)
    rivalry, to_share = friends.headline(state, world), mode.dated or mode.from_link
    following = None if mode.from_link else next_up.door(state, world)
    lines = (
        f"{own}." if rivalry else "",
        friends.verdict(state, world) or _par_note(state),
        *round_words.remarks(t, table),
        next_up.late_note(state, world),
        "" if following else _countdown(state, world),
    )
    tally = "" if mode.dated or sheet.gave_up else round_words.tally(t, sheet.view)
    doors = (
        following,
        _review(state, table, tally, half=mode.dated),
        next_up.calendar_door(state, world) if mode.dated else None,
        _added_doors(state),
        friends.door(state, world),
    )
    buttons = (
        friends.buttons(state, world, "main" if to_share else "plain") if mode.holds_code else None,
        None if to_share else confirm(t("round.again")),
    )
    headline, score = rivalry or own, sheet.view.score
    return frame.result(
        t, table, picture, headline, lines=lines, doors=doors, buttons=buttons, score=score
    )


def _show(state: State, world: World) -> Markup:
    table = state.table
    picture = frame.code_picture(state.t, table.sheets[-1], round_words.feat(table, _par(state)))
    return (_in_game if table.mode.takes_turns else _alone)(state, world, table, picture)


ROUND_OVER = Page(
    _show,
    {
        "confirm": _leave_round,
        **audience.controls(_share_text),
        **controls_of(RESULT_DOORS),
        **IN_MATCH,
    },
    keeps=(Findings,),
    prepare=_prepare,
    jobs=_jobs,
    typed=audience.typed,
)
