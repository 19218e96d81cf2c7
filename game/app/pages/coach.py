"""The coach, which counts as help: its notes on the board, and its hints."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from game.ai.advice import Advice
from game.app.jobs import Job, job
from game.app.messages import Event, Message
from game.app.page import Page
from game.app.pages.board import Hand
from game.app.state import State
from game.app.world import World
from game.core.counts import count_codes, possible
from game.core.model import Cell, Colour, parts_of
from game.core.view import View
from game.thinking import Thinking
from game.ui import phrases
from game.ui.board import Scene
from game.ui.read_back import read_back
from game.ui.screens import dialogs
from game.ui.screens.panel import Aids


class Hint(NamedTuple):
    view: View = View()  # the position that it is for
    step: int = 0  # 1: where to look; 2: the move and why
    advice: Advice | None = None


def is_on(state: State) -> bool:
    return state.playing.players[state.playing.decoder].coach


def _hint(state: State) -> Hint:
    hint = state.get(Hint)
    return hint if hint.view == state.view and is_on(state) else Hint(state.view)


def certain(state: State, cell: Cell) -> Colour:
    """The colour that the coach's notes show `cell` must have, if they show one."""
    colours = possible(state.view)[cell] if is_on(state) else ""
    return colours if len(colours) == 1 else ""


class ToggleCoach(Message):
    positional = True

    def apply(self, state: State, world: World) -> State:
        match, on = state.playing, not is_on(state)
        player = match.players[match.decoder]._replace(coach=on)
        state = state.with_match(match.with_player(match.decoder, player)).forget(Hint)
        return (
            state if match.mode.shared else state.with_settings(state.settings._replace(coach=on))
        )


class AcceptCoach(ToggleCoach):
    def apply(self, state: State, world: World) -> State:
        state = state._replace(trail=state.pages)
        return state if is_on(state) else super().apply(state, world)


def _hint_text(state: State) -> str:
    (_, step, advice), draft = _hint(state), state.get(Hand).draft
    if not step or advice is None:
        return ""
    if step == 1:
        return "" if any(draft._replace(waiting=())) else phrases.where_to_look(state.t, advice)
    return phrases.reason(state.t, advice) if draft.moves == (advice.move,) else ""


def _with_hint_shown(state: State, hint: Hint) -> State:
    state = state.put(hint)
    if hint.advice is None:
        return state
    if hint.step == 1:
        return state.say(_hint_text(state))
    hand = state.get(Hand).proposing(hint.advice.move)
    state = state.put(hand)
    return state.say(f"{read_back(state.t, hand.draft)} {_hint_text(state)}")


class AskForHint(Message):
    def apply(self, state: State, world: World) -> State:
        if not is_on(state):
            return state
        hint, hand = _hint(state), state.get(Hand)
        state = state.put(hand.drafting(hand.draft.after(()), pencil=False))
        return _with_hint_shown(state, hint._replace(step=min(hint.step + 1, 2)))


class Hinted(Event):
    positional = True

    advice: Advice

    def apply(self, state: State, world: World) -> State:
        return _with_hint_shown(state, _hint(state)._replace(advice=self.advice))


def with_help_noted(state: State, world: World) -> State:
    """A round counts as helped from the moment the coach's notes are on its board."""
    match = state.playing
    if not is_on(state) or match.round.helped:
        return state
    return state.with_match(match.with_round(replace(match.round, helped=True)))


def _hinting(view: View) -> Thinking[Advice]:
    from game.ai.hints import hint

    return hint(view)


def jobs(state: State) -> Iterator[Job]:
    view, step, advice = _hint(state)
    if step and advice is None:
        yield job(Hinted, view, partial(_hinting, view))


def coached(state: State, scene: Scene, aids: Aids) -> tuple[Scene, Aids]:
    """The board and its panel, with what the coach adds to them."""
    view, step, advice = _hint(state)
    if is_on(state):
        scene = scene._replace(possible=possible(view), codes=count_codes(view))
    if step:
        aids = aids._replace(hint=_hint_text(state), waiting=advice is None)
        scene = scene._replace(lit=parts_of(advice.move)[:1] if advice else ())
    return scene, aids


OFFER = Page(
    lambda state, world: dialogs.question(state.t, "offer-coach", settling=state.settling),
    {"confirm": AcceptCoach},
    guarded=True,
)
