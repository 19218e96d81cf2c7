"""The friends' part of any result: how it compares, the way to the table, and Share.

A daily goes to its player's circles. Any other round goes out as a link to its code.
"""

from collections.abc import Callable
from datetime import date

from game.app import naming, routes, sharing
from game.app.actions import Control, bind
from game.app.page import Page
from game.app.state import Edit, State
from game.app.world import World
from game.features.play.result import circle_link, frame, group_link
from game.links import circles, groups
from game.match.circle import DailyKind
from game.ui import sending
from game.ui.icons import icon
from game.ui.markup import Child, Markup, el
from game.ui.widgets import actions, button, dialog, icon_button
from game.ui.words import circle_words, link_phrases

Text = Callable[[State, World], str]  # a result in words, without a link


def _daily(state: State) -> tuple[DailyKind, date]:
    assert state.playing.daily is not None
    return circles.kind_of(state.playing), state.playing.daily.date


def _circles(state: State, world: World) -> list[circles.Membership]:
    """Those whose links would carry this result."""
    daily = state.playing.daily
    if not (daily and daily.on_time) or daily.date < circles.link_weeks(world.today)[0]:
        return []
    return [member for member in circle_link.joined(state, world) if member.counts(daily.date)]


def _group(state: State, world: World) -> groups.Membership | None:
    return group_link.membership(state, world, group_link.about_round(state.playing))


def _pupil(state: State) -> str:
    """The name under which this round is handed in to a host, or nothing."""
    match = state.playing
    return link_phrases.marked_name(state.t, match.players[0]) if match.by_pupil else ""


def typed(state: State, world: World, edit: Edit) -> State:
    return group_link.rename(state, edit, _group(state, world))


def prepare(state: State, world: World) -> State:
    return circle_link.save_score(state, world, state.playing) if state.in_match else state


def verdict(state: State, world: World) -> str:
    """Such as "You beat Ann by 2 points.", or nothing."""
    t, match = state.t, state.playing
    if weeks := [member.week(*_daily(state)) for member in _circles(state, world)]:
        day, score, row = _daily(state)[1], circles.score_of(match), weeks[0].mine
        counted = row and row.scores[day.weekday()]
        if (score and counted != score) or not circles.ended_on_its_day(match):
            return t("circle.first-try")
        return circle_words.day_verdict(t, weeks, day)
    if pupil := _pupil(state):
        return t("hand-in.as", name=pupil)
    member = _group(state, world)
    least = 2 if match.mode.from_link else 1  # between two, `headline` has said it
    return group_link.place(t, member) if member and len(member.entries) > least else ""


def headline(state: State, world: World) -> str:
    """On a friend's code, how this round compares with the best of the others. Or nothing."""
    t, member = state.t, _group(state, world) if state.playing.mode.from_link else None
    if member is None or member.hands_in:
        return ""
    solved = [entry for entry in member.entries if entry.counts and entry.cost is not None]
    own, others = [e for e in solved if e in member.own], [e for e in solved if e not in member.own]
    if len(own) != 1 or not others or len(member.own) > 1:
        return ""
    mine, rival = own[0], others[0]
    name = link_phrases.told_apart(t, [entry.player for entry in solved])[rival.player]
    gap = abs((mine.cost or 0) - (rival.cost or 0))
    return circle_words.compared(t, mine.result, rival.result, name, t("points", count=gap))


def door(state: State, world: World) -> Markup | None:
    """The way to the table, or to the next pupil."""
    t, match = state.t, state.playing
    if found := _circles(state, world):
        kind, day = _daily(state)
        busiest = max(found, key=lambda member: member.week(kind, day).players)
        place = circle_words.place(t, busiest.week(kind, day))
        note = t("circle.note", name=busiest.circle.name, place=place)
        return frame.door("circle", "people", note, value=f"{busiest.circle.id}:{kind}")
    member = _group(state, world)
    if member and member.hands_in:
        return frame.door("next-player", "people", t("next-player.title"))
    if member is None or len(member.entries) < 2:
        return None
    count = t("group.count", count=len(member.entries))
    return frame.door("ranking", "people", count, value=str(group_link.about_round(match)))


def share(state: State, world: World, look: str = "main") -> Child:
    """Share, the other ways to send and the name that goes out, for a row of `actions`."""
    t, label = state.t, state.t("share.button")
    if found := _circles(state, world):
        label = t("circle.share-with", name=found[0].circle.name) if len(found) == 1 else label
        link = circle_link.url(world, found[0], _daily(state)[0])
        return sending.send_buttons(t, "result", label, link=link, look=look)
    member = _group(state, world)
    link = group_link.link_of(world, member) if member else ""
    if member and member.hands_in:
        return group_link.hand_in_buttons(t, "result", link, look)
    buttons = sending.send_buttons(t, "result", label, link=link, look=look)
    me = member and member.me
    wanted = look == "main" or "name" in state.typed or (me and me.name)
    return naming.field(state, me if wanted else None), buttons


def _send(state: State, world: World, way: sharing.Way, text: str, circle_id: str) -> State:
    """With the link of that circle, or else with one to the round's code."""
    member = next((m for m in _circles(state, world) if m.circle.id == circle_id), None)
    if member is None:
        return way(state, group_link.outgoing(state, world, text))
    return way(state, circle_link.outgoing(state, world, member, *_daily(state), text))


def controls(text: Text) -> dict[str, Control]:
    """Those of `share` and `door`."""

    def send(state: State, world: World, way: sharing.Way) -> State:
        found, said = _circles(state, world), f"{_pupil(state)}\n{text(state, world)}".strip()
        if len(found) > 1 or (found and way is sharing.offer_more):
            return state.go(routes.ShareWith()).put(sharing.Outgoing(said))
        return _send(state, world, way, said, found[0].circle.id if found else "")

    def pass_on(state: State, world: World) -> State:
        """Leave the result, which shows the code, before asking the next pupil's name."""
        return state.jump(group_link.about_round(state.playing), routes.NextPlayer())

    return {
        "share-result": bind(send, sharing.share),
        "more-result": bind(send, sharing.offer_more),
        "qr": bind(send, sharing.show_qr),
        "circle": circle_link.open_circle,
        "next-player": pass_on,
    }


def _choose(way: sharing.Way, state: State, world: World, circle_id: str) -> State:
    return _send(state.close_dialog(), world, way, state.get(sharing.Outgoing).text, circle_id)


def _show_choice(state: State, world: World) -> Markup:
    t, member = state.t, _group(state, world)

    def row(circle_id: str, name: str, look: str) -> Markup:
        send = button("share-with", icon("share"), el("bdi", name), value=circle_id, look=look)
        more = icon_button("more-with", "more", f"{t('send.more')}: {name}", data_value=circle_id)
        return actions(send, more)

    rows = [row(m.circle.id, m.circle.name, "main") for m in _circles(state, world)]
    name = naming.field(state, member and member.me)
    outside = row("", t("circle.share-outside"), "plain")
    return dialog(t, "share-with", t("circle.share-which"), rows, el("hr"), name, outside)


SHARE_WITH = Page(
    _show_choice,
    {
        "share-with": lambda state, world, to: _choose(sharing.share, state, world, to),
        "more-with": lambda state, world, to: _choose(sharing.offer_more, state, world, to),
    },
    typed=typed,
)
