"""Opening links: from the address, or from a pasted message or chat."""

from functools import partial
from typing import NamedTuple

from game.app import identity, routes
from game.app.effects import ForgetLink, StartTask
from game.app.jobs import job
from game.app.matches import save_matches
from game.app.messages import Event, Message
from game.app.page import Page
from game.app.state import State
from game.app.world import World
from game.features.friends import circle, group, whose
from game.features.friends import opening_markup as opening
from game.features.friends import whose_markup as whose_screen
from game.features.friends.opening_markup import Listed
from game.features.play.result import circle_link
from game.features.play.result.group_link import SaveGroup
from game.links import chat, finding
from game.links.chat import Chat, Intake
from game.links.seating import Outcome
from game.ui.icons import mode_icon
from game.ui.markup import Markup
from game.ui.words import link_phrases

_SLICES_AT_ONCE = 8  # enough for any one link but a puzzle's


class Found(NamedTuple):
    """The games of the chat that was last pasted."""

    summary: str = ""
    games: tuple[Listed, ...] = ()


def link_opened(state: State, world: World, fragment: str) -> State:
    return _read(state.go_home(), world, fragment) if finding.has_link(fragment) else state


def _read(state: State, world: World, text: str) -> State:
    reading = chat.read(text)
    try:
        for _ in range(_SLICES_AT_ONCE):
            next(reading)
    except StopIteration as done:
        return _taken_in(state, world, done.value)
    task = job(Read, text, partial(chat.read, text), needs_data=False)
    return state.go(routes.Reading()).do(StartTask(task))


class Read(Event):
    chat: Chat

    def apply(self, state: State, world: World) -> State:
        return _taken_in(state, world, self.chat) if state.find_route(routes.Reading) else state


class OpenPasted(Message):
    def apply(self, state: State, world: World) -> State:
        return _read(state, world, state.typed.get("pasted", ""))


class OpenFound(Message):
    link: str

    def apply(self, state: State, world: World) -> State:
        return _read(state, world, self.link)


def _taken_in(state: State, world: World, read: Chat) -> State:
    if not read.links:
        worth_a_reload = read.refusals[-1].cause == "link.newer"
        state = state if worth_a_reload else state.do(ForgetLink())
        return state.go(routes.Paste()).reject(read.refusals[-1])
    state = identity.identified(state, world)._replace(typed={})
    intake = Intake(world.reader, state.settings, world.now())
    duels = intake.take_all(read.duels)
    state = save_matches(state, world, *intake.writes.values())
    state = state.do(*map(SaveGroup, read.groups), ForgetLink())
    for told in read.circles:
        state = circle_link.kept_up(state, world, told)
    summary = _summary(state, read)
    if len(duels) + len(read.groups) + len(read.circles) > 1:
        games = (
            *(circle.listed(state, world, found) for found in read.circles),
            *(group.listed(state, world, found) for found in read.groups),
            *(_listed(state, link, outcome) for link, outcome in duels.items()),
        )
        return state.go_home().go(routes.Found()).put(Found(summary, games))
    if read.circles:
        state = state.jump(routes.Circle(read.circles[0].id))
    elif read.groups:
        state = group.opened(state, world, read.groups[0])
    else:
        state = whose.opened(state, *next(iter(duels.items())))
    several = read.links + len(read.refusals) > 1
    return state.notify(f"{summary} {state.toast}".strip()) if several else state


def _summary(state: State, read: Chat) -> str:
    parts = [state.t("paste.read", count=read.links)]
    if read.refusals:
        parts += state.t("paste.unread", count=len(read.refusals)), state.refused(read.refusals[-1])
    return " ".join(parts)


def _listed(state: State, link: str, outcome: Outcome) -> Listed:
    t, match = state.t, outcome.match
    title, table = t("mode.duel"), match.table
    if outcome.seated:
        title = t(
            "home.versus", name=t("player.you"), rival=link_phrases.friend_name(t, table.players[1])
        )
        note = t("status.over") if match.done else link_phrases.status(t, table) or t("turn.you")
    elif outcome.conflicts:
        note = t("conflict.title")
    else:
        title = whose_screen.title(t, table)
        note = t("status.others" if outcome.status == "others" else "status.ask")
    return Listed(mode_icon(match.mode), title, note, "open-link", link)


def _show_paste(state: State, world: World) -> Markup:
    return opening.paste(state.t, state.typed.get("pasted", ""), state.error)


PASTE = Page(_show_paste, {"confirm": OpenPasted})
READING = Page(lambda state, world: opening.reading(state.t))
FOUND = Page(
    lambda state, world: opening.found(state.t, *state.get(Found)),
    {"open-link": OpenFound, "circle": circle_link.OpenCircle},
    keeps=(Found,),
)
