"""The screen of a race. It is two pages, and only the one with the mover's board takes moves."""

from collections.abc import Iterator

from game.ai.advice import Advice
from game.app.actions import Control, positional, reads, repeatable
from game.app.jobs import Job
from game.app.navigation import opens
from game.app.page import Page
from game.app.state import State
from game.app.world import World
from game.features.play import MovesDialog, coach, decode, watch
from game.features.play.advice import reason
from game.features.play.markup import first_prompt, paces, panel, tools
from game.features.play.menu import IN_MATCH
from game.features.play.words import say_outcome, say_stake
from game.features.race import boards, markup
from game.features.race.boards import Boards
from game.features.race.markup import Side
from game.match.table import Table
from game.ui.board.scene import Scene
from game.ui.markup import Markup
from game.ui.phrases import about

_UNSEEN, _SEEN = 0.2, 0.6  # seconds that the computer leaves after a move's show


def _computer_moves(state: State) -> bool:
    return state.playing.mode.role(state.playing.decoder).computer


def _takes_moves(state: State) -> bool:
    """Whether the mover is a person who has their board in hand and in view."""
    laid = state.find(Boards)
    is_away = laid and (laid.reader is not None or laid.looked_at is not None)
    return not (_computer_moves(state) or (is_away and not boards.fits_two(state)))


def _is_watching(state: State) -> bool:
    """Whether only the computer is left to play, and has been handed the move."""
    alone = boards.waiting_person(state.table) == state.playing.decoder
    return _computer_moves(state) and alone and state.require(Boards).reader is None


def _say_turn(state: State) -> str:
    t, table = state.t, state.table
    score = t("board.score", count=table.sheet.view.score)
    return f"{about(t, 'turn', table, table.decoder)}. {score} {say_stake(t, table)}".strip()


def _tell_of_turn(state: State) -> State:
    """For a screen reader, when the move has changed hands."""
    t, table, laid = state.t, state.table, state.require(Boards)
    if laid.reader is not None or _computer_moves(state):
        return state.announce(f"{about(t, 'turn', table, table.decoder)}.")
    if laid.last is not None and laid.last not in boards.in_view(state):
        state = state.announce(markup.say_progress(t, table, laid.last)).cue("turn")
    return state.announce(_say_turn(state))


def _prepare(state: State, world: World) -> State:
    laid = state.find(Boards)
    if laid is None:
        state = boards.lay_out(state, world)
    elif laid.mover != state.playing.decoder:
        state = _tell_of_turn(boards.pass_move(state))
    elif boards.fits_two(state) and (laid.reader, laid.looked_at) != (None, None):
        state = boards.to_mover(state)  # the window has grown
    return decode.prepare(state, world)


@positional
def _go_on(state: State, world: World) -> State:
    """The main button, while no move can be made: it leads to the mover's board."""
    laid = state.require(Boards)
    if laid.reader is None and laid.looked_at is None:
        return watch.skip(state, world) if _is_watching(state) else state
    return boards.to_mover(state).announce(_say_turn(state)).cue("turn")


@positional
@repeatable
def _look(state: State, world: World, seat: int) -> State:
    return boards.look_at(state, seat).announce(about(state.t, "race.board", state.table, seat))


def _look_back(state: State) -> State | None:
    laid = state.find(Boards)
    return state.put(laid._replace(looked_at=None)) if laid and laid.looked_at is not None else None


def _turn_far_board(state: State, world: World) -> State:
    return state.with_settings(state.settings._replace(facing=not state.settings.facing))


@positional
def _play_unseen(state: State, world: World, advice: Advice) -> State:
    """The computer's board is not in view, so its answer is neither shown nor read out."""
    return decode.play_silently(state.put(watch.Watching(advice)), world, [advice.move])


def _computer_jobs(state: State, world: World) -> Iterator[Job]:
    """Between a person's moves it plays briskly, but lets the last show in view come to its end."""
    laid, table = state.require(Boards), state.table
    if not _computer_moves(state) or laid.reader is not None:
        return
    if _is_watching(state):
        yield from watch.jobs(state, world)
        return
    in_view, turns = boards.in_view(state), state.view.turns
    last = table.decoder if turns and not turns[-1].cost else boards.waiting_person(table)
    fresh = boards.hand_at(state, last).fresh if last in in_view else 0
    shown = fresh and decode.show_on_board(state, world, table.sheet_of(last), fresh).seconds
    if table.decoder in in_view:
        yield from watch.next_move(state, shown + _SEEN)
    else:
        yield from watch.next_move(state, shown + _UNSEEN, _play_unseen)


def _live_side(state: State, table: Table) -> Side:
    t, (scene, aids) = state.t, decode.parts(state, table)
    prompt = panel.prompt(t, scene, aids, panel.last_answer(t, scene) or first_prompt(t, table))
    controls = panel.controls(t, scene, aids, tools(t, table, scene))
    return Side(table, scene, prompt, controls)


def _resting_side(state: State, table: Table) -> Side:
    """A board that takes no moves. It shows all that its player had on it."""
    t, sheet, hand = state.t, table.sheet, boards.hand_at(state, table.decoder)
    scene = Scene(sheet.view, decode.goal_at(t, table), marks=sheet.marks, fresh=hand.fresh or 1)
    if sheet.over:
        scene = scene._replace(ghosts=markup.unfound_tiles(sheet))
        said = f"{say_outcome(t, table)}."
    else:
        scene = scene._replace(draft=hand.draft.put_down())
        scene = coach.with_notes(scene, table.mode, table.players[table.decoder])
        said = panel.last_answer(t, scene)
    advice = state.get(watch.Watching).said if table.mode.role(table.decoder).computer else None
    why = reason(t, advice) if advice and not sheet.over else ""
    return Side(table, scene, markup.resting_prompt(said, why))


def _way_on(state: State, table: Table) -> Markup:
    laid = state.require(Boards)
    if _is_watching(state) and laid.looked_at is None:
        return paces(state.t, watch.pace_of(state))
    ready = laid.reader is not None or not _computer_moves(state) or _is_watching(state)
    return markup.way_to_mover(state.t, table, ready=ready)


def _show(state: State, world: World) -> Markup:
    table, live, held = state.table, _takes_moves(state), boards.in_hand(state)
    sides = []
    for seat in boards.in_view(state):
        if live and seat == held:
            sides.append(_live_side(state, table))
            continue
        side = _resting_side(state, table.seen_by(seat))
        has_buttons = seat == held or not boards.fits_two(state)
        sides.append(side._replace(controls=_way_on(state, table)) if has_buttons else side)
    reading = state.require(Boards).reader is not None
    return markup.race_screen(
        state.t, table, state.layout, sides, held, reading=reading, facing=state.settings.facing
    )


_CONTROLS: dict[str, Control] = {"look": reads(int, _look), "turn-board": _turn_far_board}
_KEEPS = (*decode.DECODE.keeps, Boards, watch.Watching)

_WAITING = Page(
    _show,
    {
        **_CONTROLS,
        **IN_MATCH,
        "confirm": _go_on,
        "pace": watch.change_pace,
        "moves": opens(MovesDialog),
    },
    keeps=_KEEPS,
    prepare=_prepare,
    jobs=_computer_jobs,
    back=_look_back,
)
RACE = decode.DECODE._replace(
    show=_show,
    controls={**decode.DECODE.controls, **_CONTROLS},
    keeps=_KEEPS,
    prepare=_prepare,
    stand_in=lambda state: None if _takes_moves(state) else _WAITING,
)
