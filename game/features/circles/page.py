"""A circle's page: one of its weeks, or the invitation to join it."""

from datetime import date
from typing import NamedTuple

from game.app import sharing, stored
from game.app.navigation import opens
from game.app.state import State
from game.app.world import World
from game.features.circles import (
    CircleMenuDialog,
    CircleRowDialog,
    CircleScreen,
    EarlierWeeksScreen,
    markup,
    sending,
    storing,
)
from game.features.circles.membership import DAILIES, Membership
from game.features.circles.model import monday_of
from game.features.circles.record import CIRCLES
from game.features.circles.sending import Showing
from game.features.friends import FriendsScreen
from game.links import players
from game.match.dates import dated_id
from game.match.seats import clean_name
from game.ui.markup import Markup


def show_daily(state: State, world: World, kind: str) -> State:
    return sending.show(state, kind)


def _monday(state: State, world: World) -> date:
    """Of the week that is shown."""
    ordinal = state.route(CircleScreen).week
    earlier = date(1970, 1, 1).toordinal() < ordinal < world.today.toordinal()
    return monday_of(date.fromordinal(ordinal) if earlier else world.today)


def find(state: State, world: World) -> Membership | None:
    circle = world.reader.record(CIRCLES, state.route(CircleScreen).id)
    return circle and sending.load(state, world, circle, _monday(state, world))


def name_in_form(state: State, member: Membership | None = None) -> str:
    """What was typed, or else this player's name in the circle, or else their usual one."""
    known = member.me.player.name if member and member.me else ""
    return state.typed.get("name", known or state.settings.name)


def join(state: State, world: World, member: Membership, _: str = "") -> State:
    """Have a row under the name in the form. A member who has one is only renamed."""
    if not (name := clean_name(name_in_form(state, member))):
        return state.complain(state.t("friends.name-missing"))
    if member.row is None:
        status = member.status._replace(has_row=True, same_as="")
        circle = storing.with_status(world.reader, member, status)
        member = Membership(circle, world.today, member.identities)
    assert member.me is not None
    me = member.me._replace(player=players.rename(member.me.player, name, state.settings))
    state = sending.save(state, world, member.circle.with_members(me))
    return state.go(CircleScreen(member.circle.id)).clear_fields("name")


def _compose(state: State, world: World, member: Membership) -> sharing.Outgoing:
    kind, monday = state.get(Showing).kind, _monday(state, world)
    return sending.compose(state, world, member, kind, monday)


def _confirm(state: State, world: World, member: Membership, _: str) -> State:
    if member.row:
        return sharing.share(state, _compose(state, world, member))
    return state if member.is_full else join(state, world, member)


class CaughtUp(NamedTuple):
    """The circle that this player's own scores have been added to since the page opened."""

    id: str = ""


def _prepare(state: State, world: World, member: Membership) -> State:
    if state.get(CaughtUp).id == member.circle.id:
        return state
    return sending.save(state, world, member.circle).put(CaughtUp(member.circle.id))


def _show(state: State, world: World, member: Membership) -> Markup:
    t, kind, monday = state.t, state.get(Showing).kind, _monday(state, world)
    week, link = member.week(kind, monday), sending.url(world, member, kind)
    if monday == monday_of(world.today) and not member.row:
        form = name_in_form(state, member), "" if state.dialog else state.error
        return markup.invitation(t, member, week, link, form)
    todays = world.reader.load(dated_id(DAILIES[kind], world.today))
    return markup.week_page(t, member, week, link, played=bool(todays and todays.over))


CIRCLE = stored.page_about(
    FriendsScreen(),
    find,
    _show,
    {
        "confirm": _confirm,
        "share-link": stored.sends(sharing.share, _compose),
        "more-link": stored.sends(sharing.offer_more, _compose),
        "weeks": lambda state, world, member, _: state.go(EarlierWeeksScreen(member.circle.id)),
    },
    {"show-daily": show_daily, "member": opens(CircleRowDialog), "menu": opens(CircleMenuDialog)},
    keeps=(CaughtUp,),
    form=("name",),
    prepare=_prepare,
    jobs=sending.jobs,
)._replace(about_puzzle=lambda state, _: state.get(Showing).kind == "puzzle")
