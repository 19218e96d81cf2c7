"""A match as one line of text, and back. docs/formats.md describes the fields."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from datetime import date
from functools import lru_cache, partial
from operator import attrgetter, not_
from typing import Any, NamedTuple

from game.core.errors import IllegalMoveError, Refusal
from game.core.model import (
    CELLS,
    CODE_COUNT,
    MOVES,
    NO_MARKS,
    Cell,
    Colours,
    Given,
    Guess,
    Move,
    in_order,
)
from game.core.round import Notes, Round
from game.core.sources import Source
from game.match.dates import Daily
from game.match.match import Match
from game.match.seats import Order, Player, Players
from game.match.table import PastRound
from game.modes import MODES
from game.modes.mode import LEVELS, Mode
from game.storage import checksum
from game.storage.fields import (
    MOST_HEAD_START,
    MOST_MOVES,
    MOST_SEATS,
    MOST_SHOWN,
    MOST_WINS,
    Fields,
    Schema,
    StoredField,
    damaged,
    each,
    flag,
    items,
    keep,
    migrate,
    newer,
    one_of,
    only,
    text,
    up_to,
    whole,
    write_time,
)
from game.storage.ids import GUEST, NAME, RENAMES, is_dated, is_id, read_id, read_identity

_OFFSET_LIMIT = 24 * 60  # minutes from UTC
_TEXT_LIMIT = 1000  # characters
_MOVE_WRITTEN = {str(move): move for move in MOVES}
_new = tuple.__new__  # skips a call in Python for each of thousands of named tuples


class Summary(NamedTuple):
    """What a save says about its match without a replay. The record reads thousands of these."""

    id: str
    mode: Mode
    started: int
    players: Players
    first_coder: int
    level: str
    daily: Daily | None
    follows: str
    variant: str
    rounds: list[PastRound]

    @property
    def is_own(self) -> bool:
        """Whether seat 0 is this device's player."""
        return not (self.mode.shared or self.id.startswith(GUEST))


def write(match: Match) -> str:
    rounds = [_write_round(played, match.id, number) for number, played in enumerate(match.rounds)]
    return checksum.encode(_SUMMARY.write(match, rounds=rounds) | _PROGRESS.write(match), VERSION)


def read(line: str) -> Match:
    """Replay a save in full. Raises Unreadable unless it is a game that could have been played."""
    fields = migrate(checksum.verify(line), _STEPS)
    values = _SUMMARY.read(fields)
    values["daily"] = _read_daily(values["id"], values["mode"], values["daily"])
    _check_seats(values["mode"], len(values["players"]), values["first_coder"])
    values |= _PROGRESS.read(only(fields, checksum.HEAD, _SUMMARY.names, _PROGRESS.names))
    try:
        source = values["mode"].source(text(values["variant"], _TEXT_LIMIT))
    except Refusal as refusal:
        raise damaged(str(refusal)) from None
    rounds = (_read_round(each, values["id"], n, source) for n, each in enumerate(values["rounds"]))
    values["rounds"] = tuple(rounds)
    match = Match(**values)
    _check_flow(match)
    return match


def read_summary(line: str) -> Summary:
    row = _SUMMARY.read_row(migrate(checksum.verify(line), _STEPS))
    mode, match_id, started, players, first, level, day, follows, variant, stored = row
    daily = _read_daily(match_id, mode, day)
    par, again, rounds = daily and daily.par, "." in match_id and is_dated(match_id), []
    for number, played in enumerate(stored):
        if type(played) is not dict:
            raise damaged("a round is not an object")
        ended, score, gave_up, helped, shown, moves, seconds = _OUTCOME.read_row(played)
        if ended is not None:
            if gave_up != (score is None):
                raise damaged("a round's score does not fit its end")
            seat, is_computer = _decoder(mode, first, len(players), number)
            who = match_id, number, mode, seat, level if is_computer else players[seat].name
            how = ended, score, par, helped, len(shown), moves, again, seconds
            rounds.append(_new(PastRound, who + how))
    return _new(
        Summary, (match_id, mode, started, players, first, level, daily, follows, variant, rounds)
    )


def read_moves(value: object) -> tuple[Move, ...]:
    try:
        return tuple([_MOVE_WRITTEN[word] for word in items(text(value).split(), MOST_MOVES)])
    except KeyError:
        raise damaged("a move is not in the notation") from None


def write_moves(moves: Iterable[Move]) -> str:
    return " ".join(map(str, moves))


