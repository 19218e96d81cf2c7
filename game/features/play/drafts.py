"""Keeps the tiles that are laid out but not confirmed, so that they survive a reload.

They are cached apart from the match, whose save would otherwise be rewritten on every tap.
Each board has a line: the format's version, the position, the moves: `1 3f9c 1 4|B2=g A1=r|C3=w`.
"""

from functools import partial
from typing import NamedTuple

from game.app.effects import Write
from game.app.state import State
from game.app.world import World
from game.core.errors import Refusal
from game.core.model import Guess, Move, Question
from game.features.play.board import round_in_hand
from game.features.play.hand import Hand
from game.match.match import Match
from game.storage.keys import DRAFT
from game.storage.repository import Repository
from game.ui.board.draft import Draft

_DRAFT_VERSION = 1


class _SavedDraft(NamedTuple):
    """The draft's text, as this tab last read or wrote it."""

    text: str = ""


def _board(match: Match, index: int) -> tuple[str, str]:
    return match.id, str(index + 1)


def _position(match: Match, index: int) -> str:
    moves = match.rounds[index].view.moves
    return f"{_DRAFT_VERSION} {match.id} {index + 1} {len(moves)}"


def _is_current(match: Match, line: str) -> bool:
    """Whether a line is for a round of this match that stands where it was written."""
    open_ = (index for index, played in enumerate(match.rounds) if not played.over)
    return not match.done and any(line.startswith(f"{_position(match, n)}|") for n in open_)


def _save_draft(board: tuple[str, str], text: str, repository: Repository) -> None:
    """The other boards keep their lines, for as long as those are current."""
    lines = repository.drafts() | {board: text}
    found = ((repository.load(match_id), line) for (match_id, _), line in lines.items())
    repository.cache(DRAFT, "\n".join(line for m, line in found if m and _is_current(m, line)))


def _write_draft(match: Match, index: int, draft: Draft) -> str:
    """Colours that are only in hand are not laid out, and are left out."""
    laid = (*(draft.moves if draft.line else ()), *draft.guesses)
    if not (laid or draft.waiting):
        return ""
    lists = (" ".join(map(str, moves)) for moves in (laid, draft.waiting))
    return "|".join([_position(match, index), *lists])


def read_draft(world: World, match: Match, index: int) -> Draft:
    """A draft of another position, or one that cannot be read, counts as none."""
    try:
        position, *lists = world.reader.drafts().get(_board(match, index), "").split("|")
        laid, waiting = ([Move.parse(move) for move in moves.split()] for moves in lists)
    except (ValueError, Refusal):
        return Draft()
    if position != _position(match, index):
        return Draft()
    draft = Draft.of(laid[0]) if laid and isinstance(laid[0], Question) else Draft()
    guesses, later = (tuple(m for m in moves if isinstance(m, Guess)) for moves in (laid, waiting))
    return draft._replace(guesses=guesses, waiting=later).without(*match.rounds[index].view.placed)


def save_draft(state: State, index: int, draft: Draft) -> State:
    """Save the draft of a round's board, unless it is the one that this tab saved last."""
    text = _write_draft(state.playing, index, draft)
    if text == state.get(_SavedDraft).text:
        return state
    write = partial(_save_draft, _board(state.playing, index), text)
    return state.put(_SavedDraft(text)).do(Write(write))


def keep_draft(state: State, world: World) -> State:
    """For a match's board to prepare with: it reads the draft once, then saves each change."""
    match, index = state.playing, round_in_hand(state)
    if (hand := state.find(Hand)) is not None:
        return save_draft(state, index, hand.draft)
    draft = read_draft(world, match, index)
    return state.put(Hand(draft)).put(_SavedDraft(_write_draft(match, index, draft)))
