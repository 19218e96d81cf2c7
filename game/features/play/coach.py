"""The coach, which counts as help: its notes on the board, and its hints."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache, partial
from typing import NamedTuple

from game.ai.advice import Advice
from game.app.actions import positional
from game.app.jobs import Job, job
from game.app.page import Page
from game.app.state import State
from game.app.world import World
from game.core.counts import count_codes, possible
from game.core.model import CODE_COUNT, COLOURS, Cell, Colour, parts_of
from game.core.sources import Adversary
from game.core.view import View
from game.features.play import OfferCoachDialog
from game.features.play.advice import long_proof, proof_step, reasons, where_to_look
from game.features.play.hand import Hand
from game.features.play.markup.panel import Aids, read_back
from game.match.seats import Player
from game.modes.mode import Mode
from game.slices import Sliced
from game.ui.board.scene import Scene
from game.ui.widgets import question

_MOVE = 2  # the step of a hint at which its move is laid out
# The most colours that are noted in a cell, and the most codes that are counted.
_FULL, _QUIET = (len(COLOURS) - 1, CODE_COUNT), (3, 20)


class Hint(NamedTuple):
    view: View = View()  # the position that it is for
    step: int = 0  # 1: where to look; 2: the move and why; then each sentence of a long proof
    advice: Advice | None = None


def is_on(state: State) -> bool:
    return state.playing.players[state.playing.decoder].coach


def gives_hints(state: State) -> bool:
    """Whether Hint works: with the coach on, or where a person gives the answers."""
    return is_on(state) or state.playing.round.source.told


def _hint(state: State) -> Hint:
    hint = state.get(Hint)
    return hint if hint.view == state.view and gives_hints(state) else Hint(state.view)


def certain(state: State, cell: Cell) -> Colour:
    """The colour that the coach's notes show `cell` must have, if they show one."""
    colours = possible(state.view)[cell] if is_on(state) else ""
    return colours if len(colours) == 1 else ""


@positional
def toggle_coach(state: State, world: World) -> State:
    match, on = state.playing, not is_on(state)
    player = match.players[match.decoder]._replace(coach=on)
    return state.with_match(match.with_player(match.decoder, player)).forget(Hint)


@positional
def _accept_coach(state: State, world: World) -> State:
    state = state.close_dialog()
    return state if is_on(state) else toggle_coach(state, world)


def _step_of_proof(hint: Hint) -> int | None:
    """The index of the sentence that is showing, if a long proof is being stepped through."""
    return hint.step - _MOVE - 1 if hint.step > _MOVE else None


def _last_step(hint: Hint) -> int:
    return _MOVE + (len(long_proof(hint.advice)) if hint.advice else 0)


def _hint_text(state: State) -> str:
    t, hint, draft = state.t, _hint(state), state.get(Hand).draft
    advice = hint.advice
    if not hint.step or advice is None:
        return ""
    if hint.step < _MOVE:
        busy = any(draft._replace(waiting=()))
        return "" if busy else f"{where_to_look(t, advice)} {t('hint.again')}"
    if draft.moves != (advice.move,):
        return ""
    if (index := _step_of_proof(hint)) is not None:
        return proof_step(t, long_proof(advice), index)
    return f"{reasons(t, advice)} {t('hint.prove')}" if long_proof(advice) else reasons(t, advice)


def _show_hint(state: State, hint: Hint) -> State:
    state = state.put(hint)
    if hint.advice is None:
        return state
    if hint.step >= _MOVE:
        state = state.put(state.get(Hand).propose(hint.advice.move))
    move = read_back(state.t, state.get(Hand).draft) if hint.step == _MOVE else ""
    return state.announce(f"{move} {_hint_text(state)}".strip())


def ask_for_hint(state: State, world: World) -> State:
    if not gives_hints(state):  # by its key, since the board then has no such button
        return state.go(OfferCoachDialog())
    hint, hand = _hint(state), state.get(Hand)
    state = state.put(hand.with_draft(hand.draft.after(()), pencil=False))
    step = hint.step + 1 if hint.step < _last_step(hint) else _MOVE
    return _show_hint(state, hint._replace(step=step))


@positional
def _take_hint(state: State, world: World, advice: Advice) -> State:
    return _show_hint(state, _hint(state)._replace(advice=advice))


def note_help(state: State, world: World) -> State:
    return with_help_noted(state, state.playing.current)


def with_help_noted(state: State, index: int) -> State:
    """Mark a round as helped, once the coach or a hint has had any tile to go on."""
    match, hint = state.playing, state.get(Hint)
    played, coached = match.rounds[index], match.players[match.order.decoder(index)].coach
    hinted = hint.step and hint.view == played.view and (coached or played.source.told)
    has_helped = (played.view.turns and coached) or (hinted and any(played.view.tiles))
    if played.helped or not has_helped:
        return state
    return state.with_match(match.with_round(replace(played, helped=True), index))


def _find_hint(view: View, *, devious: bool) -> Sliced[Advice]:
    from game.ai.hints import hint

    return hint(view, devious=devious)


def jobs(state: State) -> Iterator[Job]:
    view, step, advice = _hint(state)
    if step and advice is None:
        devious = isinstance(state.playing.round.source, Adversary)
        yield job(_take_hint, view, partial(_find_hint, view, devious=devious))


def with_notes(scene: Scene, mode: Mode, player: Player) -> Scene:
    """Add the notes of a player's coach. Where a child may play, only once little is left."""
    if not player.coach:
        return scene
    quiet = mode.shared or player.shown or player.head_start
    notes, codes = _notes(scene.view, *(_QUIET if quiet else _FULL))
    return scene._replace(possible=notes, codes=codes)


@lru_cache(maxsize=2)
def _notes(view: View, most_colours: int, most_codes: int) -> tuple[dict[Cell, str], int | None]:
    codes, colours = count_codes(view), possible(view).items()
    notes = {cell: left if len(left) <= most_colours else "" for cell, left in colours}
    return notes, codes if codes <= most_codes else None


def add_coaching(state: State, scene: Scene, aids: Aids) -> tuple[Scene, Aids]:
    """The board and its panel, with what the coach adds to them."""
    hint, match = _hint(state), state.playing
    scene = with_notes(scene, match.mode, match.players[match.decoder])
    if not hint.step:
        return scene, aids
    text, advice = _hint_text(state), hint.advice
    if advice:
        scene = scene._replace(lit=parts_of(advice.move)[:1])
    if advice and text and hint.step >= _MOVE:
        index = _step_of_proof(hint)
        tiles = advice.evidence if index is None else long_proof(advice)[index].tiles
        scene = scene._replace(evidence=tiles)
    return scene, aids._replace(hint=text, waiting=advice is None)


OFFER = Page(
    lambda state, world: question(state.t, "offer-coach"),
    {"confirm": _accept_coach},
)
