"""A match as one line of text, and back. docs/formats.md describes the fields."""

from dataclasses import replace
from datetime import date
from functools import lru_cache
from typing import NamedTuple, get_args

from game.core.errors import IllegalMoveError, Refusal
from game.core.model import (
    CELLS,
    CODE_COUNT,
    COLOURS,
    MOVES,
    NO_MARKS,
    Cell,
    Code,
    Colours,
    Given,
    Guess,
    Move,
    in_order,
)
from game.core.round import Notes, Round
from game.core.sources import Source
from game.match.dates import Daily, dated_id
from game.match.match import MOVE_LIMIT, Claim, Match
from game.match.seats import (
    HEAD_START_LIMIT,
    NAME_LIMIT,
    RENAME_LIMIT,
    SHOWN_LIMIT,
    Order,
    Player,
    Players,
    clean_name,
)
from game.match.table import PastRound
from game.modes import MODES
from game.modes.mode import LEVELS, WINS_LIMIT, Mode, Stage
from game.storage import checksum, migrations
from game.storage.checksum import mask, unmask
from game.storage.fields import (
    TIME_LIMIT,
    Fields,
    damaged,
    flag,
    items,
    named,
    newer,
    one_of,
    text,
    truthy,
    whole,
)
from game.storage.ids import GUEST, is_dated, is_id, read_identity

OFFSET_LIMIT = 24 * 60  # minutes from UTC

_LEVELS = ("", *LEVELS)
_DAILY_FIELDS = frozenset(("late", "offset", "par"))
_NO_PLAYERS: list[Fields] = [{}, {}]
_new = tuple.__new__  # skips a call in Python for each of thousands of named tuples


class Summary(NamedTuple):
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


def read_summary(line: str) -> Summary:
    return _summarise(migrations.migrate(checksum.verify(line), migrations.SAVE))


def _summarise(fields: Fields) -> Summary:
    get = fields.get
    match_id, follows = get("id", ""), get("follows", "")
    try:
        seats = tuple([tuple(player.items()) for player in get("players", _NO_PLAYERS)])
        mode, players, first, level, names = _seating(
            get("mode"), get("level", ""), get("first", 1), seats
        )
    except (TypeError, AttributeError):
        _mode(get("mode"))
        raise damaged("its players, its level or its first coder are of the wrong kind") from None
    if not is_id(match_id) or (follows != "" and not is_id(follows)):
        raise damaged("its id, or that of what it follows, is not one")
    branch = "." in match_id
    if ("daily" in fields) != (mode.dated and not branch):
        raise damaged("only the scored try of a dated mode has a day")
    daily = _read_daily(match_id, mode, fields["daily"]) if "daily" in fields else None
    par, again = daily and daily.par, branch and is_dated(match_id)
    rounds = []
    for number, played in enumerate(items(get("legs", []))):
        if type(played) is not dict:
            raise damaged("a round is not an object")
        if "end" in played:
            seat, (ended, score, helped, shown, moves) = (
                _decoder(first, len(names), number),
                _outcome(played),
            )
            values = (
                match_id,
                number,
                mode,
                seat,
                names[seat],
                ended,
                score,
                par,
                helped,
                shown,
                moves,
                again,
                whole(played["seconds"], TIME_LIMIT) if "seconds" in played else 0,
            )
            rounds.append(_new(PastRound, values))
    started, variant = whole(get("start"), TIME_LIMIT), text(get("variant", ""))
    return _new(
        Summary, (match_id, mode, started, players, first, level, daily, follows, variant, rounds)
    )


@lru_cache(maxsize=1024, typed=True)
def _seating(
    name: object, level: str, first: object, seats: tuple[tuple[tuple[str, object], ...], ...]
) -> tuple[Mode, Players, int, str, list[str]]:
    """Mode, players, first coder, level and each seat's name. Cached, as many saves share them."""
    mode = _mode(name)
    if level not in _LEVELS or not len(mode.roles) <= len(seats) <= mode.most_seats:
        raise damaged("its level or its number of players does not fit its mode")
    players = tuple(_player(**dict(seat)) for seat in seats)
    names = [level if mode.role(seat).computer else p.name for seat, p in enumerate(players)]
    return mode, players, whole(first, len(players) - 1), level, names


def _mode(name: object) -> Mode:
    if mode := MODES.get(str(name)):
        return mode
    raise newer() if isinstance(name, str) and is_id(name) else damaged("it names no mode")


def _player(
    name: object = "",
    head_start: object = 0,
    coach: object = False,
    shown: object = 0,
    identity: object = "",
    renames: object = 0,
) -> Player:
    return Player(
        text(name, NAME_LIMIT),
        whole(head_start, HEAD_START_LIMIT),
        flag(coach),
        whole(shown, SHOWN_LIMIT),
        "" if identity == "" else read_identity(identity),
        whole(renames, RENAME_LIMIT),
    )


