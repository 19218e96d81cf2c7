"""The end of a round."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple

from game.ai.advice import Assessment
from game.app import routes, starting
from game.app.jobs import Job, job, timer
from game.app.messages import Event, Message
from game.app.page import Page
from game.app.state import State
from game.app.world import World
from game.core.view import View
from game.features.play import par
from game.features.play.menu import IN_MATCH
from game.features.play.result import friends, group_link
from game.features.play.result.round_over_markup import Figures, round_over, share_text, verdict
from game.match.dates import dated_id
from game.match.match import Match
from game.slices import Sliced
from game.stats import days
from game.ui.markup import Markup, el


class Findings(NamedTuple):
    """What the computer has worked out about the round so far."""

    par: int | None = None  # a dated round's is kept in its match instead
    assessment: Assessment | None = None
    spoken: bool = False  # whether the verdict has been announced
    ticked: int | None = None  # the minutes that were left when the clock last moved on


class ParFound(Event):
    positional = True

    master: View

    def apply(self, state: State, world: World) -> State:
        return state.put(state.get(Findings)._replace(par=self.master.score))


class Assessed(Event):
    positional = True

    assessment: Assessment

    def apply(self, state: State, world: World) -> State:
        return state.put(state.get(Findings)._replace(assessment=self.assessment))


class Ticked(Event):
    minutes_left: int

    def apply(self, state: State, world: World) -> State:
        return state.put(state.get(Findings)._replace(ticked=self.minutes_left))


class AfterRound(Message):
    positional = True

    def apply(self, state: State, world: World) -> State:
        match, mode = state.playing, state.playing.mode
        if mode.takes_turns:
            return state.with_match(match.go_on())
        if mode.dated:
            return state.jump(routes.Calendar(mode.name))
        if mode.from_link:
            return state.jump(group_link.about_round(match))
        return starting.begin(state, world, mode) if mode.recorded else state.go_back()


def _figures(state: State, world: World) -> Figures:
    match, found = state.playing, state.get(Findings)
    mode, daily = match.mode, match.daily
    has_par = match.round.source.fixed and mode.recorded
    assessed = has_par and not mode.takes_turns
    figures = Figures(has_par, daily.par if daily else found.par, assessed, found.assessment)
    if daily is None:
        return figures._replace(
            invited=not mode.recorded and bool(state.find_route(routes.Ranking))
        )
    today = world.today
    return figures._replace(
        streak=days.streak(world.reader, mode, today, world.offset_now),
        minutes_left=world.minutes_to_midnight if daily.day == today.isoformat() else None,
        outdated=world.reader.load(dated_id(mode, today)) is None,
    )


def _finding_par(match: Match) -> Sliced[View]:
    from game.ai.par import master_round

    seed = par.master_seed(match, len(match.rounds) - 1)
    return master_round(match.round.code, seed, match.round.view.givens)


def _assessing(view: View) -> Sliced[Assessment]:
    from game.ai.assessment import assess

    return assess(view)


def _jobs(state: State, world: World) -> Iterator[Job]:
    match, figures = state.playing, _figures(state, world)
    yield from par.jobs(state, world)
    if figures.has_par and figures.par is None and not match.daily:
        yield job(ParFound, (match.id, state.view), partial(_finding_par, match))
    earned = match.sheet(len(match.rounds) - 1).earned
    if figures.assessed and earned and figures.assessment is None:
        yield job(Assessed, state.view, partial(_assessing, state.view))
    left = figures.minutes_left
    if left is not None and left != state.get(Findings).ticked:
        yield timer(Ticked(left), None, 61 - world.now() % 60)


def _say_verdict(state: State, world: World) -> State:
    state, found = friends.prepare(state, world), state.get(Findings)
    said = "" if found.spoken else verdict(state.t, state.playing.table, _figures(state, world))
    return state.put(found._replace(spoken=True)).announce(said) if said else state


def _share_text(state: State, world: World) -> str:
    table, figures = state.playing.table, _figures(state, world)
    return share_text(state.t, table, figures.par)


def _show(state: State, world: World) -> Markup:
    table, figures = state.playing.table, _figures(state, world)
    share = friends.share(state, world, "main" if table.daily or table.mode.from_link else "plain")
    more = (
        el("p.note", friends.headline(state, world) or friends.verdict(state, world)),
        friends.door(state, world),
    )
    return round_over(state.t, table, figures, share, more=more)


ROUND_OVER = Page(
    _show,
    {"confirm": AfterRound, **friends.controls(_share_text), **IN_MATCH},
    keeps=(Findings,),
    prepare=_say_verdict,
    jobs=_jobs,
    typed=friends.typed,
)
