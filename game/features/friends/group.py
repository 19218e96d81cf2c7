"""A group's page: the invitation, a pupil's hand-in, the host's desk, or the table to pass on."""

from game.app import identity, naming, routes, sharing, starting
from game.app.effects import Save, Write
from game.app.navigation import opens
from game.app.state import State
from game.app.world import World
from game.features.friends import group_markup, group_table, stored
from game.features.friends.opening_markup import Listed
from game.features.play import replay
from game.features.play.result import group_link
from game.features.play.result.group_link import SaveGroup
from game.links import groups, subjects
from game.links.groups import Membership
from game.links.signing import signed
from game.match.group import LABEL_LIMIT, Entry, Group, Label
from game.match.match import Match
from game.match.seats import RENAME_LIMIT, Player, clean_name, name_key
from game.modes.group import HOST, KNOWN_CODE
from game.storage.groups import GROUPS
from game.storage.identities import new_identity
from game.storage.repository import Repository
from game.ui.i18n import Words
from game.ui.icons import mode_icon
from game.ui.markup import Markup
from game.ui.words import link_phrases, puzzle_words


def _about(state: State) -> routes.Ranking:
    return state.find_route(routes.Ranking) or group_link.about_round(state.playing)


def _find(state: State, world: World) -> Membership | None:
    return group_link.membership(state, world, _about(state))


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


def opened(state: State, world: World, told: Group) -> State:
    """Go to the group of a link. A friend's code that is new here joins the games under way."""
    before = groups.membership(world.reader, state.settings, told.subject)
    member = groups.membership(world.reader, state.settings, told.subject, told)
    state = state.jump(routes.Ranking(told.id))
    new = not (member.has_seen_code or member.unfinished or member.hands_in)
    if told.subject.mode.from_link and new:
        return state.do(Save(_new_try(state, world, member)))
    news = (before.own or before.unfinished) and len(member.own) > len(before.own)
    return state.notify(state.t("group.other-try")) if news else state


def listed(state: State, world: World, told: Group) -> Listed:
    t, member = state.t, groups.membership(world.reader, state.settings, told.subject, told)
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


def _new_try(state: State, world: World, member: Membership, player: Player | None = None) -> Match:
    """Once the code has been seen here it does not count, unless a new `player` is given."""
    mode = KNOWN_CODE if member.has_seen_code and not player else member.group.subject.mode
    player = player or Player(state.settings.name)
    return groups.new_try(world.reader, member, player, mode, world.now())


def _as_pupil(state: State, world: World, member: Membership, *, first: bool) -> State:
    """Begin under the name in the form. Only the device's own name gets the device's identity."""
    name = clean_name(stored.in_form(state, "name", state.settings.name if first else ""))
    if not name:
        return stored.complain(state, "friends.name-missing")
    if first and not state.settings.name:
        state = state.with_settings(state.settings._replace(name=name))
    own = first and name_key(name) == name_key(state.settings.name)
    mark = state.settings.identities[0] if own else new_identity(world.randrange)
    match = _new_try(state, world, member, Player(name, identity=mark))
    return state.show(match, routes.Ranking(member.group.id)).forget(stored.Form)


def _play(state: State, world: World, member: Membership, _: str) -> State:
    subject, day = member.group.subject, subjects.day_of(member.group.subject)
    if day and day > world.today:
        return state
    if member.unfinished:
        match = member.unfinished._replace(left=False)
    elif member.hands_in:
        return _as_pupil(state, world, member, first=True)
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


def _outgoing(state: State, world: World, member: Membership) -> sharing.Outgoing:
    t, best = state.t, next((entry for entry in member.own if entry.counts), None)
    if member.hands_in:
        text = t("hand-in.text", name=t.listed(_own_names(t, member)))
    elif best and best.score is not None:
        text = _dare(t, member.group, best)
    else:
        text = t("share.table" if member.entries else "share.invite")
    return group_link.outgoing(state, world, text, _about(state))


def _for_qr(state: State, world: World, member: Membership) -> sharing.Outgoing:
    """A host's code holds no results, so that it can be scanned from the back of a room."""
    whole, bare = _outgoing(state, world, member), member.group._replace(entries=())
    return whole._replace(link=group_link.url(world, bare)) if member.hosting else whole


def _confirm(state: State, world: World, member: Membership, value: str) -> State:
    act = stored.sending(_outgoing, sharing.SendText) if member.has_seen_code else _play
    return act(state, world, member, value)


def _more_ways(state: State, world: World, member: Membership, _: str) -> State:
    outgoing, for_qr = _outgoing(state, world, member), _for_qr(state, world, member)
    return sharing.OfferMore(lambda *_: outgoing, lambda *_: for_qr).apply(state, world)


def _own_names(t: Words, member: Membership) -> list[str]:
    return list(dict.fromkeys(link_phrases.marked_name(t, entry.player) for entry in member.own))


def _prepare(state: State, world: World, member: Membership) -> State:
    """A sender's name and a host's label apply as they are typed. A pupil's name waits for Play."""
    if (
        member.signs
        and (edit := state.edit)
        and edit.text == state.get(stored.Form).texts.get("name")
    ):
        state = identity.kept_up(state, naming.typed(state, world, edit), world)
    if not member.hosting:
        return state
    label = member.group.label
    text = clean_name(stored.in_form(state, "label", label.text), LABEL_LIMIT)
    if text != label.text:
        label = Label(min(label.revision + 1, RENAME_LIMIT), text)
    return state.do(SaveGroup(member.group._replace(label=label)))


