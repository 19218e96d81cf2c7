"""A group's table of results, with the points that each one's mistakes cost."""

from collections.abc import Iterator, Mapping
from functools import partial
from typing import NamedTuple

from game.app.jobs import Job, job
from game.app.state import State
from game.app.world import World
from game.core.model import Move
from game.features.groups import RankingScreen, WatchEntryScreen, markup
from game.features.groups.membership import LocalGroup
from game.features.groups.model import Entry
from game.links.players import device_of
from game.links.subjects import Subject
from game.match.seats import Player
from game.slices import Sliced
from game.ui.i18n import Words
from game.ui.markup import Markup
from game.ui.phrases import format_signed, name_with_mark, tell_apart
from game.ui.places import Row
from game.ui.puzzle_words import clock
from game.ui.widgets import icon_button

_LONGEST_ASSESSED = 100  # moves

Played = tuple[Subject, tuple[Move, ...]]


class Skills(NamedTuple):
    """The points lost in each round that has been assessed during this visit."""

    lost: Mapping[Played, float] = {}


def _take_assessment(state: State, world: World, found: tuple[Played, float]) -> State:
    played, lost = found
    return state.put(Skills({**state.get(Skills).lost, played: lost}))


def _to_assess(member: LocalGroup, entry: Entry) -> Played | None:
    subject, fair = member.group.subject, entry.counts and not entry.helped
    if subject.puzzle or not fair or entry.score is None or not entry.moves:
        return None
    return (subject, entry.moves) if len(entry.moves) <= _LONGEST_ASSESSED else None


def _points_lost(played: Played) -> Sliced[tuple[Played, float]]:
    from game.ai.review import assess

    subject, moves = played
    return played, (yield from assess(subject.after(moves).view)).lost


def jobs(state: State, world: World, member: LocalGroup) -> Iterator[Job]:
    """One round at a time, this device's first."""
    rounds = (_to_assess(member, entry) for entry in (*member.own, *member.entries))
    if played := next((p for p in rounds if p and p not in state.get(Skills).lost), None):
        yield job(_take_assessment, played, partial(_points_lost, played))


def key_of(entry: Entry) -> str:
    """Names an entry in a route."""
    return "-".join(map(str, entry.key))


def names(t: Words, member: LocalGroup) -> dict[Player, str]:
    """On a hosted code all have their mark: a pupil cannot know of a namesake."""
    players = [entry.player for entry in member.entries]
    if member.group.host:
        return {player: name_with_mark(t, player) for player in players}
    called, own = tell_apart(t, players), {entry.player for entry in member.own}
    return called | {p: t("player.you") for p in own if len(own) == 1 and not p.name}


def _find_neighbours(member: LocalGroup) -> dict[Player, Player]:
    """For each pupil whose device others have played at, the first of those."""
    devices: dict[str, dict[Player, None]] = {}
    for entry in sorted(member.entries, key=lambda entry: entry.key) if member.group.host else ():
        devices.setdefault(device_of(entry.player.identity), {})[entry.player] = None
    shared = ([*pupils] for pupils in devices.values() if len(pupils) > 1)
    return {pupil: pupils[pupil == pupils[0]] for pupils in shared for pupil in pupils}


def _notes(t: Words, entry: Entry, neighbour: Player | None) -> list[str]:
    marks = {
        "gave-up": entry.score is None,
        "helped": entry.helped and not entry.hints,
        "again": entry.again,
        "knew": entry.knew,
        "late": entry.late,
    }
    hints = [t("ranking.hints", count=entry.hints)] if entry.hints else []
    shared = [t("ranking.same-device", name=neighbour.name)] if neighbour else []
    return [*(t(f"ranking.{mark}") for mark, applies in marks.items() if applies), *hints, *shared]


def results(
    state: State, member: LocalGroup, about: RankingScreen, *, watching: bool
) -> Markup | None:
    if not member.entries:
        return None
    t, puzzle, called = state.t, member.group.subject.puzzle, names(state.t, member)
    watching &= any(entry.moves for entry in member.entries)
    neighbours = _find_neighbours(member)

    def beside(entry: Entry) -> str:
        if puzzle:
            return clock(entry.seconds) if entry.seconds and entry.score is not None else "–"
        if (played := _to_assess(member, entry)) is None:
            return "–"
        lost = state.get(Skills).lost.get(played)
        return "…" if lost is None else format_signed(t, lost)

    def watch(entry: Entry) -> Markup:
        route = WatchEntryScreen(key_of(entry), about.id, about.round)
        label = t("ranking.watch", name=called[entry.player])
        return (
            icon_button("watch", "play", label, data_value=str(route))
            if entry.moves
            else markup.NO_BUTTON
        )

    rows = (
        Row(
            called[entry.player],
            member.place_of(entry),
            entry.cost,
            _notes(t, entry, neighbours.get(entry.player)),
            more=watch(entry) if watching else None,
            cells=[beside(entry)],
            current=entry in member.own,
        )
        for entry in member.entries
    )
    return markup.results(t, list(rows), puzzle=bool(puzzle), watching=watching)
