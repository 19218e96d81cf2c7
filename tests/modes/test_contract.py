"""What every mode must do, and that a new one needs no more than docs/contributing.md says."""

import ast
import re
from pathlib import Path

import pytest

import game
from game import decoder
from game.ai.prover import easiest_proof
from game.app.effects import Download, Share
from game.app.feature import flow_of
from game.features.backup.files import import_file
from game.features.review import ReviewScreen
from game.modes import HOST, MODES
from game.ui.i18n import words
from tests.features.real_box import helpers as real_box
from tests.visitor import Visitor

PACKAGE = Path(game.__file__).parent


def step(tab):
    """Do what leads on from any screen, cheating where a code is to be found."""
    tab.work()
    if tab.state.match and not tab.state.match.mode.holds_code:
        real_box.step(tab)
    elif tab.screen == "code":
        tab.hide()
    elif tab.screen == "waiting":
        friend = Visitor(seed=7).open_link(tab.tap("confirm").last(Share).text.partition("#")[2])
        friend.tap("confirm").solve(1).tap("confirm").hide()
        tab.open_link(friend.tap("confirm").last(Share).text.partition("#")[2])
    elif tab.screen == "ladder":
        tab.tap("rung", "1.1")
    elif tab.screen == "decode" and tab.state.playing.puzzle:
        tab.play(str(easiest_proof(tab.state.view).guess))
    elif tab.screen == "decode":
        tab.play(str(decoder("normal")(tab.state.view)))
    elif not (tab.state.match and tab.state.match.over):
        tab.tap("confirm")


def played_to_the_end(mode):
    """From its button, with a reload at every step."""
    if mode is MODES["again"]:  # its button is on the result of a puzzle
        tab = played_to_the_end(MODES["puzzle"])
        tab.tap("play-again", tab.state.playing.id)
    else:
        tab = Visitor().tap(mode.button)
    for _ in range(200):
        step(tab)
        again = tab.reloaded()
        assert (again.screen, again.state.match) == (tab.screen, tab.state.match)
        if tab.state.match and tab.state.match.over:
            return tab.work()
    raise AssertionError("the match does not end")


def check_contract(mode):
    tab = played_to_the_end(mode)
    match = tab.state.playing
    assert match.mode is mode
    assert all(played.view.solved for played in match.rounds)

    backup = tab.tap("record").tap("export").last(Download).text
    other = Visitor(seed=9).tap("record").send(import_file, backup.encode()).work()
    assert other.world.reader.load(match.id) == (match if mode.recorded else None)
    assert (other.state.t(f"mode.{mode.name}") in other.text) == mode.recorded
    for index in range(len(match.rounds) * mode.recorded):
        assert ("review", f"{match.id}:{index}") in other.controls()
        review = flow_of(mode).review or ReviewScreen
        assert other.tap("review", f"{match.id}:{index}").work().screen == review.name
        other.tap("back")


# A host never decodes: tests/features/groups/test_groups.py follows that mode.
@pytest.mark.parametrize("name", [name for name in MODES if MODES[name] is not HOST])
def test_every_mode_starts_plays_reloads_backs_up_and_is_reviewed(name):
    check_contract(MODES[name])


def test_the_recipe_in_the_docs_makes_a_whole_mode(monkeypatch):
    docs = (PACKAGE.parent / "docs/contributing.md").read_text(encoding="utf-8")
    declared = {}
    exec(re.search(r"## Adding a mode.*?```python\n(.*?)```", docs, re.DOTALL)[1], declared)
    toy = declared["STRIPES"]
    monkeypatch.setitem(MODES, toy.name, toy)
    monkeypatch.setitem(words("en").messages, "mode.stripes", "Stripes")

    tab = Visitor().tap("stripes")
    assert [len(set(row)) for row in str(tab.code).split("/")] == [1, 1, 1]
    assert tab.state.view.board.found == {"B2": tab.code.at("B2")}
    check_contract(toy)


def test_only_the_modes_compare_a_modes_name():
    for path in PACKAGE.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Compare) and re.search(
                r"mode(\.name)?$", ast.unparse(node.left)
            ):
                named = {part.value for part in ast.walk(node) if isinstance(part, ast.Constant)}
                assert not named & MODES.keys(), f"{path.name}:{node.lineno}"
