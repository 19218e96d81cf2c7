"""Master asks, and the player answers. Its moves come from the view, as they always do."""

from collections.abc import Iterator
from functools import partial
from typing import NamedTuple
from zlib import crc32

from game.ai.advice import Advice
from game.ai.players import think
from game.app.actions import positional
from game.app.jobs import Job, job
from game.app.page import Page
from game.app.state import State
from game.app.world import World
from game.core.counts import count_codes
from game.core.view import View
from game.features.play import decode
from game.features.play.hand import Hand
from game.features.play.menu import IN_MATCH
from game.features.real_box import answering, corrections
from game.features.real_box import answering_markup as screens
from game.features.real_box.answering import Asked
from game.ui.board.draft import Draft
from game.ui.markup import Markup
from game.ui.words.advice_words import reason

_PAUSE = 0.6  # seconds, for the last answer's tiles to land


class Thought(NamedTuple):
    view: View
    advice: Advice


@positional
def _take_question(state: State, world: World, advice: Advice) -> State:
    return answering.ask(state.put(Thought(state.view, advice)), advice.move)


def _prepare(state: State, world: World) -> State:
    """After an answer or a correction, Master thinks again."""
    thought = state.find(Thought)
    return state.forget(Thought, Asked) if thought and thought.view != state.view else state


def _jobs(state: State, world: World) -> Iterator[Job]:
    if not (state.find(Asked) or state.dialog):
        match, view = state.playing, state.view
        work = partial(think, match.level, crc32(match.id.encode()), view)
        yield job(_take_question, (match.id, view), work, delay=_PAUSE)


def _show(state: State, world: World) -> Markup:
    t, table, side = state.t, state.table, corrections.beside(state)
    scene = decode.scene_of(state, table)._replace(codes=count_codes(state.view))
    scene = answering.with_evidence(state, scene)
    asked, thought = state.find(Asked), state.find(Thought)
    if asked is None or thought is None:
        return screens.waiting(t, table, state.layout, scene, side)
    scene, why = scene._replace(draft=Draft.of(asked.move)), reason(t, thought.advice)
    return screens.answering(t, table, state.layout, scene, asked.turn, side, why)


ANSWER_MASTER = Page(
    _show,
    {**answering.CONTROLS, **corrections.CONTROLS, **IN_MATCH},
    keeps=(Hand, Asked, Thought),
    prepare=_prepare,
    jobs=_jobs,
)
