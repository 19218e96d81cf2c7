"""A match as one line of text, and back. docs/formats.md describes the fields."""

from game.core.errors import IllegalMoveError
from game.core.model import CELLS, CODE_COUNT, COLOURS, MOVES, Colours, Move, in_order
from game.core.table import NO_MARKS, TWO_SIDED, WINS_LIMIT, Daily, Player, Stage, clean_name
from game.referee.fields import TIME_LIMIT, Fields, damaged, flag, items, named, one_of, text, whole
from game.referee.hashing import masked, unmasked
from game.referee.ids import is_id
from game.referee.match import Leg, Match
from game.referee.outline import outline_of
from game.referee.replay import MOVE_LIMIT, replay
from game.referee.seal import seal, unseal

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
}
_FIELDS = frozenset(("v", "sum", "id", "mode", "start", *_DEFAULTS))
_LEG_FIELDS = frozenset(("code", "moves", "end", "gave_up", "helped", "marks"))
_PAUSES: tuple[Stage | None, ...] = (None, "handover", "round-over", "game-over")
_MOVE_WRITTEN = {str(move): move for move in MOVES}


def write(match: Match) -> str:
    optional: Fields = {
        "players": [_player_fields(player) for player in match.players],
        "first": match.first_coder,
        "wins": match.wins_needed,
        "legs": [_leg_fields(match, index) for index in range(len(match.legs))],
        "passed": match.passed,
        "level": match.level,
        "daily": _daily_fields(match.daily) if match.daily else None,
        "follows": match.follows,
        "left": match.left,
    }
    given = {name: value for name, value in optional.items() if value != _DEFAULTS[name]}
    return seal({"id": match.id, "mode": match.mode, "start": int(match.started), **given})


def read(line: str) -> Match:
    """Replay a save in full. Raises Unreadable unless it is a game that could have been played."""
    given = named(unseal(line), _FIELDS)
    outline, fields = outline_of(given), _DEFAULTS | given
    if fields["follows"] != "" and not is_id(fields["follows"]):
        raise damaged("what it follows is not an id")
    first, second = (player._replace(name=clean_name(player.name)) for player in outline.players)
    match = Match(
        outline.id,
        outline.mode,
        whole(fields.get("start"), TIME_LIMIT),
        (first, second),
        outline.first_coder,
        whole(fields["wins"], WINS_LIMIT, 1),
        tuple(_leg(leg, outline.id, index) for index, leg in enumerate(fields["legs"])),
        one_of(fields["passed"], _PAUSES),
        outline.level,
        outline.daily,
        fields["follows"],
        flag(fields["left"]),
    )
    _check_flow(match)
    return match


def _given(**fields: object) -> Fields:
    return {name: value for name, value in fields.items() if value}


def _player_fields(player: Player) -> Fields:
    return _given(name=clean_name(player.name), head_start=player.head_start, coach=player.coach)


def _daily_fields(daily: Daily) -> Fields:
    par = {} if daily.par is None else {"par": daily.par}
    return _given(late=not daily.on_time, offset=int(daily.utc_offset)) | par


def _leg_fields(match: Match, index: int) -> Fields:
    leg = match.legs[index]
    fields = _given(
        moves=" ".join(str(turn.move) for turn in leg.round.view.turns),
        gave_up=leg.gave_up,
        helped=leg.helped,
        marks=any(leg.marks) and ",".join(map(in_order, leg.marks)),
    )
    fields["code"] = masked(leg.round.code, match.id, index)
    if leg.over:
        fields["end"] = int(leg.ended)
    return fields


def _leg(value: object, match_id: str, index: int) -> Leg:
    fields = named(value, _LEG_FIELDS)
    get = fields.get
    code = unmasked(whole(get("code"), CODE_COUNT - 1), match_id, index)
    try:
        leg = replay(code, _moves(get("moves", "")), flag(get("gave_up", False)))
    except IllegalMoveError as error:
        raise damaged(str(error)) from None
    if leg.over != ("end" in fields):
        raise damaged("a round's end does not fit its moves")
    marks = _marks(fields["marks"]) if "marks" in fields else NO_MARKS
    return leg._replace(helped=flag(get("helped", False)), marks=marks, ended=get("end", 0))


def _moves(value: object) -> list[Move]:
    words = value.split(" ") if isinstance(value, str) else None
    try:
        return [] if value == "" else [_MOVE_WRITTEN[word] for word in items(words, MOVE_LIMIT)]
    except KeyError:
        raise damaged("a move is not in the notation") from None


def _marks(value: object) -> tuple[Colours, ...]:
    marks = text(value, len(CELLS) * (len(COLOURS) + 1)).split(",")
    if len(marks) != len(CELLS) or any(mark != in_order(mark) for mark in marks):
        raise damaged("pencil marks are not colours for nine cells")
    return tuple(marks)


def _check_flow(match: Match) -> None:
    if match.legs:
        earlier = match._replace(legs=match.legs[:-1])
        if earlier.over or not all(leg.over for leg in earlier.legs):
            raise damaged("a round begins when it should not")
    if match.mode not in TWO_SIDED and match.first_coder != 1:
        raise damaged("the player must be the decoder")
    if match.mode == "computer" and not match.level:
        raise damaged("the computer has no level")
    if match.mode == "duel" and match.wins_needed != 1:
        raise damaged("a duel is a single game")
