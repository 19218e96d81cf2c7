import multiprocessing
from statistics import fmean, stdev

import pytest

from game import Round, decoder
from game.cli.bench import Plan
from game.cli.main import main
from tests.positions import play_out

PLAYERS = """
import os, sys
from game import Move
from game.core.model import CELLS, COLOURS

def guesser(view):
    cell = next(cell for cell in CELLS if cell not in view.board.found)
    return Move.parse(f"{cell}={COLOURS[len(view.board.misses[cell])]}")

def hangs(view):
    while True:
        pass

raises = lambda view: 1 / 0
rubbish = lambda view: "B?ogb"
endless = lambda view: Move.parse("B?ogb")
cheats = lambda view: Move.parse(f"A1={COLOURS[len(view.turns) % 6]}")
quits = lambda view: sys.exit()
dies = lambda view: os._exit(3)
number = 7
"""


@pytest.fixture
def command(capsys, tmp_path, monkeypatch):
    (tmp_path / "mine.py").write_text(PLAYERS)
    monkeypatch.chdir(tmp_path)

    def run(words):
        status = main(["bench", *words.split()])
        assert not multiprocessing.active_children()
        return status, *capsys.readouterr()

    return run


def row(out, label):
    return next(line.split()[1:] for line in out.splitlines() if line.startswith(label))


def test_the_report_gives_the_true_scores_whatever_the_number_of_jobs(command):
    plan = Plan("easy", 4, range(7))
    scores = [play_out(decoder("easy", n), Round(plan.code(n))).view.score for n in plan.games]
    for jobs in 1, 2:
        status, out, err = command(f"easy -n 7 --seed 4 -j {jobs}")
        mean, error, worst, gap, *_ = row(out, "easy")
        assert status == 0
        assert (mean, error) == (f"{fmean(scores):.3f}", f"{stdev(scores) / 7**0.5:.3f}")
        assert worst == str(max(scores))
        assert float(gap) == pytest.approx(float(mean) - float(row(out, "greedy")[0]), abs=0.002)
        assert row(out, worst)[0] == str(scores.count(max(scores)))
        assert "7/7" in err


def test_by_default_every_level_plays(command):
    status, out, _ = command("-n 1")
    assert status == 0
    assert row(out, "score") == ["easy", "normal", "master", "greedy"]


def test_anyones_function_can_play(command):
    status, out, _ = command("mine.guesser -n 3 -j 1")
    plan = Plan("", 0, range(3))
    misses = sum("roygbw".index(cube) for game in plan.games for cube in plan.code(game).cubes)
    assert status == 0
    assert row(out, "mine:guesser")[0] == f"{misses / 3:.3f}"


@pytest.mark.parametrize(
    ("player", "cause"),
    [
        ("mine:hangs --timeout 0.5", "took more than 0.5 s over one move"),
        ("mine:raises", "ZeroDivisionError('division by zero') at move 1 (mine.py, line"),
        ("mine:rubbish", "expected a Move"),
        ("mine:endless", "had not finished after 500 moves"),
        ("mine:cheats", "A1 is already found"),
        ("mine:quits", "raised SystemExit"),
        ("mine:dies", "exit code 3"),
        ("mine:number", "is not a function"),
        ("mine:missing", "could not be imported"),
        ("nowhere:play", "No module named 'nowhere'"),
    ],
)
def test_a_faulty_player_is_stopped_with_its_cause(command, player, cause):
    status, out, err = command(f"{player} -n 2 -j 1")
    assert (status, out) == (1, "")
    assert f"stopped {player.split()[0]}" in err
    assert cause in err


@pytest.mark.parametrize("words", ["expert", "-n 0", "-j x", "--timeout nan", "--timeout soon"])
def test_bad_arguments_are_refused(command, words, capsys):
    with pytest.raises(SystemExit):
        command(words)
    assert "is not" in capsys.readouterr().err
