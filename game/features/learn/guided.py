"""The guided round: a real round with words and pointers, and the page that ends it."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from game.ai.advice import Advice
from game.ai.hints import advise
from game.app import learning, routes, starting
from game.app.effects import Leave
from game.app.messages import Message
from game.app.page import Page
from game.app.state import State
from game.app.world import World
from game.core.counts import odds
from game.core.model import Guess, Move, parts_of
from game.core.moves import number_of
from game.core.view import View
from game.features.learn import course
from game.features.learn.script import Step, step_of
from game.features.play import board, decode, panel
from game.features.play.board import Hand
from game.features.play.decode_markup import in_match
from game.features.play.menu import IN_MATCH
from game.features.play.result import frame
from game.features.play.saved_draft import with_draft_kept
from game.modes.tutorial import TUTORIAL
from game.ui.board.draft import Draft
from game.ui.i18n import Words
from game.ui.markup import Markup, el
from game.ui.widgets import button, confirm
from game.ui.words.advice_words import reasons
from game.ui.words.verdict_words import fault


class Begin(Message):
    """The guided round opens over the player's pages, and leads back to them."""

    def apply(self, state: State, world: World) -> State:
        replaced = routes.Rules(), routes.Match(TUTORIAL.name)
        under = (route for route in state.pages if route not in replaced)
        state = starting.begin(state, world, TUTORIAL).forget(Hand)
        return state.show(state.playing, *under)


class Guidance(NamedTuple):
    view: View | None = None  # the position that was last announced
    hinted: bool = False  # the player has asked for its deduction


@lru_cache(maxsize=1)
def _step(view: View) -> tuple[Step, Advice | None]:
    """With the proof of its move, if the player is to deduce that."""
    step = step_of(view)
    return step, None if step.told else advise(view, number_of(step.move), devious=False)


def _words(t: Words, view: View, *, hinted: bool) -> str:
    step, proof = _step(view)
    if proof and hinted:
        return reasons(t, proof)
    if proof and isinstance(miss := view.turns[-1].move, Guess) and view.turns[-1].cost:
        before = view.before(len(view.turns) - 1)
        if miss.colour not in odds(before, miss):
            return f"{fault(t, before, miss, 'ruled-out')} {t('guide.again')}"
    return t(f"guide.{step.key}", cell=parts_of(step.move)[0])


def _pointers(step: Step, draft: Draft, *, hinted: bool) -> tuple[str, ...]:
    """The colours and the place that are still to be tapped, as far as the words tell them."""
    place, colours = parts_of(step.move)
    if step.move in draft.moves or (step.key == "alone" and not hinted):
        return ()
    wanted = (*colours, place) if step.told or hinted else (place,)
    return tuple(part for part in wanted if part not in (*draft.colours, draft.line, draft.cell))


def _learned(state: State) -> State:
    return state.with_settings(learning.with_done(state.settings, learning.GUIDED))


def _play(state: State, world: World, moves: Sequence[Move]) -> State:
    state = decode.play(state, world, moves)
    return _learned(state) if state.playing.over else state


def _announce(state: State, world: World) -> State:
    view = state.view
    if state.get(Guidance).view == view:
        return state
    return state.put(Guidance(view)).announce(_words(state.t, view, hinted=False))


class AskForHint(Message):
    def apply(self, state: State, world: World) -> State:
        said = _words(state.t, state.view, hinted=True)
        return state.put(Guidance(state.view, hinted=True)).announce(said)


class Skip(Message):
    def apply(self, state: State, world: World) -> State:
        return _learned(state).go_back().do(Leave(state.playing.id))


def _show(state: State, world: World) -> Markup:
    t, table, hinted = state.t, state.table, state.get(Guidance).hinted
    (step, proof), (scene, aids) = _step(state.view), decode.parts(state, table)
    scene = scene._replace(lit=_pointers(step, scene.draft, hinted=hinted))
    if proof and (hinted or step.key != "alone"):
        scene = scene._replace(evidence=proof.evidence)
    words = _words(t, state.view, hinted=hinted)
    prompt = panel.prompt(t, scene, aids._replace(tips=False), panel.last_answer(t, scene))
    tool = panel.hint(t) if proof else None
    controls = panel.controls(
        t, scene, aids, panel.tool("skip-lesson", "fast", t("guide.skip")), tool
    )
    caption = el("p.lesson", words), prompt
    return in_match(t, table, state.layout, scene, caption, controls, board.typing(state))


GUIDED = Page(
    _show,
    {
        **{name: control for name, control in decode.DECODE.controls.items() if name != "pencil"},
        "hint": AskForHint,
        "skip-lesson": Skip,
    },
    keeps=(Hand, Guidance),
    prepare=lambda state, world: _announce(with_draft_kept(state, world), world),
    board=decode.BOARD._replace(play=_play),
)


class GoOn(Message):
    def apply(self, state: State, world: World) -> State:
        return course.onward(state, learning.GUIDED)


def _show_end(state: State, world: World) -> Markup:
    t, match = state.t, state.playing
    buttons = [confirm(t("guide.for-real"))]
    if course.is_on_path(state):
        following = learning.up_next(t, learning.after(learning.GUIDED))
        buttons = [button("home", t("guide.for-real")), confirm(following, look="main.one-line")]
    score, picture = state.view.score, frame.code_picture(t, match.sheet(0), "under")
    headline, lines = t("guide.done", points=t("points", count=score)), [t("guide.remark")]
    return frame.result(
        t, match.table, picture, headline, lines=lines, buttons=buttons, score=score
    )


END = Page(_show_end, {"confirm": GoOn, **IN_MATCH})
