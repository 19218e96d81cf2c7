"""The friends' part of any result: how it compares, the way to the table, and Share.

A daily goes to its player's circles. Any other round goes out as a link to its code.
"""

from collections.abc import Callable
from datetime import date
from typing import NamedTuple

from game.app import naming, routes, sharing
from game.app.messages import Control, Message
from game.app.page import Page
from game.app.state import State
from game.app.world import World
from game.features.play.result import circle_link, frame, group_link
from game.links import circles, groups
from game.match.circle import DailyKind, Try
from game.match.seats import Player
from game.ui import sending
from game.ui.icons import icon
from game.ui.markup import Markup, el, join
from game.ui.widgets import actions, button, dialog, icon_button
from game.ui.words import circle_words, link_phrases

Text = Callable[[State, World], str]  # a result in words, without a link

typed = naming.typed


def _daily(state: State) -> tuple[DailyKind, date]:
    match = state.playing
    assert match.daily is not None
    return "puzzle" if match.puzzle else "code", match.daily.date


def _circles(state: State, world: World) -> list[circles.Membership]:
    """Those whose links would carry this result."""
    daily = state.playing.daily
    if not (daily and daily.on_time) or _daily(state)[1] < circles.link_weeks(world.today)[0]:
        return []
    kind, day = _daily(state)
    found = (circle_link.membership(state, world, c) for c in circles.stored(world.reader))
    return [m for m in found if m.is_in and m.week(kind, day).row_of(m.me)]


def _group(state: State, world: World) -> groups.Membership | None:
    return group_link.membership(state, world, group_link.about_round(state.playing))


def _pupil(state: State, world: World) -> str:
    """The name under which this round is handed in to a host, or nothing."""
    match, player = state.playing, state.playing.players[0]
    member = _group(state, world) if player.identity and not match.mode.takes_turns else None
    return link_phrases.marked_name(state.t, player) if member and member.hands_in else ""


def prepare(state: State, world: World) -> State:
    """Store a daily's score in each circle. The match itself is saved only after this."""
    score = circles.score_of(state.playing)
    if score is None or not state.in_match:
        return state
    kind, day = _daily(state)
    for member in _circles(state, world):
        if (key := Try(kind, member.identity, day)) not in member.circle.scores:
            state = circle_link.kept_up(state, world, member.circle._replace(scores={key: score}))
    return state


def verdict(state: State, world: World) -> str:
    """Such as "You beat Ann by 2 points.", or nothing."""
    t, match = state.t, state.playing
    if found := _circles(state, world):
        kind, day = _daily(state)
        row, score = found[0].week(kind, day).row_of(found[0].me), circles.score_of(match)
        counted = row and row.scores[day.weekday()]
        if (score and counted != score) or not circles.ended_on_its_day(match):
            return t("circle.first-try")
        return circle_words.day_verdict(t, [(m.week(kind, day), m.me) for m in found], day)
    if pupil := _pupil(state, world):
        return t("hand-in.as", name=pupil)
    member = None if match.mode.takes_turns else _group(state, world)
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
    name = link_phrases.told_apart(t, [entry.player for entry in solved])[rival.player.identity]
    gap = abs((mine.cost or 0) - (rival.cost or 0))
    return circle_words.compared(t, mine.result, rival.result, name, t("points", count=gap))


def door(state: State, world: World) -> Markup | None:
    """The way to the table. Where Share is the main action, a player with no name is asked."""
    t, match = state.t, state.playing
    if found := _circles(state, world):
        kind, day = _daily(state)
        busiest = max(found, key=lambda member: member.week(kind, day).players)
        place = circle_words.place(t, busiest.week(kind, day), busiest.me)
        note = t("circle.note", name=busiest.circle.name, place=place)
        return frame.door("circle", "people", note, value=f"{busiest.circle.id}:{kind}")
    member = None if match.mode.takes_turns else _group(state, world)
    if member and member.hands_in:
        return frame.door("next-player", "people", t("next-player.title"))
    if member is None:
        return None
    shared = len(member.entries) > 1 or match.mode.dated or match.mode.from_link
    asked = shared and member.signs and ("name" in state.typed or not state.settings.name)
    count = t("group.count", count=len(member.entries))
    table = frame.door("ranking", "people", count, value=str(group_link.about_round(match)))
    name = sending.name_field(t, naming.shown(state, Player())) if asked else None
    return join(table if len(member.entries) > 1 else None, name)


