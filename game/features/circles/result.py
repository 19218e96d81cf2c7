"""A daily's result goes to its player's circles: how it compares, the table, and Share."""

from datetime import date

from game.app import sharing
from game.app.page import Page
from game.app.state import State
from game.app.world import World
from game.features.circles import ShareWithDialog, sending, storing, words
from game.features.circles.membership import Membership, link_weeks
from game.features.circles.model import DailyKind
from game.features.play import audience
from game.features.play.audience import Audience, anybody
from game.features.play.markup.results import door
from game.ui.markup import Markup
from game.ui.sending import send_buttons


def _daily(state: State) -> tuple[DailyKind, date]:
    assert state.playing.daily is not None
    return storing.kind_of(state.playing), state.playing.daily.date


def _circles(state: State, world: World) -> list[Membership]:
    """Those whose links would carry this result."""
    daily = state.playing.daily
    if not (daily and daily.on_time) or daily.date < link_weeks(world.today)[0]:
        return []
    return [
        member for member in sending.list_memberships(state, world) if member.counts(daily.date)
    ]


def _save_score(state: State, world: World) -> State:
    return sending.save_score(state, world, state.playing)


def _verdict(state: State, world: World) -> str:
    match, (kind, day) = state.playing, _daily(state)
    weeks = [member.week(kind, day) for member in _circles(state, world)]
    score, row = storing.score_of(match), weeks[0].mine
    counted = row and row.scores[day.weekday()]
    if (score and counted != score) or not storing.is_on_time(match):
        return state.t("circle.first-try")
    return words.day_verdict(state.t, weeks, day)


def _door(state: State, world: World) -> Markup:
    t, (kind, day) = state.t, _daily(state)
    busiest = max(_circles(state, world), key=lambda member: member.week(kind, day).players)
    place = words.place(t, busiest.week(kind, day))
    note = t("circle.note", name=busiest.circle.name, place=place)
    return door("circle", "people", note, value=f"{busiest.circle.id}:{kind}")


def _buttons(state: State, world: World, look: str) -> Markup:
    t, (first, *others) = state.t, _circles(state, world)
    label = t("share.button") if others else t("circle.share-with", name=first.circle.name)
    link = sending.url(world, first, _daily(state)[0])
    return send_buttons(t, "result", label, link=link, look=look)


def _send_to(state: State, world: World, way: sharing.Way, text: str, circle_id: str) -> State:
    """With the link of that circle, or else as to anybody."""
    member = next((m for m in _circles(state, world) if m.circle.id == circle_id), None)
    if member is None:
        return anybody().send(state, world, way, text)
    return way(state, sending.compose(state, world, member, *_daily(state), text))


def _send(state: State, world: World, way: sharing.Way, text: str) -> State:
    first, *others = _circles(state, world)
    if others or way is sharing.offer_more:
        return state.go(ShareWithDialog()).put(sharing.Outgoing(text))
    return _send_to(state, world, way, text, first.circle.id)


def _choose(way: sharing.Way, state: State, world: World, circle_id: str) -> State:
    return _send_to(state.close_dialog(), world, way, state.get(sharing.Outgoing).text, circle_id)


def _show_choice(state: State, world: World) -> Markup:
    from game.features.circles.markup import choose_circle  # the rest is needed for every result

    circles = [member.circle for member in _circles(state, world)]
    return choose_circle(state.t, circles, anybody().name_field(state, world))


SHARE_WITH = Page(
    _show_choice,
    {
        "share-with": lambda state, world, to: _choose(sharing.share, state, world, to),
        "more-with": lambda state, world, to: _choose(sharing.offer_more, state, world, to),
    },
    typed=audience.edit_field,
)


AUDIENCE = Audience(
    lambda state, world: bool(_circles(state, world)),
    _verdict,
    _door,
    _buttons,
    _send,
    prepare=_save_score,
)
