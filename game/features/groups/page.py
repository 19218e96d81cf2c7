"""A group's page: the invitation, a pupil's hand-in, the host's desk, or the table to pass on."""

from collections.abc import Mapping
from functools import partial

from game.app import identity, naming, sharing, starting, stored
from game.app.actions import bind
from game.app.arrivals import Arrival, LinkKind, offer_to_restore, was_deleted
from game.app.effects import Save, Write, save_matches
from game.app.navigation import opens
from game.app.page import Page
from game.app.state import Edit, State
from game.app.world import World
from game.features.friends import FriendsScreen
from game.features.groups import (
    ClaimHostDialog,
    DeleteTableDialog,
    NextPlayerDialog,
    RankingScreen,
    TablesScreen,
    WatchEntryScreen,
    markup,
    membership,
    sending,
    table,
)
from game.features.groups.link import CODEC
from game.features.groups.membership import LocalGroup
from game.features.groups.model import LABEL_LIMIT, Entry, Group, Label
from game.features.groups.record import GROUPS
from game.features.groups.sending import save_group
from game.features.play.stepper import Replay, replay_page
from game.links import players, subjects
from game.match.match import Match
from game.match.seats import RENAME_LIMIT, Player, clean_name, name_key
from game.modes import HOST, KNOWN_CODE
from game.storage.repository import Repository
from game.storage.settings import with_watched
from game.ui import puzzle_words
from game.ui.i18n import Words
from game.ui.icons import mode_icon
from game.ui.listing import Listed
from game.ui.markup import Markup
from game.ui.phrases import name_with_mark
from game.ui.widgets import screen


def _about(state: State) -> RankingScreen:
    return state.route(RankingScreen)


def _find(state: State, world: World) -> LocalGroup | None:
    return sending.find_group(state, world, _about(state))


def _title(t: Words, group: Group) -> str:
    subject, day = group.subject, subjects.day_of(group.subject)
    if subject.puzzle:
        return puzzle_words.title(t, subject.puzzle)
    if day:
        return t("daily.of", date=t.date(day))
    first = min(group.entries, key=lambda entry: entry.key, default=None)
    sharer = group.host or (first and first.player)
    shared = t("group.of", name=sharer.name) if sharer and sharer.name else t("group.shared")
    return group.label.text or shared


def _open(state: State, world: World, told: Group) -> State:
    """Go to the group of a link. A friend's code that is new here joins the games under way."""
    before = membership.load_group(world.reader, state.settings, told.subject)
    member = membership.load_group(world.reader, state.settings, told.subject, told)
    state = state.jump(RankingScreen(told.id))
    new = not (member.has_seen_code or member.unfinished or member.hands_in)
    if told.subject.mode.from_link and new:
        return state.do(Save(_new_try(state, world, member)))
    news = (before.own or before.unfinished) and len(member.own) > len(before.own)
    return state.notify(state.t("group.other-try")) if news else state


def list_group(state: State, world: World, told: Group) -> Listed:
    t, member = state.t, membership.load_group(world.reader, state.settings, told.subject, told)
    ends = [] if told.subject.mode.dated else [entry.ended for entry in member.entries]
    parts = (
        "" if member.has_seen_code else t("turn.you"),
        t("group.count", count=len(member.entries)),
        t.date(world.day_of(min(ends))) if ends else "",
    )
    picture = mode_icon(HOST if member.hosting else told.subject.mode)
    return Listed(
        picture, _title(t, member.group), " · ".join(filter(None, parts)), "ranking", told.id
    )


def _receive(
    state: State, world: World, links: Mapping[str, Group], pasted: bool
) -> tuple[State, list[Arrival]]:
    arrivals = []
    for told in links.values():
        arrival = Arrival(list_group(state, world, told), bind(_open, told))
        if pasted and was_deleted(state, world, GROUPS, told.id):
            arrival = offer_to_restore(state, arrival)
        else:
            state = state.do(save_group(told))
        arrivals.append(arrival)
    return state, arrivals


LINKS = LinkKind(CODEC, _receive)


def _new_try(state: State, world: World, member: LocalGroup) -> Match:
    """Once the code has been seen here it does not count."""
    subject = member.group.subject
    mode = KNOWN_CODE if member.has_seen_code else subject.mode
    return membership.new_try(world.reader, subject, Player(state.settings.name), mode, world.now())