def _read_daily(match_id: str, mode: Mode, value: object) -> Daily:
    get = named(value, _DAILY_FIELDS).get
    try:
        day = date.fromisoformat(match_id.removeprefix(f"{mode.name}-"))
    except ValueError:
        raise damaged("its id names no day") from None
    if match_id != dated_id(mode, day):
        raise damaged("its id names no day")
    return Daily(
        day.isoformat(),
        not flag(get("late", False)),
        whole(get("offset", 0), OFFSET_LIMIT, -OFFSET_LIMIT),
        None if get("par") is None else whole(get("par"), MOVE_LIMIT),
    )


@lru_cache(maxsize=256)
def _decoder(first_coder: int, seats: int, number: int) -> int:
    return Order(first_coder, seats).decoder(number)


def _outcome(fields: Fields) -> tuple[int, int | None, bool, int, str]:
    get = fields.get
    return (
        whole(fields["end"], TIME_LIMIT),
        None if get("gave_up") else whole(get("score"), MOVE_LIMIT),
        get("helped") is True,
        len(text(fields["shown"]).split()) if "shown" in fields else 0,
        str(get("moves", "")),
    )


_DEFAULTS: Fields = {
    "players": [{}, {}],
    "first": 1,
    "wins": 1,
    "legs": [],
    "passed": None,
    "level": "",
    "daily": None,
    "follows": "",
    "left": False,
    "variant": "",
    "sent": False,
    "claimed": "",
    "corrections": [],
}
_FIELDS = frozenset(("v", "sum", "id", "mode", "start", *_DEFAULTS))
_ROUND_NAMES = "code moves end score gave_up helped marks shown seconds hinted ghosts faded filled"
_ROUND_FIELDS = frozenset(_ROUND_NAMES.split())
_FORMAT_2_NAMES = """
    players first wins legs passed level daily follows left variant sent name head_start coach
    shown identity renames late offset par code moves end score gave_up helped marks seconds
"""
_FORMAT_2 = frozenset(_FORMAT_2_NAMES.split())
_VARIANT_LIMIT = 1000  # characters
_PAUSES: tuple[Stage | None, ...] = (None, "handover", "round-over", "game-over")
_MOVE_WRITTEN = {str(move): move for move in MOVES}


def write(match: Match) -> str:
    optional: Fields = {
        "players": [_player_fields(player) for player in match.players],
        "first": match.first_coder,
        "wins": match.wins_needed,
        "legs": [_round_fields(match, index) for index in range(len(match.rounds))],
        "passed": match.passed,
        "level": match.level,
        "daily": _daily_fields(match.daily) if match.daily else None,
        "follows": match.follows,
        "left": match.left,
        "variant": match.variant,
        "sent": match.sent,
        "claimed": match.claimed,
        "corrections": list(match.corrections),
    }
    given = {name: value for name, value in optional.items() if value != _DEFAULTS[name]}
    always = {"id": match.id, "mode": match.mode.name, "start": _time(match.started)}
    return checksum.encode(always | given, _format_for(match, given))


def read(line: str) -> Match:
    """Replay a save in full. Raises Unreadable unless it is a game that could have been played."""
    given = migrations.migrate(checksum.verify(line), migrations.SAVE)
    known = _summarise(given)
    fields, variant = _DEFAULTS | named(given, _FIELDS), text(known.variant, _VARIANT_LIMIT)
    try:
        source = known.mode.source(variant)
    except Refusal as refusal:
        raise damaged(str(refusal)) from None
    match = Match(
        known.id,
        known.mode,
        known.started,
        tuple(player._replace(name=clean_name(player.name)) for player in known.players),
        known.first_coder,
        whole(fields["wins"], WINS_LIMIT, 1),
        tuple(_round(played, known.id, n, source) for n, played in enumerate(fields["legs"])),
        one_of(fields["passed"], _PAUSES),
        known.level,
        known.daily,
        known.follows,
        flag(fields["left"]),
        variant,
        sent=flag(fields["sent"]),
        claimed=one_of(fields["claimed"], get_args(Claim)),
        corrections=tuple(whole(count, TIME_LIMIT) for count in items(fields["corrections"])),
    )
    _check_flow(match)
    return match


def read_moves(value: object) -> list[Move]:
    try:
        return [_MOVE_WRITTEN[word] for word in items(text(value).split(), MOVE_LIMIT)]
    except KeyError:
        raise damaged("a move is not in the notation") from None


def _format_for(match: Match, fields: Fields) -> int:
    """Format 2 where that will do, so that a tab on the previous release can go on reading it."""
    parts = (fields, fields.get("daily", {}), *fields.get("players", ()), *fields.get("legs", ()))
    has_twists = match.puzzle and match.puzzle.generator > 1
    return 3 if has_twists or not all(map(_FORMAT_2.issuperset, parts)) else 2


