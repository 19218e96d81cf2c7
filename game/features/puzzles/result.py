"""A puzzle that is over, and the menu from which any puzzle can be sent."""

from datetime import date

from game.app import routes, sharing
from game.app.messages import Message
from game.app.navigation import opens
from game.app.page import Page
from game.app.state import State
from game.app.world import World
from game.core.puzzle_names import PuzzleName
from game.features.play.result import friends, group_link
from game.features.play.result.round_over_markup import picture
from game.features.puzzles import solving_markup as puzzle
from game.features.puzzles import timer
from game.features.puzzles.ladder import PlayRung
from game.features.puzzles.solving import IN_PUZZLE
from game.match.table import Sheet, Table
from game.modes.puzzle import DAILY_PUZZLE, name_of
from game.stats import days
from game.stats.figures import Streak
from game.stats.ladder import climb
from game.ui.frame import match_bar
from game.ui.i18n import Words
from game.ui.markup import Child, Markup, el
from game.ui.widgets import actions, button, confirm, figure, heading, screen
from game.ui.words import puzzle_words


def _verdict(t: Words, sheet: Sheet) -> str:
    if sheet.gave_up:
        return t("round.gave-up.you")
    if slips := sheet.view.score:
        return t("puzzle.solved", count=slips)
    return t("puzzle.solved-with-hints" if sheet.helped else "puzzle.flawless")


def _figures(t: Words, seconds: int, streak: Streak | None) -> Child:
    figures = [figure(puzzle_words.clock(seconds), t("puzzle.time"))] if seconds else []
    if streak:
        figures.append(figure(str(streak.current), t("daily.streak")))
        figures.append(figure(str(streak.best), t("daily.best")))
    return el("dl.figures", figures) if figures else None


def _note(t: Words, table: Table, name: PuzzleName, today: date) -> str:
    sheet = table.sheets[-1]
    notes = [t("puzzle.helped")] if sheet.helped and sheet.score else []
    if table.daily and not table.daily.on_time:
        notes.append(t("puzzle.not-on-the-day"))
    elif name.day == today:
        notes.append(t("puzzle.tomorrow"))
    return " ".join(notes)


def _buttons(t: Words, table: Table, name: PuzzleName, share: Child) -> Child:
    review = button("review", t("puzzle.solution"), value=f"{table.id}:0")
    if name.day:
        onward = confirm(t("daily.calendar"), look="plain")
        return actions(review, onward), actions(share)
    onward = confirm(t("puzzle.next-rung"))
    return actions(review, share), actions(onward)


def result(
    t: Words,
    table: Table,
    name: PuzzleName,
    today: date,
    seconds: int,
    streak: Streak | None,
    share: Child,
    group: Child,
) -> Markup:
    sheet, note = table.sheets[-1], _note(t, table, name, today)
    feat = "solved" if sheet.helped or sheet.score != 0 else "under"
    words = (
        heading(_verdict(t, sheet), look="headline", data_score=sheet.view.score),
        el("p.note", note) if note else None,
        _figures(t, seconds, streak),
        _buttons(t, table, name, share),
        group,
    )
    stage = el("div.stage", el("div.picture", picture(t, sheet, feat)), el("div.words", words))
    top = match_bar(t, el("p", puzzle_words.title(t, name)))
    return screen("round-over", top, stage, look="pause")


class GoOn(Message):
    """To the calendar, or to the next rung."""

    positional = True

    def apply(self, state: State, world: World) -> State:
        name = name_of(state.playing.variant)
        if name.day:
            return state.jump(routes.Calendar(DAILY_PUZZLE.name))
        return PlayRung(str(climb(world.reader, name.level).next)).apply(state, world)


def _share_text(state: State, world: World) -> str:
    match = state.playing
    name, seconds = name_of(match.variant), match.round.seconds
    late = bool(match.daily and not match.daily.on_time)
    return puzzle_words.share_text(state.t, name, match.sheet(0), seconds, late=late)


def _invitation(state: State, world: World) -> sharing.Outgoing:
    title = puzzle_words.title(state.t, name_of(state.playing.variant))
    return group_link.outgoing(state, world, state.t("puzzle.share.invite", title=title))


def _show(state: State, world: World) -> Markup:
    match, today = state.playing, world.today
    streak = days.streak(world.reader, match.mode, today, world.offset_now) if match.daily else None
    seconds = 0 if match.round.gave_up else match.round.seconds
    name = name_of(match.variant)
    return result(
        state.t,
        match.table,
        name,
        today,
        seconds,
        streak,
        friends.share(state, world, "main" if name.day else "plain"),
        (el("p.note", friends.verdict(state, world)), friends.door(state, world)),
    )


RESULT = Page(
    _show,
    {"confirm": GoOn, **friends.controls(_share_text), **IN_PUZZLE},
    prepare=friends.prepare,
    typed=friends.typed,
)
MENU = Page(
    lambda state, world: puzzle.menu(state.t, state.playing.table, timer=state.settings.timer),
    {
        "timer": timer.ToggleClock,
        "give-up": opens(routes.GiveUp),
        **sharing.controls("puzzle", _invitation),
    },
)
