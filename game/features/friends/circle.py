"""A circle's page: its week, or the invitation to join it."""

from datetime import date
from typing import NamedTuple

from game.app import routes, sharing
from game.app.messages import Message
from game.app.navigation import opens
from game.app.state import State
from game.app.world import World
from game.features.friends import circle_markup, stored
from game.features.friends.opening_markup import Listed
from game.features.play.result import circle_link
from game.features.play.result.circle_link import Showing
from game.links import circles
from game.links.circles import Membership
from game.match.circle import FIRST_YEAR, WEEK, Circle, monday_of
from game.match.dates import dated_id
from game.match.seats import clean_name
from game.storage.circles import CIRCLES
from game.ui.icons import icon
from game.ui.markup import Markup
from game.ui.words import circle_words


def _monday(state: State, world: World) -> date:
    """Of the week that is shown."""
    ordinal = state.route(routes.Circle).week
    earlier = date(FIRST_YEAR + 1, 1, 1).toordinal() < ordinal < world.today.toordinal()
    return monday_of(date.fromordinal(ordinal) if earlier else world.today)


def find(state: State, world: World) -> Membership | None:
    circle = world.reader.record(CIRCLES, state.route(routes.Circle).id)
    return circle and circle_link.membership(state, world, circle, _monday(state, world))


def listed(state: State, world: World, circle: Circle) -> Listed:
    t, member = state.t, circles.membership(world.reader, state.settings, circle, world.today)
    note = t("circle.left") if member.has_left else circle_words.place(t, member.shown, member.me)
    return Listed(icon("people"), circle.name, note[:1].upper() + note[1:], "circle", circle.id)


def join(state: State, world: World, circle: Circle) -> State:
    """Under the name in the form. It becomes this player's usual one, if they have none."""
    name = clean_name(stored.in_form(state, "name", state.settings.name))
    if not name:
        return stored.complain(state, "friends.name-missing")
    state = state.with_settings(state.settings._replace(name=state.settings.name or name))
    state = circle_link.kept_up(
        state, world, circles.joined(circle, state.settings, name, world.today)
    )
    return state.go(routes.Circle(circle.id)).forget(stored.Form)


class ShowDaily(Message):
    kind: str

    def apply(self, state: State, world: World) -> State:
        return state.put(circle_link.showing(self.kind))


def _outgoing(state: State, world: World, member: Membership) -> sharing.Outgoing:
    return circle_link.outgoing(
        state, world, member, state.get(Showing).kind, _monday(state, world)
    )


_send = stored.sending(_outgoing, sharing.SendText)


def _confirm(state: State, world: World, member: Membership, value: str) -> State:
    if member.is_in:
        return _send(state, world, member, value)
    return state if member.is_full else join(state, world, member.circle)


class CaughtUp(NamedTuple):
    """The circle that this player's own scores have been added to since the page opened."""

    id: str = ""


def _prepare(state: State, world: World, member: Membership) -> State:
    circle = member.circle
    if state.get(CaughtUp).id == circle.id:
        return state
    return circle_link.kept_up(state, world, circle).put(CaughtUp(circle.id))


def _show(state: State, world: World, member: Membership) -> Markup:
    t, kind, monday = state.t, state.get(Showing).kind, _monday(state, world)
    week, link = member.week(kind, monday), circle_link.url(world, member)
    if monday < monday_of(world.today):
        return circle_markup.earlier_week(t, member.circle.name, week, member.me)
    if not member.is_in:
        name = stored.in_form(state, "name", state.settings.name)
        form = None if member.is_full else (name, "" if state.dialog else state.error)
        return circle_markup.invitation(
            t, member.circle.name, week, world.today, form, link if member.has_left else ""
        )
    mode = circles.DAILIES[kind]
    todays = world.reader.load(dated_id(mode, world.today))
    return circle_markup.this_week(
        t,
        member.circle.name,
        week,
        member.week(kind, monday - WEEK),
        member.me,
        world.today,
        link,
        play="" if todays and todays.over else mode.button,
    )


CIRCLE = stored.page_about(
    find,
    _show,
    {
        "confirm": _confirm,
        "share-link": _send,
        "more-link": stored.sending(_outgoing, lambda compose: sharing.OfferMore(compose, compose)),
        "weeks": lambda state, world, member, _: state.go(routes.EarlierWeeks(member.circle.id)),
    },
    {"show-daily": ShowDaily, "member": opens(routes.CircleRow), "menu": opens(routes.CircleMenu)},
    keeps=(stored.Form, CaughtUp),
    prepare=_prepare,
)._replace(about_puzzle=lambda state, _: state.get(Showing).kind == "puzzle")
