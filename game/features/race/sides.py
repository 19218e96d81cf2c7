"""Each board in view, with its prompt and its buttons, as the state has it."""

from game.app.state import State
from game.app.world import World
from game.features.play import board, coach, decode, watch
from game.features.play.advice import reason
from game.features.play.markup import first_prompt, paces, panel, tools
from game.features.play.words import say_outcome
from game.features.race import boards, markup
from game.features.race.boards import Boards
from game.features.race.markup import Side
from game.match.table import Table
from game.ui.board.draft import Draft
from game.ui.board.scene import Scene
from game.ui.markup import Markup
from game.ui.widgets import actions, confirm


def _moving(state: State, table: Table) -> Side:
    t, (scene, aids) = state.t, decode.parts(state, table)
    said = panel.last_answer(t, scene) or first_prompt(t, table)
    if boards.has_untouched_tiles(state):
        prompt = markup.offer_tiles(t, said, len(scene.draft.moves))
        controls = panel.controls(t, scene._replace(draft=Draft()), aids, tools(t, table, scene))
        return Side(table, scene, prompt, controls, can_stop=True)
    controls = panel.controls(t, scene, aids, tools(t, table, scene))
    return Side(table, scene, panel.prompt(t, scene, aids, said), controls, can_stop=True)


def _noting(state: State, table: Table) -> Side:
    """A board that takes taps, though the move is another's."""
    t, (scene, aids) = state.t, board.parts(state)
    scene = scene._replace(standing=decode.goal_at(t, table))
    scene = coach.with_notes(scene, table.mode, table.players[table.decoder])
    main = confirm(t("confirm.done")) if scene.pencil else markup.to_mover(t, table, ready=False)
    controls = actions(panel.pencil(t, scene), main, panel.undo(t, possible=aids.undoable))
    return Side(table, scene, panel.prompt(t, scene, aids, panel.last_answer(t, scene)), controls)


def _resting(state: State, table: Table) -> Side:
    """A board that takes no taps. It shows all that its player had on it."""
    t, sheet, hand = state.t, table.sheet, boards.hand_at(state, table.decoder)
    scene = Scene(sheet.view, decode.goal_at(t, table), marks=sheet.marks, fresh=hand.fresh or 1)
    if sheet.over:
        scene = scene._replace(ghosts=markup.unfound_tiles(sheet))
        return Side(table, scene, markup.resting_prompt(f"{say_outcome(t, table)}.", ""))
    scene = scene._replace(draft=hand.draft.put_down())
    scene = coach.with_notes(scene, table.mode, table.players[table.decoder])
    advice = state.get(watch.Watching).said if table.mode.role(table.decoder).computer else None
    why = reason(t, advice) if advice else ""
    return Side(table, scene, markup.resting_prompt(panel.last_answer(t, scene), why))


def _way_on(state: State, side: Side) -> Markup:
    """The buttons of a resting board."""
    t, laid, table = state.t, state.require(Boards), side.table
    if boards.is_watching(state) and laid.looked_at is None:
        return paces(t, watch.pace_of(state))
    if boards.computer_moves(state) and boards.fits_two(state):
        return actions(confirm(t("race.skip"), look="plain"))
    if boards.computer_moves(state) and laid.reader is None and not boards.is_watching(state):
        return actions(markup.to_board(t, table, boards.in_hand(state)))
    can_note = laid.reader == table.decoder and not table.sheet.over
    pencil = panel.pencil(t, side.scene) if can_note else None
    return actions(pencil, markup.to_mover(t, table, ready=True))


def show(state: State, world: World) -> Markup:
    table, held, sides = state.table, boards.in_hand(state), []
    for seat in boards.in_view(state):
        if seat == held and boards.takes_moves(state):
            sides.append(_moving(state, table))
        elif seat == held and boards.takes_notes(state):
            sides.append(_noting(state, table.seen_by(seat)))
        else:
            side = _resting(state, table.seen_by(seat))
            has_buttons = seat == held or not boards.fits_two(state)
            sides.append(side._replace(controls=_way_on(state, side)) if has_buttons else side)
    reader, facing = state.require(Boards).reader, state.settings.facing
    return markup.race_screen(state.t, table, state.layout, sides, held, reader, facing=facing)