def read_mode(name: object) -> Mode:
    if mode := MODES.get(str(name)):
        return mode
    raise newer() if is_id(name) else damaged("it names no mode")


def _add_scores(save: Fields) -> Fields:
    """In format 1, all but nine of a solved round's moves cost a point."""
    for played in items(save.get("legs", [])):
        if type(played) is dict and "end" in played and not played.get("gave_up"):
            played["score"] = str(played.get("moves")).count(" ") + 1 - 9
    return save


def _check_seats(mode: Mode, seats: int, first_coder: int) -> None:
    """A shared device may have as many seats as the format holds, whatever the rules now allow."""
    if first_coder >= seats or (seats > mode.most_seats and not mode.shared):
        raise damaged("its seats do not fit its mode")


def _read_daily(match_id: str, mode: Mode, values: Fields | None) -> Daily | None:
    if (values is not None) != (mode.dated and "." not in match_id):
        raise damaged("only the scored try of a dated mode has a day")
    if values is None:
        return None
    day = match_id.removeprefix(f"{mode.name}-")
    with suppress(ValueError):
        if day != match_id and date.fromisoformat(day).isoformat() == day:
            return Daily(day, **values)
    raise damaged("its id names no day")


def _read_players(value: Any) -> Players:
    try:
        return _read_seats(tuple(map(tuple, map(dict.items, value))))
    except TypeError:
        raise damaged("its players are not a list of flat objects") from None


@lru_cache(maxsize=1024)  # many saves have the same players
def _read_seats(seats: tuple[tuple[tuple[str, object], ...], ...]) -> Players:
    players = (only(dict(seat), _PLAYER.names) for seat in items(list(seats), MOST_SEATS, 2))
    return tuple(Player(**_PLAYER.read(player)) for player in players)


@lru_cache(maxsize=256)
def _decoder(mode: Mode, first_coder: int, seats: int, number: int) -> tuple[int, bool]:
    """The seat that decodes a round, and whether the computer sits there."""
    _check_seats(mode, seats, first_coder)
    seat = Order(first_coder, seats).decoder(number)
    return seat, mode.role(seat).computer


def _write_round(played: Round, match_id: str, number: int) -> Fields:
    view = played.view
    outcome = _OUTCOME.write(
        played,
        ended=played.ended if played.over else None,
        score=played.score if view.solved else None,
        moves=write_moves(view.moves),
        shown=[given.place for given in view.givens if given.present and given.place in CELLS],
    )
    code = checksum.mask(played.code, match_id, number)
    return outcome | _ROUND.write(played, code=code) | _NOTES.write(played.notes)


def _read_round(value: object, match_id: str, number: int, source: Source) -> Round:
    fields = only(value, _OUTCOME.names, _ROUND.names, _NOTES.names)
    values = _OUTCOME.read(fields) | _ROUND.read(fields)
    code = checksum.unmask(values.pop("code"), match_id, number)
    givens = tuple(Given(cell, code.at(cell), True) for cell in values.pop("shown"))
    try:
        played = Round.of(code, read_moves(values.pop("moves")), source, givens)
    except IllegalMoveError as error:
        raise damaged(str(error)) from None
    ended, gave_up = values.pop("ended"), values["gave_up"]
    if gave_up and played.over:
        raise damaged("a solved round cannot be given up")
    if (gave_up or played.over) != (ended is not None):
        raise damaged("a round's end does not fit its moves")
    if values.pop("score") != (played.score if played.over else None):
        raise damaged("a round's score does not fit its moves")
    return replace(played, ended=ended or 0, notes=Notes(**_NOTES.read(fields)), **values)


def _read_ghosts(value: object) -> tuple[Move, ...]:
    ghosts = read_moves(value)
    if len({move.cell for move in ghosts if isinstance(move, Guess)}) != len(ghosts):
        raise damaged("ghosts are not tiles on different cells")
    return ghosts


def _read_words(value: object) -> tuple[str, ...]:
    return tuple(text(value, _TEXT_LIMIT).split())


def _read_cells(value: object, most: int = len(CELLS)) -> tuple[Cell, ...]:
    cells = _read_words(value)
    if not len(set(cells).intersection(CELLS)) == len(cells) <= most:
        raise damaged("a list of cells is too long, has one twice, or has something else")
    return cells


def _read_marks(value: object) -> tuple[Colours, ...]:
    marks = text(value, _TEXT_LIMIT).split(",")
    if len(marks) != len(CELLS) or any(mark != in_order(mark) for mark in marks):
        raise damaged("pencil marks are not colours for nine cells")
    return tuple(marks)


