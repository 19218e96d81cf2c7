"""The show that an answer makes: its tiles arrive one at a time, and a bet holds a beat.

It only delays what is seen and heard. The move is saved, and the page is true, before it begins.
"""

from typing import NamedTuple

from game.app.effects import FLIGHT, Fly, Suspense
from game.app.state import Cues
from game.core.model import Given, Question
from game.core.tally import Knowledge, blocks
from game.core.view import View
from game.features.play.markup.show import Landing, landings

# All in seconds.
_BETWEEN_COLOURS = 0.3
_BEAT = 0.75
_ALL_BEATS = 1.5  # of one move, however many of its guesses are bets
_BETWEEN_GUESSES = 0.15
_LAST_LOOK = 0.35
_QUICKLY = 0.15  # between the sounds, where there is no motion


class Show(NamedTuple):
    effect: Fly | Suspense
    cues: Cues  # a sound for each tile, for a player who cannot read yet
    seconds: float


def _of_question(tiles: tuple[Given, ...], within: str, passes: bool) -> Show:
    cues = tuple(
        (FLIGHT / 2 + n * _BETWEEN_COLOURS, "found" if tile.present else "absent")
        for n, tile in enumerate(tiles)
    )
    flight = Fly(within, "".join(tile.colour for tile in tiles), _BETWEEN_COLOURS, passes)
    return Show(flight, cues, FLIGHT + (len(tiles) - 1) * _BETWEEN_COLOURS)


def _find_bets(view: View, fresh: int) -> list[bool]:
    """For each of the last guesses, whether it could have gone either way."""
    known, bets = Knowledge.of(view.before(len(view.turns) - fresh)), []
    for turn in view.turns[-fresh:]:
        (tile,) = turn.tiles
        bets.append(any(blocks(known.with_tile(tile._replace(present=not tile.present)))))
        known = known.with_tile(tile)
    return bets


def _of_guesses(tiles: list[Given], bets: list[bool], within: str) -> Show:
    if bets == [False]:
        return Show(Fly(within), ((0, "yes" if tiles[0].present else "no"),), FLIGHT)
    beat, now = min(_BEAT, _ALL_BEATS / max(sum(bets), 1)), 0.0
    steps, cues = [], []
    for tile, is_bet in zip(tiles, bets, strict=True):
        steps.append(Landing(tile, now, beat * is_bet))
        cues += [(now, "bet")] * (is_bet and beat == _BEAT)
        now += beat * is_bet
        cues.append((now, ("yes" if is_bet else "found") if tile.present else "no"))
        now += _BETWEEN_GUESSES
    return Show(Suspense(within, landings(steps), now + _LAST_LOOK), tuple(cues), now + _LAST_LOOK)


def show_of(view: View, fresh: int, within: str, *, told: bool, still: bool, passes: bool) -> Show:
    """For a view's last `fresh` turns. An answer that a person has `told` is no surprise.

    If the main button then `passes` the turn, the tap that skips the show does not press it.
    """
    turns = view.turns[-fresh:]
    if isinstance(turns[0].move, Question):
        show = _of_question(turns[0].tiles, within, passes)
    else:
        bets = [False] * fresh if told or still else _find_bets(view, fresh)
        show = _of_guesses([turn.tiles[0] for turn in turns], bets, within)
    if not still:
        return show
    cues = tuple((n * _QUICKLY, name) for n, (_, name) in enumerate(show.cues))
    return Show(Fly(within), cues, 0)