def share(state: State, world: World, look: str = "main") -> Markup:
    """Share and the other ways to send, for a row of `actions`."""
    t, label = state.t, state.t("share.button")
    if found := _circles(state, world):
        label = t("circle.share-with", name=found[0].circle.name) if len(found) == 1 else label
        link = circle_link.url(world, found[0])
    elif member := _group(state, world):
        link = group_link.link_of(world, member)
        if member.hands_in:
            return group_link.hand_in_buttons(t, "result", link, look)
    else:
        link = ""
    return sending.send_buttons(t, "result", label, link=link, look=look)


class Choosing(NamedTuple):
    text: str = ""  # the result, while the player says whom it is for


def _to(circle_id: str, text: str) -> sharing.Compose:
    """With the link of that circle, or else with one to the round's code."""

    def compose(state: State, world: World) -> sharing.Outgoing:
        member = next((m for m in _circles(state, world) if m.circle.id == circle_id), None)
        if member is None:
            return group_link.outgoing(state, world, text)
        return circle_link.outgoing(state, world, member, *_daily(state), text)

    return compose


class ShareResult(Message):
    positional = True

    text: Text
    more_ways: bool

    def apply(self, state: State, world: World) -> State:
        found, text = _circles(state, world), self.text(state, world)
        if pupil := _pupil(state, world):
            text = f"{pupil}\n{text}"
        if len(found) > 1 or (found and self.more_ways):
            return state.go(routes.ShareWith()).put(Choosing(text))
        return _send(_to(found[0].circle.id if found else "", text), self.more_ways).apply(
            state, world
        )


class ShareWith(Message):
    positional = True

    circle_id: str  # empty for somebody who is in none of them
    more_ways: bool

    def apply(self, state: State, world: World) -> State:
        compose = _to(self.circle_id, state.get(Choosing).text)
        return _send(compose, self.more_ways).apply(state.close_dialog(), world)


def _send(compose: sharing.Compose, more_ways: bool) -> Message:
    return sharing.OfferMore(compose, compose) if more_ways else sharing.SendText(compose)


class PassOn(Message):
    """Leave the result, which shows the code, before asking the next pupil's name."""

    def apply(self, state: State, world: World) -> State:
        return state.jump(group_link.about_round(state.playing), routes.NextPlayer())


def controls(text: Text) -> dict[str, Control]:
    """Those of `share` and `door`."""
    return {
        "share-result": lambda _: ShareResult(text, False),
        "more-result": lambda _: ShareResult(text, True),
        "qr": sharing.shows_qr(_to("", "")),
        "circle": circle_link.OpenCircle,
        "next-player": PassOn,
    }


def _show_choice(state: State, world: World) -> Markup:
    t = state.t

    def row(circle_id: str, name: str, look: str) -> Markup:
        more = icon_button("more-with", "more", f"{t('send.more')}: {name}", data_value=circle_id)
        return actions(
            button("share-with", icon("share"), el("bdi", name), value=circle_id, look=look), more
        )

    rows = [row(m.circle.id, m.circle.name, "main") for m in _circles(state, world)]
    outside = row("", t("circle.share-outside"), "plain")
    return dialog(t, "share-with", t("circle.share-which"), rows, outside)


SHARE_WITH = Page(
    _show_choice,
    {
        "share-with": lambda circle_id: ShareWith(circle_id, False),
        "more-with": lambda circle_id: ShareWith(circle_id, True),
    },
    keeps=(Choosing,),
)
