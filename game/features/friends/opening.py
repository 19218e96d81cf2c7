"""Opening links: from the address, or from a pasted message or chat."""

from collections.abc import Mapping
from functools import partial
from typing import NamedTuple

from game.app import identity, routes
from game.app.effects import ForgetLink, StartTask
from game.app.jobs import job
from game.app.matches import save_matches
from game.app.page import Page
from game.app.state import State
from game.app.world import World
from game.features.friends import group, whose
from game.features.friends import whose_markup as whose_screen
from game.features.friends.listing import Listed, rows
from game.features.play.result import circle_link
from game.features.play.result.group_link import save_group
from game.links import chat, finding
from game.links.chat import Chat, Intake
from game.links.seating import Outcome
from game.storage.circles import CIRCLES
from game.storage.groups import GROUPS
from game.ui.icons import icon, mode_icon
from game.ui.markup import Markup, el
from game.ui.widgets import dialog, form_dialog, text_area
from game.ui.words import link_phrases

_SLICES_AT_ONCE = 8  # enough for any one link but a puzzle's


class Found(NamedTuple):
    """The games of the chat that was last pasted."""

    summary: str = ""
    games: tuple[Listed, ...] = ()
    deleted: Mapping[str, Chat] = {}  # what brings back each table or circle, by its id


def link_opened(state: State, world: World, fragment: str) -> State:
    return _read(state.go_home(), world, fragment) if finding.has_link(fragment) else state


def _read(state: State, world: World, text: str, *, pasted: bool = False) -> State:
    """To open one link is to choose it. A text that is `pasted` brings back nothing deleted."""
    reading = chat.read(text)
    try:
        for _ in range(_SLICES_AT_ONCE):
            next(reading)
    except StopIteration as done:
        return _take_in(state, world, done.value, pasted=pasted)
    take = _take_pasted if pasted else _take_opened
    task = job(take, text, partial(chat.read, text), needs_data=False)
    return state.go(routes.Reading()).do(StartTask(task))


def _take_opened(state: State, world: World, read: Chat) -> State:
    return _take_in(state, world, read) if state.find_route(routes.Reading) else state


def _take_pasted(state: State, world: World, read: Chat) -> State:
    return _take_in(state, world, read, pasted=True) if state.find_route(routes.Reading) else state


def _take_in(state: State, world: World, read: Chat, *, pasted: bool = False) -> State:
    if not read.links:
        worth_a_reload = read.refusals[-1].cause == "link.newer"
        state = state if worth_a_reload else state.do(ForgetLink())
        return state.go(routes.Paste()).reject(read.refusals[-1])
    state = identity.identified(state, world)._replace(typed={})
    intake = Intake(world.reader, state.settings, world.now(), pasted=pasted)
    duels = intake.take_all(read.duels)
    state = save_matches(state, world, *intake.writes.values()).do(ForgetLink())
    games, deleted = [], dict[str, Chat]()
    for link in read.circles:
        games.append(
            Listed(
                icon("people"), link.circle.name, state.t("status.circle"), "circle", link.circle.id
            )
        )
        if intake.keeps_deleted(CIRCLES, link.circle.id):
            deleted[link.circle.id] = Chat(circles=(link,))
        else:
            state = circle_link.show(circle_link.save(state, world, link.circle), link.kind)
    for told in read.groups:
        games.append(group.listed(state, world, told))
        if intake.keeps_deleted(GROUPS, told.id):
            deleted[told.id] = Chat(groups=(told,))
        else:
            state = state.do(save_group(told))
    gone = state.t("status.deleted")
    games = [g._replace(note=gone, action="restore") if g.value in deleted else g for g in games]
    games += (_listed(state, link, outcome) for link, outcome in duels.items())
    summary = _summary(state, read)
    any_deleted = deleted or any(outcome.status == "deleted" for outcome in duels.values())
    if len(games) > 1 or any_deleted:
        return state.go_home().go(routes.Found()).put(Found(summary, tuple(games), deleted))
    if read.circles:
        state = state.jump(routes.Circle(read.circles[0].circle.id))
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
    t, match, table = state.t, outcome.match, outcome.match.table
    rival = link_phrases.friend_name(t, table.players[1])
    title = t("home.versus", name=t("player.you"), rival=rival)
    if outcome.seated:
        note = t("status.over") if match.done else link_phrases.status(t, table) or t("turn.you")
    elif outcome.asks or outcome.status == "others":
        title = whose_screen.title(t, table)
        note = t("status.ask" if outcome.asks else "status.others")
    else:
        note = (
            t("status.deleted") if outcome.status == "deleted" else state.refused(whose.DISAGREES)
        )
    return Listed(mode_icon(match.mode), title, note, "open-link", link)


def _open_pasted(state: State, world: World) -> State:
    return _read(state, world, state.typed.get("pasted", ""), pasted=True)


def _restore(state: State, world: World, record_id: str) -> State:
    return _take_in(state, world, state.get(Found).deleted[record_id])


def _show_paste(state: State, world: World) -> Markup:
    t, text = state.t, state.typed.get("pasted", "")
    box = text_area("pasted", t("paste.label"), text, state.error, data_enter="confirm")
    return form_dialog(t, "paste", t("paste.open"), t("paste.button"), box)


def _show_reading(state: State, world: World) -> Markup:
    title = state.t("paste.reading")
    return dialog(state.t, "reading", title, el("progress", aria_label=title))


def _show_found(state: State, world: World) -> Markup:
    summary, games, _ = state.get(Found)
    return dialog(state.t, "found", state.t("paste.found"), el("p", summary), rows(games))


PASTE = Page(_show_paste, {"confirm": _open_pasted})
READING = Page(_show_reading)
FOUND = Page(
    _show_found,
    {"open-link": _read, "restore": _restore, "circle": circle_link.open_circle},
    keeps=(Found,),
)
