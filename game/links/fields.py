"""The fields that the kinds of link share. docs/formats.md gives their order."""

from collections.abc import Sequence
from typing import NamedTuple

from game.core.model import CELLS, MOVES, Code, Guess, Move
from game.core.round import Round
from game.core.tally import number_of
from game.links.packing import ALPHABET, Packer, Unpacker
from game.match.seats import Player, clean_name
from game.modes import MODES
from game.storage.ids import is_id, root_of, series_of

# Radixes of the formats. They never follow the rules' limits: a rule may be tightened freely, but
# raising one beyond these takes a new format.
MOST_LETTERS = 16  # in a player's name
MOST_TITLE_LETTERS = 24  # in a table's label or a circle's name
MOST_RENAMES = 2**20
MOST_MOVES = 5000
MOST_ID_LETTERS = 40  # in a match's id
IDENTITY_LETTERS = 8
_BASE = 36  # of an identity's letters
_LAST_SECOND = 2**37  # Unix time
_FORMAT_1_MOVES = 5000


class Play(NamedTuple):
    """What a link says of a finished round. Its answers and its score come from a replay."""

    moves: Sequence[Move]
    gave_up: bool
    helped: bool
    ended: int

    @staticmethod
    def of(played: Round) -> "Play":
        return Play(played.view.moves, played.gave_up, played.helped, int(played.ended))


def put_identity(packer: Packer, identity: str) -> None:
    for letter in identity:
        packer.put(int(letter, _BASE), _BASE)


def take_identity(unpacker: Unpacker) -> str:
    return "".join(ALPHABET[unpacker.take(_BASE)] for _ in range(IDENTITY_LETTERS)).lower()


def put_player(packer: Packer, player: Player) -> None:
    packer.put_text(clean_name(player.name, MOST_LETTERS), MOST_LETTERS)
    packer.put(bool(player.identity), 2)
    if player.identity:
        put_identity(packer, player.identity)
        packer.put_count(player.renames, MOST_RENAMES)


def take_name(unpacker: Unpacker) -> Player:
    return Player(clean_name(unpacker.take_text(MOST_LETTERS), MOST_LETTERS))


def take_player(unpacker: Unpacker) -> Player:
    player = take_name(unpacker)
    if not unpacker.take_flag():
        return player
    identity = take_identity(unpacker)
    return player._replace(identity=identity, renames=unpacker.take_count(MOST_RENAMES))


def take_member(unpacker: Unpacker) -> Player:
    player = take_player(unpacker)
    if not player.identity:
        raise ValueError("everybody in a group or a circle has an identity")
    return player


def put_title(packer: Packer, title: str) -> None:
    packer.put_text(title, MOST_TITLE_LETTERS)


def take_title(unpacker: Unpacker) -> str:
    """Read a table's label or a circle's name."""
    return clean_name(unpacker.take_text(MOST_TITLE_LETTERS), MOST_TITLE_LETTERS)


def put_root(packer: Packer, root: str) -> None:
    packer.put_text(root, MOST_ID_LETTERS)


def take_root(unpacker: Unpacker) -> str:
    """Read a match's id. Ids that a mode keeps for itself, such as a daily's, are refused."""
    root = unpacker.take_text(MOST_ID_LETTERS)
    if not is_id(root) or root != root_of(root) or root in MODES or series_of(root):
        raise ValueError("not the id of a match that can be sent")
    return root


def put_play(packer: Packer, played: Play, code: Code) -> None:
    """Put a finished round. To save room, a right guess names only its cell."""
    moves, unguessed = played.moves, list(CELLS)
    packer.put(played.gave_up, 2)
    packer.put(played.helped, 2)
    packer.put(played.ended, _LAST_SECOND + 1)
    packer.put_count(len(moves), MOST_MOVES)
    for move in moves:
        if isinstance(move, Guess) and move.cell in unguessed and move.answer(code):
            packer.put(1, 2)
            packer.put(unguessed.index(move.cell), len(unguessed))
            unguessed.remove(move.cell)
        else:
            packer.put(0, 2)
            packer.put(number_of(move), len(MOVES))


def take_play(unpacker: Unpacker, code: Code) -> Play:
    gave_up, helped = unpacker.take_flag(), unpacker.take_flag()
    ended, unguessed = unpacker.take(_LAST_SECOND + 1), list(CELLS)
    moves: list[Move] = []
    for _ in range(unpacker.take_count(MOST_MOVES)):
        if not unpacker.take_flag():
            moves.append(MOVES[unpacker.take(len(MOVES))])
        elif unguessed:
            cell = unguessed.pop(unpacker.take(len(unguessed)))
            moves.append(Guess(cell, code.at(cell)))
        else:
            raise ValueError("a tenth cell is guessed")
    return Play(moves, gave_up, helped, ended)


def take_play_of_format_1(unpacker: Unpacker, code: Code) -> Play:
    gave_up, helped = unpacker.take_flag(), unpacker.take_flag()
    ended, count = unpacker.take(_LAST_SECOND + 1), unpacker.take(_FORMAT_1_MOVES + 1)
    return Play([MOVES[unpacker.take(len(MOVES))] for _ in range(count)], gave_up, helped, ended)
