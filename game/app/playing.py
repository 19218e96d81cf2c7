"""Decoding, and going on from one stage of a match to the next."""

from collections.abc import Sequence

from game.ai.advice import Advice
from game.app import coaching, starting
from game.app.handlers import on, reject
from game.app.state import Route, State
from game.app.world import World
from game.core.errors import Refusal
from game.core.model import Cell, Colour, Guess, Line, Move
from game.core.table import TWO_SIDED
from game.referee.ids import new_id
from game.ui import phrases
from game.ui.draft import Draft


def play(state: State, world: World, moves: Sequence[Move]) -> State:
    """Play `moves` in order, up to the first that costs a point."""
    match, before = state.playing, state.view
    for move in moves:
        if match.mode == "devious":
            from game.ai.devious import worst_code

            match = match.swap_code(worst_code(match.legs[-1].round.view, move))
        match = match.play(move, world.now())
        if match.legs[-1].round.view.score > before.score:
            break
    state = state._replace(match=match)
    view, t = state.view, state.t
    turns = view.turns[len(before.turns) :]
    state = state.jot(draft=Draft(), fresh=len(turns), hint_step=0, advice=None)
    if state.scratch.skipping:
        return state
    state = state.say(f"{phrases.outcome(t, turns)} {t('board.score', count=view.score)}")
    if view.solved:
        return state.cue("win").do("keep-storage")
    return state.cue("yes" if turns[-1].answer else "no").do("fly")


def _drafted(state: State, draft: Draft) -> State:
    """Take up `draft`, and read it back once it is a whole move."""
    changed = draft.moves and draft.moves != state.scratch.draft.moves
    state = state.jot(draft=draft).cue("tap")
    if not changed or state.scratch.pencil:
        return state
    warning = phrases.repeat_warning(state.t, state.view, draft)
    return state.say(f"{phrases.read_back(state.t, draft)} {warning}".strip())


@on("colour", "decode")
def tap_colour(state: State, world: World, colour: Colour) -> State:
    if state.decoder != "person":
        return state
    return _drafted(state, state.scratch.draft.tap_colour(colour))


@on("line", "decode")
def tap_line(state: State, world: World, line: Line) -> State:
    if state.decoder != "person":
        return state
    return _drafted(state.jot(pencil=False), state.scratch.draft.tap_line(line))


@on("cell", "decode")
def tap_cell(state: State, world: World, cell: Cell) -> State:
    if state.decoder != "person" or cell in state.view.board.found:
        return state
    if state.scratch.pencil:
        return coaching.mark(state, cell)
    if not any(state.scratch.draft) and (colour := coaching.certain(state, cell)):
        return play(state, world, [Guess(cell, colour)])
    return _drafted(state, state.scratch.draft.tap_cell(cell))


@on("clear", "decode")
def clear(state: State, world: World, _: str) -> State:
    return state.jot(draft=Draft())


@on("confirm", "decode")
def confirm_move(state: State, world: World, _: str) -> State:
    if state.decoder == "computer":
        return state.jot(skipping=True)
    moves = state.scratch.draft.moves
    return play(state, world, moves) if moves and not state.scratch.pencil else state


def _read_moves(state: State, text: str) -> tuple[Move, ...]:
    """One question, or guesses on different cells."""
    moves = tuple(Move.parse(word) for word in text.split() or [""])
    for move in moves:
        state.view.check(move)
    cells = {move.cell for move in moves if isinstance(move, Guess)}
    if len(moves) > 1 and len(cells) < len(moves):
        raise Refusal("move.several")
    return moves


@on("start-typing", "decode")
def start_typing(state: State, world: World, _: str) -> State:
    if state.decoder != "person":
        return state
    return (state if state.layout == "desk" else state.go("moves")).do("focus", "#field-move")


@on("play-typed", "decode", "moves")
def play_typed(state: State, world: World, _: str) -> State:
    if state.decoder != "person" or state.settling:
        return state
    try:
        moves = _read_moves(state, state.typed.get("move", ""))
    except Refusal as refusal:
        return reject(state, refusal)
    draft = Draft.of(*moves)
    warning = phrases.repeat_warning(state.t, state.view, draft)
    if warning and draft != state.scratch.draft:
        warning = f"{warning} {state.t('warn.typed')}"
        state = state.jot(draft=draft, pencil=False)
        return state._replace(error=warning, settling=True).say(warning)
    return play(state._replace(typed={**state.typed, "move": ""}), world, moves)


@on("computer-moved")
def computer_moved(state: State, world: World, advice: Advice) -> State:
    if not state.scratch.skipping:
        state = state.say(phrases.reason(state.t, advice))
    return play(state, world, [advice.move]).jot(advice=advice)


@on("pace", "decode")
def change_pace(state: State, world: World, _: str) -> State:
    return state._replace(hurried=not state.hurried)


@on("par")
def note_par(state: State, world: World, par: int) -> State:
    match = state.match
    if match is None or match.daily is None:
        return state
    return state._replace(match=match._replace(daily=match.daily._replace(par=par)))


@on("give-up", "menu", "decode")
def ask_to_give_up(state: State, world: World, _: str) -> State:
    return state.go("give-up") if state.decoder == "person" else state


@on("confirm", "give-up")
def give_up(state: State, world: World, _: str) -> State:
    return state._replace(match=state.playing.give_up(world.now()))


@on("confirm", "handover")
def take_over(state: State, world: World, _: str) -> State:
    return state._replace(match=state.playing.go_on())


@on("confirm", "round-over")
def after_round(state: State, world: World, _: str) -> State:
    match = state.playing
    if match.mode in TWO_SIDED:
        return state._replace(match=match.go_on())
    if match.mode == "daily":
        return state._replace(trail=(Route("calendar"),))
    if match.mode == "tutorial":
        return state._replace(trail=())
    return state.show(starting.as_me(state, starting.new_match(world, match.mode)))


@on("confirm", "game-over")
def after_game(state: State, world: World, _: str) -> State:
    match = state.playing
    if not match.over:
        return state._replace(match=match.go_on())
    if match.mode != "duel":
        return state.show(starting.rematch(match, world))
    from game.referee import links

    world.library.save(match.go_on())  # the rematch's link will carry the result
    offered = links.rematch_of(world.library, match.id)
    return state.show(offered or links.rematch(match, new_id(world.below), world.now()))