def _time(moment: int) -> int:
    """A clock that is far out must not make a save unreadable."""
    return min(max(int(moment), 0), TIME_LIMIT)


def _player_fields(player: Player) -> Fields:
    return truthy(
        name=clean_name(player.name),
        head_start=player.head_start,
        coach=player.coach,
        shown=player.shown,
        identity=player.identity,
        renames=player.renames,
    )


def _daily_fields(daily: Daily) -> Fields:
    par = {} if daily.par is None else {"par": daily.par}
    return truthy(late=not daily.on_time, offset=int(daily.utc_offset)) | par


def _round_fields(match: Match, index: int) -> Fields:
    played = match.rounds[index]
    fields = truthy(
        moves=" ".join(map(str, played.view.moves)),
        shown=" ".join(
            given.place for given in played.view.givens if given.present and given.place in CELLS
        ),
        gave_up=played.gave_up,
        helped=played.helped,
        hinted=" ".join(played.hinted),
        ghosts=" ".join(map(str, played.notes.ghosts)),
        faded=" ".join(played.notes.faded),
        filled=played.notes.filled,
        seconds=_time(played.seconds),
        marks=any(played.marks) and ",".join(map(in_order, played.marks)),
    )
    fields["code"] = mask(played.code, match.id, index)
    if played.over:
        fields["end"] = _time(played.ended)
    if played.view.solved:
        fields["score"] = played.score
    return fields


def _round(value: object, match_id: str, index: int, source: Source) -> Round:
    fields = named(value, _ROUND_FIELDS)
    get = fields.get
    code = unmask(whole(get("code"), CODE_COUNT - 1), match_id, index)
    try:
        played = Round.of(
            code, read_moves(get("moves", "")), source, _shown(get("shown", ""), code)
        )
    except IllegalMoveError as error:
        raise damaged(str(error)) from None
    gave_up = flag(get("gave_up", False))
    if gave_up and played.over:
        raise damaged("a solved round cannot be given up")
    if (gave_up or played.over) != ("end" in fields):
        raise damaged("a round's end does not fit its moves")
    if get("score") != (played.score if played.over else None):
        raise damaged("a round's score does not fit its moves")
    marks = _marks(fields["marks"]) if "marks" in fields else NO_MARKS
    return replace(
        played,
        gave_up=gave_up,
        helped=flag(get("helped", False)),
        hinted=_cells(get("hinted", ""), len(CELLS)),
        marks=marks,
        notes=_notes(fields),
        ended=get("end", 0),
        seconds=whole(get("seconds", 0), TIME_LIMIT),
    )


def _notes(fields: Fields) -> Notes:
    laid = read_moves(fields.get("ghosts", ""))
    ghosts = {move.cell: move for move in laid if isinstance(move, Guess)}
    if len(ghosts) != len(laid):
        raise damaged("ghosts are not tiles on different cells")
    faded = text(fields.get("faded", ""), _VARIANT_LIMIT).split()
    return Notes(tuple(ghosts.values()), tuple(faded), flag(fields.get("filled", False)))


def _cells(value: object, most: int) -> tuple[Cell, ...]:
    cells = text(value, 3 * most).split()
    if len(set(cells) & set(CELLS)) != len(cells):
        raise damaged("a list of cells has one twice, or something else")
    return tuple(cells)


def _shown(value: object, code: Code) -> tuple[Given, ...]:
    return tuple(Given(cell, code.at(cell), True) for cell in _cells(value, SHOWN_LIMIT))


def _marks(value: object) -> tuple[Colours, ...]:
    marks = text(value, len(CELLS) * (len(COLOURS) + 1)).split(",")
    if len(marks) != len(CELLS) or any(mark != in_order(mark) for mark in marks):
        raise damaged("pencil marks are not colours for nine cells")
    return tuple(marks)


def _check_flow(match: Match) -> None:
    if match.rounds:
        earlier = match._replace(rounds=match.rounds[:-1])
        if earlier.over or not all(played.over for played in earlier.rounds):
            raise damaged("a round begins when it should not")
    if not match.mode.takes_turns and match.first_coder != match.mode.first_coder:
        raise damaged("the player must be the decoder")
    if match.mode.from_link and match.variant and not is_id(match.variant):
        raise damaged("the origin of its code is not an id")
    if match.mode.has_level and not match.level:
        raise damaged("the computer has no level")
    if match.mode.by_link and not match.rounds and not match.mode.role(match.first_coder).here:
        raise damaged("a friend's challenge holds no code")
    if match.wins_needed > match.mode.most_wins:
        raise damaged("its mode has no match of that length")
