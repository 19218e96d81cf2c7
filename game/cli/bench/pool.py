"""Games shared among processes, which are watched: a player that hangs can only be killed."""

import ctypes
import multiprocessing
import signal
import time
from collections.abc import Callable
from multiprocessing.connection import Connection, wait

from game.cli.bench.games import Plan, Result, load, play
from game.cli.errors import CommandError

_CONTEXT = multiprocessing.get_context("spawn")  # the one method that every system has
_WATCH_SECONDS = 0.1
_LOAD_ALLOWANCE = 10  # starting up and importing may take as long as this many moves


def play_all(plan: Plan, jobs: int, timeout: float, on_game: Callable[[], None]) -> list[Result]:
    """Every game of the plan, in order. Raises CommandError if the player has to be stopped."""
    jobs = min(jobs, len(plan.games))
    workers: list[_Worker] = []
    try:
        for job in range(jobs):
            workers.append(_Worker(plan._replace(games=plan.games[job::jobs])))
        while busy := [worker for worker in workers if not worker.done]:
            ready = wait([worker.pipe for worker in busy], _WATCH_SECONDS)
            for worker in busy:
                if worker.pipe in ready:
                    worker.receive()
                    on_game()
                else:
                    worker.check_pulse(timeout)
    finally:
        for worker in workers:
            worker.stop()
    return sorted(result for worker in workers for result in worker.results)


class _Worker:
    """A process that plays its share of the games, as the parent sees it."""

    def __init__(self, plan: Plan) -> None:
        self.results: list[Result] = []
        self.pipe, far_end = _CONTEXT.Pipe(duplex=False)
        self._plan = plan
        self._moves_begun = _CONTEXT.RawValue(ctypes.c_int64, 0)
        self._pulse = 0, time.monotonic()  # the latest count of moves, and when it was first seen
        self._process = _CONTEXT.Process(target=_work, args=(plan, far_end, self._moves_begun))
        self._process.start()
        far_end.close()

    @property
    def done(self) -> bool:
        return len(self.results) == len(self._plan.games)

    def receive(self) -> None:
        try:
            message = self.pipe.recv()
        except EOFError:
            self._process.join(1)
            message = f"ended its process (exit code {self._process.exitcode})"
        if isinstance(message, str):
            raise self._failure(message)
        self.results.append(message)

    def check_pulse(self, timeout: float) -> None:
        moves, since = self._pulse
        limit = timeout if moves else timeout * _LOAD_ALLOWANCE
        if self._moves_begun.value != moves:
            self._pulse = self._moves_begun.value, time.monotonic()
        elif time.monotonic() - since > limit:
            task = "over one move" if moves else "to load"
            raise self._failure(f"took more than {limit:g} s {task} (see --timeout)")

    def stop(self) -> None:
        self._process.kill()
        self._process.join()
        self.pipe.close()

    def _failure(self, what: str) -> CommandError:
        code = self._plan.code(self._plan.games[len(self.results)])
        where = f" on the code {code}" if self._moves_begun.value else ""
        return CommandError(f"stopped {self._plan.player}{where}: it {what}")


def _work(plan: Plan, pipe: Connection, moves_begun: ctypes.c_int64) -> None:
    """In the worker: send each result, or the reason for stopping."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent handles Ctrl-C

    def on_move() -> None:
        moves_begun.value += 1

    try:
        player_for = load(plan.player)
        for game in plan.games:
            pipe.send(play(player_for(game), game, plan.code(game), on_move))
    except CommandError as error:
        pipe.send(str(error))
