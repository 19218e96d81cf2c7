"""A group's page: the invitation, or the table and its link. And the list of groups."""

from collections.abc import Iterator

from game.app import identity, naming, routes, sharing, starting
from game.app.effects import Save
from game.app.jobs import Job
from game.app.messages import Message
from game.app.navigation import opens
from game.app.page import Page
from game.app.state import State
from game.app.world import World
from game.core.round import Round
from game.features.friends import group_markup as screen
from game.features.friends.opening_markup import Listed
from game.features.play import replay
from game.features.play.result import group_link
from game.links import groups, subjects
from game.links.groups import Membership
from game.match.group import Group, Subject
from game.match.match import Match
from game.modes.tutorial import TUTORIAL
from game.ui.i18n import Words
from game.ui.markup import Markup

_LISTED = 12  # groups


def _about(state: State) -> routes.Ranking:
    if state.in_match:
        return group_link.about_round(state.playing)
    return state.route(routes.Ranking)


def _member(state: State, world: World) -> Membership:
    member = group_link.membership(state, world, _about(state))
    assert member is not None
    return member


def _with(state: State, world: World, told: Group) -> Membership:
    return groups.membership(world.reader, state.settings, told.subject, told)


def opened(state: State, world: World, told: Group) -> State:
    """Go to the group of a link. A code that is new here joins the games under way."""
    before = groups.membership(world.reader, state.settings, told.subject)
    member = _with(state, world, told)
    state = state.jump(routes.Ranking(told.id))
    if told.subject.mode.from_link and not (member.knows_code or member.unfinished):
        return state.do(Save(groups.new_try(world.reader, state.settings, member, world.now())))
    tried = before.own or before.unfinished
    news = tried and len(member.own) > len(before.own)
    return state.notify(state.t("group.other-try")) if news else state


def listed(state: State, world: World, told: Group) -> Listed:
    t, member = state.t, _with(state, world, told)
    count = t("group.count", count=len(member.entries))
    ends = [entry.round.ended for entry in member.entries]
    dated = ends and not told.subject.mode.dated
    parts = (
        "" if member.knows_code else t("turn.you"),
        count,
        t.date(world.day_of(min(ends))) if dated else "",
    )
    note = " · ".join(filter(None, parts))
    return Listed(told.subject.mode, group_link.title(t, member.group), note, "ranking", told.id)


def _prepare(state: State, world: World) -> State:
    """A link's group is saved only after this, so it may not be there to read yet."""
    if not isinstance(state.page, routes.Ranking):
        return state
    state, about = identity.identified(state, world), _about(state)
    coming = (e.group.id for e in state.effects if isinstance(e, group_link.SaveGroup))
    there = about.id in coming or group_link.membership(state, world, about)
    return state if there else state.go_home()


def _try(state: State, world: World, member: Membership) -> Match:
    subject, day = member.group.subject, subjects.day_of(member.group.subject)
    if member.unfinished:
        return member.unfinished._replace(left=False)
    if subject.puzzle:
        return starting.of_puzzle(state, world, subject.puzzle)
    if day:
        return starting.of_day(state, world, subject.mode, day)
    return groups.new_try(world.reader, state.settings, member, world.now())


class Play(Message):
    def apply(self, state: State, world: World) -> State:
        member = _member(state, world)
        day = subjects.day_of(member.group.subject)
        if day and day > world.today:
            return state
        return state.show(_try(state, world, member), _about(state))


class TakeGuidedRound(Message):
    def apply(self, state: State, world: World) -> State:
        guided = starting.begin(state, world, TUTORIAL)
        return guided.show(guided.playing, _about(state))


def _dare(t: Words, world: World, subject: Subject, played: Round) -> str:
    """A score, with all that the round's own result says of how it was made."""
    puzzle, match = subject.puzzle, world.reader.load(subject.id)
    said = (
        t("share.slips" if puzzle else "share.beat", count=played.view.score),
        t("share.shown", count=len(subject.shown)) if subject.shown else "",
        t("puzzle.helped" if puzzle else "share.helped") if played.helped else "",
        t("share.late") if match and match.daily and not match.daily.on_time else "",
    )
    return " ".join(filter(None, said))


def _outgoing(state: State, world: World) -> sharing.Outgoing:
    t, member = state.t, _member(state, world)
    best = next((e.round for e in member.own if not (e.again or e.knew)), None)
    if best and not best.gave_up:
        text = _dare(t, world, member.group.subject, best)
    else:
        text = t("share.table" if member.entries else "share.invite")
    return group_link.outgoing(state, world, text, _about(state))


def _for_qr(state: State, world: World) -> sharing.Outgoing:
    """A host's code holds no results, so that it can be scanned from the back of a room."""
    member, whole = _member(state, world), _outgoing(state, world)
    bare = group_link.url(world, member.group._replace(entries=()))
    return whole._replace(link=bare) if member.hosting else whole


class GoOn(Message):
    def apply(self, state: State, world: World) -> State:
        if _member(state, world).knows_code:
            return sharing.SendText(_outgoing).apply(state, world)
        return Play().apply(state, world)


def _show(state: State, world: World) -> Markup:
    t, member = state.t, _member(state, world)
    results, group = group_link.results(state, member, _about(state)), member.group
    if not member.knows_code:
        day = subjects.day_of(group.subject)
        return screen.invitation(
            t,
            results,
            group.host.name if group.host else "",
            begun=bool(member.unfinished and member.unfinished.round.view.turns),
            opens=day if day and day > world.today else None,
        )
    again = "group.again" if member.own else "group.play-known"
    show = screen.hosted if member.hosting else screen.played
    sending = group_link.sending(state, world, member)
    return show(t, results, sending, again * group.subject.mode.from_link)


def _jobs(state: State, world: World) -> Iterator[Job]:
    return group_link.skill_jobs(state, _member(state, world))


def _watched(state: State, world: World) -> replay.Watched | None:
    route = state.route(routes.WatchEntry)
    about, key = routes.Ranking(route.id, route.round), route.entry
    member = group_link.membership(identity.identified(state, world), world, about)
    if member is None or not member.knows_code:
        return None
    entry = next((e for e in member.entries if group_link.key_of(e) == key), None)
    if entry is None:
        return None
    name = group_link.names(state.t, member)[entry.player.identity]
    return replay.Watched(name, member.group.subject, entry.round.view.moves)


def _show_list(state: State, world: World) -> Markup:
    return screen.groups(state.t, [listed(state, world, g) for g in world.reader.groups(_LISTED)])


HOSTED = Page(
    _show,
    {
        "confirm": GoOn,
        "play": Play,
        "guided": TakeGuidedRound,
        **sharing.link_controls(_outgoing),
        "qr": sharing.shows_qr(_for_qr),
        "watch": opens(routes.WatchEntry),
    },
    jobs=_jobs,
    typed=naming.typed,
)
RANKING = HOSTED._replace(prepare=_prepare)
WATCH = replay.page(_watched)
GROUPS = Page(_show_list, prepare=identity.identified)
