"""Opening links: from the address, or from a pasted message or chat."""

from functools import partial
from typing import NamedTuple

from game.app import identity
from game.app.arrivals import Arrival
from game.app.effects import ForgetLink, StartTask
from game.app.jobs import job
from game.app.page import Page
from game.app.reading import show_opening
from game.app.state import State
from game.app.world import World
from game.features.friends import LINKS, FoundDialog, PasteDialog, ReadingDialog
from game.links import chat, finding
from game.links.chat import Chat
from game.ui.listing import Listed, rows
from game.ui.markup import Markup
from game.ui.widgets import dialog, form_dialog, paragraph, text_area

_SLICES_AT_ONCE = 8  # enough for any one link but a puzzle's


class Found(NamedTuple):
    """The games of the chat that was last pasted."""

    summary: str = ""
    games: tuple[Listed, ...] = ()
    chat: Chat = Chat({})


def open_fragment(state: State, world: World, fragment: str) -> State:
    return _read(state.go_home(), world, fragment) if finding.has_link(fragment) else state


def _read(state: State, world: World, text: str, *, pasted: bool = False) -> State:
    """To open one link is to choose it. A text that is `pasted` brings back nothing deleted."""
    codecs = [kind.codec for kind in LINKS]
    reading = chat.read(text, codecs)
    try:
        for _ in range(_SLICES_AT_ONCE):
            next(reading)
    except StopIteration as done:
        return _take_in(state, world, done.value, pasted=pasted)
    except FileNotFoundError:
        pass  # the job waits for the book of dailies
    take = _take_pasted if pasted else _take_opened
    task = job(take, text, partial(chat.read, text, codecs))
    return state.go(ReadingDialog()).do(StartTask(task))


def _take_opened(state: State, world: World, read: Chat) -> State:
    return _take_in(state, world, read) if state.find_route(ReadingDialog) else state


def _take_pasted(state: State, world: World, read: Chat) -> State:
    return _take_in(state, world, read, pasted=True) if state.find_route(ReadingDialog) else state


def _take_in(state: State, world: World, read: Chat, *, pasted: bool = False) -> State:
    if not read.links:
        worth_a_reload = read.refusals[-1].cause == "link.newer"
        state = state if worth_a_reload else state.do(ForgetLink())
        return state.go(PasteDialog()).reject(read.refusals[-1])
    state = identity.identify(state, world)._replace(typed={})
    state, arrivals = state.do(ForgetLink()), list[Arrival]()
    for kind in LINKS:
        state, arrived = kind.receive(state, world, read.found.get(kind.codec, {}), pasted)
        arrivals += arrived
    summary = _summary(state, read)
    if len(arrivals) > 1 or arrivals[0].deleted:
        games = tuple(arrival.listed for arrival in arrivals)
        return state.go_home().go(FoundDialog()).put(Found(summary, games, read))
    state = arrivals[0].open(state, world)
    several = read.links + len(read.refusals) > 1
    return state.notify(f"{summary} {state.toast}".strip()) if several else state


def _summary(state: State, read: Chat) -> str:
    parts = [state.t("paste.read", count=read.links)]
    if read.refusals:
        parts += state.t("paste.unread", count=len(read.refusals)), state.explain(read.refusals[-1])
    return " ".join(parts)


def _open_pasted(state: State, world: World) -> State:
    return _read(state, world, state.typed.get("pasted", ""), pasted=True)


def _restore(state: State, world: World, record_id: str) -> State:
    found = state.get(Found).chat.found.items()
    wanted = {codec: {record_id: links[record_id]} for codec, links in found if record_id in links}
    return _take_in(state, world, Chat(wanted))


def _show_paste(state: State, world: World) -> Markup:
    t, text = state.t, state.typed.get("pasted", "")
    box = text_area("pasted", t("paste.label"), text, state.error, data_enter="confirm")
    return form_dialog(t, "paste", t("paste.open"), t("paste.button"), box)


def _show_found(state: State, world: World) -> Markup:
    summary, games, _ = state.get(Found)
    return dialog(state.t, "found", state.t("paste.found"), paragraph(summary), rows(games))


PASTE = Page(_show_paste, {"confirm": _open_pasted})
READING = Page(show_opening)
FOUND = Page(_show_found, {"open-link": _read, "restore": _restore}, keeps=(Found,))