def _check_flow(match: Match) -> None:
    if count := len(match.rounds):
        together = (count - 1) % len(match.players) + 1 if match.race else 1
        earlier = match._replace(rounds=match.rounds[:-together])
        if earlier.over or not all(played.over for played in earlier.rounds):
            raise damaged("a round begins when it should not")
        hidden = match._replace(rounds=match.rounds[-together:])
        if match.race and together < len(match.players) and hidden.has_moves:
            raise damaged("a race begins before every lid is closed")
    elif match.begun and not match.mode.takes_turns:
        raise damaged("it has begun without a code")
    if match.race and not match.mode.can_race:
        raise damaged("its mode has no race")
    if not match.mode.takes_turns and match.first_coder != match.mode.first_coder:
        raise damaged("the player must be the decoder")
    if match.mode.from_link and match.variant and not is_id(match.variant):
        raise damaged("the origin of its code is not an id")
    if match.mode.has_level and not match.level:
        raise damaged("the computer has no level")
    if match.mode.by_link and not match.rounds and not match.mode.role(match.first_coder).here:
        raise damaged("a friend's challenge holds no code")
    if match.wins_needed > 1 == match.mode.most_wins:
        raise damaged("its mode has only single games")


_STEPS = (_add_scores, keep, keep)  # to change the format, add a step
VERSION = len(_STEPS) + 1

_PLAYER = Schema[Player](
    NAME,
    StoredField("head_start", "head_start", up_to(MOST_HEAD_START), 0),
    StoredField("coach", "coach", flag, False),
    StoredField("shown", "shown", up_to(MOST_SHOWN), 0),
    StoredField("identity", "identity", read_identity, ""),
    RENAMES,
)
_DAILY = Schema[Daily](
    StoredField("late", "on_time", lambda late: not flag(late), True, not_),
    StoredField("offset", "utc_offset", up_to(_OFFSET_LIMIT, -_OFFSET_LIMIT), 0, int),
    StoredField("par", "par", up_to(MOST_MOVES), None),
)

# A match: what its summary needs, and the rest. An unknown mode is newer, so that is read first.
_SUMMARY = Schema[Match](
    StoredField("mode", "mode", read_mode, write=attrgetter("name")),
    StoredField("id", "id", read_id),
    StoredField("start", "started", whole, write=write_time),
    StoredField(
        "players",
        "players",
        _read_players,
        (Player(),) * 2,
        lambda all_: [*map(_PLAYER.write, all_)],
    ),
    StoredField("first", "first_coder", whole, 1),
    StoredField("level", "level", one_of("", *LEVELS), ""),
    StoredField("daily", "daily", lambda v: _DAILY.read(only(v, _DAILY.names)), None, _DAILY.write),
    StoredField("follows", "follows", read_id, ""),
    StoredField("variant", "variant", text, ""),
    StoredField("legs", "rounds", items, []),
)
_PROGRESS = Schema[Match](
    StoredField("wins", "wins_needed", up_to(MOST_WINS, 1), 1),
    StoredField("race", "race", flag, False),
    StoredField("passed", "passed", one_of("handover", "round-over", "game-over"), None),
    StoredField("left", "left", flag, False),
    StoredField("sent", "sent", flag, False),
    StoredField("claimed", "claimed", one_of("seat", "round"), ""),
    StoredField("corrections", "corrections", each(whole), ()),
)

# A round: what a summary needs, the rest, and a puzzle's notes.
_OUTCOME = Schema[Round](
    StoredField("end", "ended", whole, None, write_time),
    StoredField("score", "score", up_to(MOST_MOVES), None),
    StoredField("gave_up", "gave_up", flag, False),
    StoredField("helped", "helped", flag, False),
    StoredField("shown", "shown", partial(_read_cells, most=MOST_SHOWN), (), " ".join),
    StoredField("moves", "moves", text, ""),
    StoredField("seconds", "seconds", whole, 0, write_time),
)
_ROUND = Schema[Round](
    StoredField("code", "code", up_to(CODE_COUNT - 1)),
    StoredField("marks", "marks", _read_marks, NO_MARKS, lambda m: ",".join(map(in_order, m))),
    StoredField("hinted", "hinted", _read_cells, (), " ".join),
)
_NOTES = Schema[Notes](
    StoredField("ghosts", "ghosts", _read_ghosts, (), write_moves),
    StoredField("faded", "faded", _read_words, (), " ".join),
    StoredField("filled", "filled", flag, False),
)
