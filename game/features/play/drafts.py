"""Keeps the tiles that are laid out but not confirmed, so that they survive a reload.

They are cached apart from the match, whose save would otherwise be rewritten on every tap.
Each game has a line: the format's version, the position and the moves: `1 3f9c 1 4|B2=g A1=r|C3=w`.
"""

from functools import partial
from typing import NamedTuple

from game.app.effects import Write
from game.app.state import State
from game.app.world import World
from game.core.errors import Refusal
from game.core.model import Guess, Move, Question
from game.features.play.hand import Hand
from game.match.match import Match
from game.storage.keys import DRAFT
from game.storage.repository import Repository
from game.ui.board.draft import Draft

_DRAFT_VERSION = 1


class _SavedDraft(NamedTuple):
    """The draft's text, as this tab last read or wrote it."""

    text: str = ""


def _save_draft(match_id: str, text: str, repository: Repository) -> None:
    """The other games keep their lines, for as long as they stand where those were written."""
    lines = repository.drafts() | {match_id: text}
    matches = filter(None, map(repository.load, lines))
    current = (m for m in matches if not m.done and lines[m.id].startswith(f"{_position(m)}|"))
    repository.cache(DRAFT, "\n".join(lines[match.id] for match in current))


def _position(match: Match) -> str:
    moves = match.round.view.moves if match.rounds else ()
    return f"{_DRAFT_VERSION} {match.id} {len(match.rounds)} {len(moves)}"


def _write_draft(match: Match, draft: Draft) -> str:
    """Colours that are only in hand are not laid out, and are left out."""
    laid = (*(draft.moves if draft.line else ()), *draft.guesses)
    if not (laid or draft.waiting):
        return ""
    return "|".join([_position(match), *(" ".join(map(str, m)) for m in (laid, draft.waiting))])


def _read_draft(match: Match, text: str) -> Draft:
    """A draft of another position, or one that cannot be read, counts as none."""
    try:
        position, *lists = text.split("|")
        laid, waiting = ([Move.parse(move) for move in moves.split()] for moves in lists)
    except (ValueError, Refusal):
        return Draft()
    if position != _position(match):
        return Draft()
    draft = Draft.of(laid[0]) if laid and isinstance(laid[0], Question) else Draft()
    guesses, later = (tuple(m for m in moves if isinstance(m, Guess)) for moves in (laid, waiting))
    return draft._replace(guesses=guesses, waiting=later).without(*match.round.view.placed)


def keep_draft(state: State, world: World) -> State:
    """For a match's board to prepare with: it reads the draft once, then saves each change."""
    match, hand = state.playing, state.find(Hand)
    if hand is None:
        draft = _read_draft(match, world.reader.drafts().get(match.id, ""))
        return state.put(Hand(draft)).put(_SavedDraft(_write_draft(match, draft)))
    text = _write_draft(match, hand.draft)
    if text == state.get(_SavedDraft).text:
        return state
    return state.put(_SavedDraft(text)).do(Write(partial(_save_draft, match.id, text)))
