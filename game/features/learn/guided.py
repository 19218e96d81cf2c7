"""The guided round: a real round with words and pointers, and the page that ends it."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from game.ai.advice import Advice
from game.ai.hints import hint
from game.app import starting
from game.app.actions import positional
from game.app.jobs import Job, job
from game.app.page import Page
from game.app.routes import MatchScreen
from game.app.state import State
from game.app.world import World
from game.core.counts import odds
from game.core.model import Guess, Move, parts_of
from game.core.view import View
from game.features.learn import RulesScreen, course, steps
from game.features.learn.script import Step, step_of
from game.features.play import board, decode
from game.features.play.advice import long_proof, proof_step, reason, reasons, timing
from game.features.play.drafts import keep_draft
from game.features.play.hand import Hand
from game.features.play.markup import in_match, panel
from game.features.play.markup.results import code_picture, result_screen
from game.features.play.menu import IN_MATCH
from game.features.play.verdicts import fault
from game.modes import TUTORIAL
from game.ui.board.scene import Scene
from game.ui.markup import Markup, el
from game.ui.phrases import say_move
from game.ui.widgets import button, confirm, progress_bar


def begin_guided_round(state: State, world: World) -> State:
    """The guided round opens over the player's pages, and leads back to them."""
    replaced = RulesScreen(), MatchScreen(TUTORIAL.name)
    under = (route for route in state.pages if route not in replaced)
    state = starting.begin(state, world, TUTORIAL).forget(Hand)
    return state.show(state.playing, *under)


class Guidance(NamedTuple):
    view: View | None = None  # the position that it is for
    hints: int = 0  # how often the player has asked for its deduction
    advice: Advice | None = None  # the coach's, away from the script


def _step(state: State) -> Step | None:
    """None while the coach thinks."""
    advice = state.get(Guidance).advice
    return step_of(state.view) or (advice and Step("try", advice.move))


def _proof_index(proof: Advice, hints: int) -> int | None:
    """Of the sentence that is showing, where a proof is too long to tell at once."""
    steps = long_proof(proof)
    return (hints - 1) % len(steps) if steps and hints else None


def _words(state: State) -> str:
    t, view, step, (_, hints, advice) = state.t, state.view, _step(state), state.get(Guidance)
    if step is None:
        return ""
    if advice:
        why = timing(t, advice) if isinstance(advice.move, Guess) else reason(t, advice)
        return f"{t('guide.try', move=say_move(t, advice.move))} {why}"
    if step.proof and hints:
        index = _proof_index(step.proof, hints)
        if index is None:
            return reasons(t, step.proof)
        return proof_step(t, long_proof(step.proof), index)
    if step.proof and isinstance(miss := view.turns[-1].move, Guess) and view.turns[-1].cost:
        before = view.before(len(view.turns) - 1)
        if miss.colour not in odds(before, miss):
            return f"{fault(t, before, miss, 'ruled-out')} {t('guide.again')}"
    return t(f"guide.{step.key}", cell=parts_of(step.move)[0])


def _pointed(scene: Scene, step: Step, hints: int) -> Scene:
    """Light what is left to tap, as far as the words tell it, and the tiles that prove it."""
    (place, colours), draft, proof = parts_of(step.move), scene.draft, step.proof
    if step.key == "alone" and not hints:
        return scene
    if proof:
        index = _proof_index(proof, hints)
        tiles = proof.evidence if index is None else long_proof(proof)[index].tiles
        scene = scene._replace(evidence=tiles)
    wanted = (place,) if proof and not hints else (*colours, place)
    left = (part for part in wanted if part not in (*draft.colours, draft.line, draft.cell))
    return scene if step.move in draft.moves else scene._replace(lit=tuple(left))


def _learned(state: State) -> State:
    return state.with_settings(steps.with_done(state.settings, steps.GUIDED))


def _play(state: State, world: World, moves: Sequence[Move]) -> State:
    state = decode.play(state, world, moves)
    return _learned(state) if state.playing.over else state


def _guided(state: State, guidance: Guidance) -> State:
    state = state.put(guidance)
    return state.announce(_words(state))


def _prepare(state: State, world: World) -> State:
    state = keep_draft(state, world)
    return state if state.get(Guidance).view == state.view else _guided(state, Guidance(state.view))


def _ask_for_hint(state: State, world: World) -> State:
    guidance = state.get(Guidance)
    return _guided(state, guidance._replace(hints=guidance.hints + 1))


@positional
def _take_advice(state: State, world: World, advice: Advice) -> State:
    return _guided(state, Guidance(state.view, advice=advice))


def _jobs(state: State, world: World) -> Iterator[Job]:
    if _step(state) is None:
        yield job(_take_advice, state.view, partial(hint, state.view))


def _skip(state: State, world: World) -> State:
    return _learned(state).go_back().do(starting.leave(state.playing.id))


def _show(state: State, world: World) -> Markup:
    t, table, step = state.t, state.table, _step(state)
    scene, aids = decode.parts(state, table)
    scene = _pointed(scene, step, state.get(Guidance).hints) if step else scene
    prompt = panel.prompt(t, scene, aids._replace(tips=False), panel.last_answer(t, scene))
    tool = panel.hint(t) if step and step.proof else None
    controls = panel.controls(
        t, scene, aids, panel.tool("skip-lesson", "fast", t("guide.skip")), tool
    )
    caption = el("p.lesson", _words(state) or progress_bar(t)), prompt
    return in_match(t, table, state.layout, scene, caption, controls, board.typing(state))


GUIDED = Page(
    _show,
    {
        **{name: control for name, control in decode.DECODE.controls.items() if name != "pencil"},
        "hint": _ask_for_hint,
        "skip-lesson": _skip,
    },
    keeps=(Hand, Guidance),
    prepare=_prepare,
    jobs=_jobs,
    board=decode.BOARD._replace(play=_play),
)


def _go_on(state: State, world: World) -> State:
    return course.leave(state, steps.GUIDED)


def _show_end(state: State, world: World) -> Markup:
    t, match = state.t, state.playing
    buttons = [confirm(t("guide.for-real"))]
    if course.is_on_path(state):
        following = steps.up_next(t, steps.after(steps.GUIDED))
        buttons = [button("home", t("guide.for-real")), confirm(following, look="main.one-line")]
    score, picture = state.view.score, code_picture(t, match.sheet(0), "under")
    headline, lines = t("guide.done", points=t("points", count=score)), [t("guide.remark")]
    return result_screen(
        t, state.table, picture, headline, lines=lines, buttons=buttons, score=score
    )


END = Page(_show_end, {"confirm": _go_on, **IN_MATCH})
