"""Pencil marks, which are the player's own, and the coach, which counts as help."""

from game.ai.advice import Advice
from game.app.handlers import on
from game.app.state import State
from game.app.world import World
from game.core.counts import possible
from game.core.model import CELLS, Cell, Colour, in_order
from game.ui import phrases
from game.ui.draft import Draft


@on("pencil", "decode")
def toggle_pencil(state: State, world: World, _: str) -> State:
    if state.decoder != "person" or state.playing.mode == "tutorial":
        return state
    state = state.jot(pencil=not state.scratch.pencil, draft=Draft())
    return state.say(state.t("prompt.pencil" if state.scratch.pencil else "prompt.start"))


def mark(state: State, cell: Cell) -> State:
    """Pencil the colours in hand into `cell`, or rub them out. An empty hand wipes the cell."""
    leg, index = state.playing.legs[-1], CELLS.index(cell)
    held, marked = set(state.scratch.draft.colours), set(leg.marks[index])
    marks = list(leg.marks)
    marks[index] = in_order(marked - held if held <= marked else marked | held) if held else ""
    state = state._replace(match=state.playing.with_leg(leg._replace(marks=tuple(marks))))
    return state.cue("tap").say(phrases.cell_label(state.t, cell, marks=marks[index]))


def certain(state: State, cell: Cell) -> Colour:
    """The colour that the coach's notes show `cell` must have, if they show one."""
    colours = possible(state.view)[cell] if state.coached else ""
    return colours if len(colours) == 1 else ""


@on("coach", "menu")
def toggle_coach(state: State, world: World, _: str) -> State:
    if state.decoder != "person":
        return state
    match = state.playing
    player = match.players[state.seat]._replace(coach=not state.coached)
    state = state._replace(match=match.with_player(state.seat, player)).jot(hint_step=0)
    return state if match.mode == "pass-and-play" else state.choose(coach=player.coach)


def with_help_noted(state: State) -> State:
    """A round counts as helped from the moment the coach's notes are on its board."""
    if not state.coached or state.playing.legs[-1].helped:
        return state
    return state._replace(
        match=state.playing.with_leg(state.playing.legs[-1]._replace(helped=True))
    )


def hint_text(state: State) -> str:
    step, advice = state.scratch.hint_step, state.scratch.advice
    if not step or advice is None:
        return ""
    if step == 1:
        return "" if any(state.scratch.draft) else phrases.where_to_look(state.t, advice)
    return phrases.reason(state.t, advice) if state.scratch.draft.moves == (advice.move,) else ""


def _with_hint_shown(state: State) -> State:
    step, advice = state.scratch.hint_step, state.scratch.advice
    if not step or advice is None:
        return state
    if step == 1:
        return state.say(hint_text(state))
    state = state.jot(draft=Draft.of(advice.move))
    return state.say(f"{phrases.read_back(state.t, state.scratch.draft)} {hint_text(state)}")


@on("hint", "decode")
def ask_for_hint(state: State, world: World, _: str) -> State:
    if not state.coached:
        return state
    step = min(state.scratch.hint_step + 1, 2)
    return _with_hint_shown(state.jot(hint_step=step, pencil=False, draft=Draft()))


@on("hinted")
def hinted(state: State, world: World, advice: Advice) -> State:
    return _with_hint_shown(state.jot(advice=advice))
