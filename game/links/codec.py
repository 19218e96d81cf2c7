"""What a duel link holds, and its text. docs/formats.md gives the order of the fields."""

from dataclasses import replace
from typing import NamedTuple

from game.core.errors import Refusal
from game.core.model import CODE_COUNT, MOVES
from game.core.moves import number_of
from game.core.round import Round
from game.hashing import hashed
from game.links.packing import Packer, Unpacker, spell
from game.match.match import MOVE_LIMIT, Match
from game.match.seats import HEAD_START_LIMIT, NAME_LIMIT, Player, clean_name
from game.modes.duel import DUEL
from game.storage.fields import TIME_LIMIT
from game.storage.hashing import masked, unmasked
from game.storage.ids import ROOT_LIMIT, is_id, root_of, series_of

VERSION = 1
TAG = "duel"

_CHECK_LENGTH = 8  # characters, so about 47 bits
_LAST_STEP = 2  # finished rounds: 0 is a challenge, 1 a reply, 2 a result


class Link(NamedTuple):
    """Duels as their sender holds them: seat 0 is the sender, and no round is half played."""

    duel: Match
    rematch: Match | None = None


def damaged() -> Refusal:
    return Refusal("link.damaged", "the link was cut short or altered")


def write(link: Link) -> str:
    packer = Packer()
    for player in (link.rematch or link.duel).players:
        packer.put_text(clean_name(player.name), NAME_LIMIT)
    _put_duel(packer, link.duel)
    packer.put(link.rematch is not None, 2)
    if link.rematch:
        _put_duel(packer, link.rematch)
    body = packer.spelled()
    return f"{TAG}{VERSION}x{body}{check_of(body)}"


def read(version: int, payload: str) -> Link:
    """Replay the link whose text is TAG, `version`, "x" and `payload`."""
    body = payload[:-_CHECK_LENGTH]
    intact = payload == body + check_of(body)
    if version > VERSION and not intact:
        raise Refusal("link.newer", "the link was made by a newer version of the game")
    if version != VERSION or not intact:
        raise damaged()
    try:
        return _take_link(Unpacker(body))
    except ValueError:
        raise damaged() from None


def check_of(body: str) -> str:
    return spell(hashed(f"nine-cubes/link/{VERSION}/{body}"))[:_CHECK_LENGTH]


def _put_duel(packer: Packer, duel: Match) -> None:
    root = root_of(duel.id)
    packer.put_text(root, ROOT_LIMIT)
    packer.put(duel.first_coder, 2)
    for player in duel.players:
        packer.put(player.head_start, HEAD_START_LIMIT + 1)
    packer.put(sum(leg.over for leg in duel.rounds), _LAST_STEP + 1)
    for index, leg in enumerate(duel.rounds):
        packer.put(masked(leg.code, root, index), CODE_COUNT)
        if leg.over:
            _put_play(packer, leg)


def _put_play(packer: Packer, leg: Round) -> None:
    packer.put(leg.gave_up, 2)
    packer.put(leg.helped, 2)
    packer.put(int(leg.ended), TIME_LIMIT + 1)
    packer.put(len(leg.view.turns), MOVE_LIMIT + 1)
    for turn in leg.view.turns:
        packer.put(number_of(turn.move), len(MOVES))


def _take_link(unpacker: Unpacker) -> Link:
    names = [clean_name(unpacker.take_text(NAME_LIMIT)) for _ in range(2)]
    duel = _take_duel(unpacker, names)
    rematch = _take_duel(unpacker, names) if unpacker.take(2) else None
    unpacker.close()
    if rematch and not (duel.over and len(rematch.rounds) == 1 and rematch.id != duel.id):
        raise ValueError("only a result can carry a rematch, and only its challenge")
    return Link(duel, rematch)


def _take_duel(unpacker: Unpacker, names: list[str]) -> Match:
    root, first_coder = unpacker.take_text(ROOT_LIMIT), unpacker.take(2)
    if not is_id(root) or root != root_of(root) or series_of(root):
        raise ValueError("not the id of a duel")
    sender, receiver = (Player(name, unpacker.take(HEAD_START_LIMIT + 1)) for name in names)
    step = unpacker.take(_LAST_STEP + 1)
    if step < _LAST_STEP and first_coder != step:
        raise ValueError("the challenger sends the challenge, and the friend the reply")
    legs = tuple(_take_leg(unpacker, root, i, played=i < step) for i in range(2 if step else 1))
    return Match(root, DUEL, 0, (sender, receiver), first_coder, rounds=legs)


def _take_leg(unpacker: Unpacker, root: str, index: int, played: bool) -> Round:
    code = unmasked(unpacker.take(CODE_COUNT), root, index)
    if not played:
        return Round(code)
    gave_up, helped = bool(unpacker.take(2)), bool(unpacker.take(2))
    ended, count = unpacker.take(TIME_LIMIT + 1), unpacker.take(MOVE_LIMIT + 1)
    leg = Round.of(code, [MOVES[unpacker.take(len(MOVES))] for _ in range(count)])
    if leg.over == gave_up:
        raise ValueError("the moves do not finish the round")
    return replace(leg, gave_up=gave_up, helped=helped, ended=ended)
