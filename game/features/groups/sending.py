"""The group on a round's code, and the link that sends it."""

from game.app import naming, sharing
from game.app.actions import bind
from game.app.effects import Write, save_matches
from game.app.state import Edit, State
from game.app.world import World
from game.features.duels import Acquaintance
from game.features.groups import RankingScreen, about_round, membership
from game.features.groups.link import CODEC
from game.features.groups.membership import LocalGroup
from game.features.groups.model import Group
from game.features.groups.record import GROUPS
from game.links import subjects
from game.links.subjects import Subject
from game.ui.i18n import Words


def save_group(group: Group) -> Write:
    return Write(lambda repository: repository.put(GROUPS, group))


def _subject(world: World, about: RankingScreen) -> Subject | None:
    if about.round < 0:
        stored = world.reader.record(GROUPS, about.id)
        return stored.subject if stored else None
    match = world.reader.load(about.id)
    if not match or about.round >= len(match.rounds):
        return None
    return subjects.subject_of(match, about.round)


def find_group(state: State, world: World, about: RankingScreen) -> LocalGroup | None:
    """None if it has been deleted, or the round has no code that can be passed on."""
    subject = _subject(world, about)
    return subject and membership.load_group(world.reader, state.settings, subject)


def rename(state: State, edit: Edit, member: LocalGroup | None) -> State:
    """The name is for this table only."""
    if edit.field != "name" or not (member and member.me):
        return state
    state, me = naming.rename(state, edit, member.me)
    return state.do(save_group(membership.with_player(member.group, me)))


def url(world: World, group: Group) -> str:
    return f"{world.url}#{CODEC.write(group)}"


def link_of(world: World, member: LocalGroup) -> str:
    """What this device sends: to a host only its own results, and to anybody else the table."""
    return url(
        world, membership.to_hand_in(member) if member.hands_in else membership.to_send(member)
    )


def _note_group_sent(state: State, world: World, about: RankingScreen) -> State:
    member = find_group(state, world, about)
    if member is None:
        return state
    owed = (match for match in member.tries if match.owes_result and match.mode.from_link)
    state = save_matches(state, world, *(match.go_on() for match in owed))
    return state.do(save_group(member.group))


def compose(
    state: State, world: World, text: str, about: RankingScreen | None = None
) -> sharing.Outgoing:
    """`text`, then the link to a round (by default the open one), or else the game's address."""
    about = about or about_round(state.playing)
    member = find_group(state, world, about)
    if member is None:
        return sharing.Outgoing(f"{text}\n{world.url}", world.url)
    link = link_of(world, member)
    return sharing.Outgoing(f"{text}\n{link}", link, bind(_note_group_sent, about))


def place(t: Words, member: LocalGroup) -> str:
    """Where this device's one player stands, if there is anybody to compare with."""
    placed = [entry for entry in member.entries if entry.counts]
    own = [entry for entry in member.own if entry.counts]
    if len(own) != 1 or own[0].score is None or len(placed) < 2:
        return ""
    return t("group.place", place=member.place_of(own[0]), total=len(placed))


def invite_to_puzzle(world: World, variant: str) -> str:
    """A link that names nobody, and holds no result."""
    return url(world, Group(subjects.of_puzzle(variant)))


def acquaintance_with(state: State, world: World, subject: Subject) -> Acquaintance:
    member = membership.load_group(world.reader, state.settings, subject)
    invited = member.unfinished or world.reader.record(GROUPS, subject.id)
    return Acquaintance(member.has_seen_code, bool(invited))
