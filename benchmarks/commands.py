"""The commands and the Python interface, on a small and a large input. They have no target."""

import random
import subprocess
import sys
import tempfile
import time
import urllib.request
from collections import defaultdict
from functools import partial

import game
from benchmarks.report import Row, take_turns
from game.cli.files import ROOT

_ROUNDS = 20  # in one run. Each run has codes and moves of its own.
_MOVES = {"2 moves": 2, "7 moves": 7, "1,000 moves": 1000}


def _seconds(work):
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def _python(*words):
    subprocess.run([sys.executable, *words], cwd=ROOT, check=True, capture_output=True)


def _build():
    with tempfile.TemporaryDirectory() as folder:
        _python("-m", "game", "build", folder)


def _serve():
    """Until the page has been sent."""
    command = [sys.executable, "-u", "-m", "game", "serve", "--no-open", "--port", "0"]
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, text=True) as server:
        try:
            url = next(word for line in server.stdout for word in line.split() if "://" in word)
            urllib.request.urlopen(url).read()
        finally:
            server.terminate()


_COMMANDS = {
    "import game": partial(_python, "-c", "import game"),
    "--help": partial(_python, "-m", "game", "--help"),
    "build": _build,
    "serve": _serve,
    "bench -n 2": partial(_python, "-m", "game", "bench", "-n", "2"),
    "bench -n 200": partial(_python, "-m", "game", "bench", "-n", "200"),
}


def _play(chance, count):
    """Random questions, on a random code."""
    code = "/".join("".join(chance.choices("roygbw", k=3)) for _ in range(3))
    played = game.Round(game.Code.parse(code))
    questions = [move for move in game.legal_moves(played.view) if isinstance(move, game.Question)]
    for move in chance.choices(questions, k=count):
        played = played.play(move)
    return played.view


def _time_interface(seed):
    """The slowest of each call, in milliseconds."""
    chance, slowest = random.Random(seed), defaultdict(float)
    calls = {
        "probabilities": game.probabilities,
        "odds of every move": lambda view: [game.odds(view, m) for m in game.legal_moves(view)],
        "Master's move": game.decoder("master", seed),
    }
    for size, count in _MOVES.items():
        for _ in range(_ROUNDS):
            for name, call in calls.items():
                view = _play(chance, count)  # a new one, so that no call finds another's cache
                taken = 1000 * _seconds(partial(call, view))
                slowest[f"{name}, {size}"] = max(slowest[f"{name}, {size}"], taken)
    slowest["playing 1,000 moves"] = 1000 * _seconds(partial(_play, chance, 1000))
    return slowest


def run(phone, site, options):
    commands, calls = defaultdict(list), defaultdict(list)
    for name, command in take_turns(_COMMANDS.items(), options.runs):
        commands[name].append(_seconds(command))
    for seed in range(options.runs):
        for name, taken in _time_interface(seed).items():
            calls[name].append(taken)
    return [
        *(Row(name, "s", commands[name], digits=2) for name in _COMMANDS),
        *(Row(name, "ms", taken, digits=1) for name, taken in calls.items()),
    ]
