"""A match as one line of text, and back. docs/formats.md describes the fields."""

from dataclasses import replace
from typing import get_args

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
from game.match.dates import Daily
from game.match.match import MOVE_LIMIT, Claim, Match
from game.match.seats import SHOWN_LIMIT, Player, clean_name
from game.modes.mode import WINS_LIMIT, Stage
from game.storage import checksum, migrations, summary
from game.storage.fields import (
    TIME_LIMIT,
    Fields,
    damaged,
    flag,
    items,
    named,
    one_of,
    text,
    truthy,
    whole,
)
from game.storage.hashing import masked, unmasked
from game.storage.ids import is_id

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
    given = migrations.migrated(checksum.verified(line), migrations.SAVE)
    known = summary.of(given)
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
    fields["code"] = masked(played.code, match.id, index)
    if played.over:
        fields["end"] = _time(played.ended)
    if played.view.solved:
        fields["score"] = played.score
    return fields


def _round(value: object, match_id: str, index: int, source: Source) -> Round:
    fields = named(value, _ROUND_FIELDS)
    get = fields.get
    code = unmasked(whole(get("code"), CODE_COUNT - 1), match_id, index)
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
