"""The page on which a puzzle is solved: placing tiles, slips, and what the board says."""

from collections.abc import Sequence

from game.app.actions import positional, repeatable
from game.app.effects import Fly, KeepStorage
from game.app.navigation import opens
from game.app.page import Page
from game.app.state import State
from game.app.world import World
from game.core.model import LINES, NO_MARKS, Move
from game.features.play import MovesDialog, board, decode, explanations
from game.features.play.drafts import keep_draft
from game.features.play.hand import Hand
from game.features.play.markup import panel, plain_prompt
from game.features.puzzles import (
    PuzzleMenuDialog,
    PuzzleRulesDialog,
    hints,
    markup,
    timer,
    tips,
    tools,
)
from game.modes.puzzle import name_of
from game.ui import phrases
from game.ui.board.draft import Draft
from game.ui.board.scene import Scene
from game.ui.markup import Child, Markup
from game.ui.puzzle_words import clue_sentence


def _has_assist(state: State) -> bool:
    """Crossing out cells solves an easy puzzle by itself, so it is for those who are learning."""
    name = name_of(state.playing.variant)
    return name.level == 1 or bool(name.lesson) or state.get(tips.FirstPuzzle).is_first


def _scene(state: State) -> Scene:
    played, scene = state.playing.round, board.parts(state)[0]
    if tools.is_supposing(state):
        in_hand = scene.draft._replace(guesses=(), waiting=())
        scene = scene._replace(draft=in_hand, ghosts=played.notes.ghosts)
    return scene._replace(
        fresh=tools.count_fresh(state),
        arrived=tools.new_clues(state),
        faded=tools.faded_clues(state),
        crosses=_has_assist(state),
        reading="",
    )


def _play(state: State, world: World, moves: Sequence[Move]) -> State:
    """Play up to the first slip. Nothing here may depend on whether its tile was right."""
    if tools.is_supposing(state) and not hints.sentence(state):  # typed tiles stay, as ghosts
        return state.close_dialog()
    before, match = state.view, timer.before_move(state).playing
    made: list[Move] = []
    for move in moves:
        match = match.play(move, world.now())
        made.append(move)
        if match.round.view.score > before.score:
            break
    view, t = match.round.view, state.t
    placed = len(view.turns) - len(before.turns)
    hand = state.get(Hand).after(tuple(made), view)._replace(fresh=placed)
    state = state.with_match(match).put(hand).forget(hints.Explaining, tools.Pointing)
    state = tools.update_marks(tools.leave_empty_what_if(state), before)
    scene = Scene(view, fresh=placed, arrived=tools.new_clues(state))
    tip = None if view.has_slipped or view.solved or tips.new_twist(state) else tips.tip(state)
    news = markup.news(t, scene)
    untold = (clue for clue in scene.arrived if clue_sentence(t, clue) not in news)
    is_told = view.solved or not placed
    outcome = "" if is_told else phrases.outcome(t, view.turns[-placed:])
    said = outcome, news, explanations.read_out(t, untold), tip and tip.text
    state = state.announce(" ".join(filter(None, said)))
    if view.solved:
        return state.cue("win").do(KeepStorage())
    state = state.cue("no" if view.has_slipped else "yes")
    return state.do(Fly()) if placed else state


@repeatable
def _clear(state: State, world: World) -> State:
    """Escape also closes an explanation or a clue, and leaves a what-if that has no tiles."""
    if hints.sentence(state):
        return hints.stop_reading(state, world)
    if tools.pointer(state):
        return state.forget(tools.Pointing)
    if tools.is_supposing(state) and not any(state.get(Hand).draft):
        return tools.toggle_what_if(state, world)
    return board.clear(state, world)


@positional
def _go_on(state: State, world: World) -> State:
    if hints.sentence(state):
        return hints.read_on(state, world)
    if tools.pointer(state):
        return state.forget(tools.Pointing)
    if tools.is_supposing(state) and not state.get(Hand).pencil:
        return tools.toggle_what_if(state, world)
    return board.confirm_move(state, world)


def _prepare(state: State, world: World) -> State:
    return tips.prepare(tools.prepare(keep_draft(state, world)), world)


def _choose_prompt(state: State, scene: Scene, aids: panel.Aids) -> tuple[Scene, Child]:
    """The one thing that the board says now, and the board with what that points at."""
    t, view, name = state.t, scene.view, name_of(state.playing.variant)
    if tools.is_supposing(state) and not scene.pencil:
        hint = "" if any(state.get(Hand).draft._replace(waiting=())) else aids.hint
        return scene, plain_prompt(hint or tools.describe_ghosts(t, scene.ghosts))
    idle = not (scene.pencil or aids.hint or any(scene.draft._replace(waiting=())))
    if idle and view.has_slipped:
        return scene, markup.slip_prompt(t, scene)
    if idle and (tip := tips.tip(state)):
        return tip.draw_on(scene), markup.tip_prompt(t, tip.text, last=tips.is_last(state))
    return scene, panel.prompt(t, scene, aids, markup.when_idle(t, name, scene))


def _show(state: State, world: World) -> Markup:
    t, match, scene, aids = state.t, state.playing, _scene(state), board.parts(state)[1]
    if remark := hints.remark(state):
        scene, aids = remark.draw_on(scene), aids._replace(hint=remark.text)
    prompt: Child
    if reading := hints.sentence(state):
        scene = scene._replace(draft=Draft(), marks=NO_MARKS, ghosts=())
        close = panel.tool("stop-reading", "close", t("nav.close"))
        prompt, controls = markup.sentence_panel(t, reading, close)
    elif at := tools.pointer(state):
        clues = tools.clues_at(scene.view, at)
        scene = scene._replace(reading=at) if at in LINES else scene._replace(evidence=clues)
        prompt = plain_prompt(tools.describe_clues(t, scene.view, at))
        controls = markup.faders(t, clues, scene.faded)
    else:
        scene, prompt = _choose_prompt(state, scene, aids)
        controls = markup.controls(t, scene, aids, supposing=tools.is_supposing(state))
    seconds = match.round.seconds if timer.is_shown(state) else None
    titles = markup.puzzle_titles(t, name_of(match.variant), seconds, again=not match.mode.recorded)
    return markup.solving_screen(
        t, state.layout, titles, scene, prompt, controls, board.typed_move_field(state)
    )


PUZZLE = Page(
    _show,
    {
        **board.CONTROLS,
        **hints.CONTROLS,
        **tools.CONTROLS,
        "clear": _clear,
        "confirm": _go_on,
        "next-tip": tips.turn_tip,
        "menu": opens(PuzzleMenuDialog),
        "rules": opens(PuzzleRulesDialog),
        "moves": opens(MovesDialog),
        "start-typing": decode.DECODE.controls["start-typing"],
    },
    keeps=(Hand, hints.Explaining, tools.WhatIf, tools.Pointing, tips.FirstPuzzle),
    prepare=_prepare,
    jobs=timer.jobs,
    board=decode.BOARD._replace(play=_play),
)