def _as_pupil(state: State, world: World, member: LocalGroup, name: str) -> State:
    """A name that has played here plays on, or has a second try. Others' rounds are given up."""
    if not (name := clean_name(state.typed.get("name", name))):
        return state.complain(state.t("friends.name-missing"))
    pupil, subject = players.pupil(state.settings, name), member.group.subject
    own = [match for match in member.tries if name_key(match.players[0].name) == name_key(name)]
    mode = KNOWN_CODE if own else subject.mode
    new = membership.new_try(world.reader, subject, pupil, mode, world.now())
    match = next((match._replace(left=False) for match in own if not match.over), new)
    ended = (m._replace(left=False).give_up(world.now()) for m in member.begun if m not in own)
    state = save_matches(state, world, *ended)
    return state.show(match, RankingScreen(member.group.id)).clear_fields("name")


def _play(state: State, world: World, member: LocalGroup, _: str) -> State:
    subject, day = member.group.subject, subjects.day_of(member.group.subject)
    if day and day > world.today:
        return state
    if member.unfinished:
        match = member.unfinished._replace(left=False)
    elif member.hands_in:
        return _as_pupil(state, world, member, state.settings.name)
    elif subject.puzzle:
        match = starting.of_puzzle(state, world, subject.puzzle)
    elif day:
        match = starting.of_day(state, world, subject.mode, day)
    else:
        match = _new_try(state, world, member)
    return state.show(match, _about(state))


def _is_puzzle(state: State, world: World) -> bool:
    member = _find(state, world)
    return bool(member and member.group.subject.puzzle)


def _dare(t: Words, group: Group, entry: Entry) -> str:
    """A score, with all that the round's own result says of how it was made."""
    puzzle, shown = group.subject.puzzle, group.subject.shown
    said = (
        t("share.slips" if puzzle else "share.beat", count=entry.score),
        t("share.shown", count=len(shown)) if shown else "",
        t("puzzle.helped" if puzzle else "share.helped") if entry.helped else "",
        t("share.late") if entry.late else "",
    )
    return " ".join(filter(None, said))


def _compose_results(state: State, world: World, member: LocalGroup) -> sharing.Outgoing:
    t, best = state.t, next((entry for entry in member.own if entry.counts), None)
    if member.hands_in:
        text = t("hand-in.text", name=_own_names(t, member))
    else:
        text = _dare(t, member.group, best) if best and best.score is not None else t("share.table")
    return sending.compose(state, world, text, _about(state))


def _compose(state: State, world: World, member: LocalGroup) -> sharing.Outgoing:
    """A host's link names no player, and can be scanned from the back of a room."""
    if not member.hosting:
        return _compose_results(state, world, member)
    link = sending.url(world, member.group._replace(entries=()))
    return sharing.Outgoing(f"{state.t('share.invite')}\n{link}", link)


_send = stored.sends(sharing.share, _compose)


def _confirm(state: State, world: World, member: LocalGroup, value: str) -> State:
    return (_send if member.has_seen_code else _play)(state, world, member, value)


def _own_names(t: Words, member: LocalGroup) -> str:
    return t.join([*dict.fromkeys(name_with_mark(t, e.player) for e in member.own)])


def _edit(state: State, world: World, edit: Edit) -> State:
    """A sender's name and a host's label apply as they are typed. A pupil's name waits for Play."""
    member = _find(state, world)
    if not (member and edit.field == "label"):
        return sending.rename(state, edit, member)
    revision = min(member.group.label.revision + 1, RENAME_LIMIT)
    label = Label(revision, clean_name(edit.text, LABEL_LIMIT))
    return state.do(save_group(member.group._replace(label=label)))


def _show(state: State, world: World, member: LocalGroup) -> Markup:
    t, group, name = state.t, member.group, naming.field(state, member.me)
    link = sending.link_of(world, member)
    if not member.has_seen_code:
        front = _invitation(state, world, member, link)
    elif member.hosting:
        label = state.typed.get("label", group.label.text)
        bare = _compose(state, world, member).link
        front = markup.host_desk(t, bare, link if member.entries else "", name, label, LABEL_LIMIT)
    elif member.hands_in:
        front = markup.hand_in(t, link, _own_names(t, member))
    else:
        front = markup.pass_on(t, link, name, sending.place(t, member))
    if member.has_seen_code and not member.hands_in:
        carried = len(membership.to_send(member).entries)
        left_out = t("group.over-limit", count=carried) if carried < len(member.entries) else ""
        again = "group.again" if member.own else "group.play-known"
        front += markup.more(t, again if group.subject.mode.from_link else "", left_out)
    watching = member.may_watch(world.now())
    results = table.results(state, member, _about(state), watching=watching)
    is_stored = world.reader.record(GROUPS, group.id) is not None
    return markup.page(t, _title(t, group), front, results, deletable=is_stored)