def _show(state: State, world: World, member: Membership) -> Markup:
    t, group = state.t, member.group
    link = group_link.link_of(world, member)
    name = stored.in_form(state, "name", state.settings.name) if member.signs else None
    if not member.has_seen_code:
        front = _invitation(state, world, member)
    elif member.hosting:
        label = stored.in_form(state, "label", group.label.text)
        front = group_markup.hosted(t, link, name, label, has_results=bool(member.entries))
    elif member.hands_in:
        front = group_markup.hand_in(t, link, _own_names(t, member))
    else:
        front = group_markup.played(t, link, name, group_link.place(t, member))
    if member.has_seen_code and not member.hands_in:
        again = "group.again" if member.own else "group.play-known"
        front += (group_markup.more_results(t, again if group.subject.mode.from_link else ""),)
    table = group_table.table(state, member, _about(state)) if member.entries else None
    carried = len(groups.to_send(member).entries)
    left_out = member.has_seen_code and not member.hands_in and carried < len(member.entries)
    return group_markup.page(
        t,
        _title(t, group),
        front,
        table,
        carried if left_out else None,
        deletable=world.reader.record(GROUPS, group.id) is not None,
    )


def _invitation(state: State, world: World, member: Membership) -> tuple[Markup | None, ...]:
    t, group, day = state.t, member.group, subjects.day_of(member.group.subject)
    best = next((e for e in member.entries if e.counts and e.score is not None), None)
    if group.host and group.host.name:
        headline = t("invite.hidden", name=group.host.name)
    elif best and not group.host:
        name = group_table.names(t, member)[best.player.identity]
        key = f"invite.{group.subject.mode.unit}{'-helped' if best.helped else ''}"
        hints = t("ranking.hints", count=best.hints) if best.hints else t("puzzle.some-hints")
        headline = t(key, name=name, count=best.score, hints=hints)
    else:
        headline = t("invite.puzzle" if group.subject.puzzle else "invite.code")
    match, asks = member.unfinished, member.hands_in and not member.unfinished
    form = stored.in_form(state, "name", state.settings.name), "" if state.dialog else state.error
    return group_markup.invitation(
        t,
        headline,
        puzzle=bool(group.subject.puzzle),
        form=form if asks else None,
        pupil=match.players[0].name if match and member.hands_in else None,
        begun=bool(match and match.round.view.turns),
        opens=day if day and day > world.today else None,
    )


def _watched(state: State, world: World) -> replay.Watched | None:
    route = state.route(routes.WatchEntry)
    about = routes.Ranking(route.id, route.round)
    member = group_link.membership(identity.identified(state, world), world, about)
    if member is None or not member.has_seen_code:
        return None
    entry = next((e for e in member.entries if group_table.key_of(e) == route.entry), None)
    if entry is None or entry.moves is None:
        return None
    name = group_table.names(state.t, member)[entry.player.identity]
    return replay.Watched(name, member.group.subject, list(entry.moves))


class RemoveTable(Write):
    """A hosted code is nothing but its table, so it goes too. Rounds played here stay."""

    group: Group

    def perform(self, repository: Repository) -> None:
        repository.remove(GROUPS, [self.group.id])
        origin = repository.load(self.group.subject.origin)
        if origin and origin.mode is HOST:
            repository.delete([origin.id])


def _delete(state: State, world: World, member: Membership, _: str) -> State:
    if world.reader.blocked:
        return state.close_dialog().notify(state.t("delete.blocked"))
    state = state.jump(routes.Friends(), routes.Tables()).do(RemoveTable(member.group))
    return state.notify(state.t("delete.done"))


_PAGE = stored.page_about(
    _find,
    _show,
    {
        "confirm": _confirm,
        "play": _play,
        "more-link": _more_ways,
        "qr": stored.sending(_for_qr, sharing.ShowQr),
    },
    {
        "watch": opens(routes.WatchEntry),
        "next-player": opens(routes.NextPlayer),
        "delete-table": opens(routes.DeleteTable),
    },
    keeps=(stored.Form,),
    prepare=_prepare,
    jobs=group_table.jobs,
)


def _prepare_hosted(state: State, world: World) -> State:
    """A code is among the tables as soon as it is hidden. Its match is saved only after this."""
    subject = subjects.subject_of(state.playing, 0)
    if state.in_match and subject and not world.reader.record(GROUPS, subject.id):
        return state.do(SaveGroup(Group(subject, host=signed(Player(), state.settings))))
    return _PAGE.prepare(state, world) if _PAGE.prepare and state.in_match else state


def _prepare_ranking(state: State, world: World) -> State:
    """Beneath another page it does nothing, so it neither slows a match nor undoes a deletion."""
    in_front = isinstance(state.page, routes.Ranking)
    return _PAGE.prepare(state, world) if _PAGE.prepare and in_front else state


RANKING = _PAGE._replace(prepare=_prepare_ranking, about_puzzle=_is_puzzle)
HOSTED = _PAGE._replace(prepare=_prepare_hosted)
NEXT_PLAYER = stored.page_about(
    _find,
    lambda state, *_: group_markup.next_player(state.t, stored.in_form(state, "name"), state.error),
    {"confirm": lambda state, world, member, _: _as_pupil(state, world, member, first=False)},
    keeps=(stored.Form,),
)
DELETE = stored.page_about(
    _find,
    lambda state, _, member: group_markup.ask_to_delete(state.t, hosting=member.hosting),
    {"confirm": _delete},
)
WATCH = replay.page(_watched)
