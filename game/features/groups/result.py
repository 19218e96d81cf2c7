"""A result that goes out as a link to its code: how it compares, the table, and Share."""

from game.app import naming, sharing
from game.app.state import Edit, State
from game.app.world import World
from game.features.groups import NextPlayerDialog, about_round, sending
from game.features.groups.markup import hand_in_buttons
from game.features.groups.membership import LocalGroup
from game.features.play.audience import Audience
from game.features.play.markup.results import door
from game.ui.markup import Child, Markup
from game.ui.phrases import compare_results, name_with_mark, tell_apart
from game.ui.sending import send_buttons


def _group(state: State, world: World) -> LocalGroup | None:
    return sending.find_group(state, world, about_round(state.playing))


def _pupil(state: State) -> str:
    """The name under which this round is handed in to a host, or nothing."""
    match = state.playing
    return name_with_mark(state.t, match.players[0]) if match.by_pupil else ""


def _rename(state: State, world: World, edit: Edit) -> State:
    return sending.rename(state, edit, _group(state, world))


def _headline(state: State, world: World) -> str:
    """On a friend's code, how this round compares with the best of the others. Or nothing."""
    t, member = state.t, _group(state, world) if state.playing.mode.from_link else None
    if member is None or member.hands_in:
        return ""
    solved = [entry for entry in member.entries if entry.counts and entry.cost is not None]
    own, others = [e for e in solved if e in member.own], [e for e in solved if e not in member.own]
    if len(own) != 1 or not others or len(member.own) > 1:
        return ""
    mine, rival = own[0], others[0]
    name = tell_apart(t, [entry.player for entry in solved])[rival.player]
    gap = abs((mine.cost or 0) - (rival.cost or 0))
    return compare_results(t, mine.result, rival.result, name, t("points", count=gap))


def _verdict(state: State, world: World) -> str:
    if pupil := _pupil(state):
        return state.t("hand-in.as", name=pupil)
    member = _group(state, world)
    least = 2 if state.playing.mode.from_link else 1  # between two, the headline has said it
    return sending.place(state.t, member) if member and len(member.entries) > least else ""


def _door(state: State, world: World) -> Markup | None:
    """The way to the table, or to the next pupil."""
    t, member = state.t, _group(state, world)
    if member and member.hands_in:
        return door("next-player", "people", t("next-player.title"))
    if member is None or len(member.entries) < 2:
        return None
    count = t("group.count", count=len(member.entries))
    return door("ranking", "people", count, value=str(about_round(state.playing)))


def _name_field(state: State, world: World) -> Child:
    member = _group(state, world)
    return naming.field(state, member and member.me)


def _buttons(state: State, world: World, look: str) -> Child:
    t, member = state.t, _group(state, world)
    link = sending.link_of(world, member) if member else ""
    if member and member.hands_in:
        return hand_in_buttons(t, "result", link, look)
    buttons = send_buttons(t, "result", t("share.button"), link=link, look=look)
    me = member and member.me
    wanted = look == "main" or "name" in state.typed or (me and me.name)
    return naming.field(state, me if wanted else None), buttons


def _send(state: State, world: World, way: sharing.Way, text: str) -> State:
    return way(state, sending.compose(state, world, f"{_pupil(state)}\n{text}".strip()))


def _pass_on(state: State, world: World) -> State:
    """Leave the result, which shows the code, before asking the next pupil's name."""
    return state.jump(about_round(state.playing), NextPlayerDialog())


AUDIENCE = Audience(
    lambda *_: True,
    _verdict,
    _door,
    _buttons,
    _send,
    _headline,
    _name_field,
    controls={"next-player": _pass_on},
    typed=_rename,
)
