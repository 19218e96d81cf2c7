"""The body of a duel's link, in either format."""

from collections.abc import Callable
from typing import NamedTuple

from game.core.model import CODE_COUNT, Code
from game.core.round import Round
from game.links import fields
from game.links.codec import Codec, Header
from game.links.packing import Packer, Unpacker
from game.links.subjects import Subject
from game.match.match import Match
from game.match.seats import Player
from game.modes import DUEL
from game.slices import Sliced
from game.storage.checksum import mask, unmask
from game.storage.ids import root_of

MOST_HEAD_START = 9  # that the formats hold
_LAST_STEP = 2


class DuelLink(NamedTuple):
    """Duels as their sender holds them: seat 0 is the sender, and no round is half played."""

    duel: Match
    rematch: Match | None = None


class Format(NamedTuple):
    take_player: Callable[[Unpacker], Player]
    take_play: Callable[[Unpacker, Code], fields.Play]


FORMAT_1 = Format(fields.take_name, fields.take_play_of_format_1)
FORMAT_2 = Format(fields.take_player, fields.take_play)


def step_of(duel: Match) -> int:
    """How many rounds are finished: 0 in a challenge, 1 in a reply and 2 in a result."""
    return sum(played.over for played in duel.rounds)


def _put(packer: Packer, link: DuelLink) -> None:
    for player in (link.rematch or link.duel).players:
        fields.put_player(packer, player)
    _put_duel(packer, link.duel)
    packer.put(link.rematch is not None, 2)
    if link.rematch:
        _put_duel(packer, link.rematch)


def _take(unpacker: Unpacker, header: Header) -> Sliced[DuelLink]:
    yield from ()
    form = FORMAT_1 if header.version == 1 else FORMAT_2
    players = [form.take_player(unpacker) for _ in range(2)]
    duel = _take_duel(unpacker, form, players)
    rematch = _take_duel(unpacker, form, players) if unpacker.take_flag() else None
    if rematch and not (duel.over and step_of(rematch) == 0 and rematch.id != duel.id):
        raise ValueError("only a result can carry a rematch, and only its challenge")
    return DuelLink(duel, rematch)


def _put_duel(packer: Packer, duel: Match) -> None:
    root = root_of(duel.id)
    fields.put_root(packer, root)
    packer.put(duel.first_coder, 2)
    for player in duel.players:
        packer.put(player.head_start, MOST_HEAD_START + 1)
    packer.put(step_of(duel), _LAST_STEP + 1)
    for index, played in enumerate(duel.rounds):
        packer.put(mask(played.code, root, index), CODE_COUNT)
        if played.over:
            fields.put_play(packer, fields.Play.of(played), played.code)


def _take_duel(unpacker: Unpacker, form: Format, players: list[Player]) -> Match:
    root, first_coder = fields.take_root(unpacker), unpacker.take(2)
    seated = tuple(p._replace(head_start=unpacker.take(MOST_HEAD_START + 1)) for p in players)
    step = unpacker.take(_LAST_STEP + 1)
    if step < _LAST_STEP and first_coder != step:
        raise ValueError("the challenger sends the challenge, and the friend the reply")
    rounds = []
    for index in range(2 if step else 1):
        code = unmask(unpacker.take(CODE_COUNT), root, index)
        if index < step:
            rounds.append(Subject(DUEL, root, code).replay(*form.take_play(unpacker, code)))
        else:
            rounds.append(Round(code))
    return Match(root, DUEL, 0, seated, first_coder, rounds=tuple(rounds))


def _gather(links: dict[str, DuelLink]) -> Sliced[dict[str, DuelLink]]:
    """Still by their text, challenges first."""
    yield from ()
    return dict(sorted(links.items(), key=lambda it: (step_of(it[1].duel), bool(it[1].rematch))))


CODEC = Codec((0,), lambda _: 3, _put, _take, _gather)