def _invitation(state: State, world: World, member: LocalGroup, link: str) -> markup.Front:
    t, group, day = state.t, member.group, subjects.day_of(member.group.subject)
    best = next((e for e in member.entries if e.counts and e.score is not None), None)
    if group.host and group.host.name:
        headline = t("invite.hidden", name=group.host.name)
    elif best and not group.host:
        name = table.names(t, member)[best.player]
        key = f"invite.{group.subject.mode.unit}{'-helped' if best.helped else ''}"
        hints = t("ranking.hints", count=best.hints) if best.hints else t("puzzle.some-hints")
        headline = t(key, name=name, count=best.score, hints=hints)
    else:
        headline = t("invite.puzzle" if group.subject.puzzle else "invite.code")
    match, asks = member.unfinished, member.hands_in and not member.unfinished
    form = state.typed.get("name", state.settings.name), "" if state.dialog else state.error
    return markup.invitation(
        t,
        headline,
        puzzle=bool(group.subject.puzzle),
        form=form if asks else None,
        pupil=match.players[0].name if match and member.hands_in else None,
        begun=bool(match and match.round.view.turns),
        opens=day if day and day > world.today else None,
        hand_in=link if member.hands_in and member.own else "",
        may_host=bool(group.host and member.entries and not member.own),
    )


def _ask_for_name(state: State, world: World, member: LocalGroup) -> Markup:
    playing = state.t.join([match.players[0].name for match in member.begun])
    return markup.next_player(state.t, state.typed.get("name", ""), state.error, playing)


def _claim_to_host(state: State, world: World, member: LocalGroup, _: str) -> State:
    """For a host's second device. It counts as having seen the code."""
    return state.with_settings(with_watched(state.settings, member.group.id)).close_dialog()


def _find_replay(state: State, world: World) -> Replay | None:
    route = state.route(WatchEntryScreen)
    about = RankingScreen(route.id, route.round)
    member = sending.find_group(identity.identify(state, world), world, about)
    if member is None or not member.may_watch(world.now()):
        return None
    entry = next((e for e in member.entries if table.key_of(e) == route.entry), None)
    if entry is None or entry.moves is None:
        return None
    name = table.names(state.t, member)[entry.player]
    return Replay(name, member.group.subject, list(entry.moves))


def _remove_table(group: Group, repository: Repository) -> None:
    """A hosted code is nothing but its table, so it goes too. Rounds played here stay."""
    repository.remove(GROUPS, [group.id])
    origin = repository.load(group.subject.origin)
    if origin and origin.mode.hosts:
        repository.delete([origin.id])


def _delete(state: State, world: World, member: LocalGroup, _: str) -> State:
    return stored.delete(
        state, world, Write(partial(_remove_table, member.group)), FriendsScreen(), TablesScreen()
    )


def _ask_to_delete(state: State, world: World, member: LocalGroup) -> Markup:
    more = "delete-table.hosted" if member.hosting else "delete-table.played"
    return stored.ask(state, "delete-table", more, name=_title(state.t, member.group))


def _to_table(state: State, world: World) -> State:
    """A hosted code has no page but its table."""
    match, subject = state.playing, subjects.subject_of(state.playing, 0)
    assert subject is not None
    known = world.reader.record(GROUPS, subject.id)
    group = known or Group(subject, host=players.newcomer(state.settings))
    return save_matches(state, world, match).do(save_group(group)).jump(RankingScreen(group.id))


HOSTED = Page(lambda state, _: screen(state.screen), prepare=_to_table)
RANKING = stored.page_about(
    FriendsScreen(),
    _find,
    _show,
    {
        "confirm": _confirm,
        "play": _play,
        "share-link": _send,
        "more-link": stored.sends(sharing.offer_more, _compose),
        "qr": stored.sends(sharing.show_qr, _compose),
        "share-results": stored.sends(sharing.share, _compose_results),
        "more-results": stored.sends(sharing.offer_more, _compose_results),
    },
    {
        "watch": opens(WatchEntryScreen),
        "next-player": opens(NextPlayerDialog),
        "claim-host": opens(ClaimHostDialog),
        "delete-table": opens(DeleteTableDialog),
    },
    form=("name", "label"),
    jobs=table.jobs,
)._replace(about_puzzle=_is_puzzle, typed=_edit)
NEXT_PLAYER = stored.page_about(
    FriendsScreen(),
    _find,
    _ask_for_name,
    {"confirm": lambda state, world, member, _: _as_pupil(state, world, member, "")},
    form=("name",),
)
CLAIM = stored.page_about(
    FriendsScreen(),
    _find,
    lambda state, *_: stored.ask(state, "claim-host"),
    {"confirm": _claim_to_host},
)
DELETE = stored.page_about(FriendsScreen(), _find, _ask_to_delete, {"confirm": _delete})
WATCH = replay_page(_find_replay)
