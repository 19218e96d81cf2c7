"""The guided round: a real round with words and pointers, and the page that ends it."""

from collections.abc import Iterator, Sequence
from functools import lru_cache, partial
from typing import NamedTuple

from game.ai.advice import Advice
from game.ai.hints import advise, hint
from game.ai.reasons import plainest_certainty
from game.app import starting
from game.app.actions import positional
from game.app.jobs import Job, job
from game.app.page import Page
from game.app.routes import MatchScreen
from game.app.state import State
from game.app.world import World
from game.core.counts import count_codes, odds
from game.core.model import CELLS, Guess, Move, Question, parts_of
from game.core.view import View
from game.features.learn import RulesScreen, course, steps
from game.features.learn.markup import guided_panel
from game.features.play import board, decode
from game.features.play.advice import long_proof, proof_step, reason, reasons, timing
from game.features.play.drafts import keep_draft
from game.features.play.hand import Hand
from game.features.play.markup import in_match
from game.features.play.markup.results import code_picture, result_screen
from game.features.play.menu import IN_MATCH
from game.features.play.verdicts import fault
from game.modes import TUTORIAL, TUTORIAL_CODE
from game.ui.board.scene import Scene
from game.ui.markup import Markup
from game.ui.phrases import say_move
from game.ui.widgets import button, confirm

# A review faults none of these. The guess is right for 82% of the codes that fit by then.
SCRIPT: dict[str, Move] = {
    "ask": Question("B", "rgb"),
    "read": Question("2", "ryg"),
    "full": Question("C", "roy"),
    "cross": Guess("C2", "r"),
    "free": Question("A", "rgw"),
    "doubt": Question("1", "gbw"),
}
_ALONE = 2  # the tiles that the player works out with no pointer


class Prompt(NamedTuple):
    key: str  # its words are "guide.<key>"
    move: Move
    proof: Advice | None = None  # if the player is to deduce the move; else the words name it


@lru_cache(maxsize=1)
def prompt_for(view: View) -> Prompt | None:
    """What to ask of the player next, whatever has been played. None leaves it to the coach."""
    if plainest_certainty(view) is None:
        return _follow_script(view)
    proof, found = advise(view, None, devious=False), list(view.board.found.values())
    if len(CELLS) - len(found) <= _ALONE and count_codes(view) == 1:
        return Prompt("alone", proof.move, proof)
    is_first_repeat = parts_of(proof.move)[1] in found and len(set(found)) == len(found)
    return Prompt("repeat" if is_first_repeat else "settled", proof.move, proof)


def _follow_script(view: View) -> Prompt | None:
    """The script holds while the player knows just what its moves so far have told."""
    told = View()
    for key, move in SCRIPT.items():
        if move not in view.moves:
            return Prompt(key, move) if count_codes(told) == count_codes(view) else None
        told = told.after(move, move.answer(TUTORIAL_CODE))
    return None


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


def _prompt(state: State) -> Prompt | None:
    """None while the coach thinks."""
    advice = state.get(Guidance).advice
    return prompt_for(state.view) or (advice and Prompt("try", advice.move))


def _proof_index(proof: Advice, hints: int) -> int | None:
    """Of the sentence that is showing, where a proof is too long to tell at once."""
    steps = long_proof(proof)
    return (hints - 1) % len(steps) if steps and hints else None


def _words(state: State) -> str:
    t, view, prompt, (_, hints, advice) = state.t, state.view, _prompt(state), state.get(Guidance)
    if prompt is None:
        return ""
    if advice:
        why = timing(t, advice) if isinstance(advice.move, Guess) else reason(t, advice)
        return f"{t('guide.try', move=say_move(t, advice.move))} {why}"
    if prompt.proof and hints:
        index = _proof_index(prompt.proof, hints)
        if index is None:
            return reasons(t, prompt.proof)
        return proof_step(t, long_proof(prompt.proof), index)
    if prompt.proof and isinstance(miss := view.turns[-1].move, Guess) and view.turns[-1].cost:
        before = view.before(len(view.turns) - 1)
        if miss.colour not in odds(before, miss):
            return f"{fault(t, before, miss, 'ruled-out')} {t('guide.again')}"
    return t(f"guide.{prompt.key}", cell=parts_of(prompt.move)[0])


def _point_out(scene: Scene, prompt: Prompt, hints: int) -> Scene:
    """Light what is left to tap, as far as the words tell it, and the tiles that prove it."""
    (place, colours), draft, proof = parts_of(prompt.move), scene.draft, prompt.proof
    if prompt.key == "alone" and not hints:
        return scene
    if proof:
        index = _proof_index(proof, hints)
        tiles = proof.evidence if index is None else long_proof(proof)[index].tiles
        scene = scene._replace(evidence=tiles)
    wanted = (place,) if proof and not hints else (*colours, place)
    left = (part for part in wanted if part not in (*draft.colours, draft.line, draft.cell))
    return scene if prompt.move in draft.moves else scene._replace(lit=tuple(left))


def _tick_off(state: State) -> State:
    return state.with_settings(steps.with_done(state.settings, steps.GUIDED))


def _play(state: State, world: World, moves: Sequence[Move]) -> State:
    state = decode.play(state, world, moves)
    return _tick_off(state) if state.playing.over else state


def _guide(state: State, guidance: Guidance) -> State:
    state = state.put(guidance)
    return state.announce(_words(state))


def _prepare(state: State, world: World) -> State:
    state = keep_draft(state, world)
    return state if state.get(Guidance).view == state.view else _guide(state, Guidance(state.view))


def _ask_for_hint(state: State, world: World) -> State:
    guidance = state.get(Guidance)
    return _guide(state, guidance._replace(hints=guidance.hints + 1))


@positional
def _take_advice(state: State, world: World, advice: Advice) -> State:
    return _guide(state, Guidance(state.view, advice=advice))


def _jobs(state: State, world: World) -> Iterator[Job]:
    if _prompt(state) is None:
        yield job(_take_advice, state.view, partial(hint, state.view))


def _skip(state: State, world: World) -> State:
    return _tick_off(state).go_back().do(starting.leave(state.playing.id))


def _show(state: State, world: World) -> Markup:
    t, table, prompt = state.t, state.table, _prompt(state)
    scene, aids = decode.parts(state, table)
    scene = _point_out(scene, prompt, state.get(Guidance).hints) if prompt else scene
    hints = bool(prompt and prompt.proof)
    caption, controls = guided_panel(t, scene, aids, _words(state), hints=hints)
    return in_match(t, table, state.layout, scene, caption, controls, board.typed_move_field(state))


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
