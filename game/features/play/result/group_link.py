"""The link to a finished round, and the table that goes with it, for any page."""

from collections import Counter
from collections.abc import Iterator, Mapping
from functools import partial
from typing import NamedTuple

from game.app import naming, routes, sharing
from game.app.effects import Write
from game.app.jobs import Job, job
from game.app.matches import save_matches
from game.app.messages import Event, Message
from game.app.state import State
from game.app.world import World
from game.core.view import View
from game.features.play.result import group_markup as screen
from game.links import codec, groups, subjects
from game.links.groups import Membership
from game.match.group import Entry, Group, Subject
from game.match.match import Match
from game.match.seats import Player
from game.match.standings import places
from game.slices import Sliced
from game.storage.repository import Repository
from game.ui.i18n import Words
from game.ui.link_fields import sender
from game.ui.markup import Markup
from game.ui.places import Row
from game.ui.widgets import icon_button
from game.ui.words import link_phrases, puzzle_words

_LONGEST_ASSESSED = 100  # moves


class SaveGroup(Write):
    group: Group

    def perform(self, repository: Repository) -> None:
        repository.save_group(self.group)


class Skills(NamedTuple):
    """The points lost in each round that has been assessed during this visit."""

    lost: Mapping[View, float] = {}


def about_round(match: Match) -> routes.Ranking:
    """The group on the code of a match's latest round."""
    return routes.Ranking(match.id, len(match.rounds) - 1)


def _subject(world: World, about: routes.Ranking) -> Subject | None:
    if about.round < 0:
        stored = world.reader.group(about.id)
        return stored.subject if stored else None
    match = world.reader.load(about.id)
    if not match or about.round >= len(match.rounds):
        return None
    return subjects.subject_of(match, about.round)


def membership(state: State, world: World, about: routes.Ranking) -> Membership | None:
    subject = _subject(world, about)
    return subject and groups.membership(world.reader, state.settings, subject)


def url(world: World, group: Group) -> str:
    return f"{world.url}#{codec.write(group)}"


class GroupSent(Message):
    about: routes.Ranking

    def apply(self, state: State, world: World) -> State:
        member = membership(state, world, self.about)
        if member is None:
            return state
        owed = (match for match in world.reader.copies(member.group.id) if match.owes_result)
        return save_matches(state, world, *(match.go_on() for match in owed)).do(
            SaveGroup(member.group)
        )


def outgoing(
    state: State, world: World, text: str, about: routes.Ranking | None = None
) -> sharing.Outgoing:
    """`text`, then the link to a round (by default the open one), or else the game's address."""
    about = about or about_round(state.playing)
    member = membership(state, world, about)
    if member is None:
        return sharing.Outgoing(f"{text}\n{world.url}", world.url)
    link = url(world, groups.to_send(member))
    return sharing.Outgoing(f"{text}\n{link}", link, GroupSent(about))


def title(t: Words, group: Group) -> str:
    subject, day = group.subject, subjects.day_of(group.subject)
    if subject.puzzle:
        return puzzle_words.title(t, subject.puzzle)
    if day:
        return t("daily.of", date=t.date(day))
    first = min(group.entries, key=lambda entry: entry.play, default=None)
    sharer = group.host or (first and first.player)
    return t("group.of", name=sharer.name) if sharer and sharer.name else t("group.shared")


def key_of(entry: Entry) -> str:
    return f"{entry.player.identity}{entry.round.ended}-{entry.round.view.score}"


def _counts(entry: Entry) -> bool:
    return not (entry.again or entry.knew)


def _assessed(entry: Entry, member: Membership) -> bool:
    played = entry.round
    fair = _counts(entry) and not (played.gave_up or played.helped)
    return fair and not member.group.subject.puzzle and len(played.view.turns) <= _LONGEST_ASSESSED


def names(t: Words, member: Membership) -> dict[str, str]:
    """By identity. Players of the same name are told apart."""
    players = {entry.player.identity: entry.player for entry in member.entries}
    own = {entry.player.identity for entry in member.own}
    namesakes = Counter(player.name for player in players.values())

    def name(player: Player) -> str:
        if not player.name:
            alone = own == {player.identity}
            return t("player.you") if alone else link_phrases.friend_name(t, player)
        twin = namesakes[player.name] > 1
        return f"{player.name} ({link_phrases.mark_of(player)})" if twin else player.name

    return {identity: name(player) for identity, player in players.items()}


def _skill(state: State, entry: Entry, member: Membership) -> str:
    if not _assessed(entry, member):
        return "–"
    lost = state.get(Skills).lost.get(entry.round.view)
    return "…" if lost is None else state.t.number(-lost)


def _marks(entry: Entry) -> tuple[str, ...]:
    played = entry.round
    marks = {"gave-up": played.gave_up, "helped": played.helped}
    marks |= {"again": entry.again, "knew": entry.knew}
    return tuple(mark for mark, applies in marks.items() if applies)


def results(state: State, member: Membership, about: routes.Ranking) -> screen.Results:
    named = names(state.t, member)
    ranks = iter(places([entry.round.score for entry in member.entries if _counts(entry)]))

    def watch(entry: Entry) -> Markup:
        label = state.t("ranking.watch", name=named[entry.player.identity])
        route = routes.WatchEntry(key_of(entry), about.id, about.round)
        return icon_button("watch", "play", label, data_value=str(route))

    rows = [
        Row(
            named[entry.player.identity],
            next(ranks) if _counts(entry) else None,
            entry.round.score,
            [state.t(f"ranking.{mark}") for mark in _marks(entry)],
            more=watch(entry) if member.knows_code else None,
            cells=[] if member.group.subject.puzzle else [_skill(state, entry, member)],
            current=entry in member.own,
        )
        for entry in member.entries
    ]
    return screen.Results(title(state.t, member.group), rows, bool(member.group.subject.puzzle))


def sending(state: State, world: World, member: Membership) -> screen.Sending:
    carried = groups.to_send(member)
    name = naming.shown(state, Player()) if member.signs else None
    return screen.Sending(url(world, carried), name, len(carried.entries), groups.LINK_RESULTS)


def panel(state: State, world: World) -> Markup | None:
    """For the open round's result. Its page needs `jobs` and `naming.typed`.

    Amid a game it only asks for a missing name.
    """
    match, about = state.playing, about_round(state.playing)
    mode = match.mode
    member = None if mode.shared or mode.by_link else membership(state, world, about)
    if member is None:
        return None
    if mode.takes_turns:
        asked = member.signs and ("name" in state.typed or not state.settings.name)
        return sender(state.t, naming.shown(state, Player()), None) if asked else None
    table, link = results(state, member, about), sending(state, world, member)
    return screen.on_result(state.t, table, link, str(about))


class Assessed(Event):
    found: tuple[View, float]

    def apply(self, state: State, world: World) -> State:
        view, lost = self.found
        return state.put(Skills({**state.get(Skills).lost, view: lost}))


def _points_lost(view: View) -> Sliced[tuple[View, float]]:
    from game.ai.assessment import assess

    return view, (yield from assess(view)).lost


def skill_jobs(state: State, member: Membership) -> Iterator[Job]:
    """One round at a time, this device's first."""
    known = state.get(Skills).lost
    views = (e.round.view for e in (*member.own, *member.entries) if _assessed(e, member))
    if view := next((view for view in views if view not in known), None):
        yield job(Assessed, view, partial(_points_lost, view))


def jobs(state: State, world: World) -> Iterator[Job]:
    member = membership(state, world, about_round(state.playing))
    if member and len(member.entries) > 1 and not state.playing.mode.takes_turns:
        yield from skill_jobs(state, member)
