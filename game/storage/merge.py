"""Merges two copies of a match, without losing a move of either."""

from typing import NamedTuple

from game.core.round import Round
from game.match.match import Match
from game.storage import save_format
from game.storage.checksum import fingerprint
from game.storage.fields import TIME_LIMIT
from game.storage.ids import root_of


class Merge(NamedTuple):
    writes: tuple[Match, ...]  # to be saved in this order; none if there is nothing to learn
    added: bool = False  # whether there is now one more match


def includes(later: Match, earlier: Match) -> bool:
    """Whether `later` is `earlier`, or was reached from it by playing on or by corrections."""
    if not _same_try(later, earlier) or (earlier.daily and earlier.begun and not later.begun):
        return False
    made = len(earlier.corrections)
    if later.corrections != earlier.corrections:
        further = later.corrections[:made] == earlier.corrections
        return further and _entries(earlier) <= later.corrections[made]
    return len(later.rounds) >= len(earlier.rounds) and all(
        _continues(new, old) for new, old in zip(later.rounds, earlier.rounds, strict=False)
    )


def note_correction(match: Match, before: Match | None) -> Match:
    """Add a correction to a real box's `match` if it changes an entry of `before`, its source."""
    correctable = before and before.rounds and before.round.source.told
    if before and correctable and _same_try(match, before) and not includes(match, before):
        return match._replace(corrections=(*before.corrections, _entries(before)))
    return match


def merge(incoming: Match, copies: list[Match], *, copies_stay: bool = False) -> Merge:
    """What to save, given the matches here that share the root of its id.

    Of two tries at a date the earlier is the scored one, unless `copies_stay`.
    """
    for copy in copies:
        if includes(copy, incoming):
            return Merge(_with_notes_of(incoming, copy))
    for copy in copies:
        if includes(incoming, copy) and (copy.id == incoming.id or not copy.untouched):
            return Merge((_in_place_of(copy, incoming),))
    rival = next((copy for copy in copies if copy.id == incoming.id), None)
    if rival is None:
        return Merge((incoming,), added=True)
    if incoming.daily and not copies_stay and _when(incoming) < _when(rival):
        return Merge((branch(rival), incoming), added=True)
    return Merge((branch(incoming),), added=True)


def branch(match: Match) -> Match:
    """The match under an id of its own. A second try at a date is not the scored one."""
    return match._replace(
        id=f"{root_of(match.id)}.{fingerprint(save_format.write(match))}",
        mode=match.mode.second_try or match.mode,
        daily=None,
    )


def _same_try(later: Match, earlier: Match) -> bool:
    """Whether two matches are one try. All tries at a code share an id, but not their start."""
    alone = not earlier.mode.takes_turns and not (earlier.untouched or earlier.over)
    return (
        (later.order, later.race) == (earlier.order, earlier.race)
        and later.variant == earlier.variant
        and (later.mode.second_try or later.mode) is (earlier.mode.second_try or earlier.mode)
        and not (alone and later.started != earlier.started)
    )


def _entries(match: Match) -> int:
    return sum(len(played.view.turns) for played in match.rounds)


def _continues(new: Round, old: Round) -> bool:
    if old.over:
        return outcome_of(new) == outcome_of(old)
    played = old.view.moves
    same_code = not new.source.fixed or new.code == old.code
    return same_code and new.view.moves[: len(played)] == played and _agree(new, old)


def _agree(new: Round, old: Round) -> bool:
    turns, givens = old.view.turns, old.view.givens
    return new.view.turns[: len(turns)] == turns and new.view.givens[: len(givens)] == givens


def outcome_of(played: Round) -> tuple[object, ...]:
    """All of a round but the player's notes."""
    return played.code, played.view, played.gave_up, played.ended


def _with_notes_of(incoming: Match, copy: Match) -> tuple[Match, ...]:
    """`copy`, if `incoming` adds its par or that its link was sent. Otherwise nothing."""
    noted = copy._replace(sent=True) if incoming.sent and includes(incoming, copy) else copy
    if copy.daily and incoming.daily and copy.daily.par is None and incoming.daily.par is not None:
        noted = noted._replace(daily=copy.daily._replace(par=incoming.daily.par))
    return () if noted == copy else (noted,)


def _in_place_of(copy: Match, incoming: Match) -> Match:
    daily = copy.daily and (incoming.daily or copy.daily)
    return incoming._replace(id=copy.id, mode=copy.mode, daily=daily)


def _when(match: Match) -> tuple[int, int]:
    """Orders tries at a date: by when they began, then by when they ended."""
    return match.started, match.rounds[0].ended if match.over else TIME_LIMIT
