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
)
from game.features.circles import markup as circle_markup
from game.features.circles import membership as circles
from game.features.circles import sending as circle_link
from game.features.circles.membership import Membership
from game.features.circles.model import FIRST_YEAR, monday_of
from game.features.circles.record import CIRCLES
from game.features.circles.sending import Showing
from game.features.friends import FriendsScreen
from game.links import players
from game.match.dates import dated_id
from game.match.seats import clean_name
from game.ui.markup import Markup


def show_daily(state: State, world: World, kind: str) -> State:
    return circle_link.show(state, kind)


def _monday(state: State, world: World) -> date:
    """Of the week that is shown."""
    ordinal = state.route(CircleScreen).week
    earlier = date(FIRST_YEAR + 1, 1, 1).toordinal() < ordinal < world.today.toordinal()
    return monday_of(date.fromordinal(ordinal) if earlier else world.today)


def find(state: State, world: World) -> Membership | None:
    circle = world.reader.record(CIRCLES, state.route(CircleScreen).id)
    return circle and circle_link.membership(state, world, circle, _monday(state, world))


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
        circle = circles.with_status(world.reader, member, status)
        member = Membership(circle, world.today, member.identities)
    assert member.me is not None
    me = member.me._replace(player=players.renamed(member.me.player, name, state.settings))
    state = circle_link.save(state, world, member.circle.with_members(me))
    return state.go(CircleScreen(member.circle.id)).clear_fields("name")


def _outgoing(state: State, world: World, member: Membership) -> sharing.Outgoing:
    kind, monday = state.get(Showing).kind, _monday(state, world)
    return circle_link.outgoing(state, world, member, kind, monday)


def _confirm(state: State, world: World, member: Membership, _: str) -> State:
    if member.row:
        return sharing.share(state, _outgoing(state, world, member))
    return state if member.is_full else join(state, world, member)


class CaughtUp(NamedTuple):
    """The circle that this player's own scores have been added to since the page opened."""

    id: str = ""


def _prepare(state: State, world: World, member: Membership) -> State:
    if state.get(CaughtUp).id == member.circle.id:
        return state
    return circle_link.save(state, world, member.circle).put(CaughtUp(member.circle.id))


def _show(state: State, world: World, member: Membership) -> Markup:
    t, kind, monday = state.t, state.get(Showing).kind, _monday(state, world)
    week, link = member.week(kind, monday), circle_link.url(world, member, kind)
    if monday == monday_of(world.today) and not member.row:
        form = name_in_form(state, member), "" if state.dialog else state.error
        return circle_markup.invitation(t, member, week, link, form)
    todays = world.reader.load(dated_id(circles.DAILIES[kind], world.today))
    return circle_markup.week_page(t, member, week, link, played=bool(todays and todays.over))


CIRCLE = stored.page_about(
    FriendsScreen(),
    find,
    _show,
    {
        "confirm": _confirm,
        "share-link": stored.sending(sharing.share, _outgoing),
        "more-link": stored.sending(sharing.offer_more, _outgoing),
        "weeks": lambda state, world, member, _: state.go(EarlierWeeksScreen(member.circle.id)),
    },
    {"show-daily": show_daily, "member": opens(CircleRowDialog), "menu": opens(CircleMenuDialog)},
    keeps=(CaughtUp,),
    form=("name",),
    prepare=_prepare,
    jobs=circle_link.jobs,
)._replace(about_puzzle=lambda state, _: state.get(Showing).kind == "puzzle")
